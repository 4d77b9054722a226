// Which attribute reads which byte of a buffer.
#pragma once

#include "Session.h"

namespace shaderscope {

struct ByteReader {
    qsizetype attribute = 0; ///< Its index in the vertex array.
    Attribute pointer;
    qint64 elements = 0; ///< How many vertices or instances the draw reaches.
    qint64 skipped = 0;  ///< How many of the first it passes over.

    qint64 elementOf(qint64 vertex, int instance) const
    {
        return pointer.divisor ? instance / pointer.divisor : vertex;
    }

    /// The vertex, or the element of an instanced attribute, that reads a byte.
    std::optional<qint64> elementAt(qint64 byte) const
    {
        const qint64 element = std::min((byte - pointer.offset) / pointer.step(), elements - 1);
        const bool read = byte >= pointer.offset && element >= skipped && byte < startOf(element) + pointer.bytes();
        return read ? std::optional(element) : std::nullopt;
    }
    qint64 startOf(qint64 element) const { return pointer.offset + element * pointer.step(); }
    qint64 end() const { return elements > 0 ? startOf(elements - 1) + pointer.bytes() : 0; }
    bool operator==(const ByteReader&) const = default;
};

} // namespace shaderscope
