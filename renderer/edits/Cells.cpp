#include "Cells.h"

#include "Conventions.h"
#include "Limits.h"

#include <cstring>

namespace shaderscope {
namespace {

QString componentTitle(const Attribute& attribute, int component)
{
    return attribute.size == 1 || isPacked(attribute.type)
               ? attribute.name
               : attribute.name + '.' + (isColorName(attribute.name) ? "rgba" : "xyzw")[component];
}

bool reads(const VertexArray& array, const QString& buffer)
{
    return array.indexBuffer == buffer ||
           std::ranges::any_of(array.attributes, [&](const Attribute& a) { return a.enabled && a.buffer == buffer; });
}

} // namespace

CellLayout CellLayout::of(DataType type, int columns)
{
    CellLayout layout{columns * sizeOf(type)};
    for (int column = 0; column < columns; ++column)
        layout.columns.append({column * sizeOf(type), type});
    return layout;
}

std::optional<double> CellLayout::read(const Blob& data, qint64 cell) const
{
    if (offsetOf(cell) + sizeOf(typeOf(cell)) > data.size())
        return std::nullopt;
    return readElement(typeOf(cell), data.bytes().constData() + offsetOf(cell));
}

QByteArray CellLayout::textOf(const Blob& data, qint64 cell) const
{
    const std::optional<double> value = read(data, cell);
    return value ? elementText(typeOf(cell), *value) : QByteArray();
}

CellLayout layoutOf(const Buffer& buffer, const VertexArray& array, const Draw* draw, int columnsOtherwise)
{
    if (array.indexBuffer == buffer.name) {
        const Mode mode = draw ? draw->mode : Mode::Triangles;
        const DataType type = draw && draw->indexType ? dataTypeOf(*draw->indexType) : buffer.type;
        // Strips share their corners, and an offset into the middle of a row would show triangles that are not drawn.
        const bool separate = (mode == Mode::Triangles || mode == Mode::Lines) &&
                              (!draw || draw->offset % (cornersOf(mode) * sizeOf(type)) == 0);
        CellLayout layout = CellLayout::of(type, separate ? cornersOf(mode) : 1);
        for (int corner = 0; corner < layout.columns.size(); ++corner)
            layout.columns[corner].title = !separate ? Text::tr("index") : fill(Text::tr("corner %1"), corner);
        return layout;
    }
    QList<CellColumn> read;
    QSet<DataType> types;
    int rowBytes = 0;
    for (qsizetype index = 0; index < array.attributes.size(); ++index) {
        const Attribute& attribute = array.attributes[index];
        if (!attribute.enabled || attribute.buffer != buffer.name || attribute.step() > limits::stride ||
            (rowBytes && attribute.step() != rowBytes))
            continue;
        rowBytes = attribute.step();
        types.insert(attribute.type);
        for (int byte = 0; byte < attribute.bytes(); byte += sizeOf(attribute.type))
            read.append({int((qint64(attribute.offset) + byte) % rowBytes), attribute.type,
                         componentTitle(attribute, byte / sizeOf(attribute.type)), index});
    }
    if (rowBytes == 0 || (types.size() == 1 && rowBytes % sizeOf(buffer.type) != 0))
        return CellLayout::of(buffer.type, columnsOtherwise);

    CellLayout layout{rowBytes};
    for (int offset = 0; offset < rowBytes; offset += sizeOf(layout.columns.last().type)) {
        CellColumn column{offset, types.size() > 1 ? DataType::UnsignedByte : buffer.type};
        const auto reader = std::ranges::find_if(read, [&](const CellColumn& other) {
            return other.offset == offset && offset + sizeOf(other.type) <= rowBytes;
        });
        if (reader != read.end())
            column = {offset, types.size() > 1 ? reader->type : buffer.type, reader->title, reader->attribute};
        layout.columns.append(column);
    }
    return layout;
}

Result<Blob> withCells(const Blob& data, const CellLayout& layout, qint64 firstCell, const Numbers& values, int width)
{
    QByteArray bytes = data.editable();
    QByteArray element;
    const qsizetype columns = layout.columns.size();
    for (qsizetype i = 0; i < values.size(); ++i) {
        const qint64 cell = firstCell + (width > 0 ? i / width * columns + i % width : i);
        element.resize(0);
        if (const Result<> fits = appendElement(element, layout.typeOf(cell), values[i]); !fits)
            return failure(fill(Text::tr("Row %1, column %2: %3"), cell / columns, cell % columns, fits.error()));
        bytes.append(std::max<qint64>(layout.offsetOf(cell) + element.size() - bytes.size(), 0), 0);
        std::memcpy(bytes.data() + layout.offsetOf(cell), element.constData(), element.size());
    }
    return Blob(bytes);
}

Readers readersOf(const Session& session, const QString& buffer, int preferredStep)
{
    QHash<QString, const VertexArray*> arrays;
    const VertexArray* first = nullptr;
    for (const VertexArray& array : session.vertexArrays) {
        if (reads(array, buffer)) {
            arrays.insert(array.name, &array);
            first = first ? first : &array;
        }
    }
    for (int step = -1; step < session.steps.size(); ++step) {
        const Draw* draw = drawAt(session, step < 0 ? preferredStep : step);
        if (const VertexArray* array = draw ? arrays.value(draw->vertexArray) : nullptr)
            return {*array, draw};
    }
    return {first ? *first : VertexArray()};
}

} // namespace shaderscope
