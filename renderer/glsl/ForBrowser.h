// A desktop shader as GLSL ES 3.00, with the user's names for all that WebGL looks up.
#pragma once

#include "Compiler.h"

namespace shaderscope::glsl {

/// A browser may still refuse the result, for what ES lacks.
Result<QString> asEs300(const DebugForm& form);

} // namespace shaderscope::glsl
