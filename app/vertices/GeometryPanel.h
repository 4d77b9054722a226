// The selected draw's mesh in space, as it goes into the vertex shader or as it comes out. Drag to orbit.
#pragma once

#include "ChoiceBox.h"
#include "GeometryScene.h"
#include "VertexInspection.h"

#include <QLabel>

namespace shaderscope {

class Viewport;

class GeometryPanel : public Panel {
    Q_OBJECT

public:
    GeometryPanel(const Workbench& bench, VertexInspection& inspection, std::unique_ptr<RenderThread> thread);
    ~GeometryPanel() override;

    /// As the vertices come out of the shader.
    void showOutput();

    /// Where a vertex is in the view, and how deep; nothing when it is behind the eye.
    std::optional<glm::dvec3> project(qint64 vertex) const;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh() override;
    void release() override;
    void rebuild();
    void placeMark();
    std::function<std::optional<glm::dvec3>(qint64)> projection() const;

    const VertexInspection& m_inspection;
    Document m_document; ///< Of the view's own session, which is nobody's work.
    Preview m_preview;
    Viewport* m_viewport;
    ChoiceBox* m_space;
    ChoiceBox* m_colorBy;
    QLabel* m_empty;
    QLabel* m_mark;         ///< A widget over the view, so that choosing another vertex draws no frame.
    VertexTablePtr m_table; ///< The one that m_scene was made from.
    GeometryScene m_scene;
    double m_scale = 1; ///< Less in a view that is narrower than it is high.
    LatestJob m_building;
};

} // namespace shaderscope
