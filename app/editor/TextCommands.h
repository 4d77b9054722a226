// Edits and searches that know GLSL's comments and brackets. Each edit is one change of the document.
#pragma once

#include <QTextCursor>

#include <optional>

namespace shaderscope {

/// One level of indenting as this text has it: a tab or some spaces. Two spaces for a text that shows none.
QString indentUnit(const QTextDocument& document);

/// Keeps the line's indent, and goes one level in after an opening brace.
void breakLine(QTextCursor& cursor);

/// A brace that starts a line goes under the line that opened it.
void typeClosingBrace(QTextCursor& cursor);

void indentLines(QTextCursor cursor);
void unindentLines(QTextCursor cursor);

/// Comments the lines out, or in again when all of them are.
void toggleComment(QTextCursor cursor);

/// One line up for -1, and down for 1. The cursor goes with them.
void moveLines(QTextCursor& cursor, int direction);
/// The cursor ends in the lower copy.
void duplicateLines(QTextCursor& cursor);

struct BracketPair {
    int position = 0;
    std::optional<int> partner;
};

/// For the bracket after or before a position, if there is one there.
std::optional<BracketPair> bracketsAt(const QTextDocument& document, int position);

} // namespace shaderscope
