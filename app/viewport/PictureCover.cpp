#include "PictureCover.h"

#include "Theme.h"

#include <QPainter>

namespace shaderscope {

PictureCover::PictureCover(Viewport& viewport) : m_viewport(viewport)
{
    viewport.addOverlay(this);
}

void PictureCover::present(const QImage& picture, const QString& caption, const QImage& key)
{
    m_picture = picture;
    m_caption = caption;
    m_key = key;
    setAccessibleName(caption);
    update();
}

void PictureCover::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_picture.isNull()) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, std::fmod(m_viewport.view().scale(), 1) != 0);
        painter.drawImage(QRectF(m_viewport.fromCanvas({0, double(m_picture.height())}),
                                 m_viewport.fromCanvas({double(m_picture.width()), 0})),
                          m_picture);
    }
    if (m_caption.isEmpty())
        return;
    const int keyWidth = m_key.isNull() ? 0 : 64;
    const QRect room = rect().adjusted(16 + keyWidth, 0, -16, -12);
    const QRect text = painter.boundingRect(room, Qt::AlignBottom | Qt::TextWordWrap, m_caption);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(currentTheme().border);
    painter.setBrush(currentTheme().window);
    painter.drawRoundedRect(QRectF(text).adjusted(-keyWidth - 7.5, -3.5, 7.5, 3.5), 4, 4);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(QRect(16, text.center().y() - 4, keyWidth - 8, 10), m_key);
    painter.setPen(currentTheme().text);
    painter.drawText(room, Qt::AlignBottom | Qt::TextWordWrap, m_caption);
}

} // namespace shaderscope
