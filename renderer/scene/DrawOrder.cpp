#include "DrawOrder.h"

namespace shaderscope {

DrawOrder::DrawOrder(const Session& session, const Draw& draw)
    : m_mode(draw.mode), m_first(draw.first), m_rows(draw.count), m_offset(draw.offset)
{
    if (!draw.indexType) {
        m_lowest = draw.first;
        m_highest = draw.count > 0 ? qint64(draw.first) + draw.count - 1 : -1;
        return;
    }
    const DataType type = dataTypeOf(*draw.indexType);
    const VertexArray* array = named(session.vertexArrays, draw.vertexArray);
    const Buffer* buffer = array ? named(session.buffers, array->indexBuffer) : nullptr;
    m_indexType = type;
    m_indices = buffer ? buffer->data : Blob();
    m_restartIndex = session.canvas.webgl == 2 ? largestOf(type) : -1;
    m_rows = int(std::clamp<qint64>((m_indices.size() - m_offset) / sizeOf(type), 0, draw.count));
    for (int row = 0; row < m_rows; ++row) {
        const qint64 vertex = vertexAt(row);
        if (vertex < 0) {
            m_restarts.append(row);
            continue;
        }
        m_lowest = m_highest < 0 ? vertex : std::min(m_lowest, vertex);
        m_highest = std::max(m_highest, vertex);
    }
}

qint64 DrawOrder::vertexAt(int row) const
{
    if (!m_indexType)
        return qint64(m_first) + row;
    const double index =
        readElement(*m_indexType, m_indices.bytes().constData() + m_offset + qsizetype(row) * sizeOf(*m_indexType));
    return index == m_restartIndex ? -1 : qint64(index);
}

int DrawOrder::rowOf(qint64 vertex) const
{
    if (!spans(vertex))
        return -1;
    for (int row = m_indexType ? 0 : int(vertex - m_first); row < m_rows; ++row) {
        if (vertexAt(row) == vertex)
            return row;
    }
    return -1;
}

int DrawOrder::runStart(int row) const
{
    const auto after = std::ranges::upper_bound(m_restarts, row);
    return after == m_restarts.begin() ? 0 : *(after - 1) + 1;
}

std::optional<DrawOrder::Corners> DrawOrder::primitiveEndingAt(int row) const
{
    const int start = runStart(row);
    const int place = row - start;
    const int corners = cornersOf(m_mode);
    const bool separate = m_mode == Mode::Lines || m_mode == Mode::Triangles;
    if (place < corners - 1 || (separate && place % corners != corners - 1))
        return std::nullopt;
    if (corners < 3)
        return corners == 1 ? Corners{row, -1, -1} : Corners{row - 1, row, -1};
    if (m_mode == Mode::TriangleStrip && place % 2 == 1)
        return Corners{row - 1, row - 2, row};
    return Corners{m_mode == Mode::TriangleFan ? start : row - 2, row - 1, row};
}

void DrawOrder::forEachPrimitive(const std::function<bool(const std::array<qint64, 3>&)>& visit) const
{
    const auto vertex = [this](int row) { return row < 0 ? -1 : vertexAt(row); };
    for (int row = 0; row < m_rows; ++row) {
        const std::optional<Corners> corners = primitiveEndingAt(row);
        if (!corners)
            continue;
        if (!visit({vertex((*corners)[0]), vertex((*corners)[1]), vertex((*corners)[2])}))
            return;
        const bool closesLoop = m_mode == Mode::LineLoop && (row + 1 == m_rows || vertexAt(row + 1) < 0);
        if (closesLoop && !visit({vertexAt(row), vertexAt(runStart(row)), -1}))
            return;
    }
}

} // namespace shaderscope
