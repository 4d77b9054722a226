#include "Workspace.h"

#include "AttributesPanel.h"
#include "BufferPanel.h"
#include "CallsPanel.h"
#include "Controls.h"
#include "GeometryPanel.h"
#include "OutlinePanel.h"
#include "PixelPanel.h"
#include "ProbePanel.h"
#include "ProblemsPanel.h"
#include "PropertiesPanel.h"
#include "StatePanel.h"
#include "TexturePanel.h"
#include "TimingPanel.h"
#include "TracePanel.h"
#include "UniformsPanel.h"
#include "VertexOverlay.h"
#include "VertexPanel.h"
#include "ViewportPanel.h"

namespace shaderscope {

Workspace::Workspace(QMainWindow& window, const Workbench& bench, EditorPanel& editor, SceneCommands& commands)
    : m_window(window), m_bench(bench), m_editor(editor), m_viewport(new ViewportPanel(bench.document, bench.preview)),
      m_inspection(bench), m_problems(new ProblemsPanel(bench.document, bench.preview)),
      m_editorSwitch(makeAction(&window, {"editorShown", tr("Editor"), {Qt::CTRL | Qt::Key_E}},
                                [this] { setEditorShown(m_editor.isHidden()); })),
      m_picture(new Dock("pictureDock", tr("Picture"), m_viewport, m_viewport->tools())),
      m_problemsDock(new Dock("problemsDock", tr("Problems"), m_problems))
{
    const auto* overlay = new VertexOverlay(bench.selection, m_inspection, m_viewport->viewport());
    m_viewport->menu()->addSeparator();
    m_viewport->menu()->addActions(overlay->switches());
    m_viewport->viewport().addActions(overlay->switches());
    m_editorSwitch->setCheckable(true);
    addSceneDock(commands);
    addInspectors(commands);
    addStateInspectors();
    addPixelInspector();
    addDebugInspectors();

    connect(&bench.document, &Document::changed, this, [this](Document::Cause cause) {
        if (cause != Document::Cause::Opened)
            return;
        for (Dock* dock : docks())
            dock->setPointedAt(false);
        if (m_window.tabifiedDockWidgets(m_problemsDock).contains(m_pixel) && m_pixel->isInView()) // It is empty now.
            m_problemsDock->raise();
    });
    connect(m_problems, &ProblemsPanel::countChanged, m_problemsDock, &Dock::setCount);
    connect(m_problems, &ProblemsPanel::chosen, this, &Workspace::showFinding);
    connect(&bench.selection, &Selection::revealed, this, &Workspace::reveal);
    const auto colorAttributes = [this, &editor] { editor.colorAttributes(m_bench.selection.draw()); };
    connect(&bench.selection, &Selection::changed, this, colorAttributes);
    connect(&bench.preview, &Preview::changed, this, colorAttributes);
}

Workspace::~Workspace()
{
    m_state->disconnect(this);
    m_viewport->viewport().isPicking = {};
    qDeleteAll(docks().mid(1)); // The others have overlays on the picture.
    delete m_picture;
}

void Workspace::addSceneDock(SceneCommands& commands)
{
    auto* outline = new OutlinePanel(m_bench.document, m_bench.selection);
    QToolButton* add = iconButton("plus", tr("Add to the scene"));
    add->setMenu(commands.addMenu());
    add->setPopupMode(QToolButton::InstantPopup);
    m_scene = new Dock("sceneDock", tr("Scene"), outline, add);
    outline->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(outline, &QWidget::customContextMenuRequested, this,
            [outline, &commands](QPoint at) { commands.menu()->popup(outline->viewport()->mapToGlobal(at)); });
    connect(outline, &OutlinePanel::shaderChosen, this, [this](const ShaderRef& ref) { showShader(ref); });
    connect(outline, &OutlinePanel::refused, this, [this](const QString& why) { emit refused(why); });
    connect(&commands, &SceneCommands::bufferAdded, this,
            [this] { m_buffer->whenInView([](QWidget* content) { content->setFocus(); }); });
    connect(outline, &OutlinePanel::removeRequested, commands.findChild<QAction*>("removeObject"), &QAction::trigger);
    connect(&commands, &SceneCommands::renameRequested, outline, [this, outline] {
        bringUp(m_scene);
        outline->renameSelected();
    });
}

Dock* Workspace::addInspector(const char* id, const QString& title, const std::function<Panel*()>& make)
{
    auto* dock = new Dock(id, title, new QWidget);
    dock->fillWhenShown([dock, make]() -> QWidget* {
        Panel* panel = make();
        if (!panel)
            return plainLabel(tr("The graphics driver gives no context for this view."), "empty");
        connect(panel, &Panel::subjectChanged, dock, &Dock::setSubject);
        return panel;
    });
    return dock;
}

void Workspace::addInspectors(SceneCommands& commands)
{
    m_uniforms = addInspector("uniformsDock", tr("Uniforms"), [this, &commands] {
        auto* panel = new UniformsPanel(m_bench);
        connect(panel, &UniformsPanel::imagesWanted, &commands,
                [&commands](const QStringList& paths, const glsl::Variable& sampler) {
                    commands.addImages(paths, sampler);
                });
        return panel;
    });
    m_properties = addInspector("propertiesDock", tr("Properties"), [this] { return new PropertiesPanel(m_bench); });
    m_buffer = addInspector("bufferDock", tr("Buffer"), [this] { return new BufferPanel(m_bench); });
    m_attributes = addInspector("attributesDock", tr("Attributes"),
                                [this, &commands] { return new AttributesPanel(m_bench, commands); });
    m_vertices =
        addInspector("verticesDock", tr("Vertices"), [this] { return new VertexPanel(m_bench, m_inspection); });
    m_texture = addInspector("textureDock", tr("Texture"), [this] { return new TexturePanel(m_bench); });
    m_geometry = addInspector("geometryDock", tr("Geometry"), [this] {
        Result<std::unique_ptr<RenderThread>> thread = RenderThread::create();
        return thread ? new GeometryPanel(m_bench, m_inspection, std::move(*thread)) : nullptr;
    });
}

void Workspace::addStateInspectors()
{
    m_tracker = std::make_unique<StateTracker>(m_bench, m_viewport->viewport());
    m_calls = addInspector("callsDock", tr("Calls"), [this] { return new CallsPanel(m_bench, *m_tracker); });
    m_state = addInspector("stateDock", tr("State"), [this] {
        auto* panel = new StatePanel(m_bench, *m_tracker);
        connect(panel, &StatePanel::stageChosen, this, &Workspace::showStage);
        connect(panel, &StatePanel::shaderWanted, this, [this](const ShaderRef& ref) { showShader(ref); });
        return panel;
    });
    for (const auto signal : {&QDockWidget::visibilityChanged, &QDockWidget::topLevelChanged})
        connect(
            m_state, signal, this, [this] { setEditorShown(!m_editor.isHidden()); }, Qt::QueuedConnection);
}

void Workspace::addPixelInspector()
{
    Viewport& viewport = m_viewport->viewport();
    m_views = std::make_unique<PictureViews>(m_bench, viewport);
    m_viewport->addMenuButton("layers", m_views->menu());
    m_pixel = addInspector("pixelDock", tr("Pixel"), [this, &viewport] {
        auto* panel = new PixelPanel(m_bench, viewport);
        connect(panel, &PixelPanel::vertexWanted, this, [this] { bringUp(m_vertices); });
        return panel;
    });
    connect(m_views.get(), &PictureViews::described, this, [this](const QString& text) {
        emit pixelDescribed(m_tracker->isStepping() ? QString() : text); // It is about the whole frame.
    });
    connect(&viewport, &Viewport::clicked, this, [this, &viewport](QPointF position) {
        const std::optional<QPoint> pixel = viewport.pixelAt(position);
        m_tracker->goTo(std::nullopt);
        m_bench.selection.setPixel(pixel ? pixel : m_bench.selection.pixel());
        // A click may be meant for the shader's mouse, for a vertex, or for the debugger.
        const ScenePtr& scene = m_bench.preview.scene();
        if (pixel && scene && !scene->plan->dependsOn.mouse && !m_inspection.table() && !m_trace->isInView() &&
            !m_probe->isInView() && !viewport.window()->isFullScreen())
            bringUp(m_pixel);
    });
}

void Workspace::addDebugInspectors()
{
    m_trace = addInspector("traceDock", tr("Trace"),
                           [this] { return new TracePanel(m_bench, m_editor, m_viewport->viewport()); });
    m_viewport->viewport().isPicking = [this] { return m_trace->isInView(); };
    m_probe = addInspector("probeDock", tr("Probe"), [this] { return new ProbePanel(m_bench, m_editor, *m_views); });
    m_timing = addInspector("timingDock", tr("Timing"), [this] { return new TimingPanel(m_bench); });
}

QList<QAction*> Workspace::debugActions()
{
    const auto opener = [this](const ActionSpec& spec, Dock* dock) {
        return makeAction(&m_window, spec, [this, dock] {
            setEditorShown(true);
            if (const ScenePtr& scene = m_bench.preview.scene();
                scene && dock == m_trace && !m_editor.currentShader().program.isEmpty())
                m_bench.preview.show(
                    scene->outputOfProgram(m_editor.currentShader().program, m_bench.preview.inputs().shown));
            if (dock == m_trace && m_bench.selection.vertex() < 0)
                selectSomePixel();
            bringUp(dock);
        });
    };
    return {opener({"trace", tr("&Trace"), {Qt::CTRL | Qt::Key_T}}, m_trace),
            opener({"probe", tr("Pro&be the Variable at the Cursor"), {Qt::Key_F9}}, m_probe)};
}

void Workspace::selectSomePixel()
{
    const QRect picture({}, m_bench.preview.inputs().size);
    if (!picture.contains(m_bench.selection.pixel().value_or(QPoint(-1, -1))))
        m_bench.selection.setPixel(picture.center());
}

void Workspace::showShader(const ShaderRef& ref, const SourcePlace& place)
{
    setEditorShown(true);
    m_editor.showShader(ref, place);
}

void Workspace::showFinding(const Finding& finding)
{
    m_bench.selection.select({ObjectKind::Steps, finding.step.value_or(-1)});
    if (const ScenePtr& scene = m_bench.preview.scene(); finding.pixel && scene) {
        m_bench.preview.show(scene->outputOf(finding.step.value_or(-1)));
        m_bench.selection.setPixel(finding.pixel);
        if (!finding.shader)
            m_bench.preview.diagnoseThoroughly();
        m_views->choose(FrameView{FrameView::Kind::Bad});
    }
    if (const Finding placed = placedInScript(finding, m_bench.session()).value_or(finding); placed.shader)
        showShader(placed.shader->within(placed.place.include), placed.place);
    else if (!finding.fields.isEmpty() && m_state->isHidden()) // The diagram shows the field itself.
        m_bench.selection.reveal(finding.fields.first());
}

void Workspace::showStage(PipelineStage stage)
{
    const Draw* draw = m_bench.selection.draw();
    if (!draw)
        return;
    switch (stage) {
    case PipelineStage::Vertices: return bringUp(m_attributes);
    case PipelineStage::VertexShader: return bringUp(m_vertices);
    case PipelineStage::Assembly:
    case PipelineStage::Clipping:
        bringUp(m_geometry);
        return m_geometry->whenInView([](QWidget* content) {
            if (auto* panel = qobject_cast<GeometryPanel*>(content))
                panel->showOutput();
        });
    case PipelineStage::FragmentShader: return showShader({draw->program, Stage::Fragment});
    case PipelineStage::Tests: return m_bench.selection.reveal(fieldOfStep(m_bench.selection.step(), "depth"));
    case PipelineStage::Rasterizing:
    case PipelineStage::Target: break;
    }
    if (const ScenePtr& scene = m_bench.preview.scene())
        m_bench.preview.show(scene->outputOf(m_bench.selection.step(), m_bench.preview.inputs().shown));
    selectSomePixel();
    bringUp(m_pixel);
}

void Workspace::pointAt(const LessonStep& step)
{
    if (step.field.path.isEmpty())
        m_bench.selection.select(step.field.object);
    else
        m_bench.selection.reveal(step.field);
    const ShaderRef ref{m_bench.session().programs.value(0).name, step.stage};
    if (const Shader* shader = step.code.isEmpty() ? nullptr : shaderAt(m_bench.session(), ref)) {
        const QString before = shader->source.left(shader->source.lastIndexOf(step.code));
        showShader(ref, {int(before.count('\n')) + 1, int(before.size() - before.lastIndexOf('\n'))});
        QTextCursor cursor = m_editor.currentEditor()->textCursor();
        cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                            before == shader->source ? 0 : glsl::scan(step.code).first().end());
        m_editor.currentEditor()->setTextCursor(cursor);
    } else if (step.field.object.kind == ObjectKind::Buffers || step.field.object.kind == ObjectKind::VertexArrays) {
        m_editor.turnTo({ref.program, Stage::Vertex}, 0); // It is what reads them.
    }
    for (Dock* dock : docks()) {
        const bool isMeant = dock->objectName() == step.dock;
        dock->setPointedAt(isMeant);
        if (isMeant && dock == m_pixel)
            selectSomePixel();
        if (isMeant)
            bringUp(dock);
    }
}

void Workspace::reveal(const FieldRef& field)
{
    const ObjectKind kind = field.object.kind;
    if (field.object.index < 0 || kind == ObjectKind::Programs)
        return;
    bringUp(kind == ObjectKind::Buffers                   ? m_buffer
            : field.path.section('.', 0, 0) == "uniforms" ? m_uniforms
                                                          : m_properties);
    if (field.path.isEmpty() && (kind == ObjectKind::Textures || kind == ObjectKind::VertexArrays))
        bringUp(kind == ObjectKind::Textures ? m_texture : m_attributes);
}

QMenu* Workspace::pictureMenu() const
{
    return m_viewport->menu();
}

} // namespace shaderscope
