#include "ByteMap.h"

#include "Theme.h"

#include <QFontDatabase>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace shaderscope {
namespace {

constexpr qint64 mostBytesPastEnd = 4096;

} // namespace

ByteMap::ByteMap()
{
    setObjectName("byteMap");
    setAccessibleName(tr("Bytes"));
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumSize(1, 1);
    QFont digits = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    digits.setPointSizeF(font().pointSizeF() * 0.8);
    setFont(digits);
}

void ByteMap::present(const Blob& bytes, const QList<ByteReader>& readers, int rowBytes)
{
    if (bytes.identity() == m_bytes.identity() && readers == m_readers && rowBytes == m_wishedRowBytes)
        return;
    m_bytes = bytes;
    m_readers = readers;
    m_wishedRowBytes = rowBytes;
    layOut();
}

void ByteMap::setRowsFrozen(bool frozen)
{
    m_frozen = frozen;
    layOut();
}

void ByteMap::alignRows(int top, int height)
{
    m_rowHeight = height;
    setViewportMargins(0, top, 0, 0);
    layOut();
}

qint64 ByteMap::firstByte() const
{
    return qint64(verticalScrollBar()->value()) * m_rowBytes;
}

void ByteMap::scrollToByte(qint64 byte)
{
    verticalScrollBar()->setValue(int(std::min<qint64>(byte / m_rowBytes, verticalScrollBar()->maximum())));
}

qint64 ByteMap::shownBytes() const
{
    qint64 end = m_bytes.size();
    for (const ByteReader& reader : m_readers)
        end = std::max(end, std::min(reader.end(), m_bytes.size() + mostBytesPastEnd));
    return end;
}

void ByteMap::layOut()
{
    m_left = fontMetrics().horizontalAdvance(QString::number(std::max<qint64>(m_bytes.size() * 4, 1000))) + 10;
    const int narrowest = fontMetrics().horizontalAdvance("00") + 3;
    const int room = std::max(viewport()->width() - m_left, 4 * narrowest);
    if (!m_frozen) { // A vertex takes a whole number of rows, so that its colors stay in their columns.
        m_rowBytes = std::min(m_wishedRowBytes, room / narrowest);
        while (m_wishedRowBytes % m_rowBytes != 0 && m_rowBytes > 4)
            --m_rowBytes;
    }
    m_cell = {std::min(room / m_rowBytes, fontMetrics().horizontalAdvance("000") + 6), m_rowHeight};
    m_cell.setWidth(std::max(m_cell.width(), 1));
    const int visibleRows = std::max(viewport()->height() / m_cell.height(), 1);
    verticalScrollBar()->setPageStep(visibleRows);
    verticalScrollBar()->setRange(0,
                                  int(std::max<qint64>((shownBytes() + m_rowBytes - 1) / m_rowBytes - visibleRows, 0)));
    viewport()->update();
}

void ByteMap::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

qint64 ByteMap::selectedElement(const ByteReader& reader) const
{
    return m_vertex < 0 ? -1 : reader.elementOf(m_vertex, m_instance);
}

void ByteMap::showVertex(qint64 vertex, int instance)
{
    m_vertex = vertex;
    m_instance = instance;
    QScrollBar* bar = verticalScrollBar();
    const qint64 row = vertex < 0 || m_readers.isEmpty()
                           ? bar->value()
                           : m_readers.first().startOf(selectedElement(m_readers.first())) / m_rowBytes;
    if (row < bar->value() || row >= bar->value() + bar->pageStep())
        bar->setValue(int(std::min<qint64>(row - bar->pageStep() / 2, bar->maximum())));
    viewport()->update();
}

QRect ByteMap::cellOf(qint64 byte) const
{
    return {QPoint(m_left + int(byte % m_rowBytes) * m_cell.width(),
                   int(byte / m_rowBytes - verticalScrollBar()->value()) * m_cell.height()),
            m_cell};
}

qint64 ByteMap::byteAt(QPoint position) const
{
    const int column = (position.x() - m_left) / m_cell.width();
    const qint64 byte = (qint64(position.y() / m_cell.height()) + verticalScrollBar()->value()) * m_rowBytes + column;
    return position.x() < m_left || column >= m_rowBytes || byte >= shownBytes() ? -1 : byte;
}

