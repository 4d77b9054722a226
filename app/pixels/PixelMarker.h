// Marks the selected pixel, and one primitive that covers it, over the viewport.
#pragma once

#include "Viewport.h"

namespace shaderscope {

class PixelMarker : public QWidget {
    Q_OBJECT

public:
    explicit PixelMarker(Viewport& viewport);

    /// In canvas pixels.
    void present(QPoint pixel, const QPolygonF& outline);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Viewport& m_viewport;
    QPoint m_pixel;
    QPolygonF m_outline;
};

} // namespace shaderscope
