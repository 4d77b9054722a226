#include "InterpolationView.h"

#include "Conventions.h"
#include "Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace shaderscope {

namespace {

/// Its own, where a varying is one; else one that only tells the corners apart.
QColor cornerColor(const Fragment& fragment, qsizetype corner)
{
    for (const CornerValues& varying : fragment.varyings) {
        const Numbers values = varying.atCorners.value(corner);
        const auto level = [&](int i) { return values[i] > 0 ? float(std::min(values[i], 1.0)) : 0.0F; };
        if (values.size() >= 3 &&
            (isColorName(varying.name) ||
             (fragment.output && shortText(varying.blended(fragment.weights).first(3)) ==
                                     shortText(Numbers(fragment.output->begin(), fragment.output->end() - 1)))))
            return QColor::fromRgbF(level(0), level(1), level(2));
    }
    return currentTheme().ofAttribute(corner);
}

} // namespace

InterpolationView::InterpolationView()
{
    setObjectName("interpolation");
    setAccessibleName(tr("Interpolation"));
    setToolTip(tr("Each corner's color spreads as its weight does. Move the mouse over it, or over the picture."));
    setMouseTracking(true);
    setMinimumSize(150, 90);
}

void InterpolationView::present(const Fragment& fragment, const WindowMapping& mapping, QPointF place)
{
    const bool same = cornerColor(fragment, 0) == cornerColor(m_fragment, 0) &&
                      fragment.primitive.corners == m_fragment.primitive.corners &&
                      mapping.viewport == m_mapping.viewport;
    m_fragment = fragment;
    m_mapping = mapping;
    m_place = place;
    m_outline = outlineOf(fragment.primitive.corners, mapping);
    if (!same)
        m_shading = shading();
    follow(m_followed);
}

void InterpolationView::follow(std::optional<QPointF> place)
{
    const QRectF around = m_outline.boundingRect() + QMarginsF(1, 1, 1, 1);
    const bool inside =
        place && (m_outline.size() > 2 ? m_outline.containsPoint(*place, Qt::OddEvenFill) : around.contains(*place));
    m_followed = inside ? place : std::nullopt;
    update();
    emit placeChanged();
}

QImage InterpolationView::shading() const
{
    constexpr int side = 40;
    const QRectF bounds = m_outline.boundingRect();
    const ClipCorners& corners = m_fragment.primitive.corners;
    const std::array colors{cornerColor(m_fragment, 0), cornerColor(m_fragment, 1), cornerColor(m_fragment, 2)};
    QImage image(side, side, QImage::Format_RGB32);
    for (int i = 0; i < side * side && corners.size() == 3; ++i) {
        const QPoint cell(i % side, i / side);
        const Numbers shares = weightsAt(corners, m_mapping,
                                         {bounds.x() + (cell.x() + 0.5) * bounds.width() / side,
                                          bounds.y() + (cell.y() + 0.5) * bounds.height() / side})
                                   .perspective;
        const auto mixed = [&](int (QColor::*channel)() const) {
            const double sum = shares[0] * (colors[0].*channel)() + shares[1] * (colors[1].*channel)() +
                               shares[2] * (colors[2].*channel)();
            return sum > 0 ? int(std::min(sum, 255.0)) : 0;
        };
        image.setPixel(cell, qRgb(mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue)));
    }
    return image;
}

QTransform InterpolationView::transform() const
{
    const QRectF bounds = m_outline.boundingRect();
    const double scale =
        std::min((width() - 56) / std::max(bounds.width(), 1.0), (height() - 48) / std::max(bounds.height(), 1.0));
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, -scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

std::optional<QPointF> InterpolationView::cornerAt(qsizetype corner) const
{
    const glm::dvec4& clip = m_fragment.primitive.corners[corner];
    const glm::dvec3 place = m_mapping.toWindow(clip);
    const QPointF shown = toWidget({place.x, place.y});
    return clip.w > 0 && QRectF(rect()).contains(shown) ? std::optional(shown) : std::nullopt;
}

void InterpolationView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.base);
    if (m_outline.isEmpty())
        return;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF bounds = m_outline.boundingRect();
    QBrush shaded(m_shading);
    shaded.setTransform(
        QTransform::fromScale(bounds.width() / m_shading.width(), bounds.height() / m_shading.height()) *
        QTransform::fromTranslate(bounds.x(), bounds.y()) * transform());
    painter.setPen(QPen(theme.dimText, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(m_outline.size() > 2 ? shaded : QBrush());
    painter.drawPolygon(transform().map(m_outline));

    const QPointF here = toWidget(place());
    const Numbers shares = weights().perspective;
    for (qsizetype corner = 0; corner < shares.size(); ++corner) {
        const std::optional<QPointF> at = cornerAt(corner);
        if (!at)
            continue;
        painter.setPen(QPen(QColor(0, 0, 0, 130), 1, Qt::DashLine));
        painter.drawLine(here, *at);
        painter.setPen(QPen(theme.text, 1.5));
        painter.setBrush(cornerColor(m_fragment, corner));
        painter.drawEllipse(*at, 5, 5);
        const QString label =
            fill("%1: %2", m_fragment.primitive.vertices[corner], QString::number(shares[corner], 'f', 2));
        QRectF box = fontMetrics().boundingRect(label).adjusted(-2, 0, 2, 0);
        box.moveCenter(*at + QPointF(0, at->y() < height() / 2.0 ? -13 : 13));
        box.moveLeft(std::max(std::min(box.left(), width() - box.width()), 0.0));
        painter.fillRect(box, withAlpha(theme.base, 200));
        painter.setPen(theme.text);
        painter.drawText(box, Qt::AlignCenter, label);
    }
    painter.setPen(QPen(Qt::black, 1.5));
    painter.setBrush(Qt::white);
    painter.drawEllipse(here, 4, 4);
}

void InterpolationView::mouseMoveEvent(QMouseEvent* event)
{
    follow(transform().inverted().map(event->position()));
}

void InterpolationView::mouseReleaseEvent(QMouseEvent* event)
{
    for (int corner = 0; corner < m_fragment.primitive.corners.size(); ++corner) {
        if (const std::optional<QPointF> at = cornerAt(corner); at && QLineF(*at, event->position()).length() < 20)
            return emit cornerClicked(corner);
    }
}

void InterpolationView::leaveEvent(QEvent* /*event*/)
{
    follow(std::nullopt);
}

} // namespace shaderscope
