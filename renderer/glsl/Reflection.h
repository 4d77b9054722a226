// Reads a shader's interface off glslang's tree.
#pragma once

#include "Interface.h"
#include "Result.h"

#include <string_view>

namespace glslang {
class TIntermediate;
}

namespace shaderscope::glsl {

/// A name from the tree, as the user spells it.
QString textOf(std::string_view text);

/// Leaves out what only translation can tell: which variables are active, and the uniform blocks.
Result<Interface> reflect(const glslang::TIntermediate& tree);

} // namespace shaderscope::glsl
