// Shows a figure: pan, zoom, folding, dragging, and a focus that moves by mouse or keys. It knows no document.
#pragma once

#include "Painting.h"

#include <QVariantAnimation>
#include <QWidget>

namespace shaderscope {

class DiagramView : public QWidget {
    Q_OBJECT

public:
    DiagramView();

    /// A fresh one is laid out anew and fitted, leaving room for `roomFor`. Otherwise what is there stays in place.
    void presentFresh(const diagram::Figure& figure, const diagram::Figure& roomFor);
    void present(const diagram::Figure& figure, bool flashesChanges);
    void setSelected(ObjectRef object);

    const diagram::Layout& placed() const { return m_layout; }
    const diagram::Emphasis& emphasis() const { return m_emphasis; }
    /// Of a row or a box's header, in the widget.
    QRect rectOf(const QString& key) const;

    void zoomBy(double factor, std::optional<QPointF> anchor = {});
    void fit();
    /// Forgets drags and folds.
    void tidy();

signals:
    /// A header is a row with its box's key.
    void chosen(const shaderscope::diagram::Box& box, const shaderscope::diagram::Row& row);
    void activated(const shaderscope::diagram::Box& box, const shaderscope::diagram::Row& row);
    /// Of what is under the mouse or has the focus.
    void explained(const QString& sentence);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Hit {
        const diagram::PlacedBox* box = nullptr;
        const diagram::PlacedRow* row = nullptr;
    };

    QTransform transform() const { return QTransform::fromTranslate(m_offset.x(), m_offset.y()).scale(m_zoom, m_zoom); }
    QList<Hit> all() const;
    Hit hitAt(QPointF position) const;
    Hit find(const QString& key) const;
    void relayOut();
    void fitWithin(double leastZoom);
    void light(const QString& key);
    void focusOn(const QString& key);
    void moveFocus(QPoint direction);
    void toggle(const Hit& hit);
    void activate(const Hit& hit);
    void dragBox(const diagram::PlacedBox& box, QPointF by);

    diagram::Figure m_figure;
    diagram::Arrangement m_arrangement;
    diagram::Layout m_layout;
    QRectF m_room; ///< What fitting shows.
    diagram::Emphasis m_emphasis;
    ObjectRef m_selected;
    QString m_lit;
    QVariantAnimation m_flash;
    double m_zoom = 1;
    QPointF m_offset;
    bool m_userMoved = false;
    QPointF m_lastMouse;
    QString m_pressed;
    bool m_dragging = false;
};

} // namespace shaderscope
