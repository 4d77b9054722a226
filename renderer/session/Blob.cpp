#include "Blob.h"

#include <cstring>

#include <sys/mman.h>

namespace shaderscope {

QByteArray Blob::editable() const
{
    QByteArray copy(size(), Qt::Uninitialized);
#ifdef MADV_HUGEPAGE
    // Faulting in small pages costs more than the copy itself, and an edit waits for both.
    constexpr std::size_t hugePage = 2 << 20;
    void* start = copy.data();
    if (auto room = std::size_t(size()); std::align(hugePage, hugePage, start, room))
        madvise(start, room / hugePage * hugePage, MADV_HUGEPAGE);
#endif
    std::memcpy(copy.data(), m_bytes.constData(), size());
    return copy;
}

} // namespace shaderscope
