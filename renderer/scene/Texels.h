// A texture's content, decoded and laid out as GL takes it.
#pragma once

#include "Result.h"
#include "Session.h"

namespace shaderscope {

/// Which of red, green, blue and alpha (0 to 3) a format stores.
QList<int> sourceChannels(TextureFormat format);
int channelsOf(TextureFormat format);
bool isFloat(TextureFormat format);
bool isDepth(TextureFormat format);
bool isInteger(TextureFormat format);
/// The type in which WebGL takes and gives a format's numbers.
DataType naturalTypeOf(TextureFormat format);

struct Texels {
    TextureKind kind = TextureKind::Flat;
    TextureFormat format = TextureFormat::Rgba8;
    DataType type = DataType::UnsignedByte;
    int width = 0;
    int height = 0;
    int layers = 1; ///< 6 for a cube, in the order +X, -X, +Y, -Y, +Z, -Z.
    bool mipmaps = false;
    QByteArray bytes;       ///< Every texel, with no padding; row 0 is t = 0. Empty in a shape.
    QByteArrayList smaller; ///< The same of each further mip level, unless those are generated.

    /// How many mip levels it has, and how many there are down to a single texel.
    int levels() const;
    int allLevels() const;
    /// One level by itself. It has no bytes where it is generated.
    Texels level(int index) const;
    /// What the first levels take together, with all their layers.
    qsizetype bytesOfLevels(int count) const;
    /// About what a driver needs for the first level.
    qsizetype storedBytes() const;
    /// The stored channels of one texel.
    Numbers at(int x, int y, int layer) const;
    qsizetype rowBytes() const;
    qsizetype layerBytes() const { return rowBytes() * height; }
};

/// Ignores the texture's name and sampler.
Result<Texels> decodeTexels(const Texture& texture);
/// Whether that is why it cannot be decoded.
bool isPastLimit(const Texture& texture);
/// For a texture that a frame fills: its own texels where it has some, else only their size and format.
Result<Texels> decodeShape(const Texture& texture);

} // namespace shaderscope
