#include "FindBar.h"

#include "Controls.h"

#include <QPushButton>
#include <QRegularExpression>

namespace shaderscope {
namespace {

constexpr qsizetype mostHighlighted = 500;

QLineEdit* textField(const char* id, const QString& name)
{
    auto* field = new QLineEdit;
    field->setObjectName(id);
    field->setProperty("searches", true);
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    return field;
}

QToolButton* toggle(const QString& text, const QString& name)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setCheckable(true);
    return button;
}

} // namespace

FindBar::FindBar()
    : m_find(textField("findText", tr("Find"))), m_replace(textField("replaceText", tr("Replace with"))),
      m_matchCase(toggle(tr("Aa"), tr("Match case"))), m_wholeWords(toggle(tr("Word"), tr("Whole words only"))),
      m_count(plainLabel({}, "dim")), m_replaceRow(new QWidget)
{
    QToolButton* previous = iconButton("chevron-up", tr("Previous match"));
    QToolButton* next = iconButton("chevron-down", tr("Next match"));
    QToolButton* close = iconButton("close", tr("Close"));
    auto* one = new QPushButton(tr("Replace"));
    auto* all = new QPushButton(tr("Replace All"));
    all->setObjectName("replaceAll");
    m_count->setObjectName("matchCount");
    m_count->setMinimumWidth(fontMetrics().horizontalAdvance(tr("No matches")));
    auto* findRow = new QWidget;
    findRow->setLayout(
        makeBox(QBoxLayout::LeftToRight, {m_find, m_count, m_matchCase, m_wholeWords, previous, next, close}, 4));
    m_replaceRow->setLayout(makeBox(QBoxLayout::LeftToRight, {m_replace, one, all}, 4));
    setLayout(makeBox(QBoxLayout::TopToBottom, {findRow, m_replaceRow}, 4, {8, 6, 6, 6}));
    setProperty("role", "bar");
    setTabOrder(m_find, m_replace);
    hide();

    const auto restart = [this] {
        search();
        if (m_editor)
            selectFrom(m_editor->textCursor().selectionStart(), false);
    };
    connect(m_find, &QLineEdit::textEdited, this, restart);
    connect(m_matchCase, &QToolButton::toggled, this, restart);
    connect(m_wholeWords, &QToolButton::toggled, this, restart);
    connect(previous, &QToolButton::clicked, this, [this] { findNext(true); });
    connect(next, &QToolButton::clicked, this, [this] { findNext(); });
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(one, &QPushButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
}

void FindBar::setEditor(CodeEditor* editor)
{
    if (m_editor) {
        m_editor->disconnect(this);
        m_editor->setMatches({});
    }
    m_editor = editor;
    const auto refresh = [this] {
        if (isVisible())
            search();
    };
    if (editor)
        connect(editor, &QPlainTextEdit::textChanged, this, refresh, Qt::QueuedConnection);
    refresh();
}

void FindBar::open(bool withReplace)
{
    const QString selected = m_editor ? m_editor->textCursor().selectedText() : QString();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_find->setText(selected);
    m_replaceRow->setVisible(withReplace);
    show();
    m_find->selectAll();
    m_find->setFocus();
    search();
}

void FindBar::dismiss()
{
    hide();
    if (m_editor) {
        m_editor->setMatches({});
        m_editor->setFocus();
    }
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (enter && m_replace->hasFocus())
        replaceOne();
    else if (enter)
        findNext(event->modifiers() & Qt::ShiftModifier);
    else
        QFrame::keyPressEvent(event);
}

QTextCursor FindBar::rangeAt(int position) const
{
    QTextCursor range(m_editor->document());
    range.setPosition(position);
    range.setPosition(position + int(m_find->text().size()), QTextCursor::KeepAnchor);
    return range;
}

void FindBar::search()
{
    m_matches.clear();
    if (!m_editor)
        return;
    const QString literal = QRegularExpression::escape(m_find->text());
    const QRegularExpression pattern(m_wholeWords->isChecked() ? "(?<!\\w)" + literal + "(?!\\w)" : literal,
                                     m_matchCase->isChecked() ? QRegularExpression::NoPatternOption
                                                              : QRegularExpression::CaseInsensitiveOption);
    QList<QTextCursor> highlighted;
    for (auto matches = pattern.globalMatch(m_editor->source()); !literal.isEmpty() && matches.hasNext();) {
        m_matches.append(int(matches.next().capturedStart()));
        if (isVisible() && highlighted.size() < mostHighlighted)
            highlighted.append(rangeAt(m_matches.last()));
    }
    m_editor->setMatches(highlighted);
    const qsizetype current = m_matches.indexOf(m_editor->textCursor().selectionStart());
    m_count->setText(literal.isEmpty() ? QString()
                     : m_matches.isEmpty()
                         ? tr("No matches")
                         : tr("%1 of %2").arg(current < 0 ? "–" : QString::number(current + 1)).arg(m_matches.size()));
}

void FindBar::selectFrom(int position, bool backwards)
{
    if (m_matches.isEmpty())
        return;
    const qsizetype index =
        std::ranges::lower_bound(std::as_const(m_matches), position) - m_matches.cbegin() - (backwards ? 1 : 0);
    m_editor->setTextCursor(rangeAt(m_matches[(index + m_matches.size()) % m_matches.size()]));
    search();
}

void FindBar::findNext(bool backwards)
{
    search();
    if (m_editor)
        selectFrom(backwards ? m_editor->textCursor().selectionStart() : m_editor->textCursor().selectionEnd(),
                   backwards);
}

void FindBar::replaceOne()
{
    search();
    QTextCursor cursor = m_editor ? m_editor->textCursor() : QTextCursor();
    if (m_matches.contains(cursor.selectionStart()) && cursor.selectedText().size() == m_find->text().size())
        cursor.insertText(m_replace->text());
    findNext();
}

void FindBar::replaceAll()
{
    search();
    if (m_matches.isEmpty())
        return;
    const QList<int> matches = m_matches;
    QTextCursor whole(m_editor->document());
    whole.beginEditBlock();
    std::for_each(matches.rbegin(), matches.rend(),
                  [this](int position) { rangeAt(position).insertText(m_replace->text()); });
    whole.endEditBlock();
}

} // namespace shaderscope
