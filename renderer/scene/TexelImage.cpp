#include "TexelImage.h"

namespace shaderscope {

QImage imageOf(const Texels& texels, int layer, int channel, QSize size)
{
    const QList<int> stored = sourceChannels(texels.format);
    const bool luminance = texels.format == TextureFormat::Luminance ||
                           texels.format == TextureFormat::LuminanceAlpha || isDepth(texels.format);
    const double scale = isFloat(texels.type) ? 255 : 1;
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
                const double value = readElement(texels.type, std::exchange(element, element + bytes)) * scale;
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
