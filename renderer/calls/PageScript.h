// A script as one JavaScript program, with its shaders and data, that draws on the page's first canvas.
#pragma once

#include "Script.h"

namespace shaderscope::calls {

/// It plays from the inputs' time on. With an invalid size, the canvas keeps as many pixels as the page gives it room
/// for.
QString programOf(const Script& script, const FrameInputs& inputs);

} // namespace shaderscope::calls
