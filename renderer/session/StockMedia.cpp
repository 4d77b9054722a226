#include "StockMedia.h"

namespace shaderscope {

std::span<const StockMedium> stockMedia()
{
    using enum StockMedium::Look;
    constexpr auto grey = TextureFormat::R8;
    constexpr auto rgba = TextureFormat::Rgba8;
    constexpr auto cube = TextureKind::Cube;
    static constexpr auto media = std::to_array<StockMedium>({
        {"0a405623", "Gray Noise Small", Noise, 64, 64, 0, grey},
        {"0c7bf5fe", "Gray Noise Medium", Noise, 256, 256, 0, grey},
        {"3083c722", "RGBA Noise Small", Noise, 64, 64},
        {"f735bee5", "RGBA Noise Medium", Noise, 256, 256},
        {"cb49c003", "Blue Noise", BlueNoise, 1024, 1024},
        {"85a6d686", "Bayer", Bayer, 8, 8, 0, grey},
        {"08b42b43", "Font", Font, 1024, 1024},
        {"52d2a8f5", "Abstract 1", Surface, 1024, 1024, 0x3e4636},
        {"bd646477", "Abstract 2", Surface, 512, 512, 0x7a664e},
        {"8979352a", "Abstract 3", Surface, 1024, 1024, 0x70757c},
        {"fb918796", "Lichen", Surface, 1024, 1024, 0x4f554f},
        {"cd4c518b", "Organic 1", Surface, 1024, 1024, 0x8e7a59},
        {"92d7758c", "Organic 2", Surface, 1024, 1024, 0x684532},
        {"79520a3d", "Organic 3", Surface, 1024, 1024, 0x74716d},
        {"3871e838", "Organic 4", Surface, 1024, 1024, 0x947568},
        {"ad56fba9", "Pebbles", Surface, 512, 512, 0x606060, grey},
        {"10eb4fe0", "Rock Tiles", Surface, 512, 512, 0x887c6c},
        {"95b90082", "Rusty Metal", Surface, 512, 512, 0x78767b},
        {"1f7dca9c", "Wood", Surface, 1024, 1024, 0x905c34},
        {"e6e5631c", "Stars", Stars, 512, 512},
        {"8de3a392", "London", Landscape, 512, 512, 0x887c74},
        {"cbcbb5a6", "Nyancat", Sprites, 256, 32, 0xf090d0},
        {"585f9546", "Uffizi Gallery", Sky, 512, 512, 0x786450, rgba, cube},
        {"793a1056", "Uffizi Gallery Blurred", Sky, 64, 64, 0x786450, rgba, cube},
        {"488bd403", "St. Peter's Basilica", Sky, 256, 256, 0x845c3c, rgba, cube},
        {"550a8cce", "St. Peter's Basilica Blurred", Sky, 64, 64, 0x845c3c, rgba, cube},
        {"94284d43", "Forest", Sky, 256, 256, 0x506838, rgba, cube},
        {"0681c014", "Forest Blurred", Sky, 64, 64, 0x506838, rgba, cube},
        {"27012b4e", "Gray Noise 3D", Noise, 32, 32, 0, grey, TextureKind::Volume},
        {"aea6b99d", "RGBA Noise 3D", Noise, 32, 32, 0, rgba, TextureKind::Volume},
        {"e81e818a", "Green Screen 1", GreenScreen, 640, 360, 0xc89078},
        {"35c87bcb", "Green Screen 2", GreenScreen, 640, 360, 0xa87860},
    });
    return media;
}

StockMedium stockMediumOf(const QString& origin, TextureKind kind)
{
    const QString file = origin.section('/', -1);
    for (const StockMedium& medium : stockMedia()) {
        if (file.startsWith(medium.hash) && medium.kind == kind)
            return medium;
    }
    using enum StockMedium::Look;
    if (kind == TextureKind::Flat)
        return {"", "", Landscape, 640, 360, 0x5c7c48};
    const bool cube = kind == TextureKind::Cube;
    return {"", "", cube ? Sky : Noise, cube ? 256 : 32, cube ? 256 : 32, 0x5c7c48, TextureFormat::Rgba8, kind};
}

bool isMovingPicture(const QString& origin)
{
    return origin.endsWith(".webm") || origin.endsWith(".ogv") || origin.endsWith(".mp4") ||
           origin.endsWith("webcam.png");
}

Texture standInFor(const StockMedium& medium, const QString& origin)
{
    return {.kind = medium.kind,
            .format = medium.format,
            .width = medium.width,
            .height = medium.height,
            .depth = medium.kind == TextureKind::Volume ? medium.width : 1,
            .content = Content::StandIn,
            .origin = origin};
}

} // namespace shaderscope
