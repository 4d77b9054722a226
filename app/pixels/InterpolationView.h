// A fragment's primitive as it lies on screen, with its corners' weights at a place that follows the mouse.
#pragma once

#include "PixelHistory.h"

#include <QWidget>

namespace shaderscope {

class InterpolationView : public QWidget {
    Q_OBJECT

public:
    InterpolationView();

    /// `place` is in canvas pixels from the bottom left, as all places here are.
    void present(const Fragment& fragment, const WindowMapping& mapping, QPointF place);
    /// A place outside the primitive, or none, goes back to the fragment's own.
    void follow(std::optional<QPointF> place);

    QPointF place() const { return m_followed.value_or(m_place); }
    Weights weights() const { return weightsAt(m_fragment.primitive.corners, m_mapping, {place().x(), place().y()}); }
    QPointF toWidget(QPointF place) const { return transform().map(place); }

signals:
    void placeChanged();
    void cornerClicked(int corner);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QTransform transform() const;
    /// Nothing for one that is not in the view, such as behind the camera.
    std::optional<QPointF> cornerAt(qsizetype corner) const;
    QImage shading() const;

    Fragment m_fragment;
    WindowMapping m_mapping{{}, {1, 1}};
    QPolygonF m_outline;
    QImage m_shading;
    QPointF m_place;
    std::optional<QPointF> m_followed;
};

} // namespace shaderscope
