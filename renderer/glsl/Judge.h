// A browser's verdict on one shader: glslang's on the respelled source, and then the rules that WebGL adds.
#pragma once

#include "Respelling.h"

namespace shaderscope::glsl {

struct Judgement {
    Verdict verdict;
    QString preprocessed; ///< Filled when there are no errors.
    int ownLines = 0;     ///< Those of `preprocessed` that come before the user's first.
};

/// Parses once, unless glslang's errors show that it may be refusing something that a browser takes.
Judgement judge(const QString& source, const QList<Token>& tokens, Respelling how);

} // namespace shaderscope::glsl
