#include "TexelView.h"

#include "Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace shaderscope {

QImage imageOf(const Texels& texels, int layer, int channel)
{
    const QList<int> stored = sourceChannels(texels.format);
    const bool luminance = texels.format == TextureFormat::Luminance || texels.format == TextureFormat::LuminanceAlpha;
    const double scale = texels.type == DataType::UnsignedByte ? 1 : 255;
    const int size = sizeOf(texels.type);
    QImage image(texels.width, texels.height, QImage::Format_ARGB32);
    const char* element = texels.bytes.constData() + layer * texels.layerBytes();
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(isShownTopDown(texels) ? y : texels.height - 1 - y));
        for (int x = 0; x < texels.width; ++x) {
            std::array<int, 4> rgba{0, 0, 0, 255};
            for (const int index : stored) {
                const double value = readElement(texels.type, std::exchange(element, element + size)) * scale;
                rgba[index] = value > 0 ? int(std::lround(std::min(value, 255.0))) : 0;
            }
            if (luminance)
                rgba[1] = rgba[2] = rgba[0];
            line[x] = channel < 0 ? qRgba(rgba[0], rgba[1], rgba[2], rgba[3])
                                  : qRgb(rgba[channel], rgba[channel], rgba[channel]);
        }
    }
    return image;
}

TexelView::TexelView()
{
    setAccessibleName(tr("Texels"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TexelView::setImage(const QImage& image)
{
    m_image = image;
    update();
}

QRect TexelView::imageRect() const
{
    QRect fitted({}, m_image.size().scaled(size() - QSize(16, 16), Qt::KeepAspectRatio).expandedTo({1, 1}));
    fitted.moveCenter(rect().center());
    return fitted;
}

void TexelView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), currentTheme().backdrop);
    if (m_image.isNull())
        return;
    painter.fillRect(imageRect(),
                     QBrush(currentTheme().dimText, Qt::DiagCrossPattern)); // Shows through where it is transparent.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, imageRect().width() < m_image.width());
    painter.drawImage(imageRect(), m_image);
}

void TexelView::mouseMoveEvent(QMouseEvent* event)
{
    const QRect shown = imageRect();
    const QPoint within = event->pos() - shown.topLeft();
    const QPoint texel(within.x() * m_image.width() / shown.width(), within.y() * m_image.height() / shown.height());
    emit texelHovered(!m_image.isNull() && shown.contains(event->pos()) ? texel : QPoint(-1, -1));
}

} // namespace shaderscope
