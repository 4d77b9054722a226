#include "Texels.h"

#include "Elements.h"
#include "Limits.h"
#include "StandIns.h"

#include <QBuffer>
#include <QImageReader>

#include <bit>

namespace shaderscope {
namespace {

Result<> checkSize(const Texels& texels)
{
    const bool widens = isFloat(texels.format) && texels.type == DataType::UnsignedByte; // In the driver.
    if (std::max(texels.width, texels.height) > limits::pictureSide ||
        texels.layerBytes() * texels.layers * (widens ? 4 : 1) > limits::textureBytes) {
        return failure(fill(Text::tr("At %1 × %2 it is past the limit of %3 a side or %4 MiB."), texels.width,
                            texels.height, limits::pictureSide, limits::textureBytes >> 20));
    }
    if (texels.width == 0)
        return failure(texels.kind == TextureKind::Cube ? Text::tr("Not all six faces have an image of one size.")
                                                        : Text::tr("It has been given no image."));
    if (texels.kind == TextureKind::Cube && (texels.layers != 6 || texels.width != texels.height))
        return failure(Text::tr("A cube map needs six square faces."));
    if (texels.kind == TextureKind::Flat && texels.layers != 1)
        return failure(Text::tr("A 2D texture has one image."));
    return {};
}

Result<> readImages(const QList<Image>& images, Texels& texels)
{
    texels.layers = int(images.size());
    const QList<int> channels = sourceChannels(texels.format);
    for (const Image& source : images) {
        QBuffer device;
        device.setData(source.data.bytes());
        QImageReader reader(&device);
        reader.setAutoTransform(true); // Browsers follow the EXIF orientation.
        const QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888);
        if (image.isNull())
            return failure(fill(Text::tr("Its image cannot be decoded: %1."), reader.errorString()));
        if (!texels.bytes.isEmpty() && image.size() != QSize(texels.width, texels.height))
            return failure(Text::tr("Its images differ in size."));
        texels.width = image.width();
        texels.height = image.height();
        if (Result<> fits = checkSize(texels); !fits)
            return fits;
        const auto* rgba = reinterpret_cast<const char*>(image.constBits());
        if (channels.size() == 4) {
            texels.bytes.append(rgba, image.sizeInBytes());
            continue;
        }
        for (qsizetype texel = 0; texel < image.sizeInBytes(); texel += 4) {
            for (const int channel : channels)
                texels.bytes.append(rgba[texel + channel]);
        }
    }
    return {};
}

Result<> takeShape(const Texture& texture, Texels& texels)
{
    const bool isOwn = texture.content == Content::Own;
    const QSize size = texture.content == Content::Keyboard  ? QSize(256, 3)
                       : texture.content == Content::Silence ? QSize(512, 2)
                                                             : QSize(texture.width, texture.height);
    texels.type = isDepth(texture.format) && texture.data.isEmpty() ? DataType::Float
                  : isOwn                                           ? texture.type
                                                                    : DataType::UnsignedByte;
    texels.width = size.width();
    texels.height = size.height();
    texels.layers = texture.kind == TextureKind::Cube ? 6 : texture.kind == TextureKind::Flat ? 1 : texture.depth;
    if (texels.type != DataType::UnsignedByte && !isFloat(texels.type))
        return failure(Text::tr("Its data must be UNSIGNED_BYTE, HALF_FLOAT or FLOAT."));
    if (isDepth(texture.format) && (texture.kind == TextureKind::Volume || !isOwn || !texture.data.isEmpty()))
        return failure(Text::tr("A depth texture is only filled by drawing to it, and cannot be 3D."));
    if ((texture.content == Content::Keyboard || texture.content == Content::LastFrame) &&
        texture.kind != TextureKind::Flat)
        return failure(Text::tr("The keyboard and the last frame are 2D textures."));
    return checkSize(texels);
}

Result<> readData(const Texture& texture, Texels& texels)
{
    if (Result<> fits = takeShape(texture, texels); !fits)
        return fits;
    const qsizetype needed = texels.layerBytes() * texels.layers;
    if (texture.content == Content::StandIn)
        generateStandIn(stockMediumOf(texture.origin, texture.kind), texels);
    else if (texture.content == Content::Silence) // A wave rests in the middle of its range.
        texels.bytes = QByteArray(needed / 2, 0) + QByteArray(needed / 2, char(128));
    else if (texture.content != Content::Own || texture.data.isEmpty())
        texels.bytes = QByteArray(needed, 0);
    else if (texture.data.size() < needed)
        return failure(
            fill(Text::tr("Its size and format need %1 bytes, but its data holds %2."), needed, texture.data.size()));
    else
        texels.bytes = texture.data.bytes().left(needed);
    return {};
}

bool hasImages(const Texture& texture)
{
    return !texture.images.isEmpty() && texture.content == Content::Own && !isDepth(texture.format);
}

void flipRows(Texels& texels)
{
    const qsizetype row = texels.rowBytes();
    for (int layer = 0; layer < texels.layers; ++layer) {
        char* first = texels.bytes.data() + layer * texels.layerBytes();
        for (int y = 0; y < texels.height / 2; ++y)
            std::swap_ranges(first + y * row, first + (y + 1) * row, first + (texels.height - 1 - y) * row);
    }
}

void premultiply(Texels& texels)
{
    const QList<int> channels = sourceChannels(texels.format);
    if (channels.size() < 2 || channels.last() != 3)
        return;
    const bool bytes = texels.type == DataType::UnsignedByte;
    const qsizetype size = sizeOf(texels.type);
    QByteArray result;
    for (qsizetype texel = 0; texel < texels.bytes.size(); texel += channels.size() * size) {
        const auto channel = [&](qsizetype i) {
            return readElement(texels.type, texels.bytes.constData() + texel + i * size);
        };
        const double alpha = channel(channels.size() - 1);
        for (qsizetype i = 0; i < channels.size(); ++i) {
            const double product = bytes ? std::round(channel(i) * alpha / 255) : channel(i) * alpha;
            if (!appendElement(result, texels.type, i + 1 < channels.size() ? product : alpha))
                result.append(size, 0);
        }
    }
    texels.bytes = result;
}

} // namespace

