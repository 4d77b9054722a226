#include "Assistant.h"

#include "Controls.h"
#include "HelpText.h"
#include "NewUniform.h"
#include "Theme.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace shaderscope {
namespace {

constexpr int completionsWidth = 480;
constexpr int widestTip = 620;

bool isNameCharacter(QChar c)
{
    return c.unicode() < 128 && (c.isLetterOrNumber() || c == '_');
}

} // namespace

Assistant::Assistant(const EditedShader& shader) : QObject(&shader.editor), m_shader(shader)
{
    CodeEditor& editor = shader.editor;
    editor.installEventFilter(this);
    editor.viewport()->installEventFilter(this);
    connect(&editor, &CodeEditor::typed, this, &Assistant::onTyped);
    connect(&editor, &QPlainTextEdit::cursorPositionChanged, this, &Assistant::onCursorMoved);
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this, &Assistant::closeAll);
}

Assistant::~Assistant()
{
    delete m_box;
    delete m_tip;
}

void Assistant::ask(LatestJob& job, const QTextCursor& at, const Question& question)
{
    job.post([this, question, session = m_shader.document.session(), spot = m_shader.spotAt(at)] {
        if (!shaderAt(session, spot.file))
            return;
        const assist::CodeIndex index(session, spot.file);
        if (const int offset = index.offsetOf(spot); offset >= 0)
            QMetaObject::invokeMethod(this, question(index, offset));
    });
}

QTextCursor Assistant::wordBeforeCursor() const
{
    QTextCursor word = m_shader.editor.textCursor();
    word.clearSelection();
    int start = word.position();
    while (start > 0 && isNameCharacter(word.document()->characterAt(start - 1)))
        --start;
    word.setPosition(start, QTextCursor::KeepAnchor);
    return word;
}

void Assistant::onTyped(const QString& text)
{
    const QTextCursor word = wordBeforeCursor();
    const QString typed = word.selectedText();
    if (text == "(" || text == ",")
        followCall();
    else if (word.position() != m_wordStart &&
             (text == "." || text == "#" || (!typed.isEmpty() && !typed[0].isDigit())))
        complete();
}

void Assistant::onCursorMoved()
{
    if (m_wordStart >= 0 && m_wordStart == wordBeforeCursor().position() &&
        !m_shader.editor.textCursor().hasSelection())
        showCompletions();
    else
        closeCompletions();
    if (m_followsCall)
        followCall();
    else
        showTip({});
}

void Assistant::complete()
{
    closeCompletions();
    const QTextCursor word = wordBeforeCursor();
    m_wordStart = word.position();
    ask(m_completing, word, [this, start = m_wordStart](const assist::CodeIndex& index, int offset) {
        return [this, start, found = assist::completionsAt(index, offset)] {
            if (start == m_wordStart) {
                m_candidates = found;
                showCompletions();
            }
        };
    });
}

void Assistant::showCompletions()
{
    const QTextCursor word = wordBeforeCursor();
    m_shown = word.selectedText().left(1).toInt() ? QList<assist::Completion>()
                                                  : assist::matching(m_candidates, word.selectedText());
    if (m_shown.isEmpty() ||
        (m_shown.size() == 1 && m_shown[0].text == word.selectedText() && m_shown[0].needs.isEmpty())) {
        if (m_box)
            m_box->hide();
        return;
    }
    if (!m_box) {
        m_box = new QFrame(m_shader.editor.window());
        m_box->setProperty("role", "popup");
        m_list = new ChoiceList(tr("Completions"));
        m_description = plainLabel({}, "dim");
        m_description->setWordWrap(true);
        m_description->setMargin(5);
        m_box->setLayout(makeBox(QBoxLayout::TopToBottom, {m_list, m_description}));
        connect(m_list, &QTreeWidget::itemClicked, this, &Assistant::accept, Qt::QueuedConnection);
        connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
            const assist::Completion current = m_shown.value(m_list->row());
            const bool isCut = m_list->fontMetrics().horizontalAdvance(current.detail) + 10 > m_list->columnWidth(1);
            m_description->setText(((isCut ? current.detail + '\n' : QString()) + current.description).trimmed());
            m_description->setHidden(m_description->text().isEmpty());
            if (m_box->isVisible() && m_list->row() >= 0)
                place(m_box, wordBeforeCursor(), false);
        });
    }
    QList<Choice> choices;
    for (const assist::Completion& completion : std::as_const(m_shown))
        choices.append({completion.text, completion.detail});
    m_box->setFixedWidth(completionsWidth);
    m_list->setChoices(choices);
    place(m_box, word, false);
}

void Assistant::accept()
{
    const assist::Completion chosen = m_shown.value(m_list->row());
    QTextCursor word = wordBeforeCursor();
    closeCompletions();
    if (chosen.text.isEmpty())
        return;
    word.beginEditBlock();
    word.insertText(chosen.text);
    if (!chosen.needs.isEmpty()) {
        QTextCursor above(word.document());
        const QString& source = m_shader.editor.source();
        above.setPosition(assist::placeForUniform(source, word.position() - int(chosen.text.size())));
        above.insertText(chosen.needs + '\n');
    }
    word.endEditBlock();
    m_shader.editor.setTextCursor(word);
}

