// Where a canvas lies in its panel under a zoom and a pan. All sizes are device pixels, counted from the bottom left.
#pragma once

#include <QRect>

namespace shaderscope {

class CanvasView {
public:
    void setSizes(QSize canvas, QSize panel, double pixelRatio);

    bool fits() const { return m_zoom == 0; }
    /// Screen pixels for each canvas pixel. Past the size that a browser shows, a fit enlarges only by whole numbers,
    /// so that pixels stay alike.
    double scale() const;
    void fit();
    /// Keeps the canvas point under `anchor` where it is.
    void zoomTo(double scale, QPointF anchor);
    void zoomBy(int steps, QPointF anchor);
    void panBy(QPointF offset);

    QPointF toCanvas(QPointF inPanel) const;
    /// The canvas pixels that show, and where they land.
    QRect visible() const;
    QRect toPanel(QRect inCanvas) const;

private:
    QPointF origin() const;

    QSize m_canvas{1, 1};
    QSize m_panel{1, 1};
    double m_pixelRatio = 1;
    double m_zoom = 0;
    QPointF m_pan; ///< Of the canvas's centre from the panel's.
};

} // namespace shaderscope
