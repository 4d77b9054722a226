#include "VertexModel.h"

#include "Limits.h"
#include "NumberText.h"
#include "Theme.h"

namespace shaderscope {
namespace {

using Group = VertexColumn::Group;

/// Floats that fill their input exactly. One column then stands for both.
bool arrivesAsStored(const VertexInput& input)
{
    return input.pointer.enabled && input.pointer.type == DataType::Float && input.pointer.size == input.variable.rows;
}

QString captionOf(const VertexColumn& column, const VertexTable& table)
{
    switch (column.group) {
    case Group::Stored:
        return column.name + '\n' +
               (arrivesAsStored(table.inputs[column.source]) ? VertexModel::tr("input") : VertexModel::tr("stored"));
    case Group::Input: return column.name + '\n' + VertexModel::tr("received");
    case Group::Output:
        return column.name + '\n' + (column.source == 0 ? VertexModel::tr("clip space") : VertexModel::tr("output"));
    case Group::Derived: break;
    }
    return column.source == 0 ? VertexModel::tr("NDC\nxyz / w") : VertexModel::tr("Window\npixels, depth");
}

} // namespace

void VertexModel::present(const VertexTable& table)
{
    QList<VertexColumn> columns = columnsOf(table);
    columns.removeIf([&](const VertexColumn& column) {
        return column.group == Group::Input && arrivesAsStored(table.inputs[column.source]);
    });
    const int rows = std::min(table.order.rows(), limits::tableRows);
    const bool reshaped = columns != m_columns || rows != m_rows;
    if (reshaped)
        beginResetModel();
    m_table = table;
    m_columns = columns;
    m_rows = rows;
    if (reshaped)
        endResetModel();
    else
        announceValues();
}

void VertexModel::takeBuffers(const Session& session)
{
    for (VertexInput& input : m_table.inputs) {
        if (const Buffer* buffer = named(session.buffers, input.pointer.buffer))
            input.data = buffer->data;
    }
    announceValues();
}

void VertexModel::announceValues()
{
    if (m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
}

Qt::ItemFlags VertexModel::flags(const QModelIndex& index) const
{
    const VertexColumn* column = columnAt(index.column());
    const bool editable = column && column->group == Group::Stored && !isPacked(column->type) &&
                          !column->valuesAt(m_table, m_table.order.vertexAt(index.row())).isEmpty();
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant VertexModel::data(const QModelIndex& index, int role) const
{
    const qint64 vertex = m_table.order.vertexAt(index.row());
    const VertexColumn* column = columnAt(index.column());
    if (role == Qt::DisplayRole && index.column() == 0)
        return vertex < 0 ? QString() : QString::number(vertex);
    if (role == Qt::DisplayRole)
        return column ? shortText(column->valuesAt(m_table, vertex), column->type)
                      : marksAt(m_table, index.row()).join("; ");
    if (role == Qt::EditRole || role == Qt::ToolTipRole)
        return column ? elementsText(column->type, column->valuesAt(m_table, vertex)) : data(index, Qt::DisplayRole);
    if (role == Qt::ForegroundRole && column && column->group <= Group::Input)
        return currentTheme().ofAttribute(m_table.inputs[column->source].attribute);
    if (role == Qt::ForegroundRole && index.column() == 1) {
        const bool captured = m_table.captured && vertex >= 0;
        const bool bad =
            !captured || m_table.hasBadNumber(vertex) || m_table.facingAt(index.row()) == Facing::Degenerate;
        return bad                                      ? currentTheme().error
               : m_table.clippedSides(vertex).isEmpty() ? currentTheme().dimText
                                                        : currentTheme().warning;
    }
    return {};
}

QVariant VertexModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::ToolTipRole && (orientation == Qt::Vertical || section < 2))
        return orientation == Qt::Vertical ? tr("The rows count the vertices in the order in which they are drawn.")
               : section == 0
                   ? tr("Which vertex of the buffers this row reads.")
                   : tr("Whether the vertex is clipped, and whether the triangle that it ends faces front or back.");
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return section;
    return section == 0 ? tr("Vertex") : section == 1 ? tr("Marks") : captionOf(*columnAt(section), m_table);
}

bool VertexModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !(flags(index) & Qt::ItemIsEditable) || value == data(index, role))
        return false;
    const VertexInput input = m_table.inputs[columnAt(index.column())->source];
    const Result<Blob> bytes =
        parseNumbers('[' + value.toString() + ']')
            .or_else([&](const QString& /*byLine*/) -> Result<NumberTable> {
                return failure(fill(tr("\"%1\" is not a list of plain numbers."), value.toString()));
            })
            .and_then([&](const NumberTable& typed) -> Result<Blob> {
                if (typed.values.size() != input.pointer.size)
                    return failure(fill(tr("%1 stores %2 numbers for each vertex, not %3."), input.label(),
                                        input.pointer.size, typed.values.size()));
                const qint64 offset = m_table.byteOffset(input, m_table.order.vertexAt(index.row()));
                return packElements(input.pointer.type, typed.values).map([&](const QByteArray& packed) {
                    return Blob(input.data.editable().replace(offset, packed.size(), packed));
                });
            });
    emit edited(input.pointer.buffer, bytes);
    return bytes.has_value();
}

} // namespace shaderscope
