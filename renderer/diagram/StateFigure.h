// The figure of the state after one call: the objects that a step uses, and the context that binds them.
#pragma once

#include "Figure.h"
#include "Timeline.h"

namespace shaderscope::diagram {

struct Moment {
    int step = -1;       ///< Whose objects are shown. It has a cast.
    qsizetype call = -1; ///< The last that was made.
    FrameInputs inputs;
    Findings findings; ///< They are marked from the step's own call on.
    QImage picture;    ///< The canvas so far.
};

Figure figureOf(const calls::Timeline& timeline, const Moment& moment);

} // namespace shaderscope::diagram
