// Shows the render thread's newest picture, and turns the mouse into zoom, pan, the camera and the mouse uniform.
#pragma once

#include "CanvasNotice.h"
#include "CanvasView.h"

#include <QOpenGLWidget>

namespace shaderscope {

class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    Viewport(Document& document, Preview& preview);

    const CanvasView& view() const { return m_view; }
    void zoomBy(int steps);
    /// 0 fits the canvas into the panel.
    void setZoom(double scale);

    /// From canvas pixels, counted from the bottom left, to the widget's.
    QPointF fromCanvas(QPointF point) const;

    /// Nothing outside the canvas.
    std::optional<QPoint> pixelAt(QPointF position) const;
    std::optional<Rgba> colorAt(QPoint pixel);

    /// It covers the viewport, lets the mouse through, and starts hidden. A later one lies under the earlier ones.
    void addOverlay(QWidget* overlay);

    /// While this says so, clicks choose pixels and the shaders do not hear of the mouse.
    std::function<bool()> isPicking;

    /// Whether the scene reads the keyboard, so that plain keys are not commands.
    bool takesKeys() const;
    /// The whole canvas at its own size, whatever the zoom. Null before the first frame.
    QImage picture();

signals:
    void viewChanged();
    /// A press and release with no drag between.
    void clicked(QPointF position);
    void hovered(std::optional<QPoint> pixel);

protected:
    void paintGL() override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QSize deviceSize() const;
    QPointF toDevice(QPointF position) const;
    bool hasCamera() const;
    void moveCamera(const std::function<void(Camera&)>& move);
    void sendMouse(const QMouseEvent& event);
    void onViewChanged();
    void withPicture(const std::function<void(const gl::Picture&)>& use);

    Document& m_document;
    Preview& m_preview;
    CanvasView m_view;
    CanvasNotice* m_notice;
    QList<QWidget*> m_overlays;
    QPointF m_lastMouse;
    QPointF m_pressedAt;
    int m_wheelTurn = 0;
};

} // namespace shaderscope
