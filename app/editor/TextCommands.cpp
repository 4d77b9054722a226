#include "TextCommands.h"

#include "Highlighter.h"

#include <QTextBlock>
#include <QTextDocument>

namespace shaderscope {
namespace {

constexpr int linesSearched = 2000;
constexpr QStringView brackets = u"([{}])";

QString indentOf(const QString& line)
{
    return line.left(std::ranges::find_if(line, [](QChar c) { return c != ' ' && c != '\t'; }) - line.begin());
}

/// A selection that ends at the start of a line leaves that line out. A fold, with both its braces, counts as one line.
QList<QTextBlock> selectedLines(const QTextCursor& cursor)
{
    const auto isJoinedToNext = [](const QTextBlock& line) {
        return line.isValid() && line.next().isValid() && !(line.isVisible() && line.next().isVisible());
    };
    QList<QTextBlock> lines{cursor.document()->findBlock(cursor.selectionStart())};
    while (isJoinedToNext(lines.first().previous()))
        lines.prepend(lines.first().previous());
    while (isJoinedToNext(lines.last()) ||
           (lines.last().next().isValid() && lines.last().next().position() < cursor.selectionEnd()))
        lines.append(lines.last().next());
    return lines;
}

void replaceInLine(const QTextBlock& line, qsizetype column, qsizetype length, const QString& text)
{
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + int(column));
    cursor.setPosition(cursor.position() + int(length), QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

void editLines(QTextCursor& cursor, const std::function<void(const QTextBlock&, const QString&)>& edit)
{
    cursor.beginEditBlock();
    for (const QTextBlock& line : selectedLines(cursor))
        edit(line, line.text());
    cursor.endEditBlock();
}

QString textOf(const QList<QTextBlock>& lines)
{
    QStringList texts;
    for (const QTextBlock& line : lines)
        texts.append(line.text());
    return texts.join('\n');
}

void insertAndFollow(QTextCursor& cursor, QTextCursor at, const QString& text, int shift)
{
    const int anchor = cursor.anchor() + shift;
    const int position = cursor.position() + shift;
    at.insertText(text);
    const int end = cursor.document()->characterCount() - 1;
    cursor.setPosition(std::min(anchor, end));
    cursor.setPosition(std::min(position, end), QTextCursor::KeepAnchor);
}

/// Searches outwards from a position, which is itself left out.
std::optional<int> partnerOf(const QTextDocument& document, int position, QChar bracket)
{
    const qsizetype index = brackets.indexOf(bracket);
    const QChar partner = brackets[brackets.size() - 1 - index];
    const bool forwards = index < brackets.size() / 2;
    QTextBlock block = document.findBlock(position);
    for (int depth = 1, lines = 0; block.isValid() && lines < linesSearched; ++lines) {
        const QString text = block.text();
        QList<glsl::Token> tokens = tokensOf(block, text);
        if (!forwards)
            std::ranges::reverse(tokens);
        for (const glsl::Token& token : std::as_const(tokens)) {
            if (token.kind != glsl::TokenKind::Punctuation ||
                (forwards ? token.offset <= position : token.offset >= position))
                continue;
            depth += token.text[0] == bracket ? 1 : token.text[0] == partner ? -1 : 0;
            if (depth == 0)
                return token.offset;
        }
        block = forwards ? block.next() : block.previous();
    }
    return std::nullopt;
}

} // namespace

QString indentUnit(const QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid() && block.blockNumber() < linesSearched;
         block = block.next()) {
        const QString indent = indentOf(block.next().text());
        if (block.text().trimmed().endsWith('{') && indentOf(block.text()).isEmpty() && !indent.isEmpty())
            return indent.startsWith('\t') ? "\t" : indent.left(8);
    }
    return "  ";
}

void breakLine(QTextCursor& cursor)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const QString after = cursor.block().text().sliced(cursor.positionInBlock());
    QList<glsl::Token> tokens = tokensOf(cursor.block(), before);
    tokens.removeIf([](const glsl::Token& token) { return token.kind == glsl::TokenKind::Comment; });
    const bool opens = !tokens.isEmpty() && tokens.last().is(u"{");
    const QString indent = indentOf(before);
    cursor.setPosition(cursor.position() + int(indentOf(after).size()), QTextCursor::KeepAnchor);
    cursor.insertText('\n' + indent + (opens ? indentUnit(*cursor.document()) : QString()));
    if (opens && after.trimmed().startsWith('}')) {
        const int inside = cursor.position();
        cursor.insertText('\n' + indent);
        cursor.setPosition(inside);
    }
    cursor.endEditBlock();
}

