#include "TexelImage.h"

namespace shaderscope {
namespace {

/// The stored number that a shader reads as 1.
double unitOf(const Texels& texels)
{
    return isFloat(texels.type) || isInteger(texels.format) ? 1 : 255;
}

/// Whether its one color is shown as red, green and blue alike.
bool isGrey(TextureFormat format)
{
    return format == TextureFormat::Luminance || format == TextureFormat::LuminanceAlpha || isDepth(format);
}

} // namespace

ShownRange usualRangeOf(TextureFormat format)
{
    return {0, isInteger(format) ? 255.0 : 1.0};
}

ShownRange rangeOf(const Texels& texels, const QList<int>& layers, int channel)
{
    const QList<int> stored = sourceChannels(texels.format);
    const int bytes = sizeOf(texels.type);
    channel = isGrey(texels.format) && channel < 3 ? -1 : channel;
    const double cleared = isDepth(texels.format) ? 1 : std::numeric_limits<double>::infinity();
    double least = std::numeric_limits<double>::infinity();
    double greatest = -least;
    for (const int layer : layers) {
        const char* first = texels.bytes.constData() + layer * texels.layerBytes();
        for (qsizetype i = 0; i < stored.size(); ++i) {
            if (channel < 0 ? stored[i] == 3 : stored[i] != channel)
                continue;
            for (qsizetype at = i * bytes; at < texels.layerBytes(); at += stored.size() * bytes) {
                if (const double value = readElement(texels.type, first + at); std::isfinite(value) && value != cleared)
                    std::tie(least, greatest) = std::pair(std::min(least, value), std::max(greatest, value));
            }
        }
    }
    if (least == greatest) // One value is set off against 0.
        std::tie(least, greatest) = std::pair(std::min(least, 0.0), std::max(greatest, 0.0));
    return least < greatest ? ShownRange{least / unitOf(texels), greatest / unitOf(texels)}
                            : usualRangeOf(texels.format);
}

QImage imageOf(const Texels& texels, int layer, int channel, QSize size, std::optional<ShownRange> range)
{
    const QList<int> stored = sourceChannels(texels.format);
    const bool luminance = isGrey(texels.format);
    const ShownRange usual = usualRangeOf(texels.format);
    std::array<double, 4> black{};
    std::array<double, 4> scale{};
    for (const int index : stored) {
        const ShownRange own = index == 3 && channel != 3 ? usual : range.value_or(usual);
        black[index] = own.black * unitOf(texels);
        scale[index] = 255 / (own.white * unitOf(texels) - black[index]);
    }
    const bool isOpaque = isInteger(texels.format);
    const int bytes = sizeOf(texels.type);
    QImage image(size.isValid() ? size : QSize(texels.width, texels.height), QImage::Format_ARGB32);
    const int width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(isShownTopDown(texels) ? y : image.height() - 1 - y));
        const char* row = texels.bytes.constData() + layer * texels.layerBytes() +
                          y * texels.height / image.height() * texels.rowBytes();
        for (int x = 0; x < width; ++x) {
            const char* element = row + x * texels.width / width * stored.size() * bytes;
            std::array<int, 4> rgba{0, 0, 0, 255};
            for (const int index : stored) {
                const double value =
                    (readElement(texels.type, std::exchange(element, element + bytes)) - black[index]) * scale[index];
                rgba[index] = value > 0 ? int(std::lround(std::min(value, 255.0))) : 0;
            }
            if (luminance)
                rgba[1] = rgba[2] = rgba[0];
            line[x] = channel < 0 ? qRgba(rgba[0], rgba[1], rgba[2], isOpaque ? 255 : rgba[3])
                                  : qRgb(rgba[channel], rgba[channel], rgba[channel]);
        }
    }
    return image;
}

} // namespace shaderscope
