// Turns glslang's messages into findings that have a column and plain words.
#pragma once

#include "Respelling.h"

namespace shaderscope::glsl {

/// `errors` came from checking the source of `tokens`, respelled as `how` says.
Findings explainErrors(const QList<Token>& tokens, const Respelling& how, const QList<Message>& errors);

Finding compileError(const QString& message, SourcePlace place = {});

} // namespace shaderscope::glsl
