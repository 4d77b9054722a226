// The small buttons after a line: a swatch for each color, and a handle for the number or the vec2 at the cursor.
#pragma once

#include "Tunable.h"

#include <QColor>
#include <QRectF>
#include <QTextCursor>

class QPainter;

namespace shaderscope {

struct Chip {
    assist::Tunable literal;
    QRectF box;
};

/// The number there, or with `outermost` the vector that holds it. A position just after one counts.
std::optional<assist::Tunable> tunableAt(const QTextCursor& cursor, bool outermost);

/// `text` is where the line's text is painted.
QList<Chip> chipsAfter(const QTextBlock& line, const QRectF& text, const QTextCursor& cursor);
void paintChip(QPainter& painter, const Chip& chip);

/// Opaque. `white` is the value of a full channel.
QColor colorOf(const Numbers& values, double white);

} // namespace shaderscope
