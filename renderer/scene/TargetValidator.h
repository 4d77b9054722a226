// Applies WebGL's rules to a target: whether its attachments make a complete framebuffer.
#pragma once

#include "Scene.h"

namespace shaderscope {

/// Nothing for a texture that frames only read. Its shape is left to the caller.
std::optional<LiveTexture> livenessOf(const Session& session, const Texture& texture);

/// `resources` has the textures. The finding names no step.
tl::expected<ValidTarget, Finding> validateTarget(const Session& session, const Target& target,
                                                  const Resources& resources);

/// Why a step cannot be run on the target and the layer that it names.
std::optional<Finding> destinationError(const Session& session, int step, const Resources& resources);

} // namespace shaderscope
