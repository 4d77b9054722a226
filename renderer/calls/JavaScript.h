// Calls as JavaScript. A uniform that moves is printed with its value at one moment.
#pragma once

#include "Script.h"

namespace shaderscope::calls {

struct Printing {
    int webgl = 2; ///< Under 1, what it lacks is called on its extension.
    Camera camera;
    FrameInputs inputs{{1, 1}};
    bool exact = true; ///< Else a uniform's numbers are rounded, and a long list is cut.
};

Printing printingOf(const Script& script, const FrameInputs& inputs, bool exact);

/// One statement.
QString textOf(const Call& call, const Printing& printing);

/// A whole program, with its shaders and data, that draws on the page's first canvas.
QString programOf(const Script& script, const FrameInputs& inputs);

} // namespace shaderscope::calls
