#include "CodeEditor.h"

#include "Folding.h"
#include "Gutter.h"
#include "TextCommands.h"
#include "Theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace shaderscope {
namespace {

/// QTextDocument would take these characters for line breaks, so it gets a stand-in for each.
QString displayed(QString text)
{
    for (const char16_t c : {u'\u2028', u'\u2029', u'\ufdd0', u'\ufdd1'})
        text.replace(c, u'\u2424');
    return text;
}

} // namespace

CodeEditor::CodeEditor(const QString& source)
    : m_source(source), m_highlighter(new Highlighter(this)), m_gutter(new Gutter(this))
{
    setUndoRedoEnabled(false);
    setLineWrapMode(NoWrap);
    document()->setDocumentMargin(6);
    setPlainText(displayed(source));
    m_highlighter->setDocument(document());
    m_highlighter->followVersion();

    connect(document(), &QTextDocument::contentsChange, this, &CodeEditor::onContentsChange);
    connect(document(), &QTextDocument::contentsChanged, m_highlighter, &Highlighter::followVersion,
            Qt::QueuedConnection);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::onCursorMoved);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOutGutter);
    updateSelections();
}

void CodeEditor::setPointSize(int points)
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSize(points);
    setFont(fixed);
    setTabStopDistance(4 * QFontMetricsF(fixed).horizontalAdvance(' '));
    layOutGutter();
}

void CodeEditor::onContentsChange(int position, int /*removed*/, int added)
{
    if (m_settingSource)
        return;
    // Qt's counts may take in the break after the last line, so that of what was removed comes from the two lengths.
    const int length = document()->characterCount() - 1;
    QTextCursor range(document());
    range.setPosition(std::min(position, length));
    range.setPosition(std::min(position + added, length), QTextCursor::KeepAnchor);
    const QString now = range.selectedText().replace(QChar::ParagraphSeparator, '\n');
    Difference change =
        differenceOf(displayed(m_source.mid(position, m_source.size() - length + now.size())), displayed(now));
    if (change.removed == 0 && change.added.isEmpty()) // Only formats changed.
        return;
    change.position += position;
    takeIn(change);
    const bool oneKey = change.removed + change.added.size() == 1;
    const bool continues = oneKey && (position == m_lastEditEnd || position == m_lastEditEnd - 1);
    m_lastEditEnd = added <= 1 && change.added != "\n" ? position + added : -1;
    emit sourceEdited(continues);
}

std::optional<int> CodeEditor::setSource(const QString& source)
{
    if (source == m_source)
        return std::nullopt;
    const Difference change = differenceOf(m_source, source);
    const QScopedValueRollback setting(m_settingSource, true);
    const QTextCursor before = textCursor();
    const bool isReplaced =
        before.position() >= change.position && before.position() < change.position + change.removed;
    const int linesBelow = blockCount() - before.blockNumber() - 1;
    const int column = before.positionInBlock() + 1;
    QTextCursor cursor(document());
    cursor.setPosition(int(change.position));
    cursor.setPosition(int(change.position + change.removed), QTextCursor::KeepAnchor);
    cursor.insertText(displayed(change.added));
    takeIn(change);
    m_source = source; // The same text, and now shared with the session.
    if (isReplaced)    // Qt would put it at the end of the stretch, however far that is.
        setTextCursor(rangeOf({blockCount() - linesBelow, column}));
    m_lastEditEnd = -1;
    return cursor.position();
}

/// One that the text document already has.
void CodeEditor::takeIn(const Difference& change)
{
    moveNotes(change.position, change.removed, change.added);
    m_source.replace(change.position, change.removed, change.added);
    const QTextBlock last = document()->findBlock(int(change.position + change.added.size()));
    for (const QTextBlock& line : {document()->findBlock(int(change.position)), last, last.next()})
        reveal(line);
}

void CodeEditor::onCursorMoved()
{
    reveal(textCursor().block());
    updateSelections();
    viewport()->update(0, cursorRect().top(), viewport()->width(), cursorRect().height()); // For its chips.
}

void CodeEditor::toggleFoldOf(const QTextBlock& line)
{
    if (line.isValid())
        toggleFold(line);
    leaveFolds();
}

void CodeEditor::toggleAllFolds()
{
    shaderscope::toggleAllFolds(*document());
    leaveFolds();
}

void CodeEditor::leaveFolds()
{
    QTextBlock line = textCursor().block();
    while (!line.isVisible())
        line = line.previous();
    if (line != textCursor().block())
        setTextCursor(QTextCursor(line));
    viewport()->update();
    m_gutter->update();
}

