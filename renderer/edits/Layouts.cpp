#include "Layouts.h"

#include "Objects.h"

#include <cstring>

namespace shaderscope {
namespace {

/// One attribute's values, with no gaps.
struct Strand {
    qsizetype attribute;
    QByteArray bytes;
};

Result<Strand> strandOf(const Session& session, const VertexArray& array, qsizetype index)
{
    const Attribute& attribute = array.attributes[index];
    const Buffer* buffer = named(session.buffers, attribute.buffer);
    if (!buffer)
        return failure(fill(Text::tr("%1 has no buffer."), attribute.name));
    qint64 end = buffer->data.size();
    for (const Attribute& other : array.attributes) { // Where they lie in blocks, one ends at the start of the next.
        const bool blockAfter =
            attribute.step() == attribute.bytes() && other.offset - attribute.offset > 2 * attribute.step();
        if (other.enabled && other.buffer == attribute.buffer && blockAfter)
            end = std::min<qint64>(end, other.offset);
    }
    Strand strand{index};
    for (qint64 at = attribute.offset; at + attribute.bytes() <= end; at += attribute.step())
        strand.bytes.append(buffer->data.bytes().constData() + at, attribute.bytes());
    return strand;
}

Result<QList<Strand>> strandsOf(const Session& session, const VertexArray& array,
                                const std::function<bool(const Attribute&)>& wanted)
{
    QList<Strand> strands;
    for (qsizetype i = 0; i < array.attributes.size(); ++i) {
        if (!array.attributes[i].enabled || !wanted(array.attributes[i]))
            continue;
        const Result<Strand> strand = strandOf(session, array, i);
        if (!strand)
            return failure(strand.error());
        strands.append(*strand);
    }
    if (strands.isEmpty())
        return failure(fill(Text::tr("No attribute of '%1' reads a buffer."), array.name));
    return strands;
}

/// Writes the strands side by side into a new buffer, and points their attributes at it.
Result<> store(Session& session, const QString& arrayName, const QList<Strand>& strands, const QString& name)
{
    QList<Attribute>& attributes = named(session.vertexArrays, arrayName)->attributes;
    const bool alone = strands.size() == 1;
    const DataType firstType = attributes[strands.first().attribute].type;
    Buffer buffer{{}, isPacked(firstType) ? DataType::UnsignedInt : firstType};
    QStringList old;
    qsizetype rows = 0;
    int stride = 0;
    for (const Strand& strand : strands) {
        Attribute& attribute = attributes[strand.attribute];
        old.append(std::exchange(attribute.buffer, {}));
        attribute.offset = stride;
        stride += alone ? attribute.bytes() : (attribute.bytes() + 3) / 4 * 4; // Every type is aligned at 4.
        rows = std::max(rows, strand.bytes.size() / attribute.bytes());
        buffer.type = attribute.type == firstType ? buffer.type : DataType::UnsignedByte;
    }
    if (stride > limits::stride)
        return failure(
            fill(Text::tr("Together they need a stride of %1; WebGL allows at most %2."), stride, limits::stride));
    removeIfUnused(session, old);
    buffer.name = freeName(session, ObjectKind::Buffers, name);
    QByteArray bytes(rows * stride, 0);
    for (const Strand& strand : strands) {
        Attribute& attribute = named(session.vertexArrays, arrayName)->attributes[strand.attribute];
        attribute.buffer = buffer.name;
        attribute.stride = alone ? 0 : stride;
        for (qsizetype row = 0; row < strand.bytes.size() / attribute.bytes(); ++row)
            std::memcpy(bytes.data() + row * stride + attribute.offset,
                        strand.bytes.constData() + row * attribute.bytes(), attribute.bytes());
    }
    buffer.data = Blob(bytes);
    session.buffers.append(buffer);
    return {};
}

} // namespace

Result<> interleave(Session& session, const QString& array)
{
    return strandsOf(session, *named(session.vertexArrays, array),
                     [](const Attribute& attribute) { return attribute.divisor == 0; })
        .and_then([&](const QList<Strand>& strands) { return store(session, array, strands, "vertices"); });
}

Result<> split(Session& session, const QString& array)
{
    const VertexArray before = *named(session.vertexArrays, array);
    return strandsOf(session, before, [](const Attribute&) { return true; })
        .and_then([&](const QList<Strand>& strands) {
            Result<> stored;
            for (const Strand& strand : strands)
                stored = stored.and_then(
                    [&] { return store(session, array, {strand}, before.attributes[strand.attribute].name); });
            return stored;
        });
}

Result<> convertBuffer(Session& session, const QString& buffer, DataType type)
{
    const Buffer old = *named(session.buffers, buffer);
    if (type == old.type)
        return {};
    const auto scaled = [&](int bytes) {
        return int(std::min<qint64>(qint64(bytes) / sizeOf(old.type) * sizeOf(type), std::numeric_limits<int>::max()));
    };
    QSet<DataType> readAs;
    QSet<QString> indexed;
    for (VertexArray& array : session.vertexArrays) {
        if (array.indexBuffer == buffer)
            indexed.insert(array.name);
        for (Attribute& attribute : array.attributes) {
            if (attribute.buffer == buffer)
                readAs.insert(attribute.type);
            if (attribute.buffer == buffer && attribute.type == old.type) {
                attribute.type = type;
                attribute.stride = scaled(attribute.stride);
                attribute.offset = scaled(attribute.offset);
            }
        }
    }
    if (readAs.size() > 1 || isPacked(old.type))
        return failure(fill(Text::tr("'%1' holds numbers of several types. Split it first."), buffer));
    for (int step = 0; step < session.steps.size(); ++step) {
        Draw* draw = drawAt(session, step);
        if (draw && indexed.contains(draw->vertexArray) && draw->indexType &&
            dataTypeOf(*draw->indexType) == old.type) {
            draw->indexType = fromName<IndexType>(nameOf(type)).value_or(*draw->indexType);
            draw->offset = scaled(draw->offset);
        }
    }
    return packElements(type,
                        readComponents(old.type, int(old.data.size() / sizeOf(old.type)), old.data.bytes().constData()))
        .map([&](const QByteArray& bytes) {
            *named(session.buffers, buffer) = {buffer, type, Blob(bytes)};
        });
}

Result<Repacking> repack(Session& session, const QString& array, qsizetype attribute)
{
    const VertexArray before = *named(session.vertexArrays, array);
    const Attribute& pointer = before.attributes[attribute];
    if (!isFloat(pointer.type))
        return failure(fill(Text::tr("%1 is not stored as floats."), pointer.name));
    // Those that share its buffer are written again with it, or its old bytes would stay as padding.
    Result<QList<Strand>> strands =
        strandsOf(session, before, [&](const Attribute& other) { return other.buffer == pointer.buffer; });
    if (!strands || !pointer.enabled)
        return failure(fill(Text::tr("%1 has no buffer."), pointer.name));
    QByteArray& bytes = std::ranges::find(*strands, attribute, &Strand::attribute)->bytes;
    const Numbers values = readComponents(pointer.type, int(bytes.size() / sizeOf(pointer.type)), bytes.constData());
    if (const auto outside = std::ranges::find_if(values, [](double value) { return !(std::abs(value) <= 1); });
        outside != values.end())
        return failure(fill(Text::tr("%1 holds %2, but normalized bytes only reach from -1 to 1."), pointer.name,
                            elementText(pointer.type, *outside)));

    const DataType type =
        std::ranges::any_of(values, [](double value) { return value < 0; }) ? DataType::Byte : DataType::UnsignedByte;
    Repacking repacking{named(session.buffers, pointer.buffer)->data.size()};
    bytes.clear();
    for (const double value : values) {
        const long level = std::lround(value * largestOf(type));
        repacking.largestError = std::max(repacking.largestError, std::abs(double(level) / largestOf(type) - value));
        bytes.append(char(level));
    }
    Attribute& changed = named(session.vertexArrays, array)->attributes[attribute];
    changed.type = type;
    changed.normalized = true;
    return store(session, array, *strands, pointer.buffer).map([&] {
        repacking.bytesAfter = session.buffers.last().data.size();
        return repacking;
    });
}

} // namespace shaderscope
