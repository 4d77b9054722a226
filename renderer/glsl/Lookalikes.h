// Characters that blogs, word processors and input methods put in place of GLSL's own.
#pragma once

#include "Scanner.h"

namespace shaderscope::glsl {

/// What was meant by a token such as a no-break space, a curly quote or a full-width semicolon: maybe nothing at all.
/// Unset for any other token.
std::optional<QString> plainFormOf(const Token& token);

/// Comments stay as they are.
QString withoutLookalikes(const QString& source);

} // namespace shaderscope::glsl
