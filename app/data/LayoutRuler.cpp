#include "LayoutRuler.h"

#include "Limits.h"
#include "Theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace shaderscope {
namespace {

constexpr int blocksShown = 8;

} // namespace

LayoutRuler::LayoutRuler()
{
    setObjectName("layoutRuler");
    setMouseTracking(true);
    setToolTip(tr("Drag vertex 0 to change the offset, or a later one to change the stride."));
}

void LayoutRuler::present(const QList<ByteReader>& readers)
{
    m_readers = readers;
    if (!m_grip) {
        m_span = 16;
        for (const ByteReader& reader : readers)
            m_span = std::max(m_span, reader.startOf(2) + reader.pointer.bytes() / 2);
    }
    setFixedHeight(int(readers.size()) * lineHeight() + (readers.isEmpty() ? 0 : 4));
    update();
}

int LayoutRuler::left() const
{
    return fontMetrics().horizontalAdvance('x') * 32;
}

QRect LayoutRuler::blockOf(qsizetype reader, int element) const
{
    const auto x = [this](qint64 byte) { return left() + int(std::min(double(byte) * pixelsPerByte(), 1e6)); };
    const qint64 start = m_readers[reader].startOf(element);
    return {x(start), int(reader) * lineHeight() + 2,
            std::max(x(start + m_readers[reader].pointer.bytes()) - x(start) - 1, 4), lineHeight() - 4};
}

void LayoutRuler::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    for (qsizetype i = 0; i < m_readers.size(); ++i) {
        const Attribute& pointer = m_readers[i].pointer;
        const QColor color = theme.ofAttribute(m_readers[i].attribute);
        const QRect first = blockOf(i, 0);
        const QRect label(10, first.y(), left() - 18, first.height());
        const QString numbers = fill(tr("offset %1, stride %2"), pointer.offset, pointer.stride);
        painter.setPen(theme.dimText);
        painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter, numbers);
        painter.drawLine(left(), first.center().y(), width() - 8, first.center().y());
        painter.drawLine(left(), first.top(), left(), first.bottom());
        painter.setPen(color);
        painter.drawText(label, Qt::AlignVCenter,
                         fontMetrics().elidedText(pointer.name, Qt::ElideRight,
                                                  label.width() - fontMetrics().horizontalAdvance(numbers) - 4));
        for (int element = blocksShown - 1; element >= 0; --element) {
            const QRect block = blockOf(i, element);
            painter.fillRect(block, theme.window);
            painter.setBrush(withAlpha(color, element < 2 ? 110 : 50));
            painter.setPen(color);
            painter.drawRect(block.adjusted(0, 0, -1, -1));
            painter.setPen(theme.text);
            const QString text = fill(pointer.divisor ? tr("element %1") : tr("vertex %1"), element);
            const QRect seen = block & rect();
            for (const QString& words : {text, QString::number(element)}) {
                if (fontMetrics().horizontalAdvance(words) + 2 < seen.width()) {
                    painter.drawText(seen, Qt::AlignCenter, words);
                    break;
                }
            }
        }
    }
}

std::optional<LayoutRuler::Grip> LayoutRuler::gripAt(QPoint position) const
{
    for (qsizetype i = 0; i < m_readers.size(); ++i) {
        for (int element = 0; element < blocksShown; ++element) {
            if (blockOf(i, element).contains(position))
                return Grip{m_readers[i], element, position.x()};
        }
    }
    return std::nullopt;
}

void LayoutRuler::mousePressEvent(QMouseEvent* event)
{
    m_grip = gripAt(event->pos());
    emit draggingChanged(m_grip.has_value());
}

void LayoutRuler::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(m_grip || gripAt(event->pos()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (!m_grip)
        return;
    Attribute pointer = m_grip->reader.pointer;
    const int unit = sizeOf(pointer.type); // WebGL takes only multiples of it.
    const qint64 moved =
        qint64(unit) * qRound((event->pos().x() - m_grip->x) / pixelsPerByte() / std::max(m_grip->element, 1) / unit);
    if (m_grip->element == 0)
        pointer.offset = int(std::clamp<qint64>(pointer.offset + moved, 0, std::numeric_limits<int>::max()));
    else if (moved != 0)
        pointer.stride = int(std::clamp<qint64>(pointer.step() + moved, unit, limits::stride - limits::stride % unit));
    emit dragged(m_grip->reader.attribute, pointer);
}

void LayoutRuler::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_grip.reset();
    present(m_readers);
    emit draggingChanged(false);
}

} // namespace shaderscope
