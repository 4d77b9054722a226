// The rules of WebGL that glslang does not check and that leave no trace in its tree.
#pragma once

#include "Glslang.h"

namespace shaderscope::glsl {

/// Adds errors, and what the interface has invariant, to the verdict on a shader that glslang accepts.
/// `tokens` are preprocessed, so that code which #if leaves out is not judged.
void applyTokenRules(const QList<Token>& tokens, Stage stage, Version version, Verdict& verdict);

} // namespace shaderscope::glsl