void typeClosingBrace(QTextCursor& cursor)
{
    const QTextDocument& document = *cursor.document();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const std::optional<int> opener = partnerOf(document, cursor.position(), '}');
    if (cursor.hasSelection() || indentOf(before) != before || !opener) {
        cursor.insertText("}");
        return;
    }
    cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
    cursor.insertText(indentOf(document.findBlock(*opener).text()) + '}');
}

void indentLines(QTextCursor cursor)
{
    const QString unit = indentUnit(*cursor.document());
    editLines(cursor, [&](const QTextBlock& line, const QString& text) {
        if (!text.isEmpty())
            replaceInLine(line, 0, 0, unit);
    });
}

void unindentLines(QTextCursor cursor)
{
    const qsizetype unit = indentUnit(*cursor.document()).size();
    editLines(cursor, [&](const QTextBlock& line, const QString& text) {
        replaceInLine(line, 0, text.startsWith('\t') ? 1 : std::min(unit, indentOf(text).size()), {});
    });
}

void toggleComment(QTextCursor cursor)
{
    bool allCommented = true;
    qsizetype column = std::numeric_limits<qsizetype>::max();
    for (const QTextBlock& line : selectedLines(cursor)) {
        if (const QString text = line.text(); indentOf(text) != text) {
            allCommented &= text.sliced(indentOf(text).size()).startsWith("//");
            column = std::min(column, indentOf(text).size());
        }
    }
    editLines(cursor, [&](const QTextBlock& line, const QString& text) {
        const qsizetype indent = indentOf(text).size();
        if (indent < text.size() && allCommented)
            replaceInLine(line, indent, text.sliced(indent).startsWith("// ") ? 3 : 2, {});
        else if (indent < text.size())
            replaceInLine(line, column, 0, "// ");
    });
}

void moveLines(QTextCursor& cursor, int direction)
{
    const QList<QTextBlock> lines = selectedLines(cursor);
    const QTextBlock neighbour = direction < 0 ? lines.first().previous() : lines.last().next();
    if (!neighbour.isValid())
        return;
    const QList<QTextBlock> passed = selectedLines(QTextCursor(neighbour));
    const auto& [upper, lower] = direction < 0 ? std::pair(passed, lines) : std::pair(lines, passed);
    QTextCursor both(upper.first());
    both.setPosition(lower.last().position() + lower.last().length() - 1, QTextCursor::KeepAnchor);
    insertAndFollow(cursor, both, textOf(lower) + '\n' + textOf(upper), direction * int(textOf(passed).size() + 1));
}

void duplicateLines(QTextCursor& cursor)
{
    const QList<QTextBlock> lines = selectedLines(cursor);
    const QString copy = textOf(lines) + '\n';
    insertAndFollow(cursor, QTextCursor(lines.first()), copy, int(copy.size()));
}

std::optional<BracketPair> bracketsAt(const QTextDocument& document, int position)
{
    const QTextBlock block = document.findBlock(position);
    const QString text = block.text();
    const QList<glsl::Token> tokens = tokensOf(block, text);
    for (const int at : {position, position - 1}) {
        const auto token = std::ranges::find(tokens, at, &glsl::Token::offset);
        if (token != tokens.end() && token->kind == glsl::TokenKind::Punctuation && brackets.contains(token->text[0]))
            return BracketPair{at, partnerOf(document, at, token->text[0])};
    }
    return std::nullopt;
}

} // namespace shaderscope
