#include "Blob.h"

#include <cstring>

#include <sys/mman.h>

namespace shaderscope {

QByteArray roomForBytes(qsizetype count)
{
    QByteArray bytes(count, Qt::Uninitialized);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t hugePage = 2 << 20;
    void* start = bytes.data();
    if (auto room = std::size_t(count); std::align(hugePage, hugePage, start, room))
        madvise(start, room / hugePage * hugePage, MADV_HUGEPAGE);
#endif
    return bytes;
}

QByteArray Blob::editable() const
{
    QByteArray copy = roomForBytes(size());
    std::memcpy(copy.data(), m_bytes.constData(), size());
    return copy;
}

std::pair<qsizetype, qsizetype> Blob::commonEnds(const Blob& other) const
{
    constexpr qsizetype block = 4096;
    const qsizetype shorter = std::min(size(), other.size());
    qsizetype head = 0;
    qsizetype tail = 0;
    while (head + block <= shorter && std::memcmp(m_bytes.begin() + head, other.m_bytes.begin() + head, block) == 0)
        head += block;
    while (head + tail + block <= shorter &&
           std::memcmp(m_bytes.end() - tail - block, other.m_bytes.end() - tail - block, block) == 0)
        tail += block;
    return {head, tail};
}

} // namespace shaderscope
