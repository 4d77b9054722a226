// Reads the numbers of an array in source code: what comes before it, the list itself, and what follows.
#include "NumberReading.h"
#include "Scanner.h"

namespace shaderscope {
namespace {

using glsl::Token;
using glsl::TokenKind;

bool isAnyOf(const Token& token, QStringView characters)
{
    return token.text.size() == 1 && characters.contains(token.text[0]);
}

/// 3 for vec3 or ivec3; 0 for any other token.
int vectorSize(const Token& token)
{
    const bool vector = token.kind == TokenKind::Word && token.text.chopped(1).endsWith(u"vec");
    return vector ? std::max(token.text.back().digitValue(), 0) : 0;
}

/// The tokens without comments, scanned a line at a time. Past the end, the token has no text.
class ArrayTokens {
public:
    explicit ArrayTokens(QStringView text) : m_rest(text) { advance(); }

    const Token& current() const { return m_current; }
    const Token& previous() const { return m_previous; }
    bool atEnd() const { return m_current.text.isEmpty(); }
    bool inComment() const { return m_state.inBlockComment; }

    void advance()
    {
        m_previous = m_current;
        while (m_next == m_tokens.size() && !m_rest.isEmpty()) {
            const qsizetype end = m_rest.indexOf(u'\n');
            m_tokens.clear();
            m_next = 0;
            glsl::scanLine(m_rest.left(end), m_state, m_tokens, ++m_line);
            m_state.inLineComment = false; // JavaScript does not continue a comment after a backslash.
            m_rest = end < 0 ? QStringView() : m_rest.sliced(end + 1);
            m_tokens.removeIf(
                [](const Token& token) { return token.kind == TokenKind::Comment || token.text[0].isSpace(); });
        }
        m_current = m_next < m_tokens.size() ? m_tokens.at(m_next++) : Token{.line = m_previous.line};
    }

private:
    QStringView m_rest;
    glsl::ScanState m_state;
    QList<Token> m_tokens;
    qsizetype m_next = 0;
    int m_line = 0;
    Token m_current;
    Token m_previous;
};

class ArrayReader {
public:
    explicit ArrayReader(QStringView text) : m_tokens(text) {}

    Result<NumberTable> read()
    {
        const bool wrapped = token().kind == TokenKind::Word && !token().is(u"glm") && !vectorSize(token());
        Result<> done = wrapped ? skipDeclaration().and_then([&] { return readGroup(1); }) : readList(0);
        done = done.and_then([&] { return skipEnding(wrapped); });
        if (!done)
            return failure(done.error());
        m_lines.endRow(m_values.size());
        m_groups.endRow(m_values.size());
        return NumberTable{m_values, (m_groups.rows() > 1 ? m_groups : m_lines).columns()};
    }

private:
    const Token& token() const { return m_tokens.current(); }

    Result<> refuseToken() const
    {
        if (m_tokens.atEnd())
            return refuseNumbers(Text::tr("Line %1: the text ends after \"%2\", before an array is complete."),
                                 token().line, m_tokens.previous().text);
        if (token().kind == TokenKind::Punctuation && QStringView(u"+-*/%<>&|^~?.").contains(token().text[0]))
            return refuseNumbers(Text::tr("Line %1: \"%2\" makes an expression. Write its result as a number."),
                                 token().line, token().text);
        return notANumber(token().line, token().text);
    }

    /// Goes to the bracket that opens the array. Numbers on the way must be sizes, as in v[3 * 2] or array<int, 6>.
    Result<> skipDeclaration()
    {
        for (int sizes = 0; !m_tokens.atEnd(); m_tokens.advance()) {
            const Token& before = m_tokens.previous();
            const bool named = (before.kind == TokenKind::Word && !before.is(u"return")) || before.is(u"]");
            const bool constructor = before.is(u"]") || before.is(u"of") || vectorSize(before);
            if (sizes == 0 && (token().is(u"{") || (token().is(u"[") && !named) || (token().is(u"(") && constructor)))
                return {};
            sizes += int(isAnyOf(token(), u"[<")) - int(isAnyOf(token(), u"]>")) - (token().is(u">>") ? 2 : 0);
            const bool plain = token().kind == TokenKind::Word || isAnyOf(token(), u".,:=(]>\"'") || token().is(u">>");
            if (sizes < 0 || (sizes == 0 && !plain) || token().is(u"concat"))
                return token().kind == TokenKind::Number ? refuseOutside() : refuseToken();
        }
        return refuseToken();
    }