QList<int> sourceChannels(TextureFormat format)
{
    switch (format) {
    case TextureFormat::R8:
    case TextureFormat::R16f:
    case TextureFormat::R32f:
    case TextureFormat::Luminance: return {0};
    case TextureFormat::Alpha: return {3};
    case TextureFormat::Rg8:
    case TextureFormat::Rg16f:
    case TextureFormat::Rg32f: return {0, 1};
    case TextureFormat::LuminanceAlpha: return {0, 3};
    case TextureFormat::Rgb8: return {0, 1, 2};
    default: return isDepth(format) ? QList{0} : QList{0, 1, 2, 3};
    }
}

int Texels::levels() const
{
    return mipmaps ? int(std::bit_width(unsigned(std::max({width, height, kind == TextureKind::Volume ? layers : 1}))))
                   : 1;
}

Numbers Texels::at(int x, int y, int layer) const
{
    Numbers values(channelsOf(format));
    const char* texel = bytes.constData() + layer * layerBytes() + y * rowBytes() + x * values.size() * sizeOf(type);
    for (qsizetype channel = 0; channel < values.size(); ++channel)
        values[channel] = readElement(type, texel + channel * sizeOf(type));
    return values;
}

int channelsOf(TextureFormat format)
{
    return int(sourceChannels(format).size());
}

bool isFloat(TextureFormat format)
{
    using enum TextureFormat;
    return format == Rgba16f || format == Rgba32f || format == Rg16f || format == Rg32f || format == R16f ||
           format == R32f;
}

bool isDepth(TextureFormat format)
{
    using enum TextureFormat;
    return format == Depth16 || format == Depth24 || format == Depth32f || format == Depth24Stencil8;
}

qsizetype Texels::rowBytes() const
{
    return qsizetype(width) * channelsOf(format) * sizeOf(type);
}

Result<Texels> decodeShape(const Texture& texture)
{
    if (hasImages(texture) || texture.content >= Content::StandIn ||
        (texture.content == Content::Own && !texture.data.isEmpty()))
        return decodeTexels(texture);
    Texels texels{texture.kind, texture.content == Content::Keyboard    ? TextureFormat::R8
                                : texture.content == Content::LastFrame ? TextureFormat::Rgba8
                                                                        : texture.format};
    texels.mipmaps = texture.mipmaps && !isDepth(texture.format);
    return takeShape(texture, texels).map([&] { return texels; });
}

Result<Texels> decodeTexels(const Texture& texture)
{
    Texels texels{texture.kind, texture.format};
    texels.mipmaps = texture.mipmaps;
    const Result<> read = hasImages(texture) ? readImages(texture.images, texels) : readData(texture, texels);
    if (!read)
        return failure(read.error());
    if (texture.flipY)
        flipRows(texels);
    if (texture.premultiplyAlpha)
        premultiply(texels);
    return texels;
}

} // namespace shaderscope
