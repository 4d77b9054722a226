// #include directives, and the names under which a session keeps what they refer to.
#pragma once

#include "Scanner.h"
#include <QHash>

namespace shaderscope::glsl {

struct IncludeDirective {
    int line = 0;
    QString path;      ///< As written between the quotes or the angle brackets; empty when there are none.
    qsizetype end = 0; ///< In the source, after the path.
};

/// `tokens` are those of `source`.
QList<IncludeDirective> includesIn(const QString& source, const QList<Token>& tokens);

/// The names that a path may have among the session's includes; the first that is there counts. A name is a path from
/// the shader's folder or from an include folder. For a shader, the first tells apart two files of the same path.
std::array<QString, 2> includeNames(const ShaderRef& from, const QString& path);

/// As Include::namedBy has it: "lib/a.glsl: util.glsl".
QString directiveKey(const ShaderRef& from, const QString& path);

/// Finds the includes of a session, which must outlive it, by the directives that name them.
class IncludeFinder {
public:
    explicit IncludeFinder(const Session& session);
    /// Null when the session lacks it.
    const Include* find(const ShaderRef& from, const QString& path) const;

private:
    QHash<QString, const Include*> m_includes;
};

QList<ShaderRef> includesOf(const Session& session);

} // namespace shaderscope::glsl
