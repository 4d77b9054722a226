// Other ways to store a vertex array's data that give the same picture.
// After a failure the session may be half changed, so callers work on a copy.
#pragma once

#include "Session.h"

namespace shaderscope {

/// All of its per-vertex attributes in one new buffer. Buffers that nothing reads any more are taken out.
Result<> interleave(Session& session, const QString& array);

/// Each attribute in a new buffer of its own, without gaps.
Result<> split(Session& session, const QString& array);

/// The same numbers in another type. The attributes and draws that read them as the old type follow.
/// Fails when one does not fit, or when the attributes read the buffer as several types.
Result<> convertBuffer(Session& session, const QString& buffer, DataType type);

struct Repacking {
    qint64 bytesBefore = 0;
    qint64 bytesAfter = 0;
    double largestError = 0;
};

/// A float attribute as normalized bytes: unsigned for values from 0 to 1, signed for -1 to 1. Fails on others.
Result<Repacking> repack(Session& session, const QString& array, qsizetype attribute);

} // namespace shaderscope
