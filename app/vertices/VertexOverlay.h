// Draws the selected draw's edges, vertex numbers and winding over the viewport, and picks vertices there.
#pragma once

#include "VertexInspection.h"
#include "Viewport.h"

namespace shaderscope {

class VertexOverlay : public QWidget {
    Q_OBJECT

public:
    VertexOverlay(Selection& selection, VertexInspection& inspection, Viewport& viewport);

    /// One to switch each kind of mark on or off.
    QList<QAction*> switches() const { return {m_wireframe, m_numbers, m_winding}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showIfNeeded();
    QPointF toWidget(const VertexTable& table, const glm::dvec4& clip) const;
    std::optional<glm::dvec3> project(const VertexTable& table, qint64 vertex) const;
    bool paintPrimitives(QPainter& painter, const VertexTable& table) const;
    bool paintNumbers(QPainter& painter, const VertexTable& table) const;

    Selection& m_selection;
    const VertexInspection& m_inspection;
    Viewport& m_viewport;
    QAction* m_wireframe;
    QAction* m_numbers;
    QAction* m_winding;
};

} // namespace shaderscope
