// Gives data to the attributes and samplers that a shader declares.
#pragma once

#include "Scene.h"

namespace shaderscope {

/// The attributes and samplers of the program that the draw gives nothing.
QList<glsl::Variable> unfedInputs(const Session& session, const Draw& draw, const glsl::LinkedProgram& program);

/// A new buffer with a row for each vertex of the draw, and a pointer to it. It comes last among the buffers.
void feedAttribute(Session& session, int step, const glsl::Variable& input);

/// The name of the texture that a sampler reads, or nothing.
QString textureOf(const Draw& draw, const glsl::Variable& sampler);

/// Puts an existing texture on a unit that no other sampler of the program reads.
void feedSampler(Session& session, int step, const glsl::LinkedProgram& program, const glsl::Variable& sampler,
                 const QString& texture);

/// One image for a 2D texture or six for a cube map, whose faces are told by names such as posx, px or right,
/// else by their order. Its name is not yet free.
Result<Texture> textureFrom(QList<Image> images);

/// A small one of this kind, to type into.
Texture checkerOf(TextureKind kind);

} // namespace shaderscope
