#include "CodeCommands.h"

#include "Assistant.h"
#include "Controls.h"
#include "EditorPanel.h"
#include "Folding.h"
#include "Tuner.h"

#include <QInputDialog>
#include <QKeyEvent>

namespace shaderscope {

CodeCommands::CodeCommands(Document& document, Preview& preview, EditorPanel& panel)
    : QObject(&panel), m_document(document), m_preview(preview), m_panel(panel), m_menu(new QMenu(tr("C&ode"), &panel))
{
    connect(&panel, &EditorPanel::editorAdded, this, &CodeCommands::equip);
    const auto add = [this](const ActionSpec& spec, const std::function<void()>& run) {
        m_menu->addAction(makeAction(this, spec, run));
        return m_menu->actions().constLast();
    };
    const auto onShader = [&](const ActionSpec& spec, const std::function<void(const EditedShader&)>& run) {
        return add(spec, [this, run] {
            if (const std::optional<EditedShader> shader = current())
                run(*shader);
        });
    };
    const auto onName = [&](const ActionSpec& spec, void (CodeCommands::*run)(const EditedShader&)) {
        return onShader(spec, std::bind_front(run, this));
    };
    const auto onTool = [&]<class Tool, class... Arguments>(const ActionSpec& spec, void (Tool::*run)(Arguments...),
                                                            Arguments... arguments) {
        return onShader(spec,
                        [=](const EditedShader& shader) { (shader.editor.findChild<Tool*>()->*run)(arguments...); });
    };
    const auto onEditor = [&](const ActionSpec& spec, void (*run)(CodeEditor&)) {
        add(spec, [this, run] {
            if (CodeEditor* editor = m_panel.currentEditor())
                run(*editor);
        });
    };

    onTool({"complete", tr("&Complete"), {Qt::CTRL | Qt::Key_Space}}, &Assistant::complete);
    m_contextActions << onTool({"explain", tr("&Explain"), {Qt::Key_F1}}, &Assistant::explain);
    m_menu->addSeparator();
    m_definition = onName({"definition", tr("Go to &Definition"), {Qt::Key_F12}}, &CodeCommands::goToDefinition);
    m_contextActions << m_definition
                     << onName({"uses", tr("List &Uses…"), {Qt::SHIFT | Qt::Key_F12}}, &CodeCommands::listUses);
    onName({"functions", tr("Go to &Function…"), {Qt::CTRL | Qt::Key_J}}, &CodeCommands::listFunctions);
    add({"goToLine", tr("Go to &Line…"), {Qt::CTRL | Qt::Key_L}}, [this] { goToLine(); });
    add({"goBack", tr("Go &Back"), {Qt::ALT | Qt::Key_Left}}, [this] {
        if (const assist::Spot spot = m_trail.isEmpty() ? assist::Spot() : m_trail.takeLast(); spot.place.line > 0)
            m_panel.showShader(spot.file, spot.place);
    });
    m_rename = onName({"renameSymbol", tr("&Rename Everywhere…"), {Qt::CTRL | Qt::Key_F2}}, &CodeCommands::rename);
    m_menu->addSeparator();
    m_contextActions << m_rename
                     << onTool({"adjust", tr("&Adjust the Value…"), {Qt::CTRL | Qt::Key_K}}, &Tuner::adjust);
    onTool({"nudgeUp", tr("&Increase the Number"), {Qt::CTRL | Qt::Key_Up}}, &Tuner::nudge, 1);
    onTool({"nudgeDown", tr("Decrease the &Number"), {Qt::CTRL | Qt::Key_Down}}, &Tuner::nudge, -1);
    m_contextActions << onTool({"makeUniform", tr("&Make a Uniform of It…"), {Qt::CTRL | Qt::Key_U}},
                               &Tuner::makeUniform);
    m_menu->addSeparator();
    onEditor({"fold", tr("F&old or Unfold"), {Qt::CTRL | Qt::Key_B}},
             [](CodeEditor& editor) { editor.toggleFoldOf(foldAround(editor.textCursor().block())); });
    onEditor({"foldAll", tr("Fold or Unfold All"), {Qt::CTRL | Qt::SHIFT | Qt::Key_B}},
             [](CodeEditor& editor) { editor.toggleAllFolds(); });
}

void CodeCommands::equip(CodeEditor* editor, const ShaderRef& ref)
{
    if (pageFilesOf(m_document.session()).contains(ref))
        return;
    const EditedShader shader{m_document, m_preview, *editor, ref};
    claimKeys(*editor, {Qt::Key_F2}); // Elsewhere it renames an object of the scene.
    editor->installEventFilter(this);
    editor->viewport()->installEventFilter(this); // First, so that it gets only the clicks that the tuner leaves.
    new Assistant(shader);
    connect(new Tuner(shader), &Tuner::uniformMade, this, &CodeCommands::uniformMade);
}

std::optional<EditedShader> CodeCommands::current() const
{
    CodeEditor* editor = m_panel.currentEditor();
    if (!editor || !editor->findChild<Tuner*>())
        return std::nullopt;
    return EditedShader{m_document, m_preview, *editor, m_panel.currentShader()};
}

void CodeCommands::jumpTo(const assist::Spot& spot)
{
    constexpr qsizetype longestTrail = 100;
    if (const std::optional<EditedShader> shader = current())
        m_trail = m_trail.mid(m_trail.size() - longestTrail) << shader->spot();
    m_panel.showShader(spot.file, spot.place);
}

void CodeCommands::offer(const QString& prompt, const QList<assist::Listed>& entries)
{
    QList<Choice> choices;
    for (const assist::Listed& entry : entries)
        choices.append({entry.text, fill("%1:%2", m_document.state().nameOf(entry.spot.file), entry.spot.place.line)});
    offerChoices(m_panel.window(), prompt, choices, [this, entries](qsizetype index) { jumpTo(entries[index].spot); });
}

void CodeCommands::goToDefinition(const EditedShader& shader)
{
    if (const std::optional<assist::Spot> spot = shader.lookUp(assist::definitionAt))
        jumpTo(*spot);
}

void CodeCommands::listUses(const EditedShader& shader)
{
    if (const auto uses = shader.lookUp(assist::usesAt))
        offer(tr("%n use(s)", nullptr, int(uses->size())), *uses);
}

void CodeCommands::listFunctions(const EditedShader& shader)
{
    const auto search = [](const Session& session, const assist::Spot& spot) {
        return Result<QList<assist::Listed>>(assist::functionsOf(session, spot.file));
    };
    if (const auto functions = shader.lookUp(search))
        offer(tr("Go to a function"), *functions);
}

void CodeCommands::rename(const EditedShader& shader)
{
    const assist::Spot spot = shader.spot();
    if (const std::optional<QString> name = shader.lookUp(assist::renamableNameAt))
        shader.changeWithName(
            tr("Rename %1").arg(*name), tr("The new name, in all the shaders and draws that use it:"), *name,
            [spot](const Session& session, const QString& to) { return assist::renamed(session, spot, to); });
}

void CodeCommands::goToLine()
{
    const CodeEditor* editor = m_panel.currentEditor();
    if (!editor)
        return;
    QInputDialog dialog(&m_panel);
    dialog.setWindowTitle(tr("Go to Line"));
    dialog.setLabelText(tr("Line, from 1 to %1:").arg(editor->blockCount()));
    dialog.setIntRange(1, editor->blockCount());
    dialog.setIntValue(editor->textCursor().blockNumber() + 1);
    dialog.resize(320, 0);
    if (dialog.exec() == QDialog::Accepted)
        jumpTo({m_panel.currentShader(), {dialog.intValue(), 1}});
}

bool CodeCommands::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto later = [](QAction* action) {
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    };
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::ControlModifier &&
            !m_panel.currentEditor()->textCursor().hasSelection())
            later(m_definition);
    }
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->keyCombination() != Qt::Key_F2)
        return false;
    later(m_rename);
    return true;
}

} // namespace shaderscope
