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

void TexelView::setImages(const QList<QImage>& images)
{
    m_images = images;
    update();
}

QRect TexelView::placeOf(qsizetype image) const
{
    // Around +Z, so that each face goes on in its neighbors.
    constexpr std::array<QPoint, 6> cross{{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}};
    const bool isCube = m_images.size() > 1;
    const QSize grid = isCube ? QSize(4, 3) : QSize(1, 1);
    const QSize room((width() - 16) / grid.width(), (height() - 16) / grid.height());
    const QSize one = m_images[image].size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QPoint cell = isCube ? cross[image] : QPoint();
    return {QPoint((width() - grid.width() * one.width()) / 2 + cell.x() * one.width(),
                   (height() - grid.height() * one.height()) / 2 + cell.y() * one.height()),
            one};
}

void TexelView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.backdrop);
    for (int index = 0; index < m_images.size(); ++index) {
        const QRect place = placeOf(index);
        painter.fillRect(place, QBrush(theme.dimText, Qt::DiagCrossPattern)); // Shows through where it is transparent.
        painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < m_images[index].width());
        painter.drawImage(place, m_images[index]);
        if (m_images.size() == 1)
            break;
        const QString name = faceName(index);
        const QRect tag(place.topLeft(), fontMetrics().size(0, name) + QSize(4, 0));
        painter.fillRect(tag, withAlpha(theme.base, 190));
        painter.setPen(theme.text);
        painter.drawText(tag, Qt::AlignCenter, name);
    }
}

void TexelView::mouseMoveEvent(QMouseEvent* event)
{
    for (int index = 0; index < m_images.size(); ++index) {
        const QRect place = placeOf(index);
        const QPoint within = event->pos() - place.topLeft();
        if (place.contains(event->pos()))
            return emit texelHovered(index, {within.x() * m_images[index].width() / place.width(),
                                             within.y() * m_images[index].height() / place.height()});
    }
    emit texelHovered(0, {-1, -1});
}

void TexelView::leaveEvent(QEvent* /*event*/)
{
    emit texelHovered(0, {-1, -1});
}

} // namespace shaderscope
