// A draw with something changed, to find out what that part does.
#pragma once

#include "Scene.h"

namespace shaderscope {

/// What a float canvas is cleared to where it must tell which pixels were drawn. No shader is likely to give it.
constexpr float untouched = -54321.8125F;

/// Nothing that comes after the fragment shader stops or changes a fragment.
ValidDraw untested(ValidDraw valid);

/// With this desktop GLSL for one of its shaders.
ValidDraw shadedBy(ValidDraw valid, const QByteArray& code, Stage stage = Stage::Fragment);

ValidDraw withoutGuards(ValidDraw valid);

/// Its color is a GLSL expression, which may use the `declarations`. Its own fragment shader still runs where that
/// decides which fragments there are, or how deep.
ValidDraw showing(const ValidDraw& valid, const QString& value,
                  const std::function<QString(const QString& code)>& declarations = {});

/// One point, line or triangle of one instance.
ValidDraw onlyVertices(ValidDraw valid, const Numbers& vertices, int instance);

/// Every sample that is rasterised turns white, with an alpha of 1 where it faces the viewer and 0.5 elsewhere.
ValidDraw silhouetteOf(const ValidDraw& valid);

} // namespace shaderscope
