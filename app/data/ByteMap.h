// A buffer's bytes, colored by the attribute that reads each, with padding, overlaps and reads past the end marked.
#pragma once

#include "ByteReaders.h"

#include <QAbstractScrollArea>

namespace shaderscope {

class ByteMap : public QAbstractScrollArea {
    Q_OBJECT

public:
    ByteMap();

    /// `rowBytes` is a wish: a row has that many where they fit.
    void present(const Blob& bytes, const QList<ByteReader>& readers, int rowBytes);
    /// Keeps the rows as they are, so that a drag moves the colors and not the bytes.
    void setRowsFrozen(bool frozen);
    void showVertex(qint64 vertex, int instance);
    /// Starts its rows as far down, and makes them as high, as those of the table beside it.
    void alignRows(int top, int height);
    qint64 firstByte() const;
    void scrollToByte(qint64 byte);

    /// In the viewport.
    QRect cellOf(qint64 byte) const;
    QString describe(qint64 byte) const;

signals:
    void vertexClicked(qint64 vertex);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void layOut();
    qint64 shownBytes() const;
    qint64 byteAt(QPoint position) const;
    QList<const ByteReader*> readersAt(qint64 byte) const;
    qint64 selectedElement(const ByteReader& reader) const;
    void paintByte(QPainter& painter, qint64 byte) const;

    Blob m_bytes;
    QList<ByteReader> m_readers;
    int m_wishedRowBytes = 16;
    int m_rowBytes = 16;
    QSize m_cell{20, 18};
    int m_rowHeight = 18;
    int m_left = 0;
    bool m_frozen = false;
    qint64 m_vertex = -1;
    int m_instance = 0;
};

} // namespace shaderscope
