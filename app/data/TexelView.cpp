#include "TexelView.h"

#include "Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace shaderscope {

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
