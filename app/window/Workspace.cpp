#include "Workspace.h"

#include "AttributesPanel.h"
#include "BufferPanel.h"
#include "Controls.h"
#include "GeometryPanel.h"
#include "OutlinePanel.h"
#include "ProblemsPanel.h"
#include "PropertiesPanel.h"
#include "TexturePanel.h"
#include "UniformsPanel.h"
#include "VertexOverlay.h"
#include "VertexPanel.h"
#include "ViewportPanel.h"

namespace shaderscope {

Workspace::Workspace(QMainWindow& window, const Workbench& bench, EditorPanel& editor, SceneCommands& commands)
    : m_window(window), m_bench(bench), m_inspection(bench),
      m_viewport(new ViewportPanel(bench.document, bench.preview)),
      m_problems(new ProblemsPanel(bench.document, bench.preview)),
      m_picture(new Dock("pictureDock", tr("Picture"), m_viewport, m_viewport->tools())),
      m_problemsDock(new Dock("problemsDock", tr("Problems"), m_problems))
{
    const auto* overlay = new VertexOverlay(bench.selection, m_inspection, m_viewport->viewport());
    m_viewport->menu()->addSeparator();
    m_viewport->menu()->addActions(overlay->switches());
    m_viewport->viewport().addActions(overlay->switches());
    addSceneDock(editor, commands);
    addInspectors(commands);

    connect(m_problems, &ProblemsPanel::summaryChanged, m_problemsDock, &Dock::setSubject);
    connect(m_problems, &ProblemsPanel::chosen, this, [this, &editor](const Finding& finding) {
        if (finding.shader)
            editor.showShader(*finding.shader, finding.place);
        m_bench.selection.select({ObjectKind::Steps, finding.step.value_or(-1)});
    });
    connect(&bench.selection, &Selection::revealed, this, &Workspace::reveal);
    const auto colorAttributes = [this, &editor] { editor.colorAttributes(m_bench.selection.draw()); };
    connect(&bench.selection, &Selection::changed, this, colorAttributes);
    connect(&bench.preview, &Preview::changed, this, colorAttributes);
}

Workspace::~Workspace()
{
    qDeleteAll(docks());
}

void Workspace::addSceneDock(EditorPanel& editor, SceneCommands& commands)
{
    auto* outline = new OutlinePanel(m_bench.document, m_bench.selection);
    QToolButton* add = iconButton("plus", tr("Add to the scene"));
    add->setMenu(commands.addMenu());
    add->setPopupMode(QToolButton::InstantPopup);
    m_scene = new Dock("sceneDock", tr("Scene"), outline, add);
    outline->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(outline, &QWidget::customContextMenuRequested, this,
            [outline, &commands](QPoint at) { commands.menu()->popup(outline->viewport()->mapToGlobal(at)); });
    connect(outline, &OutlinePanel::shaderChosen, this, [&editor](const ShaderRef& ref) { editor.showShader(ref); });
    connect(outline, &OutlinePanel::refused, this, [this](const QString& why) { emit refused(why); });
    connect(&commands, &SceneCommands::bufferAdded, this, [this] { m_buffer->focusContent(); });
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

void Workspace::arrange(Layout layout)
{
    const bool vertices = layout == Layout::Vertices;
    const QList<Dock*> written{m_picture, m_scene, m_uniforms, m_problemsDock};
    m_window.setDockNestingEnabled(true);
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    for (Dock* dock : docks()) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    m_window.addDockWidget(Qt::LeftDockWidgetArea, m_picture);
    m_window.splitDockWidget(m_picture, m_scene, Qt::Vertical);
    m_window.splitDockWidget(m_picture, m_geometry, Qt::Horizontal);
    m_window.splitDockWidget(m_scene, m_uniforms, Qt::Horizontal);
    m_window.tabifyDockWidget(m_uniforms, m_properties);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_buffer);
    for (Dock* dock : lowerDocks().mid(1))
        m_window.tabifyDockWidget(m_buffer, dock);
    for (Dock* dock : docks())
        dock->setVisible(vertices || written.contains(dock));
    m_uniforms->raise();
    (vertices ? m_buffer : m_problemsDock)->raise();

    const int left = m_window.width() / 2;
    const int height = m_window.height();
    m_window.resizeDocks({m_picture, m_scene, m_uniforms},
                         {vertices ? left * 56 / 100 : left, left * 33 / 100, left * 67 / 100}, Qt::Horizontal);
    if (vertices)
        m_window.resizeDocks({m_geometry}, {left * 44 / 100}, Qt::Horizontal);
    m_window.resizeDocks(
        {m_picture, m_scene, vertices ? m_buffer : m_problemsDock},
        {height * (vertices ? 46 : 55) / 100, height * (vertices ? 48 : 39) / 100, height * (vertices ? 56 : 15) / 100},
        Qt::Vertical);
}

void Workspace::bringUp(Dock* dock)
{
    dock->show();
    dock->raise();
    // The strip that holds the problems is too low for a table.
    if (lowerDocks().contains(dock) && dock != m_problemsDock && !dock->isFloating() &&
        m_window.centralWidget()->height() > m_window.height() * 2 / 3)
        m_window.resizeDocks({dock}, {m_window.height() / 2}, Qt::Vertical);
}

void Workspace::reveal(ObjectKind kind)
{
    if (kind == ObjectKind::Buffers)
        bringUp(m_buffer);
    else if (kind != ObjectKind::Programs)
        bringUp(m_properties);
    if (kind == ObjectKind::Textures || kind == ObjectKind::VertexArrays)
        bringUp(kind == ObjectKind::Textures ? m_texture : m_attributes);
}

void Workspace::fillViewMenu(QMenu* menu)
{
    menu->addAction(makeAction(this, {"writeLayout", tr("&Write Layout"), {Qt::CTRL | Qt::Key_1}},
                               [this] { arrange(Layout::Write); }));
    menu->addAction(makeAction(this, {"verticesLayout", tr("V&ertices Layout"), {Qt::CTRL | Qt::Key_2}},
                               [this] { arrange(Layout::Vertices); }));
    menu->addSeparator();
    for (Dock* dock : docks()) {
        menu->addAction(dock->toggleViewAction());
        connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool shown) {
            if (shown)
                bringUp(dock);
        });
    }
}

QMenu* Workspace::pictureMenu() const
{
    return m_viewport->menu();
}

void Workspace::showNextProblem() const
{
    m_problems->chooseNext();
}

} // namespace shaderscope