    Result<> refuseOutside() const
    {
        return refuseNumbers(Text::tr("Line %1: \"%2\" is outside the array. Give one array and no other numbers."),
                             token().line, token().text);
    }

    /// Lets the rest of a call pass, such as `), gl.STATIC_DRAW);`, but nothing that holds or changes numbers.
    Result<> skipEnding(bool wrapped)
    {
        for (; !m_tokens.atEnd(); m_tokens.advance()) {
            const bool afterWord = m_tokens.previous().kind == TokenKind::Word;
            const bool argument =
                token().kind == TokenKind::Word || token().is(u",") || (afterWord && isAnyOf(token(), u".="));
            if (!isAnyOf(token(), u");") && !(wrapped && argument))
                return isAnyOf(token(), u".*+-/") ? refuseToken() : refuseOutside();
        }
        if (m_tokens.inComment())
            return refuseNumbers(Text::tr("Line %1: a comment after \"%2\" is never closed."), token().line,
                                 m_tokens.previous().text);
        return {};
    }

    Result<> readList(int depth)
    {
        const auto ended = [&] { return m_tokens.atEnd() || isAnyOf(token(), u"]});"); };
        while (!ended()) {
            if (Result<> item = readItem(depth); !item)
                return item;
            const Token& last = m_tokens.previous();
            const bool nextRow = isAnyOf(last, u"]})") && isAnyOf(token(), u"[{(") && token().line > last.line;
            if (token().is(u","))
                m_tokens.advance();
            else if (token().kind == TokenKind::Number)
                return refuseNumbers(Text::tr("Line %1: a comma is missing before \"%2\"."), token().line,
                                     token().text);
            else if (!ended() && !nextRow)
                return refuseToken();
        }
        return {};
    }

    Result<> readItem(int depth)
    {
        if (token().is(u"glm")) {
            do
                m_tokens.advance();
            while (token().is(u":"));
        }
        if (vectorSize(token()))
            m_tokens.advance();
        if (isAnyOf(token(), u"[{("))
            return readGroup(depth + 1);
        if (vectorSize(m_tokens.previous()))
            return notANumber(m_tokens.previous().line, m_tokens.previous().text);

        const bool negative = isAnyOf(token(), u"-\u2212");
        if (negative || token().is(u"+"))
            m_tokens.advance();
        const std::optional<double> value = token().kind == TokenKind::Number ? readNumber(token().text) : std::nullopt;
        if (!value)
            return refuseToken();
        if (hasLeadingZero(token().text))
            return refuseNumbers(Text::tr("Line %1: \"%2\" could be octal or decimal. Remove its leading zero."),
                                 token().line, token().text);
        if (std::exchange(m_line, token().line) != token().line)
            m_lines.endRow(m_values.size());
        m_values.append(negative ? -*value : *value);
        m_tokens.advance();
        return {};
    }

    Result<> readGroup(int depth)
    {
        constexpr int deepest = 32;
        if (depth > deepest)
            return refuseToken();
        const Token before = m_tokens.previous();
        const qsizetype kind = QStringView(u"[{(").indexOf(token().text);
        const qsizetype first = m_values.size();
        m_groups.endRow(first);
        m_tokens.advance();
        if (Result<> list = readList(depth); !list)
            return list;
        if (!token().is(QStringView(u"]})").sliced(kind, 1)))
            return refuseToken();
        if (vectorSize(before) && m_values.size() - first != vectorSize(before))
            return refuseNumbers(Text::tr("Line %1: write out each component of \"%2\"."), before.line, before.text);
        m_groups.endRow(m_values.size());
        m_tokens.advance();
        return {};
    }

    ArrayTokens m_tokens;
    Numbers m_values;
    RowLengths m_lines;  ///< A flat array's rows are its lines,
    RowLengths m_groups; ///< and a nested array's are its innermost brackets.
    int m_line = 0;
};

} // namespace

Result<NumberTable> parseNumberArray(QStringView text)
{
    return ArrayReader(text).read();
}

} // namespace shaderscope
