// A draw with something changed, to find out what that part does.
#pragma once

#include "Scene.h"

namespace shaderscope {

/// What a float canvas is cleared to where it must tell which pixels were drawn. No shader is likely to give it.
constexpr float untouched = -54321.8125F;

/// Nothing that comes after the fragment shader stops or changes a fragment.
ValidDraw untested(ValidDraw valid);

/// With this desktop GLSL for its fragment shader.
ValidDraw shadedBy(ValidDraw valid, const QByteArray& fragmentCode);

/// Every sample that is rasterised turns white, with an alpha of 1 where it faces the viewer and 0.5 elsewhere.
ValidDraw silhouetteOf(const ValidDraw& valid);

bool discards(const ValidDraw& valid);

} // namespace shaderscope
