// A mesh that is not part of a session yet.
#pragma once

#include "Session.h"

namespace shaderscope {

/// The corners, x and y in clip space, of one triangle that covers the canvas.
inline Numbers coveringTriangle()
{
    return {-1, -1, 3, -1, -1, 3};
}

/// Its attributes have the names that conventionalAttribute() gives, and it fits the cube from -1 to 1.
struct Geometry {
    QList<Buffer> buffers;
    VertexArray array;
    Mode mode = Mode::Triangles;
    int count = 0;
    std::optional<IndexType> indexType;
};

} // namespace shaderscope
