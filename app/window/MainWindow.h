// The window of one document. It puts the panels together and holds none of their logic.
#pragma once

#include "Preview.h"
#include "Recovery.h"
#include "Selection.h"

#include <QMainWindow>

namespace shaderscope {

class EditorPanel;
class ExportCommands;
class FileCommands;
class LessonBar;
class NoticeBar;
class PageCommands;
class SceneCommands;
class ToyTools;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// With a slot, the state is recovered work: it stays paused and undrawn until the user presses Play.
    MainWindow(std::unique_ptr<RenderThread> thread, const DocumentState& state,
               std::optional<RecoverySlot> recovered = {});
    ~MainWindow() override;

    Document& document() { return m_document; }
    Preview& preview() { return m_preview; }
    NoticeBar& notices() { return *m_notices; }
    FileCommands& files() { return *m_files; }

    /// For another window that takes this one's place, with the same layout. This one is then only fit to be deleted.
    RecoverySlot handOver();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    void addMenus();
    void addStatusBar();
    void showTitle();
    void holdRecoveredWork();
    void saveLayout() const;

    Document m_document;
    Preview m_preview;
    Selection m_selection;
    Recovery m_recovery;
    NoticeBar* m_notices;
    PageCommands* m_pages;
    FileCommands* m_files;
    ExportCommands* m_exports;
    EditorPanel* m_editor = nullptr;
    LessonBar* m_lesson = nullptr;
    ToyTools* m_toy = nullptr;
    SceneCommands* m_scene = nullptr;
    std::unique_ptr<Workspace> m_workspace;
};

} // namespace shaderscope
