#include "Pad.h"

#include "Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace shaderscope {

Pad::Pad(const QString& name, QSize size, Ground ground) : m_ground(std::move(ground))
{
    setAccessibleName(name);
    setMinimumSize(size);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
}

void Pad::setPoint(QPointF point)
{
    m_point = point;
    update();
}

void Pad::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF box = area();
    m_ground(painter, box);
    painter.setPen(hasFocus() ? currentTheme().accent : currentTheme().border);
    painter.drawRect(box.adjusted(-1, -1, 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF at(box.left() + std::clamp(m_point.x(), 0.0, 1.0) * box.width(),
                     box.bottom() - std::clamp(m_point.y(), 0.0, 1.0) * box.height());
    for (const QPen& pen : {QPen(Qt::black, 3.5), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, 4, 4);
    }
}

void Pad::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF offset = event->position() - area().bottomLeft();
    emit moved({offset.x() / area().width(), -offset.y() / area().height()});
}

void Pad::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF direction(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                            int(key == Qt::Key_Up) - int(key == Qt::Key_Down));
    if (direction.isNull())
        return event->ignore();
    emit moved(m_point + direction * (event->modifiers() & Qt::ShiftModifier ? 0.005 : 0.025));
}

void Pad::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        emit finished();
}

} // namespace shaderscope
