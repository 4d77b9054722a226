// Refuses a short text that would grow past all bounds in the compiler, before the compiler sees it.
#pragma once

#include "Declarations.h"
#include "Result.h"

namespace shaderscope::glsl {

/// Of expressions, macros and structs. Both sides of an #if count. `preprocess` gives the text with its macros
/// expanded, and is called only when they add much to it, but not too much.
std::optional<Finding> growthError(const QList<Token>& tokens, const Outline& outline,
                                   const std::function<Result<QString>()>& preprocess);

} // namespace shaderscope::glsl
