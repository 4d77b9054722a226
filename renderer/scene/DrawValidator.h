// Applies WebGL's rules to a draw, so that GL only sees draws that a browser would run.
#pragma once

#include "IndexRanges.h"
#include "Scene.h"

namespace shaderscope {

/// Nothing when the draw is refused. The first reason for that, and any warnings, are appended to `findings`.
std::optional<ValidDraw> validateDraw(const Draw& draw, int step, const ProgramPtr& program, const Resources& resources,
                                      IndexRanges& ranges, Findings& findings);

} // namespace shaderscope
