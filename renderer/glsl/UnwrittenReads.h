// Finds reads that are sure to come before any write: they give zero in a browser, and anything elsewhere.
#pragma once

#include "Module.h"

namespace shaderscope::glsl {

struct UnwrittenRead {
    QString name; ///< With the part, where other parts are written: "c.y".
    int token = -1;
};

/// The first for each variable. A variable that is partly written can be copied whole without being read.
QList<UnwrittenRead> unwrittenReads(const Module& module, int tokens);

} // namespace shaderscope::glsl
