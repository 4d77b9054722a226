#include "StandIns.h"

#include "StrokeFont.h"

namespace shaderscope {
namespace {

using Look = StockMedium::Look;

/// From 0 to 1, evenly spread.
float scrambled(quint32 x, quint32 y, quint32 seed)
{
    quint32 bits = x * 0x9e3779b1U ^ y * 0x85ebca77U ^ seed * 0xc2b2ae3dU;
    for (const quint32 factor : {0x7feb352dU, 0x846ca68bU})
        bits = (bits ^ bits >> 16) * factor;
    return float((bits ^ bits >> 16) >> 8) / float(1 << 24);
}

/// Smooth noise from about -1 to 1, which repeats where `at` grows by 1.
float clouds(glm::vec2 at, int octaves, quint32 seed)
{
    float sum = 0;
    float weight = 1;
    for (quint32 cells = 4; octaves-- > 0; cells *= 4, weight *= 0.6F) {
        const glm::vec2 scaled = glm::fract(at) * float(cells);
        const glm::uvec2 cell(scaled);
        const glm::vec2 share = glm::smoothstep(0.0F, 1.0F, scaled - glm::vec2(cell));
        const auto row = [&](quint32 y) {
            y &= cells - 1;
            return glm::mix(scrambled(cell.x & (cells - 1), y, seed + cells),
                            scrambled((cell.x + 1) & (cells - 1), y, seed + cells), share.x);
        };
        sum += weight * (glm::mix(row(cell.y), row(cell.y + 1), share.y) - 0.5F);
    }
    return sum;
}

glm::vec3 directionOf(int face, glm::vec2 at)
{
    const glm::vec2 st = at * 2.0F - 1.0F;
    const float side = face % 2 ? -1 : 1;
    return glm::normalize(face < 2   ? glm::vec3(side, -st.y, -side * st.x)
                          : face < 4 ? glm::vec3(st.x, side, side * st.y)
                                     : glm::vec3(side * st.x, -st.y, side));
}

class Generator {
public:
    Generator(const StockMedium& medium, const Texels& texels)
        : m_look(medium.look), m_size(texels.width, texels.height), m_seed(QByteArray(medium.hash).toUInt(nullptr, 16)),
          m_tint(glm::vec3(qRed(medium.tint), qGreen(medium.tint), qBlue(medium.tint)) / 255.0F)
    {
    }

    glm::vec4 at(glm::ivec2 texel, int layer) const
    {
        const glm::vec2 place = (glm::vec2(texel) + 0.5F) / glm::vec2(m_size);
        switch (m_look) {
        case Look::Noise: { // Shaders get two slices of 3D noise from one read, by the shift between its channels.
            const glm::ivec2 shifted = (texel + m_size * 37 - glm::ivec2(37, 17)) % m_size;
            return {white(texel, layer, 0), white(shifted, layer, 0), white(texel, layer, 1), white(shifted, layer, 1)};
        }
        case Look::BlueNoise: return {blue(texel, 0), blue(texel, 1), blue(texel, 2), blue(texel, 3)};
        case Look::Bayer: return glm::vec4(bayer(texel));
        case Look::Font: return strokeFontAt(place);
        case Look::Surface: return {m_tint * (1 + 0.9F * clouds(place, 4, m_seed)), 1};
        case Look::Stars:
            return {glm::vec3(0.05F, 0.05F, 0.08F) * (1 + clouds(place, 2, 0)) + std::pow(white(texel, 0, 0), 200.0F),
                    1};
        case Look::Sprites: { // Six frames, 40 texels apart.
            const glm::vec2 from(texel.x % 40 - 20, texel.y - 16 + texel.x / 40 % 2);
            return {m_tint, texel.x < 240 && glm::length(from / glm::vec2(16, 10)) < 1 ? 1 : 0};
        }
        case Look::GreenScreen: {
            const bool figure = glm::distance(place * glm::vec2(16, 9), {8, 3}) < 1.3F ||
                                glm::length((place - glm::vec2(0.5, 1)) / glm::vec2(0.2, 0.55)) < 1;
            return {figure ? m_tint * (1 + 0.4F * clouds(place, 3, 0)) : glm::vec3(0.05, 0.64, 0.14), 1};
        }
        case Look::Landscape: return {outdoors(place, 0.6F - place.y), 1};
        case Look::Sky: break;
        }
        const glm::vec3 direction = directionOf(layer, place);
        return {outdoors(glm::vec2(direction.x, direction.z) * 0.5F + direction.y * 0.3F, direction.y), 1};
    }

private:
    float white(glm::ivec2 texel, int layer, quint32 channel) const
    {
        return scrambled(texel.x, texel.y + layer * m_size.y, m_seed + channel);
    }

    /// White noise less the mean of its neighbours, and spread evenly again.
    float blue(glm::ivec2 texel, quint32 channel) const
    {
        float around = 0;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}})
            around += white((texel + step + m_size) % m_size, 0, channel) / 4;
        return glm::smoothstep(-0.72F, 0.72F, white(texel, 0, channel) - around);
    }

    static float bayer(glm::ivec2 texel)
    {
        int rank = 0;
        for (int bit = 0; bit < 3; ++bit)
            rank = rank * 4 + ((texel.x ^ texel.y) >> bit & 1) * 2 + (texel.y >> bit & 1);
        return float(rank) / 64;
    }

    /// Hills under a cloudy sky; `height` is 0 at the horizon.
    glm::vec3 outdoors(glm::vec2 place, float height) const
    {
        const float detail = clouds(place, m_size.x > 64 ? 3 : 1, m_seed);
        const glm::vec3 sky = glm::mix(glm::vec3(0.85, 0.85, 0.8), glm::vec3(0.3, 0.5, 0.85),
                                       glm::clamp(height * 1.5F - detail * 0.8F, 0.0F, 1.0F));
        const float edge = m_size.x > 64 ? 0.004F : 0.3F;
        return glm::mix(m_tint * (1 + detail), sky, glm::smoothstep(-edge, edge, height + 0.15F * detail));
    }

    Look m_look;
    glm::ivec2 m_size;
    quint32 m_seed;
    glm::vec3 m_tint;
};

} // namespace

void generateStandIn(const StockMedium& medium, Texels& texels)
{
    const Generator generator(medium, texels);
    const QList<int> channels = sourceChannels(texels.format);
    texels.bytes.resize(texels.layerBytes() * texels.layers);
    char* next = texels.bytes.data();
    for (int layer = 0; layer < texels.layers; ++layer) {
        for (int y = 0; y < texels.height; ++y) {
            for (int x = 0; x < texels.width; ++x) {
                const glm::ivec4 levels(glm::clamp(generator.at({x, y}, layer) * 256.0F, 0.0F, 255.0F));
                for (const int channel : channels)
                    *next++ = char(levels[channel]);
            }
        }
    }
}

} // namespace shaderscope
