// The largest index that a draw reads, remembered so that an edit elsewhere does not scan the buffer again.
#pragma once

#include "Session.h"
#include "SweptCache.h"

namespace shaderscope {

struct IndexRange {
    qint64 largest = -1; ///< -1 when no index names a vertex.
    bool restarts = false;
};

class IndexRanges {
public:
    /// The indices lie inside the buffer. With canRestart, the type's largest value names no vertex.
    IndexRange find(const Blob& indices, IndexType type, int offset, int count, bool canRestart);
    void sweep() { m_ranges.sweep(); }

private:
    SweptCache<std::tuple<const void*, IndexType, int, int, bool>, std::pair<Blob, IndexRange>> m_ranges;
};

} // namespace shaderscope
