#include "Texels.h"

#include "Elements.h"
#include "Limits.h"
#include "StandIns.h"

#include <QBuffer>
#include <QImageReader>

#include <bit>

namespace shaderscope {
namespace {

bool isTooLarge(const Texels& texels)
{
    return std::max(texels.width, texels.height) > limits::pictureSide ||
           std::max(texels.layerBytes() * texels.layers, texels.storedBytes()) > limits::textureBytes;
}

Result<> checkSize(const Texels& texels)
{
    if (isTooLarge(texels)) {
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
    if (isInteger(texture.format) && (isFloat(texels.type) || isPacked(texels.type)))
        return failure(fill(Text::tr("%1 needs integers for its data."), nameOf(texture.format)));
    if (!isInteger(texture.format) && texels.type != DataType::UnsignedByte && !isFloat(texels.type))
        return failure(Text::tr("Its data must be UNSIGNED_BYTE, HALF_FLOAT or FLOAT."));
    if (isDepth(texture.format) && (texture.kind == TextureKind::Volume || !isOwn || !texture.data.isEmpty()))
        return failure(Text::tr("A depth texture is only filled by drawing to it, and cannot be 3D."));
    if ((texture.content == Content::Keyboard || texture.content == Content::LastFrame) &&
        texture.kind != TextureKind::Flat)
        return failure(Text::tr("The keyboard and the last frame are 2D textures."));
    return checkSize(texels);
}

/// The first level, and then the smaller ones.
Result<> readLevels(const Texture& texture, Texels& texels)
{
    if (texture.levels > texels.allLevels())
        return failure(fill(Text::tr("At %1 × %2 it can have %3 mip levels, not %4."), texels.width, texels.height,
                            texels.allLevels(), texture.levels));
    if (const qsizetype needed = texels.bytesOfLevels(texture.levels); texture.data.size() < needed)
        return failure(
            fill(Text::tr("Its size and format need %1 bytes, but its data holds %2."), needed, texture.data.size()));
    QByteArrayList levels;
    for (int index = 0; index < texture.levels; ++index)
        levels.append(texture.data.bytes().mid(texels.bytesOfLevels(index), texels.level(index).bytesOfLevels(1)));
    texels.bytes = levels.takeFirst();
    texels.smaller = levels;
    texels.mipmaps |= !levels.isEmpty();
    return {};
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
    else
        return readLevels(texture, texels);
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
    case TextureFormat::R32i:
    case TextureFormat::R32ui:
    case TextureFormat::Luminance: return {0};
    case TextureFormat::Alpha: return {3};
    case TextureFormat::Rg8:
    case TextureFormat::Rg16f:
    case TextureFormat::Rg32i:
    case TextureFormat::Rg32ui:
    case TextureFormat::Rg32f: return {0, 1};
    case TextureFormat::LuminanceAlpha: return {0, 3};
    case TextureFormat::Rgb8: return {0, 1, 2};
    default: return isDepth(format) ? QList{0} : QList{0, 1, 2, 3};
    }
}

int Texels::levels() const
{
    return !smaller.isEmpty() ? int(smaller.size()) + 1 : mipmaps ? allLevels() : 1;
}

int Texels::allLevels() const
{
    return int(std::bit_width(unsigned(std::max({width, height, kind == TextureKind::Volume ? layers : 1}))));
}

Texels Texels::level(int index) const
{
    const auto halved = [index](int side) { return std::max(side >> index, 1); };
    return {kind,           format,
            type,           halved(width),
            halved(height), kind == TextureKind::Volume ? halved(layers) : layers,
            false,          smaller.value(index - 1, index ? QByteArray() : bytes)};
}

qsizetype Texels::bytesOfLevels(int count) const
{
    qsizetype total = 0;
    for (int index = 0; index < std::min(count, allLevels()); ++index)
        total += level(index).layerBytes() * level(index).layers;
    return total;
}

qsizetype Texels::storedBytes() const
{
    return layerBytes() / sizeOf(type) * sizeOf(naturalTypeOf(format)) * layers;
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

bool isInteger(TextureFormat format)
{
    return naturalTypeOf(format) == DataType::Int || naturalTypeOf(format) == DataType::UnsignedInt;
}

DataType naturalTypeOf(TextureFormat format)
{
    using enum TextureFormat;
    if (format == Rgba32i || format == Rg32i || format == R32i)
        return DataType::Int;
    if (format == Rgba32ui || format == Rg32ui || format == R32ui)
        return DataType::UnsignedInt;
    return isFloat(format) || isDepth(format) ? DataType::Float : DataType::UnsignedByte;
}

qsizetype Texels::rowBytes() const
{
    return qsizetype(width) * channelsOf(format) * sizeOf(type);
}

Result<Texels> decodeShape(const Texture& texture)
{
    if (hasImages(texture) || texture.content >= Content::StandIn ||
        (texture.content == Content::Own && !texture.data.isEmpty()))
        return decodeTexels(texture).map([](Texels texels) {
            texels.smaller.clear(); // They follow from what is drawn.
            return texels;
        });
    Texels texels{texture.kind, texture.content == Content::Keyboard    ? TextureFormat::R8
                                : texture.content == Content::LastFrame ? TextureFormat::Rgba8
                                                                        : texture.format};
    texels.mipmaps = texture.mipmaps && !isDepth(texture.format) && !isInteger(texels.format);
    return takeShape(texture, texels).map([&] { return texels; });
}

Result<Texels> decodeTexels(const Texture& texture)
{
    Texels texels{texture.kind, texture.format};
    texels.mipmaps = texture.mipmaps && !isInteger(texture.format); // GL generates none of those.
    const Result<> read = hasImages(texture) ? readImages(texture.images, texels) : readData(texture, texels);
    if (!read)
        return failure(read.error());
    const auto unpack = [&](Texels& level) {
        if (texture.flipY)
            flipRows(level);
        if (texture.premultiplyAlpha && !isInteger(texture.format))
            premultiply(level);
    };
    unpack(texels);
    for (int index = 1; index <= texels.smaller.size(); ++index) {
        Texels level = texels.level(index);
        unpack(level);
        texels.smaller[index - 1] = level.bytes;
    }
    return texels;
}

bool isPastLimit(const Texture& texture)
{
    Texels shape{texture.kind, texture.format};
    if (!hasImages(texture))
        return !takeShape(texture, shape) && isTooLarge(shape);
    QBuffer device;
    device.setData(texture.images.first().data.bytes());
    const QSize size = QImageReader(&device).size();
    std::tie(shape.width, shape.height, shape.layers) =
        std::tuple(size.width(), size.height(), int(texture.images.size()));
    return isTooLarge(shape);
}

} // namespace shaderscope