QTextCursor CodeEditor::rangeOf(const SourcePlace& place) const
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(place.line, 1, blockCount()) - 1);
    const auto at = [&](int column) { return block.position() + std::clamp(column - 1, 0, block.length() - 1); };
    QTextCursor cursor(block);
    cursor.setPosition(at(place.column + place.length));
    cursor.setPosition(at(place.column), QTextCursor::KeepAnchor);
    return cursor;
}

void CodeEditor::goTo(const SourcePlace& place)
{
    setTextCursor(rangeOf({place.line, place.column, 0}));
    centerCursor();
    setFocus();
}

void CodeEditor::setFindings(const Findings& findings)
{
    if (findings.isEmpty() && m_marks.isEmpty())
        return;
    m_marks.clear();
    for (const Finding& finding : findings)
        m_marks.append({rangeOf(finding.place), finding});
    updateSelections();
    viewport()->update();
    m_gutter->update();
}

void CodeEditor::setNotes(const LineNotes& notes)
{
    if (std::exchange(m_notes, notes) != notes)
        viewport()->update();
}

/// Before the source changes.
void CodeEditor::moveNotes(qsizetype position, qsizetype removed, const QString& added)
{
    if (m_notes.isEmpty())
        return;
    const bool atLineStart = position == 0 || m_source[position - 1] == '\n';
    const qsizetype line =
        std::min(QStringView(m_source).first(position).count(u'\n') + (atLineStart ? 0 : 1), m_notes.size());
    m_notes.remove(line, std::min(QStringView(m_source).sliced(position, removed).count(u'\n'), m_notes.size() - line));
    m_notes.insert(line, added.count('\n'), {});
}

void CodeEditor::scrollTo(int line)
{
    QScrollBar* bar = verticalScrollBar();
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    reveal(block);
    if (const int row = block.firstLineNumber(); row < bar->value() || row + 2 >= bar->value() + bar->pageStep())
        bar->setValue(row - bar->pageStep() / 2);
}

void CodeEditor::setMatches(const QList<QTextCursor>& matches)
{
    m_matches = matches;
    updateSelections();
}

std::optional<QTextCursor> CodeEditor::cursorUnder(QPoint point) const
{
    const QTextCursor cursor = cursorForPosition(point);
    const int slack = fontMetrics().averageCharWidth();
    return cursorRect(cursor).adjusted(-slack, 0, slack, 0).contains(point) ? std::optional(cursor) : std::nullopt;
}

const Finding* CodeEditor::findingOn(const QTextBlock& line) const
{
    const auto found = std::ranges::find_if(m_marks, [&](const Mark& mark) { return mark.range.block() == line; });
    return found == m_marks.end() ? nullptr : &found->finding;
}

QString CodeEditor::remarkOn(const QTextBlock& line) const
{
    const Finding* finding = findingOn(line);
    return finding ? finding->message : m_notes.value(line.blockNumber()).values;
}

void CodeEditor::updateSelections()
{
    const Theme& theme = currentTheme();
    QList<QTextEdit::ExtraSelection> selections;
    const auto add = [&](const QTextCursor& range) -> QTextCharFormat& {
        return selections.emplaceBack(QTextEdit::ExtraSelection{range, {}}).format;
    };

    QTextCharFormat& currentLine = add(QTextCursor(textCursor().block()));
    currentLine.setBackground(withAlpha(theme.text, 12));
    currentLine.setProperty(QTextFormat::FullWidthSelection, true);
    for (const QTextCursor& match : std::as_const(m_matches))
        add(match).setBackground(withAlpha(theme.warning, 70));
    if (const std::optional<BracketPair> pair = bracketsAt(*document(), textCursor().position())) {
        for (const int position : {pair->position, pair->partner.value_or(pair->position)}) {
            QTextCursor bracket(document());
            bracket.setPosition(position);
            bracket.setPosition(position + 1, QTextCursor::KeepAnchor);
            add(bracket).setBackground(withAlpha(pair->partner ? theme.accent : theme.error, 80));
        }
    }
    for (const Mark& mark : std::as_const(m_marks)) {
        QTextCharFormat& format = add(mark.range);
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(theme.of(mark.finding.severity));
        format.setBackground(withAlpha(theme.of(mark.finding.severity), 40));
    }
    setExtraSelections(selections);
}

bool CodeEditor::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    } else if (event->type() == QEvent::PaletteChange) {
        m_highlighter->rehighlight();
        updateSelections();
    }
    return QPlainTextEdit::event(event);
}

