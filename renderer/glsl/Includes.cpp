#include "Includes.h"

#include <QDir>
#include <QRegularExpression>

namespace shaderscope::glsl {

QList<IncludeDirective> includesIn(const QString& source, const QList<Token>& tokens)
{
    static const QRegularExpression argument(R"re(^[ \t]*(?:"([^"\n]*)"|<([^>\n]*)>))re");
    constexpr qsizetype longestPath = 4096;
    QList<IncludeDirective> directives;
    for (const Token& token : tokens) {
        if (token.directive() != u"include")
            continue;
        const QRegularExpressionMatch match = argument.match(source.mid(token.end(), longestPath));
        directives.append({token.line, match.captured(1).append(match.captured(2)).replace('\\', '/'),
                           token.end() + match.capturedLength()});
    }
    return directives;
}

std::array<QString, 2> includeNames(const ShaderRef& from, const QString& path)
{
    const QString plain = QDir::cleanPath(path);
    if (from.include.isEmpty())
        return {defaultFileName(from) + '/' + plain, plain};
    return {QDir::isAbsolutePath(path) ? plain : QDir::cleanPath(from.include + "/../" + path), plain};
}

QString directiveKey(const ShaderRef& from, const QString& path)
{
    return defaultFileName(from) + ": " + path;
}

IncludeFinder::IncludeFinder(const Session& session)
{
    for (const Include& include : session.includes) {
        for (const QString& key : include.namedBy + QStringList{include.name})
            m_includes.insert(key, &include);
    }
}

const Include* IncludeFinder::find(const ShaderRef& from, const QString& path) const
{
    const auto [own, shared] = includeNames(from, path);
    return m_includes.value(directiveKey(from, path), m_includes.value(own, m_includes.value(shared)));
}

QList<ShaderRef> includesOf(const Session& session)
{
    QList<ShaderRef> refs;
    for (const Include& include : session.includes)
        refs.append({.include = include.name});
    return refs;
}

} // namespace shaderscope::glsl
