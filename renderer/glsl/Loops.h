// Finds a module's loops, bounds those that plainly end, and guards the others.
#pragma once

#include "Module.h"

namespace shaderscope::glsl {

struct Loop {
    size_t function = 0;
    size_t header = 0; ///< The places in its function of the header's label, and of the label after the loop.
    size_t merge = 0;
    int token = -1;
    double turns =
        0; ///< At most, with those of all that it contains or calls. Infinite when it cannot be shown to end.
    bool isSureToStart = false;
};

struct LoopSurvey {
    QList<Loop> loops;
    double turns = 0; ///< Of the whole shader.
};

LoopSurvey surveyLoops(const Module& module);

/// Those that need a guard: none when the shader is sure to end soon, else all but the tiny ones.
QList<Loop> riskyLoops(const LoopSurvey& survey);

/// Each calls the hook Enter before it, Turn at the start of its body, and Leave after it with its index in `loops`.
/// It ends when Turn returns false. Long rows of them are parted by the hook Fence.
/// The places in `loops` hold no longer afterwards.
void guardLoops(Module& module, const QList<Loop>& loops);

} // namespace shaderscope::glsl
