#include "CodeEditor.h"

#include "TextCommands.h"
#include "TextDifference.h"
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

constexpr int gutterPadding = 10;

/// QTextDocument would take these characters for line breaks, so it gets a stand-in for each.
QString displayed(QString text)
{
    for (const char16_t c : {u'\u2028', u'\u2029', u'\ufdd0', u'\ufdd1'})
        text.replace(c, u'\u2424');
    return text;
}

} // namespace

class CodeEditor::Gutter : public QWidget {
public:
    explicit Gutter(CodeEditor* editor) : QWidget(editor), m_editor(editor) {}

protected:
    void paintEvent(QPaintEvent* event) override { m_editor->paintGutter(event->rect()); }

private:
    CodeEditor* m_editor;
};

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
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::updateSelections);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect& area, int scrolled) {
        m_gutter->update(scrolled ? m_gutter->rect() : QRect(0, area.y(), m_gutter->width(), area.height()));
    });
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
    const Difference change =
        differenceOf(displayed(m_source), displayed(document()->toRawText().replace(QChar::ParagraphSeparator, '\n')));
    if (change.removed == 0 && change.added.isEmpty()) // Only formats changed.
        return;
    moveNotes(change.position, change.removed, change.added);
    m_source.replace(change.position, change.removed, change.added);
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
    moveNotes(change.position, change.removed, change.added);
    const QScopedValueRollback setting(m_settingSource, true);
    QTextCursor cursor(document());
    cursor.setPosition(int(change.position));
    cursor.setPosition(int(change.position + change.removed), QTextCursor::KeepAnchor);
    cursor.insertText(displayed(change.added));
    m_source = source;
    m_lastEditEnd = -1;
    return cursor.position();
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
    if (line - 1 < bar->value() || line + 1 >= bar->value() + bar->pageStep())
        bar->setValue(line - 1 - bar->pageStep() / 2);
}

void CodeEditor::setMatches(const QList<QTextCursor>& matches)
{
    m_matches = matches;
    updateSelections();
}

const CodeEditor::Mark* CodeEditor::markOn(const QTextBlock& block) const
{
    const auto found = std::ranges::find_if(m_marks, [&](const Mark& mark) { return mark.range.block() == block; });
    return found == m_marks.end() ? nullptr : &*found;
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
    const Mark* mark = markOn(cursorForPosition(help->pos()).block());
    QToolTip::showText(
        help->globalPos(),
        plainToolTip(mark ? mark->finding.message : m_notes.value(cursorForPosition(help->pos()).blockNumber()).values),
        viewport());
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
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    setTextCursor(cursor);
}

void CodeEditor::forEachVisibleLine(const QRect& area,
                                    const std::function<void(const QTextBlock&, const QRectF&)>& visit) const
{
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > area.bottom())
            break;
        if (line.bottom() >= area.top())
            visit(block, QRectF(line.topLeft(), QSizeF(line.width(), block.layout()->lineAt(0).height())));
    }
}

void CodeEditor::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    if (m_marks.isEmpty() && m_notes.isEmpty())
        return;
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
    double left = line.left() + block.layout()->lineAt(0).naturalTextRect().right() + 16;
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
    const Mark* mark = markOn(block);
    if (!mark || mark->finding.severity != Severity::Error || mark->finding.step)
        tag(note.values, note.isAhead ? theme.dimText : theme.directive);
    if (mark)
        tag(mark->finding.message, theme.of(mark->finding.severity));
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    layOutGutter();
}

void CodeEditor::layOutGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 2 * gutterPadding;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().x(), contentsRect().y(), width, contentsRect().height());
}

void CodeEditor::paintGutter(const QRect& area)
{
    const Theme& theme = currentTheme();
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.fillRect(area, theme.base);
    forEachVisibleLine(area, [&](const QTextBlock& block, const QRectF& line) {
        const QRectF cell(0, line.top(), m_gutter->width() - gutterPadding / 2.0, line.height());
        const Mark* mark = markOn(block);
        painter.setPen(mark                            ? theme.of(mark->finding.severity)
                       : block == textCursor().block() ? theme.text
                                                       : withAlpha(theme.dimText, 170));
        painter.drawText(cell, Qt::AlignRight | Qt::AlignVCenter, QString::number(block.blockNumber() + 1));
        if (mark)
            iconOf(mark->finding.severity).paint(&painter, QRect(2, int(cell.center().y()) - 6, 12, 12));
    });
}

} // namespace shaderscope
