// Shows other values in place of the picture, and says what the pixel under the mouse holds.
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
    void choose(const std::optional<FrameView>& view);
    /// With its title. It takes the place of the chosen view until it is withdrawn.
    void showProbe(const std::optional<std::pair<QString, ValueImage>>& probe);

signals:
    /// Empty when the mouse is not over the canvas.
    void described(const QString& text);

private:
    void fillMenu();
    RenderThread::Inspection prepare();
    void showImage(const FrameView& view, const Result<ValueImage>& image);
    void describe();
    bool isProbing() const { return m_shown && m_shown->kind == FrameView::Kind::Probe; }

    Workbench m_bench;
    Viewport& m_viewport;
    QPointer<PictureCover> m_cover;
    QMenu* m_menu;
    std::optional<FrameView> m_view;
    std::optional<FrameView> m_shown; ///< A probe's has its title for a varying.
    ValueImage m_image;
    bool m_showsDepth = false;
    std::optional<QPoint> m_hovered;
    QTimer m_describing;
    Inspector m_inspector;
};

} // namespace shaderscope
