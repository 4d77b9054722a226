// Where a workspace's panels stand, and how room is made for one.
#include "Workspace.h"

#include "Controls.h"

namespace shaderscope {

void Workspace::arrange(Layout layout)
{
    const bool vertices = layout == Layout::Vertices;
    const bool state = layout == Layout::State;
    const bool debug = layout == Layout::Debug;
    QList<Dock*> shown{m_picture, m_scene, m_uniforms, m_problemsDock};
    if (vertices)
        shown += {m_geometry, m_properties, m_buffer, m_attributes, m_vertices, m_texture};
    if (state)
        shown += {m_state, m_calls, m_properties};
    if (debug)
        shown += {m_properties, m_pixel, m_trace, m_probe, m_timing};

    m_window.setDockNestingEnabled(true);
    m_window.setCorner(Qt::TopLeftCorner, Qt::LeftDockWidgetArea);
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    for (Dock* dock : docks()) {
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
    m_window.addDockWidget(Qt::TopDockWidgetArea, m_state);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, m_picture);
    m_window.splitDockWidget(m_picture, m_scene, Qt::Vertical);
    m_window.splitDockWidget(m_picture, m_geometry, Qt::Horizontal);
    if (state || debug) // All else then shares one place.
        m_window.tabifyDockWidget(m_scene, m_uniforms);
    else
        m_window.splitDockWidget(m_scene, m_uniforms, Qt::Horizontal);
    m_window.tabifyDockWidget(m_uniforms, m_properties);
    m_window.tabifyDockWidget(m_uniforms, m_calls);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_buffer);
    for (Dock* dock : lowerDocks().mid(1))
        m_window.tabifyDockWidget(
            (state && dock == m_problemsDock) || (debug && dock == m_pixel) ? m_uniforms : m_buffer, dock);
    for (Dock* dock : docks())
        dock->setVisible(shown.contains(dock));
    (debug ? m_pixel : m_uniforms)->raise();
    std::array{m_problemsDock, m_buffer, m_calls, m_trace}[size_t(layout)]->raise();
    setEditorShown(!state);

    const auto across = [this](int percent) { return m_window.width() * percent / 100; };
    const auto down = [this](int percent) { return m_window.height() * percent / 100; };
    if (state || debug) {
        Dock* tabs = state ? m_calls : m_pixel;
        m_window.resizeDocks({m_picture, tabs}, {across(state ? 30 : 44), across(state ? 30 : 44)}, Qt::Horizontal);
        m_window.resizeDocks({m_picture, tabs}, {down(state ? 37 : 44), down(state ? 57 : 50)}, Qt::Vertical);
        if (debug)
            m_window.resizeDocks({m_trace}, {down(40)}, Qt::Vertical);
        return;
    }
    m_window.resizeDocks({m_picture, m_scene, m_uniforms}, {across(vertices ? 28 : 50), across(33) / 2, across(67) / 2},
                         Qt::Horizontal);
    if (vertices)
        m_window.resizeDocks({m_geometry}, {across(22)}, Qt::Horizontal);
    m_window.resizeDocks({m_picture, m_scene, vertices ? m_buffer : m_problemsDock},
                         {down(vertices ? 46 : 55), down(vertices ? 48 : 39), down(vertices ? 56 : 17)}, Qt::Vertical);
}

void Workspace::setEditorShown(bool shown)
{
    shown |= m_state->isHidden() || m_state->isFloating();
    m_editorSwitch->setChecked(shown);
    if (m_editor.isHidden() != shown)
        return;
    m_editor.setVisible(shown);
    // The notices above the editor still show.
    m_window.centralWidget()->setSizePolicy(QSizePolicy::Preferred,
                                            shown ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    m_window.centralWidget()->layout()->activate();
    if (!m_state->isHidden() && !m_state->isFloating())
        m_window.resizeDocks({m_state}, {shown ? m_window.height() * 3 / 5 : m_window.height()}, Qt::Vertical);
}

void Workspace::bringUp(Dock* dock)
{
    dock->show();
    dock->raise();
    // The strip that holds the problems is too low for a table.
    const bool needsHeight =
        (m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea && dock != m_problemsDock) || dock == m_state;
    if (needsHeight && !dock->isFloating() &&
        (m_window.centralWidget()->height() > m_window.height() * 3 / 5 || m_editor.isHidden()))
        m_window.resizeDocks(
            {dock}, {m_window.height() * (m_editor.isHidden() || dock == m_trace || dock == m_probe ? 38 : 52) / 100},
            Qt::Vertical);
}

void Workspace::fillViewMenu(QMenu* menu)
{
    const std::array<ActionSpec, 4> layouts{{{"writeLayout", tr("&Write Layout"), {Qt::CTRL | Qt::Key_1}},
                                             {"verticesLayout", tr("V&ertices Layout"), {Qt::CTRL | Qt::Key_2}},
                                             {"stateLayout", tr("&State Layout"), {Qt::CTRL | Qt::Key_3}},
                                             {"debugLayout", tr("&Debug Layout"), {Qt::CTRL | Qt::Key_4}}}};
    for (size_t i = 0; i < layouts.size(); ++i)
        menu->addAction(makeAction(menu, layouts[i], [this, i] { arrange(Layout(i)); }));
    menu->addSeparator();
    QMenu* panels = menu->addMenu(tr("P&anels"));
    panels->addAction(m_editorSwitch);
    for (Dock* dock : docks()) {
        panels->addAction(dock->toggleViewAction());
        connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool shown) {
            if (shown)
                bringUp(dock);
        });
    }
}

} // namespace shaderscope
