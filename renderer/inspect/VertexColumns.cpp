#include "VertexColumns.h"

namespace shaderscope {

Numbers VertexColumn::valuesAt(const VertexTable& table, qint64 vertex) const
{
    if (vertex < 0)
        return {};
    switch (group) {
    case Group::Stored: return table.stored(table.inputs[source], vertex);
    case Group::Input: return table.valueOf(table.captured->inputs[source], vertex).first(components);
    case Group::Output: return table.valueOf(table.captured->outputs[source], vertex);
    case Group::Derived: break;
    }
    const glm::dvec3 point = source == 0 ? table.ndc(vertex) : table.windowPosition(table.position(vertex));
    return {point.x, point.y, point.z};
}

QString VertexColumn::title() const
{
    return group == Group::Stored ? fill(Text::tr("%1 stored"), name) : name;
}

QList<VertexColumn> columnsOf(const VertexTable& table)
{
    using enum VertexColumn::Group;
    QList<VertexColumn> columns;
    for (qsizetype i = 0; i < table.inputs.size(); ++i) {
        const VertexInput& input = table.inputs[i];
        if (input.pointer.enabled)
            columns.append(
                {Stored, input.label(), input.pointer.type, isPacked(input.pointer.type) ? 4 : input.pointer.size, i});
        if (table.captured)
            columns.append({Input, input.label(), table.captured->inputs[i].type, input.variable.rows, i});
    }
    for (qsizetype i = 0; table.captured && i < table.captured->outputs.size(); ++i) {
        const gl::Channel& channel = table.captured->outputs[i];
        columns.append({Output, channel.name, channel.type, channel.components, i});
        if (i == 0)
            columns << VertexColumn{Derived, "ndc", DataType::Float, 3, 0}
                    << VertexColumn{Derived, "window", DataType::Float, 3, 1};
    }
    return columns;
}

QStringList marksAt(const VertexTable& table, int row)
{
    const qint64 vertex = table.order.vertexAt(row);
    if (vertex < 0)
        return {Text::tr("restart")};
    QStringList marks;
    const auto pastEnd = [&](const VertexInput& input) {
        return input.pointer.enabled && table.stored(input, vertex).isEmpty();
    };
    if (std::ranges::any_of(table.inputs, pastEnd))
        marks.append(Text::tr("past the end"));
    if (!table.captured)
        return marks;
    if (table.hasBadNumber(vertex))
        marks.append(Text::tr("NaN or infinite"));
    QStringList sides = table.clippedSides(vertex);
    for (QString& side : sides)
        side = Text::tr(side.toLatin1().constData());
    if (!sides.isEmpty())
        marks.append(fill(Text::tr("clipped: %1"), sides.join(' ')));
    if (const std::optional<Facing> facing = table.facingAt(row))
        marks.append(std::array{Text::tr("front"), Text::tr("back"), Text::tr("degenerate")}[size_t(*facing)]);
    return marks;
}

} // namespace shaderscope
