// Turns glslang's messages into findings that have a column and plain words.
#pragma once

#include "Assembly.h"
#include "Respelling.h"

namespace shaderscope::glsl {

/// `errors` came from checking the source of `tokens`, respelled as `how` says. Places are in that source, and lines
/// that a message names are the user's.
Findings explainErrors(const QList<Token>& tokens, const Respelling& how, const QList<Message>& errors,
                       const Assembly& assembly);

Finding compileError(const QString& message, const SourcePlace& place = {});

} // namespace shaderscope::glsl
