// Which of a page's steps make up one frame, and how the frames after it differ.
#pragma once

#include "Replay.h"

namespace shaderscope::capture {

struct KeptFrame {
    QList<Played> steps;   ///< First those of earlier frames whose results it needs, then its own.
    qsizetype earlier = 0; ///< How many of them are the former.
    bool buildsUp = false; ///< Each frame adds to what the last one left, so that it cannot be played again.
    bool isCut = false;    ///< There are more earlier steps than the limit.
};

/// Of the last frame that has been replayed.
KeptFrame keepLastFrame(const Replay& replay);

/// How many frames from `first` on differ from the kept one in nothing but their uniforms.
qsizetype framesAlike(const KeptFrame& kept, const Replay& replay, qsizetype first);

/// Gives the uniforms that change in those frames their series. False when none does.
bool addSeries(KeptFrame& kept, const Replay& replay, qsizetype first, qsizetype count, double fps);

} // namespace shaderscope::capture
