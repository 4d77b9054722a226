// Makes a shader show one of its variables, or how many turns its loops take, in place of its color.
#pragma once

#include "Compiler.h"
#include "Values.h"

namespace shaderscope::glsl {

struct ProbedShader {
    QByteArray code; ///< It writes `webgl_shown`, as resources/runtime/probe.glsl says.
    QString name;
    QString typeName;
    int line = 0;
    QList<ValuePart> parts;
    int component = -1; ///< The one of a vector that a swizzle of one letter names.
};

/// The variable or member at an offset of the source; else what its statement assigns to, or its `return`.
std::optional<Token> probeableAt(const QString& source, int offset);

/// The value that the word at `offset` has there; after the assignment, when it is assigned to.
/// `source` is the text of the shader that `form` was compiled from, or of its `include`.
Result<ProbedShader> probed(const DebugForm& form, const QString& include, const QString& source, int offset);

Result<QByteArray> countingTurns(const DebugForm& form);

} // namespace shaderscope::glsl
