// Valid sessions made from a seed.
#pragma once

#include "Session.h"

namespace shaderscope::test {

/// Some clears and draws on a small canvas, in any mode, with random state. Some vertices lie behind the camera.
Session tangledScene(quint32 seed);

/// One draw that reads 16 attributes and 16 textures. With `sharing`, slots and units pick their data at random.
Session crowdedScene(quint32 seed, bool sharing);

/// So many small triangles, each a draw with its own color.
Session sceneOfDraws(int draws);

} // namespace shaderscope::test
