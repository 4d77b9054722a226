// Rewrites a valid, preprocessed shader of any supported version as desktop GLSL that behaves as in a browser:
// variables start at zero, and the user's names cannot clash with words that only desktop GLSL has.
#pragma once

#include "Interface.h"
#include "Language.h"

namespace shaderscope::glsl {

/// WebGL reserves this prefix, so no user's name starts with it.
constexpr QStringView userPrefix = u"webgl_u";

/// The user's spelling of a name that may have got the prefix.
inline QString withoutUserPrefix(QString name)
{
    return name.remove(userPrefix.toString());
}

/// Uniforms that the rewriter adds and the renderer sets.
constexpr QStringView depthRangeUniform = u"webgl_DepthRange";
constexpr QStringView firstInstanceUniform = u"webgl_FirstInstance";

bool couldBeSwizzle(QStringView word);

struct Rewritten {
    QString text;     ///< Line n + 1 holds what became of token n, so that glslang's lines name tokens.
    QList<int> lines; ///< Of each token, in the preprocessed text.
};

Rewritten rewrite(const QString& preprocessed, Stage stage, Version version, const QList<Variable>& uniforms);

} // namespace shaderscope::glsl
