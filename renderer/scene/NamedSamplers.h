// The textures that samplers get by their names alone: the last frame for a backbuffer, and a picture for u_tex0.
#pragma once

#include "Scene.h"

namespace shaderscope {

/// For the draws that match names, and give such a sampler nothing. Objects are only appended.
void feedSamplersByName(Session& session, const QHash<QString, ProgramPtr>& programs);

} // namespace shaderscope
