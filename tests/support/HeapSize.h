#pragma once

#include <malloc.h>

namespace shaderscope::test {

/// What the process has allocated and not freed, the driver's share included.
inline double heapMebibytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return double(heap.uordblks + heap.hblkhd) / (1 << 20);
}

} // namespace shaderscope::test
