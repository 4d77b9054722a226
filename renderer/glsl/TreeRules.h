// The rules of WebGL that glslang does not check and that depend on the types of expressions.
#pragma once

#include "Glslang.h"

namespace glslang {
class TIntermediate;
}

namespace shaderscope::glsl {

/// For a tree that glslang built without errors. What it folded into a constant is no longer there to be judged.
QList<Message> treeErrors(const glslang::TIntermediate& tree, Version version);

} // namespace shaderscope::glsl
