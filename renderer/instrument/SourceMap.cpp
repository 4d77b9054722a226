#include "SourceMap.h"

#include "Rewriter.h"

namespace shaderscope::glsl {

SourceMap::SourceMap(const DebugForm& form) : m_form(form), m_outline(outlineOf(scan(form.preprocessed), form.version))
{
    for (const Declaration& declaration : std::as_const(m_outline.declarations)) {
        if (declaration.kind == DeclarationKind::Variable || declaration.kind == DeclarationKind::Parameter)
            m_declarations.insert(withoutUserPrefix(m_outline.nameOf(declaration).text.toString()), &declaration);
    }
}

bool SourceMap::is(int token, QStringView text) const
{
    const QStringView spelling = isUsers(token) ? m_outline.tokens[token].text : QStringView();
    return (spelling.startsWith(userPrefix) ? spelling.sliced(userPrefix.size()) : spelling) == text;
}

bool isAssignedTo(const QList<Token>& tokens, qsizetype index)
{
    const auto textAt = [&](qsizetype i) { return tokens.value(i).text; };
    qsizetype next = index + 1;
    for (int depth = 0; next < tokens.size() &&
                        (depth > 0 || textAt(next) == u"[" || textAt(next) == u"." || textAt(next - 1) == u".");
         ++next)
        depth += int(textAt(next) == u"[") - int(textAt(next) == u"]");
    const QStringView after = textAt(next);
    const bool compares = after == u"==" || after == u"!=" || after == u"<=" || after == u">=";
    const auto steps = [](QStringView text) { return text == u"++" || text == u"--"; };
    return textAt(index - 1) != u"." &&
           ((after.endsWith(u'=') && !compares) || steps(after) || steps(textAt(index - 1)));
}

int SourceMap::tokenOf(const QString& name, int near, bool assigned) const
{
    const auto endsStatement = [&](int token) {
        return !isUsers(token) || is(token, u";") || is(token, u"{") || is(token, u"}");
    };
    for (const bool strict : {assigned, false}) { // An out argument is assigned without an operator.
        for (const int direction : {-1, 1}) {
            for (int token = near; isUsers(token) && (token == near || !endsStatement(token)); token += direction) {
                if (is(token, name) && (!strict || isAssignedTo(m_outline.tokens, token)))
                    return token;
            }
        }
    }
    return near;
}

int SourceMap::find(int line, const QString& name, int nth) const
{
    int found = -1;
    for (int token = 0; token < m_form.lines.size() && nth >= 0; ++token) {
        if (m_form.lines[token] == line && is(token, name)) {
            found = token;
            --nth;
        }
    }
    return found;
}

TokenRange SourceMap::scopeOf(const QString& name, int token) const
{
    TokenRange innermost{-1, -1};
    for (const Declaration* declaration : m_declarations.values(name)) {
        const TokenRange scope = m_outline.scopes[declaration->scope].tokens;
        const bool isNear = declaration->name <= token || declaration->kind == DeclarationKind::Parameter;
        if (declaration->scope > 0 && isNear && token >= scope.begin - 1 && token < scope.end &&
            declaration->name > innermost.begin)
            innermost = {declaration->name, scope.end};
    }
    return innermost;
}

QList<std::pair<int, int>> SourceMap::functionLines() const
{
    QList<std::pair<int, int>> ranges;
    for (const Scope& scope : m_outline.scopes) {
        if (scope.body >= 0)
            ranges.append({lineOf(scope.tokens.begin), lineOf(scope.tokens.end - 1)});
    }
    return ranges;
}

} // namespace shaderscope::glsl
