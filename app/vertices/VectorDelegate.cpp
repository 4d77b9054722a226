#include "VectorDelegate.h"

#include <QPainter>

#include <numeric>

namespace shaderscope {
namespace {

constexpr int slotGap = 8;
constexpr int cellMargin = 4;

int columnWidthFor(const QList<int>& slotWidths)
{
    return std::accumulate(slotWidths.cbegin(), slotWidths.cend(), 2 * cellMargin);
}

} // namespace

int VectorDelegate::fit(int column, const QStringList& texts, const QFontMetrics& metrics, int spareDigits)
{
    QList<int>& widths = m_slots[column];
    for (const QString& text : texts) {
        const QStringList numbers = text.split(", ");
        widths.resize(std::max(widths.size(), numbers.size()));
        for (qsizetype i = 0; i < numbers.size(); ++i)
            widths[i] =
                std::max(widths[i], metrics.horizontalAdvance(numbers[i] + QString(spareDigits, '0')) + slotGap);
    }
    return columnWidthFor(widths);
}

void VectorDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const QStringList numbers = std::exchange(cell.text, {}).split(", ");
    const QList<int> widths = m_slots.value(index.column());
    QList<int> ends; // A number that is wider than its slot pushes the next ones on.
    for (qsizetype i = 0, slotEnd = 0; i < std::min(numbers.size(), widths.size()); ++i) {
        slotEnd += widths[i];
        ends.append(
            std::max(int(slotEnd), ends.value(i - 1) + cell.fontMetrics.horizontalAdvance(numbers[i]) + slotGap));
    }
    if (!widths.isEmpty() && ends.last() > columnWidthFor(widths))
        emit outgrown();
    if (ends.size() < numbers.size() || ends.last() > cell.rect.width())
        return TypingDelegate::paint(painter, option, index);
    cell.widget->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
    painter->setPen(
        cell.palette.color(cell.state & QStyle::State_Selected ? QPalette::HighlightedText : QPalette::Text));
    for (qsizetype i = 0; i < numbers.size(); ++i)
        painter->drawText(QRect(cell.rect.topLeft(), QSize(ends[i] - 1, cell.rect.height())),
                          Qt::AlignRight | Qt::AlignVCenter, numbers[i]);
}

} // namespace shaderscope
