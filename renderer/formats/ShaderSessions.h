// The sessions that are built around shaders which come without a scene.
#pragma once

#include "Session.h"

namespace shaderscope {

/// Draws the program's fragment shader over the whole canvas.
Session fragmentSession(Program program);

/// Draws the program on a textured cube. Its attributes and matrices are matched by name (Conventions.h).
Session meshSession(const Program& program);

} // namespace shaderscope
