// NaN and infinity that reach a position or a visible color, and the operation that first made them.
#pragma once

#include "Tracer.h"

namespace shaderscope {

/// The frame in white where a visible color is NaN or infinite, and in black elsewhere.
QImage badPixelsOf(const Subject& subject);

std::optional<Finding> badColorFinding(const Subject& subject);
/// For a vertex of the draw whose position is NaN or infinite.
Finding badPositionFinding(const Subject& subject, int step, qint64 vertex, int instance);

} // namespace shaderscope