bool CodeEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(remarkOn(cursorForPosition(help->pos()).block())), viewport());
    return true;
}

QMimeData* CodeEditor::createMimeDataFromSelection() const
{
    const QTextCursor cursor = textCursor();
    auto* mime = new QMimeData; // Qt's own would change no-break spaces.
    mime->setText(m_source.mid(cursor.selectionStart(), cursor.selectionEnd() - cursor.selectionStart()));
    return mime;
}

bool CodeEditor::canInsertFromMimeData(const QMimeData* mime) const
{
    // A dropped file is the window's to open.
    return !mime->urls().value(0).isLocalFile() && QPlainTextEdit::canInsertFromMimeData(mime);
}

void CodeEditor::insertFromMimeData(const QMimeData* mime)
{
    if (!mime->text().isEmpty()) // Qt 6.4 crashes on an empty clipboard.
        QPlainTextEdit::insertFromMimeData(mime);
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    QTextCursor cursor = textCursor();
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) { // With Shift too, where Qt would insert U+2028.
        breakLine(cursor);
    } else if (event->text() == "}") {
        typeClosingBrace(cursor);
    } else if (key == Qt::Key_Backtab) {
        unindentLines(cursor);
    } else if (key == Qt::Key_Tab && cursor.selectedText().contains(QChar::ParagraphSeparator)) {
        indentLines(cursor);
    } else if (key == Qt::Key_Tab) {
        const QString unit = indentUnit(*document());
        cursor.insertText(unit.sliced(cursor.positionInBlock() % unit.size()));
    } else {
        const int position = cursor.selectionStart();
        QPlainTextEdit::keyPressEvent(event);
        if (event->text().size() == 1 && event->text()[0].isPrint() && textCursor().position() == position + 1)
            emit typed(event->text());
        return;
    }
    setTextCursor(cursor);
}

void CodeEditor::forEachVisibleLine(const QRect& area,
                                    const std::function<void(const QTextBlock&, const QRectF&)>& visit) const
{
    double top = contentOffset().y();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        if (!block.isVisible())
            continue;
        const double height = blockBoundingRect(block).height(); // Which lays it out.
        if (top > area.bottom())
            break;
        const QTextLine text = block.layout()->lineAt(0);
        if (top + height >= area.top())
            visit(block, QRectF(contentOffset().x(), top, text.naturalTextRect().right(), text.height()));
        top += height;
    }
}

void CodeEditor::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    QFont small = QApplication::font();
    small.setPointSizeF(font().pointSizeF() - 1);
    painter.setFont(small);
    forEachVisibleLine(event->rect(),
                       [&](const QTextBlock& block, const QRectF& line) { paintAfterText(painter, block, line); });
}

void CodeEditor::paintAfterText(QPainter& painter, const QTextBlock& block, const QRectF& line) const
{
    const Theme& theme = currentTheme();
    const LineNote note = m_notes.value(block.blockNumber());
    const QRectF row(0, line.top(), viewport()->width(), line.height());
    if (note.state != LineNote::State::Plain)
        painter.fillRect(row, note.state == LineNote::State::NotRun ? withAlpha(theme.base, 160)
                                                                    : withAlpha(theme.warning, 40));
    if (note.state == LineNote::State::Current)
        painter.fillRect(QRectF(row.topLeft(), QSizeF(3, row.height())), theme.warning);
    double left = line.right() + 16;
    for (const Chip& chip : chipsAfter(block, line, textCursor())) {
        paintChip(painter, chip);
        left = chip.box.right() + 10;
    }
    const auto tag = [&](const QString& whole, const QColor& color) {
        const QString text = painter.fontMetrics().elidedText(whole, Qt::ElideRight, int(row.right() - left) - 14);
        if (text.isEmpty())
            return;
        const QRectF box(left, line.top(), painter.fontMetrics().horizontalAdvance(text) + 10, line.height());
        painter.fillRect(box, withAlpha(color, 28));
        painter.setPen(color);
        painter.drawText(box, Qt::AlignCenter, text);
        left = box.right() + 6;
    };
    if (isFolded(block))
        tag("…", theme.text);
    const Finding* finding = findingOn(block);
    if (!finding || finding->severity != Severity::Error || finding->step)
        tag(note.values, note.isAhead ? theme.dimText : note.isBad ? theme.error : theme.directive);
    if (finding)
        tag(finding->message, theme.of(finding->severity));
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

void CodeEditor::layOutGutter()
{
    const int width = m_gutter->sizeHint().width();
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().x(), contentsRect().y(), width, contentsRect().height());
}

} // namespace shaderscope
