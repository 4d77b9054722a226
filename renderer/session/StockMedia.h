// What is known of Shadertoy's stock media, so that something of the same kind and size can stand in for each.
#pragma once

#include "Session.h"

#include <QRgb>
#include <span>

namespace shaderscope {

struct StockMedium {
    enum class Look { Noise, BlueNoise, Bayer, Font, Surface, Stars, Sprites, Landscape, GreenScreen, Sky };

    const char* hash; ///< The start of its file's name.
    const char* title;
    Look look;
    int width;
    int height;
    QRgb tint = 0x808080;
    TextureFormat format = TextureFormat::Rgba8;
    TextureKind kind = TextureKind::Flat;
};

std::span<const StockMedium> stockMedia();
/// By a path such as "/media/a/0c7bf5fe….png". One that is not known gets a picture of that kind, with no hash.
StockMedium stockMediumOf(const QString& origin, TextureKind kind);

/// A video or a webcam.
bool isMovingPicture(const QString& origin);

/// A texture that is generated in the medium's place. It has no name yet.
Texture standInFor(const StockMedium& medium, const QString& origin);

} // namespace shaderscope
