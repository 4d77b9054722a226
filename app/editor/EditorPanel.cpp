#include "EditorPanel.h"

#include "Controls.h"
#include "TextCommands.h"
#include "Theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>

namespace shaderscope {
namespace {

constexpr int usualPointSize = 10;
constexpr auto pointSizeKey = "editor/pointSize";
constexpr auto sideBySideKey = "editor/sideBySide";
constexpr qint64 typingBreakMilliseconds = 1500; // A longer rest starts a new undo step.

} // namespace

EditorPanel::EditorPanel(Document& document, const Preview& preview)
    : m_document(document), m_preview(preview), m_tabs(new QTabBar), m_editors(new QSplitter),
      m_empty(plainLabel(tr("This session has no shaders. Add a program from the Scene menu."), "empty")),
      m_findBar(new FindBar), m_pointSize(QSettings().value(pointSizeKey, usualPointSize).toInt())
{
    m_tabs->setObjectName("shaderTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(tr("Shaders"));
    m_tabs->setIconSize({13, 13});
    m_editors->setChildrenCollapsible(false);
    m_editors->setHandleWidth(1);
    auto* tabRow = new QFrame;
    tabRow->setObjectName("shaderTabRow");
    tabRow->setLayout(makeBox(QBoxLayout::LeftToRight, {m_tabs, nullptr}));
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {tabRow, m_editors, m_empty, m_findBar});
    column->setStretch(1, 1);
    setLayout(column);
    makeActions();
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_findBar->setEditor(currentEditor());
        setFocusProxy(currentEditor());
        showEditors();
        emit cursorMoved();
        emit shaderChanged();
    });
    connect(&document, &Document::changed, this, &EditorPanel::onDocumentChanged);
    connect(&document, &Document::saved, this, &EditorPanel::showNames);
    connect(&preview, &Preview::changed, this, &EditorPanel::showFindings);
    matchTabs();
}

