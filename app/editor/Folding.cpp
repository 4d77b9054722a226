#include "Folding.h"

#include "Highlighter.h"
#include "TextCommands.h"

#include <QTextDocument>

namespace shaderscope {
namespace {

struct Braces {
    int closed = 0;  ///< Of earlier lines.
    QList<int> open; ///< By their positions in the document.
};

Braces bracesOn(const QTextBlock& line)
{
    const QString text = line.text();
    Braces braces;
    for (const glsl::Token& token : tokensOf(line, text)) {
        if (token.is(u"{"))
            braces.open.append(token.offset);
        else if (token.is(u"}") && braces.open.isEmpty())
            ++braces.closed;
        else if (token.is(u"}"))
            braces.open.removeLast();
    }
    return braces;
}

/// Of the lines between these two. `end` is invalid for the end of the text.
void showBetween(const QTextBlock& head, const QTextBlock& end, bool shown)
{
    auto* document =
        const_cast<QTextDocument*>(head.document()); // A block changes its document, yet hands it out as const.
    for (QTextBlock line = head.next(); line.isValid() && line != end; line = line.next())
        line.setVisible(shown);
    document->markContentsDirty(head.position(),
                                (end.isValid() ? end.position() : document->characterCount()) - head.position());
}

} // namespace

bool canFold(const QTextBlock& line)
{
    return !bracesOn(line).open.isEmpty();
}

bool isFolded(const QTextBlock& line)
{
    return line.isVisible() && line.next().isValid() && !line.next().isVisible();
}

void toggleFold(const QTextBlock& line)
{
    if (isFolded(line))
        return reveal(line.next());
    const QList<int> open = bracesOn(line).open;
    const std::optional<BracketPair> pair = open.isEmpty() ? std::nullopt : bracketsAt(*line.document(), open.first());
    if (pair && pair->partner)
        showBetween(line, line.document()->findBlock(*pair->partner), false);
}

QTextBlock foldAround(const QTextBlock& line)
{
    QTextBlock head = line;
    for (qsizetype closed = 0; head.isValid(); head = head.previous()) {
        const Braces braces = bracesOn(head);
        if (braces.open.size() > closed)
            break;
        closed += head == line ? 0 : braces.closed - braces.open.size();
    }
    return head;
}

void toggleAllFolds(QTextDocument& document)
{
    for (QTextBlock line = document.begin(); line.isValid(); line = line.next()) {
        if (!line.isVisible())
            return showBetween(document.begin(), {}, true);
    }
    for (QTextBlock line = document.begin(); line.isValid(); line = line.next()) {
        if (line.isVisible())
            toggleFold(line);
    }
}

void reveal(const QTextBlock& line)
{
    if (!line.isValid() || line.isVisible())
        return;
    QTextBlock head = line;
    while (!head.isVisible() && head.previous().isValid())
        head = head.previous();
    head.setVisible(true);
    QTextBlock end = line;
    while (end.isValid() && !end.isVisible())
        end = end.next();
    showBetween(head, end, true);
}

} // namespace shaderscope