QList<const ByteReader*> ByteMap::readersAt(qint64 byte) const
{
    QList<const ByteReader*> readers;
    for (const ByteReader& reader : m_readers) {
        const std::optional<qint64> element = reader.elementAt(byte);
        if (element)
            readers.append(&reader);
        // Under a stride shorter than the attribute, the vertex before reads it too.
        if (element && *element > reader.skipped && byte < reader.startOf(*element - 1) + reader.pointer.bytes())
            readers.append(&reader);
    }
    return readers;
}

QString ByteMap::describe(qint64 byte) const
{
    QStringList names;
    const QList<const ByteReader*> readers = readersAt(byte);
    for (const ByteReader* reader : readers)
        names.append(fill(reader->pointer.divisor ? tr("%1, element %2") : tr("%1 of vertex %2"), reader->pointer.name,
                          reader->elementAt(byte).value_or(0)));
    names.removeDuplicates();
    if (readers.isEmpty())
        return fill(tr("Byte %1 is not read by any attribute."), byte);
    return fill(byte >= m_bytes.size() ? tr("Byte %1 is past the end, but is read as %2.")
                : readers.size() > 1   ? tr("Byte %1 is read more than once: %2.")
                                       : tr("Byte %1: %2."),
                byte, names.join("; "));
}

void ByteMap::paintByte(QPainter& painter, qint64 byte) const
{
    const Theme& theme = currentTheme();
    const QRect cell = cellOf(byte).adjusted(0, 1, -1, -1);
    const QList<const ByteReader*> readers = readersAt(byte);
    if (byte >= m_bytes.size()) {
        if (!readers.isEmpty()) {
            painter.fillRect(cell, withAlpha(theme.error, 60));
            painter.setPen(theme.error);
            painter.drawText(cell, Qt::AlignCenter, "×");
        }
        return;
    }
    if (readers.isEmpty())
        painter.fillRect(cell, m_readers.isEmpty() ? QBrush(theme.window)
                                                   : QBrush(withAlpha(theme.dimText, 110), Qt::BDiagPattern));
    bool selected = false;
    for (int i = 0; i < readers.size(); ++i) {
        const bool isSelected = readers[i]->elementAt(byte) == selectedElement(*readers[i]);
        const int height = cell.height() / int(readers.size());
        painter.fillRect(QRect(cell.x(), cell.y() + i * height, cell.width(), height),
                         withAlpha(theme.ofAttribute(readers[i]->attribute), isSelected ? 170 : 80));
        selected |= isSelected;
    }
    if (readers.size() > 1 || selected) {
        painter.setPen(readers.size() > 1 ? theme.error : theme.text);
        painter.drawRect(cell.adjusted(0, 0, -1, -1));
    }
    painter.setPen(readers.isEmpty() && !m_readers.isEmpty() ? theme.dimText : theme.text);
    if (fontMetrics().horizontalAdvance("00") <= cell.width())
        painter.drawText(cell, Qt::AlignCenter, QString::fromLatin1(m_bytes.bytes().mid(byte, 1).toHex()));
}

void ByteMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), currentTheme().base);
    const qint64 first = firstByte();
    const qint64 end = std::min(shownBytes(), first + qint64(verticalScrollBar()->pageStep() + 1) * m_rowBytes);
    for (qint64 byte = first; byte < end; ++byte) {
        paintByte(painter, byte);
        if (byte % m_rowBytes == 0) {
            painter.setPen(currentTheme().dimText);
            painter.drawText(QRect(0, cellOf(byte).y(), m_left - 6, m_cell.height()), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(byte));
        }
    }
}

void ByteMap::mousePressEvent(QMouseEvent* event)
{
    const qint64 byte = byteAt(event->pos());
    for (const ByteReader* reader : readersAt(byte)) {
        if (!reader->pointer.divisor) {
            emit vertexClicked(reader->elementAt(byte).value_or(-1));
            return;
        }
    }
}

bool ByteMap::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const qint64 byte = byteAt(help->pos());
    QToolTip::showText(help->globalPos(), byte < 0 ? QString() : plainToolTip(describe(byte)), viewport());
    return true;
}

} // namespace shaderscope
