// Refuses a short text that would grow past all bounds in the compiler, before the compiler sees it.
#pragma once

#include "Declarations.h"

namespace shaderscope::glsl {

/// Of expressions, macros and structs. Both sides of an #if count.
std::optional<Finding> growthError(const QList<Token>& tokens, const Outline& outline);

} // namespace shaderscope::glsl