void EditorPanel::makeActions()
{
    const auto onEditor = [this](const ActionSpec& spec, const std::function<void(CodeEditor*)>& run) {
        return makeAction(this, spec, [this, run] {
            if (CodeEditor* editor = currentEditor())
                run(editor);
        });
    };
    const auto onCursor = [&](const ActionSpec& spec, const std::function<void(QTextCursor&)>& edit) {
        return onEditor(spec, [edit](CodeEditor* editor) {
            QTextCursor cursor = editor->textCursor();
            edit(cursor);
            editor->setTextCursor(cursor);
        });
    };
    const auto separator = [this] {
        auto* action = new QAction(this);
        action->setSeparator(true);
        return action;
    };
    using Key = QKeySequence;
    m_editActions = {
        separator(),
        onEditor({"cut", tr("Cu&t"), {Key::Cut}}, &CodeEditor::cut),
        onEditor({"copy", tr("&Copy"), {Key::Copy}}, &CodeEditor::copy),
        onEditor({"paste", tr("&Paste"), {Key::Paste}}, &CodeEditor::paste),
        onEditor({"selectAll", tr("Select &All"), {Key::SelectAll}}, &CodeEditor::selectAll),
        separator(),
        makeAction(this, {"find", tr("&Find…"), {Key::Find}}, [this] { m_findBar->open(false); }),
        makeAction(this, {"findNext", tr("Find &Next"), {Qt::Key_F3, Qt::CTRL | Qt::Key_G}},
                   [this] { m_findBar->findNext(); }),
        makeAction(this,
                   {"findPrevious", tr("Find Pre&vious"), {Qt::SHIFT | Qt::Key_F3, Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
                   [this] { m_findBar->findNext(true); }),
        makeAction(this, {"replace", tr("R&eplace…"), {Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::Key_R}},
                   [this] { m_findBar->open(true); }),
        separator(),
        onCursor({"toggleComment", tr("Toggle C&omment"), {Qt::CTRL | Qt::Key_Slash}}, toggleComment),
        onCursor({"indent", tr("&Indent"), {Qt::CTRL | Qt::Key_BracketRight}}, indentLines),
        onCursor({"unindent", tr("Unin&dent"), {Qt::CTRL | Qt::Key_BracketLeft}}, unindentLines),
        onCursor({"moveLinesUp", tr("Move Lines U&p"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}},
                 [](QTextCursor& cursor) { moveLines(cursor, -1); }),
        onCursor({"moveLinesDown", tr("Move Lines Do&wn"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Down}},
                 [](QTextCursor& cursor) { moveLines(cursor, 1); }),
        onCursor({"duplicateLines", tr("Dup&licate Lines"), {Qt::CTRL | Qt::Key_D}}, duplicateLines),
    };
    m_sideBySide = makeAction(
        this, {"sideBySide", tr("Vertex and Fragment Side by Side"), {Qt::CTRL | Qt::Key_Backslash}}, [this] {
            QSettings().setValue(sideBySideKey, m_sideBySide->isChecked());
            showEditors();
        });
    m_sideBySide->setCheckable(true);
    m_sideBySide->setChecked(QSettings().value(sideBySideKey).toBool());
    const auto turnTab = [this](int by) {
        showShader(m_shaders.value((m_tabs->currentIndex() + by + m_tabs->count()) % std::max(m_tabs->count(), 1)));
    };
    m_viewActions = {
        makeAction(this, {"nextShader", tr("&Next Shader"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}},
                   [turnTab] { turnTab(1); }),
        makeAction(this,
                   {"previousShader",
                    tr("Pre&vious Shader"),
                    {Qt::CTRL | Qt::Key_PageUp, Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab}},
                   [turnTab] { turnTab(-1); }),
        m_sideBySide,
        separator(),
        makeAction(this, {"largerText", tr("&Larger Text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
                   [this] { setPointSize(m_pointSize + 1); }),
        makeAction(this, {"smallerText", tr("S&maller Text"), {Qt::CTRL | Qt::Key_Minus}},
                   [this] { setPointSize(m_pointSize - 1); }),
        makeAction(this, {"usualText", tr("N&ormal Text Size"), {Qt::CTRL | Qt::Key_0}},
                   [this] { setPointSize(usualPointSize); }),
    };
}

void EditorPanel::setCornerWidget(QWidget* widget)
{
    m_tabs->parentWidget()->layout()->addWidget(widget);
}

CodeEditor* EditorPanel::editorAt(qsizetype index) const
{
    return static_cast<CodeEditor*>(m_editors->widget(int(index)));
}

CodeEditor* EditorPanel::currentEditor() const
{
    return editorAt(m_tabs->currentIndex());
}

void EditorPanel::showEditors()
{
    const ShaderRef current = currentShader();
    const bool hadFocus = m_editors->isAncestorOf(QApplication::focusWidget());
    const auto isShown = [&](qsizetype i) {
        return m_shaders[i] == current ||
               (m_sideBySide->isChecked() && !current.program.isEmpty() && m_shaders[i].program == current.program);
    };
    // Two tabs then stand over their editors.
    m_tabs->setExpanding(m_shaders.size() == 2 && isShown(0) && isShown(1));
    static_cast<QBoxLayout*>(m_tabs->parentWidget()->layout())->setStretch(0, m_tabs->expanding() ? 1 : 0);
    bool isOther = false;
    for (qsizetype i = 0; i < m_shaders.size(); ++i) {
        isOther |= isShown(i) && editorAt(i)->isHidden();
        if (isShown(i))
            editorAt(i)->show();
    }
    if (hadFocus)
        setFocus();
    for (qsizetype i = 0; i < m_shaders.size(); ++i)
        editorAt(i)->setVisible(isShown(i));
    if (isOther)
        m_editors->setSizes(QList<int>(m_shaders.size(), width()));
}

CodeEditor* EditorPanel::openedEditorOf(const ShaderRef& ref)
{
    if (!editorOf(ref) && !ref.include.isEmpty()) {
        m_openIncludes.append(ref.include);
        matchTabs();
        showFindings();
    }
    return editorOf(ref);
}

void EditorPanel::showShader(const ShaderRef& ref, const SourcePlace& place)
{
    CodeEditor* editor = openedEditorOf(ref);
    if (!editor)
        return;
    m_tabs->setCurrentIndex(m_editors->indexOf(editor));
    if (place.line)
        editor->goTo(place);
    editor->setFocus();
}

void EditorPanel::turnTo(const ShaderRef& ref, int line)
{
    if (CodeEditor* editor = openedEditorOf(ref)) {
        m_tabs->setCurrentIndex(m_editors->indexOf(editor));
        if (line > 0)
            editor->scrollTo(line);
    }
}

void EditorPanel::colorAttributes(const Draw* draw)
{
    CodeEditor* editor = draw ? editorOf({draw->program, Stage::Vertex}) : nullptr;
    const ProgramPtr program =
        editor && m_preview.scene() ? m_preview.scene()->programs.value(draw->program) : ProgramPtr();
    const VertexArray* array = program ? named(m_document.session().vertexArrays, draw->vertexArray) : nullptr;
    if (!array)
        return;
    QHash<QString, qsizetype> attributes;
    for (const glsl::Variable& input : program->attributes)
        attributes.insert(input.name, attributeFor(*draw, *array, input, 0));
    editor->highlighter().setAttributes(attributes);
}

void EditorPanel::insertEditor(int index, const ShaderRef& ref)
{
    auto* editor = new CodeEditor(shaderAt(m_document.session(), ref)->source);
    editor->setPointSize(m_pointSize);
    editor->highlighter().setWeb(
        (pageSuffixes() + scriptSuffixes()).contains(QFileInfo(ref.include).suffix(), Qt::CaseInsensitive));
    editor->setContextMenuPolicy(Qt::CustomContextMenu);
    editor->installEventFilter(this);
    editor->viewport()->installEventFilter(this);
    connect(editor, &QWidget::customContextMenuRequested, this, [this, editor](QPoint at) {
        if (!editor->textCursor().hasSelection())
            editor->setTextCursor(editor->cursorForPosition(at));
        QMenu::exec(m_contextActions, editor->viewport()->mapToGlobal(at), nullptr, this);
    });
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &EditorPanel::cursorMoved);
    connect(editor, &CodeEditor::sourceEdited, this, [this, editor, ref](bool continues) {
        if (!continues || m_sinceEdit.hasExpired(typingBreakMilliseconds))
            m_document.endGesture();
        m_sinceEdit.start();
        const QString name = m_document.state().nameOf(ref);
        m_document.edit(
            tr("Edit %1").arg(name),
            [&](Session& session) { setShaderSource(session, ref, editor->source(), m_document.state().files); }, name);
    });
    m_shaders.insert(index, ref);
    editor->hide();
    m_editors->insertWidget(index, editor);
    m_tabs->insertTab(index, {});
    emit editorAdded(editor, ref);
    if (!m_openIncludes.contains(ref.include))
        return;
    QToolButton* close = iconButton("close", tr("Close %1").arg(ref.include));
    close->setIconSize({10, 10});
    m_tabs->setTabButton(index, QTabBar::RightSide, close);
    connect(
        close, &QToolButton::clicked, this,
        [this, ref] {
            m_openIncludes.removeAll(ref.include);
            matchTabs();
        },
        Qt::QueuedConnection);
}

/// The tabs that still fit stay as they are.
void EditorPanel::matchTabs()
{
    const Session& session = m_document.session();
    QList<ShaderRef> wanted = shadersOf(session);
    m_openIncludes.removeIf([&](const QString& name) { return !named(session.includes, name); });
    wanted += pageFilesOf(session);
    if (named(session.includes, commonInclude))
        wanted.prepend({.include = commonInclude});
    for (const QString& name : std::as_const(m_openIncludes))
        wanted.append({.include = name});
    if (wanted != m_shaders) {
        for (qsizetype i = m_shaders.size() - 1; i >= 0; --i) {
            if (!wanted.contains(m_shaders[i]))
                removeEditor(i);
        }
        for (int i = 0; i < wanted.size(); ++i) {
            if (const qsizetype now = m_shaders.indexOf(wanted[i]); now > i)
                removeEditor(now);
            if (i == m_shaders.size() || m_shaders[i] != wanted[i])
                insertEditor(i, wanted[i]);
        }
        showNames();
        showEditors();
    }
    m_tabs->parentWidget()->setVisible(!m_shaders.isEmpty());
    m_editors->setVisible(!m_shaders.isEmpty());
    m_empty->setVisible(m_shaders.isEmpty());
}

void EditorPanel::removeEditor(qsizetype index)
{
    CodeEditor* editor = editorAt(index);
    const bool hadFocus = editor->hasFocus();
    editor->hide();
    editor->setParent(nullptr);
    m_shaders.removeAt(index);
    m_tabs->removeTab(int(index));
    delete editor;
    if (hadFocus)
        setFocus();
}

void EditorPanel::onDocumentChanged(Document::Cause cause)
{
    const Session& session = m_document.session();
    const bool startsOver = cause == Document::Cause::Opened || m_shaders.isEmpty();
    if (startsOver) {
        m_openIncludes.clear();
        while (!m_shaders.isEmpty())
            removeEditor(m_shaders.size() - 1);
    }
    matchTabs();
    if (startsOver) { // On the fragment shader of the first draw on the canvas.
        const auto shown = std::ranges::find_if(session.steps, [](const Step& step) {
            return std::holds_alternative<Draw>(step) && targetOf(step).isEmpty();
        });
        turnTo({shown == session.steps.end() ? session.programs.value(0).name : std::get<Draw>(*shown).program});
    }
    if (cause == Document::Cause::Opened)
        setFocus();
    for (qsizetype i = 0; i < m_shaders.size(); ++i) {
        CodeEditor* editor = editorAt(i);
        const std::optional<int> changedAt = editor->setSource(shaderAt(session, m_shaders[i])->source);
        if (changedAt && cause == Document::Cause::History) { // Show what was undone.
            QTextCursor cursor = editor->textCursor();
            cursor.setPosition(*changedAt);
            editor->setTextCursor(cursor);
            m_tabs->setCurrentIndex(m_editors->indexOf(editor));
        }
    }
}

void EditorPanel::showNames()
{
    for (int i = 0; i < m_shaders.size(); ++i) {
        const QString name = m_document.state().nameOf(m_shaders[i]);
        const QString file = shaderAt(m_document.session(), m_shaders[i])->file;
        m_tabs->setTabText(i, withoutMnemonics(name));
        m_tabs->setTabToolTip(i, plainToolTip(m_document.state().files.contains(file) ? file : QString()));
        editorAt(i)->setAccessibleName(name);
    }
}

void EditorPanel::showFindings()
{
    if (m_preview.hasPendingText()) // Their places are in an older text; the marks follow the edits meanwhile.
        return;
    Findings all = m_preview.findings();
    for (const Finding& finding : m_preview.scene() && m_document.session().page ? all : Findings()) {
        if (const std::optional<Finding> placed = placedInScript(finding, m_preview.scene()->session))
            all.append(*placed);
    }
    for (int i = 0; i < m_shaders.size(); ++i) {
        Findings own;
        std::ranges::copy_if(all, std::back_inserter(own),
                             [&](const Finding& finding) { return finding.file() == m_shaders[i]; });
        editorAt(i)->setFindings(own);
        if (m_tabs->tabIcon(i).isNull() == hasErrors(own))
            m_tabs->setTabIcon(i, hasErrors(own) ? iconOf(Severity::Error) : QIcon());
    }
}

void EditorPanel::setPointSize(int points)
{
    m_pointSize = std::clamp(points, 6, 48);
    QSettings().setValue(pointSizeKey, m_pointSize);
    for (int i = 0; i < m_tabs->count(); ++i)
        editorAt(i)->setPointSize(m_pointSize);
}

bool EditorPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn && m_sideBySide->isChecked())
        m_tabs->setCurrentIndex(m_editors->indexOf(static_cast<QWidget*>(watched)));
    const auto* wheel = event->type() == QEvent::Wheel ? static_cast<QWheelEvent*>(event) : nullptr;
    if (!wheel || !(wheel->modifiers() & Qt::ControlModifier) || wheel->angleDelta().y() == 0)
        return false;
    setPointSize(m_pointSize + (wheel->angleDelta().y() > 0 ? 1 : -1));
    return true;
}

} // namespace shaderscope
