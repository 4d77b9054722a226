// Splits a draw with much geometry into runs that give the same picture when drawn in order.
#pragma once

#include "Scene.h"

namespace shaderscope::gl {

struct DrawPart {
    int skipped = 0; ///< Vertices or indices before this part.
    int count = 0;
    int firstInstance = 0; ///< A multiple of every attribute's divisor.
    int instances = 1;
};

DrawPart wholeOf(const Draw& draw);

/// Near `wanted`, such that GL can start counting instances anew after that many.
int instancesPerPart(const ValidDraw& valid, int wanted);

/// Each part has about `vertices` vertices, where the draw's mode allows a cut.
QList<DrawPart> partsOf(const ValidDraw& valid, int vertices);

} // namespace shaderscope::gl
