// Hides the lines between a pair of braces. A fold is no more than that, so it has no state that edits could outdate.
#pragma once

#include <QTextBlock>

namespace shaderscope {

/// Whether the line leaves a brace open.
bool canFold(const QTextBlock& line);
bool isFolded(const QTextBlock& line);
void toggleFold(const QTextBlock& line);

/// The line whose braces are the innermost around this one, or this one if it opens any. Invalid when there is none.
QTextBlock foldAround(const QTextBlock& line);

/// Folds all the outermost braces, or unfolds everything if anything is folded.
void toggleAllFolds(QTextDocument& document);

/// Unfolds what hides the line.
void reveal(const QTextBlock& line);

} // namespace shaderscope
