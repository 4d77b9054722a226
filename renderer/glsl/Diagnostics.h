// Turns glslang's messages into findings that have a column and plain words.
#pragma once

#include "Glslang.h"

namespace shaderscope::glsl {

/// Text as glslang should get it: ASCII, with continued lines joined (browsers allow them in every version).
QByteArray forGlslang(const QString& source);

/// `errors` came from checking `unit`, whose source scans to `tokens`.
Findings explainErrors(const Unit& unit, const QList<Token>& tokens, const QList<Message>& errors);

Finding compileError(const QString& message, SourcePlace place = {});

} // namespace shaderscope::glsl
