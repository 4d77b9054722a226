// A texture's layer as a picture to look at.
#pragma once

#include "Texels.h"

#include <QImage>

namespace shaderscope {

/// A cube map's faces stand upright with t = 0 at the top; other textures have it at the bottom.
inline bool isShownTopDown(const Texels& texels)
{
    return texels.kind == TextureKind::Cube;
}

/// `channel` is 0 to 3 for red to alpha alone, in grey, or -1 for the colors.
/// With a `size`, each pixel is the nearest texel.
QImage imageOf(const Texels& texels, int layer, int channel, QSize size = {});

} // namespace shaderscope
