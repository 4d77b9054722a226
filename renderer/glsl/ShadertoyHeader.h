// What makes a whole fragment shader of Shadertoy's code: the version, the uniforms and main().
#pragma once

#include "Session.h"

namespace shaderscope::glsl {

/// The int that tells mainCubemap()'s wrapper which face it draws.
constexpr auto cubeFaceUniform = "shadertoy_face";

/// It goes before `code`, and declares only the uniforms that this mentions. The program's first draw decides the
/// types of the channels, and whether it is for a cube map.
QString shadertoyHeader(const Session& session, const QString& program, const QString& code);

/// Whether a shader is written for that header: it has mainImage(), and no main() of its own.
bool isShadertoyCode(const QString& code);
/// By its dialect, or by its code for a lone fragment shader.
bool isShadertoy(const Program& program);

} // namespace shaderscope::glsl
