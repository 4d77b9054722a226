// Reads a shader's interface off glslang's tree.
#pragma once

#include "Interface.h"
#include "Result.h"

namespace glslang {
class TIntermediate;
}

namespace shaderscope::glsl {

/// Leaves out what only translation can tell: which variables are active, and the uniform blocks.
Result<Interface> reflect(const glslang::TIntermediate& tree);

} // namespace shaderscope::glsl
