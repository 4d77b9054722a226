// Finds the edit that mends what the validator found in a draw, by trying the usual mistakes in turn.
#pragma once

#include "DrawValidator.h"

namespace shaderscope {

/// The draw as it would be after a fix that changes no buffer, texture or shader.
std::optional<ValidDraw> validateWith(const Fix& fix, const Session& session, int step, const ProgramPtr& program,
                                      Resources resources, IndexRanges& ranges, Findings& findings);

/// `finding` is the validator's, with the same program and resources.
std::optional<Fix> drawFixFor(const Finding& finding, const Session& session, const ProgramPtr& program,
                              const Resources& resources, IndexRanges& ranges);

} // namespace shaderscope
