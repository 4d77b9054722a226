#include "Painting.h"

#include <QLocale>

namespace shaderscope::diagram {
namespace {

constexpr double cornerRadius = 5;

QColor faultColor(const Row& row, const Theme& theme)
{
    return theme.of(row.fault.value_or(Severity::Error));
}

QColor colorOf(const PlacedText& text, const Row& row, const Theme& theme)
{
    switch (text.ink) {
    case Ink::Title: return theme.text;
    case Ink::Kind: return theme.dimText;
    case Ink::Reason: return faultColor(row, theme);
    case Ink::Label:
        return row.attribute >= 0                                   ? theme.ofAttribute(row.attribute)
               : row.look >= Look::Default || !row.parent.isEmpty() ? theme.dimText
                                                                    : theme.text;
    case Ink::Value: break;
    }
    return row.fault                                                                  ? faultColor(row, theme)
           : row.look == Look::Changed                                                ? theme.type
           : row.look == Look::Default || row.value == "null" || row.value == "false" ? theme.dimText
                                                                                      : theme.text;
}

void paintImage(QPainter& painter, const QRectF& room, const QImage& image, const Theme& theme)
{
    QRectF target({}, QSizeF(image.size()).scaled(room.size(), Qt::KeepAspectRatio));
    target.moveCenter(room.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, image);
    painter.setPen(QPen(theme.border, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(target);
}

void paintRow(QPainter& painter, const PlacedRow& placed, const Theme& theme, const Emphasis& emphasis)
{
    const Row& row = placed.row;
    const QRectF inner = placed.rect.adjusted(1, 0, -1, 0);
    if (row.fault) {
        painter.fillRect(inner, withAlpha(faultColor(row, theme), 30));
        painter.fillRect(QRectF(inner.topLeft(), QSizeF(3, inner.height())), faultColor(row, theme));
    }
    if (emphasis.lit.contains(row.key) || emphasis.lit.contains(row.parent))
        painter.fillRect(inner, withAlpha(theme.accent, 48));
    if (emphasis.flash > 0 && emphasis.flashed.contains(row.key))
        painter.fillRect(inner, withAlpha(theme.warning, int(120 * emphasis.flash)));
    if (row.look == Look::Heading || row.ruled) {
        painter.setPen(QPen(theme.border, 1));
        painter.drawLine(inner.topLeft(), inner.topRight());
    }
    if (!row.image.isNull())
        paintImage(painter, placed.rect.adjusted(8, 5, -8, -3), row.image, theme);
    for (const PlacedText& text : placed.texts) {
        QFont font = fontOf(text.ink);
        font.setBold(font.bold() || (text.ink == Ink::Value && row.look == Look::Changed && !row.value.contains('\n')));
        painter.setFont(font);
        painter.setPen(colorOf(text, row, theme));
        painter.drawText(text.baseline, text.text);
    }
    if (emphasis.focused == row.key) {
        painter.setPen(QPen(theme.accent, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(inner.adjusted(1, 0.5, -1, -0.5), 3, 3);
    }
}

void paintBox(QPainter& painter, const PlacedBox& placed, const Theme& theme, const QRectF& exposed,
              const Emphasis& emphasis)
{
    const bool exists = placed.box.exists;
    const QRectF& header = placed.header.rect;
    painter.setPen(Qt::NoPen);
    painter.setBrush(exists ? theme.window : theme.base);
    painter.drawRoundedRect(placed.rect, cornerRadius, cornerRadius);
    if (exists) {
        painter.setBrush(theme.raised);
        painter.drawRoundedRect(header, cornerRadius, cornerRadius);
        if (!placed.rows.isEmpty())
            painter.drawRect(header.adjusted(0, header.height() / 2, 0, 0));
        const QPointF centre(header.left() + 11, header.center().y());
        const QPolygonF chevron =
            placed.collapsed ? QPolygonF({{-2, -3.5}, {2, 0}, {-2, 3.5}}) : QPolygonF({{-3.5, -2}, {0, 2}, {3.5, -2}});
        painter.setPen(QPen(theme.dimText, 1.3));
        painter.drawPolyline(chevron.translated(centre));
    }
    painter.setOpacity(exists ? 1 : 0.55);
    paintRow(painter, placed.header, theme, emphasis);
    painter.setOpacity(1);
    for (const PlacedRow& row : placed.rows) {
        if (row.rect.intersects(exposed))
            paintRow(painter, row, theme, emphasis);
    }
    const bool selected = emphasis.selected.contains(placed.box.key);
    painter.setPen(
        QPen(selected ? theme.accent : theme.border, selected ? 1.5 : 1, exists ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(placed.rect, cornerRadius, cornerRadius);
}

void paintArrow(QPainter& painter, const Arrow& arrow, const Theme& theme, const Emphasis& emphasis)
{
    const Link& link = arrow.link;
    const bool broken = link.broken || link.to.isEmpty();
    const bool lit = emphasis.lit.contains(link.from) && emphasis.lit.contains(link.to);
    const QColor color = broken                      ? theme.error
                         : lit && link.attribute < 0 ? theme.accent
                                                     : theme.ofAttribute(link.attribute);
    QPen pen(color, lit ? 2.6 : 1.4, Qt::SolidLine, Qt::FlatCap);
    if (link.byNumber)
        pen.setDashPattern({5 / pen.widthF(), 3.5 / pen.widthF()});
    painter.strokePath(arrow.path, pen);

    const QPointF start = arrow.path.elementAt(0);
    const QPointF end = arrow.path.currentPosition();
    const double back = arrow.path.elementAt(arrow.path.elementCount() - 2).x > end.x() ? 1 : -1;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(start, 2.8, 2.8);
    if (!link.to.isEmpty())
        painter.drawPolygon(QPolygonF({end, end + QPointF(8 * back, -4), end + QPointF(8 * back, 4)}));
    if (broken) { // A cross, so that color is not the only sign.
        const QPointF at = link.to.isEmpty() ? end : arrow.path.pointAtPercent(0.45);
        painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at + QPointF(-4, -4), at + QPointF(4, 4));
        painter.drawLine(at + QPointF(-4, 4), at + QPointF(4, -4));
    }
}

} // namespace

void paintFigure(QPainter& painter, const Layout& layout, const Theme& theme, const QRectF& exposed,
                 const Emphasis& emphasis)
{
    constexpr QMarginsF reach(9, 9, 9, 9);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PlacedBox& box : layout.boxes) {
        if ((box.rect + reach).intersects(exposed))
            paintBox(painter, box, theme, exposed, emphasis);
    }
    for (const Arrow& arrow : layout.arrows) {
        if ((arrow.path.controlPointRect() + reach).intersects(exposed))
            paintArrow(painter, arrow, theme, emphasis);
    }
}

QString countText(const StageSummary& stage)
{
    return stage.count < 0 ? QString() : QLocale(QLocale::English).toString(stage.count) + ' ' + stage.unit;
}

void paintStage(QPainter& painter, const QRectF& rect, const StageSummary& stage, const Theme& theme, bool lit)
{
    constexpr double tip = 7;
    const QRectF body = rect.adjusted(0.5, 0.5, -tip - 1.5, -0.5);
    const QColor edge = stage.fallsToZero ? theme.error : lit ? theme.accent : theme.border;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, stage.fallsToZero ? 2 : 1));
    painter.setBrush(stage.fallsToZero ? withAlpha(theme.error, 36) : lit ? theme.raised : theme.window);
    const double middle = body.center().y();
    painter.drawPolygon(QPolygonF({body.topLeft(),
                                   body.topRight(),
                                   {body.right(), middle - tip},
                                   {body.right() + tip, middle},
                                   {body.right(), middle + tip},
                                   body.bottomRight(),
                                   body.bottomLeft()}));
    const QRectF inner = body.adjusted(6, 0, -4, 0);
    double y = inner.top();
    const auto line = [&](const QString& text, QFont font, const QColor& color) {
        for (int size = font.pixelSize(); size > 9 && QFontMetricsF(font).horizontalAdvance(text) > inner.width();)
            font.setPixelSize(--size);
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(QPointF(inner.left(), y += 14),
                         QFontMetricsF(font).elidedText(text, Qt::ElideRight, inner.width()));
    };
    QFont title = fontOf(Ink::Label);
    title.setBold(true);
    line(stage.title, title, theme.text);
    line((stage.fallsToZero ? "✕ " : "") + countText(stage), fontOf(Ink::Label),
         stage.fallsToZero ? theme.error
         : stage.count     ? theme.type
                           : theme.dimText);
    line(stage.detail, fontOf(Ink::Kind), theme.dimText);
    if (!stage.thumbnail.isNull())
        paintImage(painter, QRectF(QPointF(inner.left(), y + 5), inner.bottomRight() - QPointF(2, 4)), stage.thumbnail,
                   theme);
}

} // namespace shaderscope::diagram
