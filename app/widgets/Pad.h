// A point that is dragged, or moved with the arrow keys, over a painted ground.
#pragma once

#include <QWidget>

#include <functional>

namespace shaderscope {

/// Its corners are (0, 0) at the bottom left and (1, 1) at the top right. The point may be moved past them.
class Pad : public QWidget {
    Q_OBJECT

public:
    using Ground = std::function<void(QPainter&, const QRectF&)>;

    Pad(const QString& name, QSize size, Ground ground);

    /// Emits nothing.
    void setPoint(QPointF point);

signals:
    void moved(QPointF point);
    /// A drag is over, or a key is let go.
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { emit finished(); }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    QRectF area() const { return QRectF(rect()).adjusted(6, 6, -6, -6); }

    Ground m_ground;
    QPointF m_point;
};

} // namespace shaderscope
