// From the tokens that instructions name to the user's lines, names and scopes.
#pragma once

#include "Compiler.h"
#include "Declarations.h"

namespace shaderscope::glsl {

/// Whether an operator writes to the name at an index of tokens that have no comments.
bool isAssignedTo(const QList<Token>& tokens, qsizetype index);

/// It points into the form's text, so the form outlives it.
class SourceMap {
public:
    explicit SourceMap(const DebugForm& form);

    bool isUsers(int token) const { return token >= 0 && token < m_outline.tokens.size(); }
    /// 0 for code that is not the user's.
    int lineOf(int token) const { return isUsers(token) ? m_form.lines[token] : 0; }
    bool is(int token, QStringView text) const;

    /// glslang names the end of an expression. This is the token in its statement that reads the name, or assigns to
    /// it.
    int tokenOf(const QString& name, int near, bool assigned) const;
    /// The token that is the nth of this spelling on a line, or the last if there are fewer; -1 for none.
    int find(int line, const QString& name, int nth) const;

    /// The tokens in which a name means the local variable or parameter that it means at `token`.
    TokenRange scopeOf(const QString& name, int token) const;
    /// The first and the last line of each function that has a body.
    QList<std::pair<int, int>> functionLines() const;

private:
    const DebugForm& m_form;
    Outline m_outline;
    QMultiHash<QString, const Declaration*> m_declarations;
};

} // namespace shaderscope::glsl
