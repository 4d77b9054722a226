// The docked panels of a window, and the layouts that arrange them.
#pragma once

#include "Dock.h"
#include "EditorPanel.h"
#include "SceneCommands.h"
#include "VertexInspection.h"

#include <QMainWindow>

namespace shaderscope {

class ProblemsPanel;
class ViewportPanel;

class Workspace : public QObject {
    Q_OBJECT

public:
    enum class Layout { Write, Vertices };

    Workspace(QMainWindow& window, const Workbench& bench, EditorPanel& editor, SceneCommands& commands);
    /// Deletes the panels, which refer to the workbench.
    ~Workspace() override;

    void arrange(Layout layout);
    void fillViewMenu(QMenu* menu);
    QMenu* pictureMenu() const;
    void showNextProblem() const;

signals:
    void refused(const QString& why);

private:
    void addSceneDock(EditorPanel& editor, SceneCommands& commands);
    void addInspectors(SceneCommands& commands);
    Dock* addInspector(const char* id, const QString& title, const std::function<Panel*()>& make);
    void reveal(ObjectKind kind);
    void bringUp(Dock* dock);
    QList<Dock*> lowerDocks() const { return {m_buffer, m_attributes, m_vertices, m_texture, m_problemsDock}; }
    QList<Dock*> docks() const
    {
        return QList{m_picture, m_geometry, m_scene, m_uniforms, m_properties} + lowerDocks();
    }

    QMainWindow& m_window;
    Workbench m_bench;
    VertexInspection m_inspection;
    ViewportPanel* m_viewport;
    ProblemsPanel* m_problems;
    Dock* m_picture;
    Dock* m_problemsDock;
    Dock* m_geometry = nullptr;
    Dock* m_scene = nullptr;
    Dock* m_uniforms = nullptr;
    Dock* m_properties = nullptr;
    Dock* m_buffer = nullptr;
    Dock* m_attributes = nullptr;
    Dock* m_vertices = nullptr;
    Dock* m_texture = nullptr;
};

} // namespace shaderscope
