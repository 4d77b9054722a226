// A session that shows a draw's vertices in space, so that the ordinary renderer and viewport can orbit them.
#pragma once

#include "VertexTable.h"

namespace shaderscope {

struct GeometryOptions {
    bool output = false; ///< As the vertices come out of the shader, with the clip volume; else as they go in.
    QString colorBy;     ///< An input's label or a varying's name; empty for a plain color.

    Rgba background{0, 0, 0, 1};
    Rgba ink{1, 1, 1, 1};
    int lineWidth = 1; ///< In pixels. Points and stripes grow with it.
    double scale = 1;  ///< At 1 it fits the view's height.
};

/// The part of space that is scaled to fill the view.
struct Framing {
    glm::dvec3 centre{0};
    double radius = 0;
};

struct GeometryScene {
    Session session;
    Framing framing;
    std::function<glm::dvec3(qint64)> pointOf; ///< A vertex, in the space that the session's camera looks at.
};

/// The table has a capture. `last` is kept while it still fits, so that a moving mesh does not pump the view.
GeometryScene geometrySceneOf(const VertexTable& table, const GeometryOptions& options, const Framing& last);

/// The vertex nearest to a place in pixels, within a few of it, or -1. Of those that coincide, the nearest to the
/// eye.
qint64 pickVertex(const VertexTable& table, const std::function<std::optional<glm::dvec3>(qint64)>& toPixels,
                  QPointF place);

} // namespace shaderscope
