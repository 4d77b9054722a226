#include "PixelMarker.h"

#include <QPainter>
#include <QPainterPath>

namespace shaderscope {

PixelMarker::PixelMarker(Viewport& viewport) : m_viewport(viewport)
{
    viewport.addOverlay(this);
}

void PixelMarker::present(QPoint pixel, const QPolygonF& outline)
{
    m_pixel = pixel;
    m_outline = outline;
    show();
    update();
}

void PixelMarker::paintEvent(QPaintEvent* /*event*/)
{
    QPolygonF outline;
    for (const QPointF& point : std::as_const(m_outline))
        outline << m_viewport.fromCanvas(point);
    const QRectF cell =
        QRectF(m_viewport.fromCanvas(m_pixel), m_viewport.fromCanvas(m_pixel + QPoint(1, 1))).normalized() +
        QMarginsF(3, 3, 3, 3);
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    path.addRect(cell);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // Light on dark, since it lies on the user's picture and not on the theme.
    painter.strokePath(path, QPen(QColor(0, 0, 0, 170), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(Qt::white, 1));
}

} // namespace shaderscope
