#pragma once

namespace shaderscope::test {

/// The textures, buffers, shaders and programs that the current context and those which share with it hold.
int countGlObjects();

} // namespace shaderscope::test
