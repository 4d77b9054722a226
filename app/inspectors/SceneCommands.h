// The Scene menu: adding, renaming, ordering and removing objects, and bringing in images and meshes.
#pragma once

#include "NoticeBar.h"
#include "Panel.h"

#include <QMenu>

namespace shaderscope {

class SceneCommands : public QObject {
    Q_OBJECT

public:
    SceneCommands(const Workbench& bench, QWidget* window);

    QMenu* menu() const { return m_menu; }
    QMenu* addMenu() const { return m_add; }

    /// Makes a texture of one image or six; asks for them when there are none. A sampler of the selected draw gets it.
    void addImages(const QStringList& paths, const std::optional<glsl::Variable>& sampler);
    /// For images dropped on the window: the selected draw's first sampler that fits them gets them.
    void dropImages(const QStringList& paths);
    void addTexture(Texture texture, const std::optional<glsl::Variable>& sampler);
    void useTexture(const QString& name, const glsl::Variable& sampler);
    /// Gives the selected draw a new buffer for this input.
    void feed(const glsl::Variable& input);

signals:
    void renameRequested();
    void bufferAdded();

private:
    void change(const QString& description, const std::function<ObjectRef(Session&)>& edit, bool reveal = false);
    void fillAddMenu();
    void addObjectActions();
    void addGeometryMenu();
    void useGeometry(const Geometry& geometry);
    void useModel();

    Workbench m_bench;
    QWidget* m_window;
    QMenu* m_menu;
    QMenu* m_add;
};

/// Of one image or six; it asks for them when there are none, and says why when it fails.
std::optional<Texture> askForTexture(QWidget* window, QStringList paths);

} // namespace shaderscope
