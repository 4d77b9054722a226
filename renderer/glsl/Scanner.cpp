#include "Scanner.h"

#include <QStringTokenizer>

namespace shaderscope::glsl {
namespace {

bool isDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

bool isWordPart(QChar c)
{
    return isDigit(c) || (c >= u'a' && c <= u'z') || (c >= u'A' && c <= u'Z') || c == u'_';
}

bool isBlank(QChar c)
{
    return c == u' ' || (c >= u'\t' && c <= u'\r');
}

qsizetype skipWhile(QStringView text, qsizetype from, bool (*test)(QChar))
{
    while (from < text.size() && test(text[from]))
        ++from;
    return from;
}

qsizetype numberLength(QStringView text)
{
    const auto at = [&](qsizetype i) { return i < text.size() ? text[i].toLower() : QChar(); };
    qsizetype end = skipWhile(text, 0, isDigit);
    if (at(end) == u'.')
        end = skipWhile(text, end + 1, isDigit);
    if (at(end) == u'e' && (at(end + 1) == u'+' || at(end + 1) == u'-'))
        end += 2;
    return skipWhile(text, end, isWordPart); // Hex digits, the exponent and a suffix.
}

qsizetype punctuationLength(QStringView text)
{
    if (text.startsWith(u"<<=") || text.startsWith(u">>="))
        return 3;
    const QChar first = text[0];
    const QChar second = text.size() > 1 ? text[1] : QChar();
    if ((second == u'=' && QStringView(u"+-*/%<>=!&|^").contains(first)) ||
        (second == first && QStringView(u"+-<>&|^#").contains(first)))
        return 2;
    return QStringView(u"()[]{}.,;:?+-*/%<>=!&|^~#").contains(first) ? 1 : 0;
}

struct Lexeme {
    TokenKind kind;
    qsizetype length;
};

Lexeme blockComment(QStringView text, qsizetype from, ScanState& state)
{
    const qsizetype close = text.indexOf(u"*/", from);
    state.inBlockComment = close < 0;
    return {TokenKind::Comment, close < 0 ? text.size() : close + 2};
}

Lexeme next(QStringView text, ScanState& state, bool startsLine)
{
    if (state.inBlockComment)
        return blockComment(text, 0, state);
    if (state.inLineComment || text.startsWith(u"//")) {
        state.inLineComment = true;
        return {TokenKind::Comment, text.size()};
    }
    if (text.startsWith(u"/*"))
        return blockComment(text, 2, state);
    if (text[0] == u'#' && startsLine && !state.inDirective) {
        state.inDirective = true;
        return {TokenKind::Directive, skipWhile(text, skipWhile(text, 1, isBlank), isWordPart)};
    }
    if (isDigit(text[0]) || (text[0] == u'.' && text.size() > 1 && isDigit(text[1])))
        return {TokenKind::Number, numberLength(text)};
    if (isWordPart(text[0]))
        return {TokenKind::Word, skipWhile(text, 0, isWordPart)};
    if (const qsizetype length = punctuationLength(text))
        return {TokenKind::Punctuation, length};
    return {TokenKind::Invalid, text[0].isHighSurrogate() && text.size() > 1 ? 2 : 1};
}

} // namespace

void scanLine(QStringView text, ScanState& state, QList<Token>& tokens, int line, int offset)
{
    const bool continued = text.endsWith(u'\\');
    bool startsLine = true;
    for (qsizetype at = skipWhile(text, 0, isBlank); at < text.size(); at = skipWhile(text, at, isBlank)) {
        const Lexeme lexeme = next(text.sliced(at), state, startsLine);
        if (continued && lexeme.kind == TokenKind::Invalid && at == text.size() - 1)
            break;
        tokens.append(
            {lexeme.kind, text.sliced(at, lexeme.length), offset + int(at), line, int(at) + 1, state.inDirective});
        startsLine &= lexeme.kind == TokenKind::Comment;
        at += lexeme.length;
    }
    state.inLineComment &= continued;
    state.inDirective &= continued || state.inBlockComment;
}

QList<Token> scan(QStringView source)
{
    QList<Token> tokens;
    ScanState state;
    int line = 0;
    for (const QStringView text : QStringTokenizer(source, u'\n'))
        scanLine(text, state, tokens, ++line, int(text.data() - source.data()));
    return tokens;
}

SourcePlace placeOn(const QList<Token>& tokens, int line, const QStringList& words)
{
    for (auto token = std::ranges::lower_bound(tokens, line, {}, &Token::line);
         token != tokens.end() && token->line == line; ++token) {
        if (words.contains(token->text))
            return token->place();
    }
    return {std::max(line, 1), 1, 0};
}

} // namespace shaderscope::glsl
