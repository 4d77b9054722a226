// Shows a varying, depth, overdraw or facing in place of the picture, and says what the pixel under the mouse holds.
#pragma once

#include "FrameViews.h"
#include "Panel.h"
#include "PictureCover.h"

#include <QMenu>

namespace shaderscope {

class PictureViews : public QObject {
    Q_OBJECT

public:
    PictureViews(const Workbench& bench, Viewport& viewport);

    QMenu* menu() const { return m_menu; }

signals:
    /// Empty when the mouse is not over the canvas.
    void described(const QString& text);

private:
    void fillMenu();
    void choose(const std::optional<FrameView>& view);
    RenderThread::Inspection prepare();
    void showImage(const FrameView& view, const Result<ValueImage>& image);
    void describe();

    Workbench m_bench;
    Viewport& m_viewport;
    PictureCover* m_cover;
    QMenu* m_menu;
    std::optional<FrameView> m_view;
    ValueImage m_image;
    std::optional<QPoint> m_hovered;
    QTimer m_describing;
    Inspector m_inspector;
};

} // namespace shaderscope
