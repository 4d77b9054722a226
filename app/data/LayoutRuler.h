// Draws each attribute's offset and stride over the first bytes of a buffer. Its first vertex drags the offset, and the
// next ones the stride.
#pragma once

#include "ByteReaders.h"

#include <QWidget>

namespace shaderscope {

class LayoutRuler : public QWidget {
    Q_OBJECT

public:
    LayoutRuler();

    void present(const QList<ByteReader>& readers);
    /// The block of one vertex on one reader's line.
    QRect blockOf(qsizetype reader, int element) const;

signals:
    void dragged(qsizetype attribute, const shaderscope::Attribute& pointer);
    void draggingChanged(bool dragging);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Grip {
        ByteReader reader;
        int element;
        int x;
    };

    int lineHeight() const { return fontMetrics().height() + 8; }
    int left() const;
    double pixelsPerByte() const { return double(width() - left() - 8) / double(m_span); }
    std::optional<Grip> gripAt(QPoint position) const;

    QList<ByteReader> m_readers;
    qint64 m_span = 32; ///< Bytes across; fixed during a drag.
    std::optional<Grip> m_grip;
};

} // namespace shaderscope
