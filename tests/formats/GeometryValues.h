// Reads a geometry's buffers as a draw of it would.
#pragma once

#include "Geometry.h"

#include <glm/glm.hpp>

namespace shaderscope::test {

/// The value of a float attribute at each corner of each primitive, padded with zeros.
inline QList<glm::dvec3> cornerValues(const Geometry& geometry, const QString& name)
{
    const auto element = [&](const QString& bufferName, qsizetype index) {
        const Buffer& buffer = *named(geometry.buffers, bufferName);
        const QByteArray bytes = buffer.data.bytes().mid(index * sizeOf(buffer.type), sizeOf(buffer.type));
        return bytes.isEmpty() ? qQNaN() : readElement(buffer.type, bytes.constData());
    };
    QList<glm::dvec3> values;
    const Attribute* attribute = named(geometry.array.attributes, name);
    for (int corner = 0; attribute && corner < geometry.count; ++corner) {
        const auto vertex = qsizetype(geometry.indexType ? element(geometry.array.indexBuffer, corner) : corner);
        glm::dvec3& value = values.emplaceBack(0);
        for (int i = 0; i < attribute->size; ++i)
            value[i] = element(attribute->buffer, vertex * attribute->size + i);
    }
    return values;
}

} // namespace shaderscope::test
