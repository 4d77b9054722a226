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

} // namespace shaderscope::glsl
