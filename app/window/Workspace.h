// The docked panels of a window, and how they lead to each other. WorkspaceLayouts.cpp arranges them.
#pragma once

#include "Dock.h"
#include "EditorPanel.h"
#include "Lessons.h"
#include "PictureViews.h"
#include "SceneCommands.h"
#include "StateTracker.h"
#include "VertexInspection.h"

#include <QMainWindow>

namespace shaderscope {

class ProblemsPanel;
class ViewportPanel;

class Workspace : public QObject {
    Q_OBJECT

public:
    enum class Layout { Write, Vertices, State, Debug };

    Workspace(QMainWindow& window, const Workbench& bench, EditorPanel& editor, SceneCommands& commands);
    /// Deletes the panels, which refer to the workbench.
    ~Workspace() override;

    void arrange(Layout layout);
    /// The editor can only make way for the state diagram.
    void setEditorShown(bool shown);
    void fillViewMenu(QMenu* menu);
    /// Brings up the panel or the code that a step is about.
    void pointAt(const LessonStep& step);
    void showUniforms() { bringUp(m_uniforms); }
    QMenu* pictureMenu() const;
    QList<QAction*> debugActions();
    ProblemsPanel& problems() const { return *m_problems; }

signals:
    void refused(const QString& why);
    /// The one under the mouse; empty when there is none.
    void pixelDescribed(const QString& text);

private:
    void addSceneDock(SceneCommands& commands);
    void addInspectors(SceneCommands& commands);
    void addStateInspectors();
    void addPixelInspector();
    void addDebugInspectors();
    Dock* addInspector(const char* id, const QString& title, const std::function<Panel*()>& make);
    void showShader(const ShaderRef& ref, const SourcePlace& place = {});
    void selectSomePixel();
    void showFinding(const Finding& finding);
    void showStage(PipelineStage stage);
    void reveal(const FieldRef& field);
    void bringUp(Dock* dock);
    QList<Dock*> lowerDocks() const
    {
        return {m_buffer, m_attributes, m_vertices, m_texture, m_pixel, m_trace, m_probe, m_timing, m_problemsDock};
    }
    QList<Dock*> docks() const
    {
        return QList{m_picture, m_geometry, m_scene, m_uniforms, m_properties, m_state, m_calls} + lowerDocks();
    }

    QMainWindow& m_window;
    Workbench m_bench;
    EditorPanel& m_editor;
    ViewportPanel* m_viewport;
    VertexInspection m_inspection;
    std::unique_ptr<PictureViews> m_views;
    std::unique_ptr<StateTracker> m_tracker;
    ProblemsPanel* m_problems;
    QAction* m_editorSwitch;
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
    Dock* m_state = nullptr;
    Dock* m_calls = nullptr;
    Dock* m_pixel = nullptr;
    Dock* m_trace = nullptr;
    Dock* m_probe = nullptr;
    Dock* m_timing = nullptr;
};

} // namespace shaderscope
