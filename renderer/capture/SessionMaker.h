// Makes a session of a page's steps, and names each object after its use.
#pragma once

#include "Frames.h"

namespace shaderscope::capture {

struct MadeSession {
    Session session; ///< Its steps are the kept ones, one for one.
    QHash<const LoggedProgram*, QString> programNames;
};

/// It also has the programs that failed; and when nothing was drawn, all programs and buffers.
MadeSession sessionOf(const KeptFrame& kept, const Replay& replay, QSize size);

} // namespace shaderscope::capture
