// What the names that people commonly give to shader inputs stand for.
// Letter case, underscores, and a prefix such as u_, a_, in or i make no difference.
#pragma once

#include "UniformValues.h"

namespace shaderscope {

/// The built-in that a uniform of this name and shape is meant to be: u_time, uProjectionMatrix, resolution.
std::optional<BuiltIn> conventionalUniform(const QString& name, UniformShape shape);

/// The number that ends a sampler's name such as iChannel2 or u_tex0.
std::optional<int> conventionalUnit(const QString& name);
/// For what Shadertoy and glslCanvas say about their textures: iChannelResolution, u_tex0Resolution.
std::optional<UniformSource> conventionalTextureFact(const QString& name);
/// backbuffer, u_prevFrame.
bool isLastFrameName(const QString& name);

/// "position", "normal", "texcoord", "color" or "tangent" for names such as aVertexPosition or vUv, else empty.
QString conventionalAttribute(const QString& name);

bool isColorName(const QString& name);

} // namespace shaderscope
