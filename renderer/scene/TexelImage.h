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

/// The values that show as black and as white, as a shader reads them.
struct ShownRange {
    double black = 0;
    double white = 1;
    bool operator==(const ShownRange&) const = default;
};

/// 0 to 1, or to 255 for integers.
ShownRange usualRangeOf(TextureFormat format);
/// From the least to the greatest finite value of a channel, or with -1 of the colors, in some layers. Depths of 1,
/// where nothing was drawn, do not count.
ShownRange rangeOf(const Texels& texels, const QList<int>& layers, int channel);

/// `channel` is 0 to 3 for red to alpha alone, in grey, or -1 for the colors.
/// With a `size`, each pixel is the nearest texel. Beside colors, alpha keeps its usual range.
QImage imageOf(const Texels& texels, int layer, int channel, QSize size = {}, std::optional<ShownRange> range = {});

} // namespace shaderscope
