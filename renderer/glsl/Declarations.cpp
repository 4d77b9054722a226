#include "Declarations.h"

namespace shaderscope::glsl {
namespace {

constexpr int deepestStruct = 32;

class OutlineParser {
public:
    OutlineParser(const QList<Token>& tokens, Version version) : m_version(version)
    {
        std::ranges::copy_if(tokens, std::back_inserter(m_outline.tokens),
                             [](const Token& token) { return token.kind != TokenKind::Comment && !token.inDirective; });
        m_count = int(m_outline.tokens.size());
    }

    Outline parse()
    {
        open(Closer::Brace);
        while (m_at < m_count) {
            const int before = m_at;
            statement();
            m_at = std::max(m_at, before + 1);
        }
        m_at = m_count;
        while (!m_open.isEmpty())
            close();
        return m_outline;
    }

private:
    enum class Closer { Brace, Statement };
    struct OpenScope {
        int index;
        Closer closer;
    };

    bool at(QStringView text, int ahead = 0) const
    {
        return m_at + ahead < m_count && m_outline.tokens[m_at + ahead].is(text);
    }

    bool accept(QStringView text)
    {
        const bool found = at(text);
        m_at += found ? 1 : 0;
        return found;
    }

    std::optional<WordKind> wordAt(int ahead = 0) const
    {
        if (m_at + ahead >= m_count || m_outline.tokens[m_at + ahead].kind != TokenKind::Word)
            return std::nullopt;
        return classify(m_outline.tokens[m_at + ahead].text, m_version);
    }

    bool atName(int ahead = 0) const
    {
        const std::optional<WordKind> kind = wordAt(ahead);
        return kind == WordKind::Name || kind == WordKind::BuiltInFunction;
    }

    /// A type and a name in a row, or a keyword, cannot be part of an expression: the last statement was left open.
    bool atNewStatement() const
    {
        const std::optional<WordKind> kind = wordAt();
        return kind == WordKind::Control || kind == WordKind::Qualifier || (kind == WordKind::Type && atName(1));
    }

    void open(Closer closer)
    {
        m_outline.scopes.append(Scope{m_open.isEmpty() ? -1 : m_open.last().index, {m_at, m_at}});
        m_open.append({int(m_outline.scopes.size()) - 1, closer});
    }

    void close() { m_outline.scopes[m_open.takeLast().index].tokens.end = m_at; }

    void closeLoops()
    {
        while (m_open.last().closer == Closer::Statement)
            close();
    }

    void endStatement()
    {
        if (!at(u"else"))
            closeLoops();
    }

    /// Stops before one of the characters, or before a closing bracket that it did not see open.
    void skipExpression(QStringView stops)
    {
        for (int depth = 0; m_at < m_count && !at(u";") && !at(u"{") && !at(u"}") && !atNewStatement(); ++m_at) {
            const QStringView text = m_outline.tokens[m_at].text;
            if (depth == 0 && stops.contains(text))
                return;
            depth += at(u"(") || at(u"[") ? 1 : 0;
            depth -= at(u")") || at(u"]") ? 1 : 0;
            if (depth < 0)
                return;
        }
    }

    void skipBracketed(QStringView opener, QStringView closer)
    {
        while (accept(opener)) {
            skipExpression({});
            accept(closer);
        }
    }

    void statement()
    {
        if (at(u"{")) {
            open(Closer::Brace);
            ++m_at;
        } else if (accept(u"}")) {
            closeLoops();
            if (m_open.size() > 1)
                close();
            endStatement();
        } else if (accept(u"for") || accept(u"while")) {
            loopHeader();
        } else if (accept(u"if") || accept(u"switch")) {
            if (accept(u"("))
                skipExpression({});
            accept(u")");
        } else if (accept(u"case") || accept(u"default")) {
            skipExpression(u":");
            accept(u":");
        } else if (!accept(u"else") && !accept(u"do")) {
            if (!accept(u"return") && !declaration(DeclarationKind::Variable, 0) && wordAt() == WordKind::Control)
                ++m_at;
            if (!std::exchange(m_enteredBody, false))
                skipExpression({});
            if (accept(u";"))
                endStatement();
        }
    }

    void loopHeader()
    {
        open(Closer::Statement);
        accept(u"(");
        for (int part = 0; part < 3; ++part) {
            declaration(DeclarationKind::Variable, 0);
            skipExpression({});
            if (!accept(u";"))
                break;
        }
        accept(u")");
    }

    TokenRange qualifiers()
    {
        const int begin = m_at;
        while (wordAt() == WordKind::Qualifier) {
            ++m_at;
            skipBracketed(u"(", u")");
        }
        return {begin, m_at};
    }

    void add(DeclarationKind kind, Declaration declaration = {})
    {
        declaration.kind = kind;
        declaration.name = m_at++;
        declaration.scope = m_open.last().index;
        declaration.array.begin = m_at;
        skipBracketed(u"[", u"]");
        declaration.array.end = m_at;
        declaration.initialized = at(u"=");
        m_outline.declarations.append(declaration);
    }

    void fields(int depth)
    {
        if (depth >= deepestStruct || !accept(u"{"))
            return;
        while (declaration(DeclarationKind::Field, depth + 1))
            accept(u";");
        accept(u"}");
    }

    bool type(bool qualified, int depth)
    {
        if (accept(u"struct")) {
            if (atName())
                add(DeclarationKind::Struct);
            fields(depth);
        } else if (qualified && atName() && at(u"{", 1)) {
            add(DeclarationKind::Block);
            fields(depth);
        } else if (wordAt() == WordKind::Type || atName()) {
            ++m_at;
        } else {
            return false;
        }
        skipBracketed(u"[", u"]");
        return true;
    }

    /// Reads a declaration up to its semicolon. Where there is none, reads at most qualifiers and a type.
    bool declaration(DeclarationKind kind, int depth)
    {
        Declaration shared;
        shared.qualifiers = qualifiers();
        shared.type.begin = m_at;
        const bool typed = type(shared.qualifiers.end > shared.qualifiers.begin, depth);
        shared.type.end = m_at;
        if (!typed || !atName())
            return typed;
        if (at(u"(", 1) && kind == DeclarationKind::Variable) {
            function(shared);
            return true;
        }
        do {
            add(kind, shared);
            if (accept(u"="))
                skipExpression(u",");
        } while (kind != DeclarationKind::Parameter && accept(u",") && atName());
        return true;
    }

    void function(const Declaration& head)
    {
        add(DeclarationKind::Function, head);
        open(Closer::Brace);
        ++m_at;
        while (declaration(DeclarationKind::Parameter, 0) && accept(u",")) {
        }
        accept(u")");
        m_enteredBody = at(u"{");
        if (m_enteredBody)
            m_outline.scopes[m_open.last().index].body = m_at++;
        else
            close();
    }

    Version m_version;
    Outline m_outline;
    QList<OpenScope> m_open;
    int m_count = 0;
    int m_at = 0;
    bool m_enteredBody = false;
};

} // namespace

bool Outline::hasQualifier(const Declaration& declaration, QStringView qualifier) const
{
    return std::any_of(tokens.begin() + declaration.qualifiers.begin, tokens.begin() + declaration.qualifiers.end,
                       [&](const Token& token) { return token.is(qualifier); });
}

Outline outlineOf(const QList<Token>& tokens, Version version)
{
    return OutlineParser(tokens, version).parse();
}

} // namespace shaderscope::glsl
