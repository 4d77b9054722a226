#include "CanvasView.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace shaderscope {

void CanvasView::setSizes(QSize canvas, QSize panel, double pixelRatio)
{
    m_pixelRatio = pixelRatio;
    m_canvas = canvas.expandedTo({1, 1});
    m_panel = panel.expandedTo({1, 1});
    panBy({});
}

double CanvasView::scale() const
{
    const double fitting =
        std::min(double(m_panel.width()) / m_canvas.width(), double(m_panel.height()) / m_canvas.height());
    return !fits() ? m_zoom : fitting > std::ceil(m_pixelRatio) ? std::floor(fitting) : fitting;
}

void CanvasView::fit()
{
    m_zoom = 0;
    m_pan = {};
}

void CanvasView::zoomTo(double scale, QPointF anchor)
{
    const QPointF point = toCanvas(anchor);
    m_zoom = scale;
    panBy(anchor - (origin() + point * scale));
}

void CanvasView::zoomBy(int steps, QPointF anchor)
{
    constexpr std::array levels{0.0625, 0.125, 0.25, 0.5,  1.0,  2.0,  3.0,  4.0,
                                6.0,    8.0,   12.0, 16.0, 24.0, 32.0, 48.0, 64.0};
    const auto from =
        steps > 0 ? std::ranges::upper_bound(levels, scale()) - 1 : std::ranges::lower_bound(levels, scale());
    zoomTo(levels[std::clamp<std::ptrdiff_t>(from - levels.begin() + steps, 0, levels.size() - 1)], anchor);
}

void CanvasView::panBy(QPointF offset)
{
    const auto limited = [&](double pan, int canvas, int panel) {
        const double slack = std::max(canvas * scale() - panel, 0.0) / 2;
        return std::clamp(pan, -slack, slack);
    };
    m_pan += offset;
    m_pan = {limited(m_pan.x(), m_canvas.width(), m_panel.width()),
             limited(m_pan.y(), m_canvas.height(), m_panel.height())};
}

QPointF CanvasView::origin() const
{
    const QSizeF margin = (QSizeF(m_panel) - QSizeF(m_canvas) * scale()) / 2;
    return (QPointF(margin.width(), margin.height()) + m_pan).toPoint();
}

QPointF CanvasView::toCanvas(QPointF inPanel) const
{
    return (inPanel - origin()) / scale();
}

QRect CanvasView::visible() const
{
    return QRectF(toCanvas({}), QSizeF(m_panel) / scale()).toAlignedRect() & QRect({}, m_canvas);
}

QRect CanvasView::toPanel(QRect inCanvas) const
{
    return {(origin() + QPointF(inCanvas.topLeft()) * scale()).toPoint(), inCanvas.size() * scale()};
}

} // namespace shaderscope
