// The vertices that a draw names, in order, and the primitives that they make. It is safe on a wrong draw too.
#pragma once

#include "Session.h"

#include <functional>

namespace shaderscope {

/// A "row" is a place in the draw, from 0 to its count. A "vertex" is what the row names: gl_VertexID.
class DrawOrder {
public:
    DrawOrder() = default;
    /// Reads all of the indices. Those past the end of their buffer are left out.
    DrawOrder(const Session& session, const Draw& draw);

    int rows() const { return m_rows; }
    /// -1 for an index that restarts the primitive.
    qint64 vertexAt(int row) const;
    /// The first row that names a vertex, or -1.
    int rowOf(qint64 vertex) const;
    bool spans(qint64 vertex) const { return vertex >= m_lowest && vertex <= m_highest; }
    qint64 lowest() const { return m_lowest; }
    /// -1 when it names none.
    qint64 highest() const { return m_highest; }

    /// The rows of a primitive's corners in winding order; -1 past the last corner.
    using Corners = std::array<int, 3>;
    std::optional<Corners> primitiveEndingAt(int row) const;

    /// The vertices of each primitive, a line loop's closing one too, for as long as `visit` returns true.
    void forEachPrimitive(const std::function<bool(const std::array<qint64, 3>&)>& visit) const;

private:
    int runStart(int row) const;

    Mode m_mode = Mode::Triangles;
    int m_first = 0;
    int m_rows = 0;
    std::optional<DataType> m_indexType;
    Blob m_indices;
    int m_offset = 0;
    double m_restartIndex = -1;
    QList<int> m_restarts;
    qint64 m_lowest = 0;
    qint64 m_highest = -1;
};

} // namespace shaderscope
