// Immutable bytes that every copy of a session shares.
#pragma once

#include <QByteArray>

namespace shaderscope {

/// Not initialised. A large one gets huge pages, since faulting in small ones costs more than filling them.
QByteArray roomForBytes(qsizetype count);

/// Copies compare equal without reading the bytes, so undo and caches cost the same at any size.
class Blob {
public:
    Blob() = default;
    explicit Blob(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    const QByteArray& bytes() const { return m_bytes; }
    qsizetype size() const { return m_bytes.size(); }
    bool isEmpty() const { return m_bytes.isEmpty(); }

    /// A copy of the bytes to change.
    QByteArray editable() const;

    /// How many bytes at the start, and then at the end, the two have in common, to the nearest 4 KiB below.
    std::pair<qsizetype, qsizetype> commonEnds(const Blob& other) const;

    /// The same for all copies, and unique for as long as one of them lives. A cache that uses it keeps a copy.
    const void* identity() const { return m_bytes.constData(); }

    bool operator==(const Blob& other) const
    {
        return size() == other.size() && (identity() == other.identity() || m_bytes == other.m_bytes);
    }

private:
    QByteArray m_bytes;
};

} // namespace shaderscope
