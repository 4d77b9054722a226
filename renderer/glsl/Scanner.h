// Splits GLSL into tokens. It accepts any text, so it serves half-typed code as well as the compiler.
#pragma once

#include "Finding.h"

#include <QList>
#include <QStringView>

namespace shaderscope::glsl {

enum class TokenKind {
    Word,
    Number,
    Punctuation,
    Comment,
    Directive, ///< The # and the word after it.
    Invalid    ///< A character that GLSL has no use for.
};

struct Token {
    TokenKind kind = TokenKind::Invalid;
    QStringView text; ///< Points into the scanned text.
    int offset = 0;
    int line = 1;
    int column = 1;
    bool inDirective = false;

    int end() const { return offset + int(text.size()); }
    SourcePlace place() const { return {line, column, int(text.size())}; }
    /// "define" for the token "# define"; empty for what starts no directive.
    QStringView directive() const { return kind == TokenKind::Directive ? text.sliced(1).trimmed() : QStringView(); }
    bool is(QStringView spelling) const { return text == spelling; }
};

/// What one line hands to the next, for scanning a line at a time.
struct ScanState {
    bool inBlockComment = false;
    bool inLineComment = false; ///< Continued by a backslash.
    bool inDirective = false;

    int toInt() const { return (inBlockComment ? 1 : 0) | (inLineComment ? 2 : 0) | (inDirective ? 4 : 0); }
    static ScanState fromInt(int bits) { return {(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0}; }
};

/// Appends the tokens of one line, which has no line break. Offsets count from `offset`.
void scanLine(QStringView text, ScanState& state, QList<Token>& tokens, int line = 1, int offset = 0);

/// A comment of several lines is a token on each.
QList<Token> scan(QStringView source);

/// The first of these words on a line, else the line's start.
SourcePlace placeOn(const QList<Token>& tokens, int line, const QStringList& words);

} // namespace shaderscope::glsl
