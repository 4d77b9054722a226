// Finds reads that are sure to come before any write: they give zero in a browser, and anything elsewhere.
#pragma once

#include "Module.h"

namespace shaderscope::glsl {

struct UnwrittenRead {
    QString name;
    int token = -1;
};

/// The first for each variable. A write to any part of a variable counts for all of it.
QList<UnwrittenRead> unwrittenReads(const Module& module, int tokens);

} // namespace shaderscope::glsl
