#include "IndexRanges.h"

#include <QtEndian>

namespace shaderscope {
namespace {

template <class Index>
IndexRange scanIndices(const char* bytes, int count, bool canRestart)
{
    IndexRange range;
    for (qsizetype i = 0; i < count; ++i) {
        const auto index = qFromUnaligned<Index>(bytes + i * qsizetype(sizeof(Index)));
        if (canRestart && index == std::numeric_limits<Index>::max())
            range.restarts = true;
        else
            range.largest = std::max<qint64>(range.largest, index);
    }
    return range;
}

} // namespace

IndexRange IndexRanges::find(const Blob& indices, IndexType type, int offset, int count, bool canRestart)
{
    const auto scanner = type == IndexType::UnsignedByte    ? scanIndices<quint8>
                         : type == IndexType::UnsignedShort ? scanIndices<quint16>
                                                            : scanIndices<quint32>;
    const auto scan = [&] {
        return std::pair(indices, scanner(indices.bytes().constData() + offset, count, canRestart));
    };
    return m_ranges.get({indices.identity(), type, offset, count, canRestart}, scan).second;
}

} // namespace shaderscope
