// Calls as JavaScript.
#pragma once

#include "Script.h"

namespace shaderscope::calls {

struct Printing {
    int webgl = 2; ///< Under 1, what it lacks is called on its extension.
    Camera camera;
    FrameInputs inputs{{1, 1}};
    bool exact = true;  ///< Else a uniform's numbers are rounded, and a long list is cut.
    bool moves = false; ///< Else a uniform that moves is printed with its value under the inputs.
};

Printing printingOf(const Script& script, const FrameInputs& inputs, bool exact);

/// One statement.
QString textOf(const Call& call, const Printing& printing);

} // namespace shaderscope::calls
