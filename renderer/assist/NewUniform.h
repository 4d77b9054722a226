// Adds a uniform to a shader's text.
#pragma once

#include "Tunable.h"

namespace shaderscope::assist {

/// The start of the line where a global that is first used at `offset` is best declared: after the last uniform before
/// it, else above the function or declaration that uses it.
int placeForUniform(const QString& source, int offset);

/// A name for it that no shader uses: that of the variable or macro that it is the value of, if any.
QString uniformNameFor(const Session& session, const ShaderRef& file, const Tunable& literal);

/// The literal's value is given to every draw that uses the file. Fails where GLSL needs a constant.
Result<Session> withLiteralAsUniform(const Session& session, const ShaderRef& file, const Tunable& literal,
                                     const QString& name);

} // namespace shaderscope::assist