void Assistant::followCall()
{
    m_followsCall = true;
    const QTextCursor cursor = m_shader.editor.textCursor();
    ask(m_explaining, cursor, [this, position = cursor.position()](const assist::CodeIndex& index, int offset) {
        return [this, position, call = assist::callAt(index, offset)] {
            if (m_followsCall && position == m_shader.editor.textCursor().position()) {
                m_followsCall = call.has_value();
                showTip(call ? richTextOf(*call) : QString());
            }
        };
    });
}

void Assistant::explain()
{
    ask(m_explaining, m_shader.editor.textCursor(), [this](const assist::CodeIndex& index, int offset) {
        return [this, program = index.shader.program, found = assist::describe(index, offset)] {
            m_followsCall = false;
            if (found)
                showTip(richTextOf(*found, m_shader.preview.scene().get(), program, m_shader.preview.inputs()));
            else
                followCall();
        };
    });
}

bool Assistant::onHover(const QHelpEvent& hover)
{
    const std::optional<QTextCursor> cursor = m_shader.editor.cursorUnder(hover.pos());
    if (!cursor)
        return false;
    const QString remark = plainToolTip(m_shader.editor.remarkOn(cursor->block()));
    const QString hint = tunableAt(*cursor, false)
                             ? plainToolTip(tr("Ctrl+drag changes it, and Ctrl+click gives its controls."))
                             : QString();
    ask(m_explaining, *cursor, [=, this, at = hover.globalPos()](const assist::CodeIndex& index, int offset) {
        return [=, this, program = index.shader.program, found = assist::describe(index, offset)] {
            const QString help =
                found ? richTextOf(*found, m_shader.preview.scene().get(), program, m_shader.preview.inputs()) : hint;
            QToolTip::showText(at, help + remark, m_shader.editor.viewport());
        };
    });
    return true;
}

void Assistant::showTip(const QString& text)
{
    if (text.isEmpty()) {
        delete m_tip;
        return;
    }
    if (!m_tip) {
        m_tip = new QLabel(m_shader.editor.window());
        m_tip->setObjectName("codeTip");
        m_tip->setProperty("role", "popup");
        m_tip->setTextFormat(Qt::RichText);
        m_tip->setMargin(5);
        m_tip->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    m_tip->setText(text);
    m_tip->setWordWrap(false);
    m_tip->setMinimumWidth(0);
    m_tip->setFixedWidth(std::min(m_tip->sizeHint().width(), widestTip));
    m_tip->setWordWrap(true);
    place(m_tip, m_shader.editor.textCursor(), true);
}

/// On the other side of the line where the window has no room for it.
void Assistant::place(QWidget* box, const QTextCursor& at, bool above) const
{
    const CodeEditor& editor = m_shader.editor;
    const QRect line = editor.cursorRect(at).translated(editor.viewport()->mapTo(editor.window(), QPoint()));
    if (box->layout())
        box->layout()->activate();
    const int height = box->hasHeightForWidth() ? box->heightForWidth(box->width()) : box->sizeHint().height();
    above = above ? line.top() > height : line.bottom() + height > editor.window()->height();
    box->setGeometry(std::min(line.left() - 8, editor.window()->width() - box->width() - 4),
                     above ? line.top() - height - 2 : line.bottom() + 3, box->width(), height);
    box->show();
    box->raise();
}

void Assistant::closeCompletions()
{
    m_wordStart = -1;
    m_candidates.clear();
    if (m_box)
        m_box->hide();
}

void Assistant::closeAll()
{
    closeCompletions();
    m_followsCall = false;
    showTip({});
}

bool Assistant::onKey(QKeyEvent* key)
{
    const bool isListing = m_box && m_box->isVisible();
    if (key->key() == Qt::Key_Escape && (isListing || m_tip)) {
        closeAll();
        return true;
    }
    if (!isListing)
        return false;
    // After a whole word, or a single letter, Enter starts a new line.
    const QString typed = wordBeforeCursor().selectedText();
    const bool enters = (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
                        (m_list->row() > 0 || (typed.size() > 1 && m_shown.value(0).text != typed));
    if (key->key() != Qt::Key_Tab && !enters)
        return m_list->steer(key);
    accept();
    return true;
}

bool Assistant::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::MouseButtonPress ||
        event->type() == QEvent::InputMethod)
        closeAll();
    if (event->type() == QEvent::ToolTip && watched != &m_shader.editor)
        return onHover(*static_cast<QHelpEvent*>(event));
    return event->type() == QEvent::KeyPress && onKey(static_cast<QKeyEvent*>(event));
}

} // namespace shaderscope
