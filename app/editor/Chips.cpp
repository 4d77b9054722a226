#include "Chips.h"

#include "Highlighter.h"
#include "Theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>

namespace shaderscope {

using assist::Tunable;

namespace {

QList<Tunable> tunablesOn(const QTextBlock& line)
{
    constexpr int longestLine = 4000; // A longer one is data, and is scanned at each repaint.
    const QString text = line.length() < longestLine ? line.text() : QString();
    return assist::tunablesIn(text, tokensOf(line, text));
}

} // namespace

std::optional<Tunable> tunableAt(const QTextCursor& cursor, bool outermost)
{
    std::optional<Tunable> found;
    for (const Tunable& literal : tunablesOn(cursor.block())) {
        if (literal.offset <= cursor.position() && cursor.position() <= literal.end() && !(outermost && found))
            found = literal;
    }
    return found;
}

QList<Chip> chipsAfter(const QTextBlock& line, const QRectF& text, const QTextCursor& cursor)
{
    const std::optional<Tunable> current = cursor.block() == line ? tunableAt(cursor, true) : std::nullopt;
    static const QRegularExpression geometry(
        R"(\b(normalize|cross|dot|length|reflect)\(|[=!]=)"); // Its vectors are no colors.
    const double side = std::round(text.height() * 0.8);
    QRectF box(std::round(text.right()) + 12, text.top() + std::round((text.height() - side) / 2), side, side);
    QList<Chip> chips;
    for (const Tunable& literal : current || line.text().contains("vec") ? tunablesOn(line) : QList<Tunable>()) {
        if ((literal.kind == Tunable::Kind::Color && !line.text().contains(geometry)) ||
            (current && current->offset == literal.offset)) {
            chips.append({literal, box});
            box.translate(side + 5, 0);
        }
    }
    return chips;
}

void paintChip(QPainter& painter, const Chip& chip)
{
    if (chip.literal.kind != Tunable::Kind::Color)
        return themedIcon(chip.literal.kind == Tunable::Kind::Pair ? "pad" : "slider", &Theme::accent)
            .paint(&painter, chip.box.adjusted(-1, -1, 1, 1).toRect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(currentTheme().dimText);
    painter.setBrush(colorOf(chip.literal.values, chip.literal.white));
    painter.drawRoundedRect(chip.box.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
}

QColor colorOf(const Numbers& values, double white)
{
    const auto level = [&](int channel) { return float(std::clamp(values[channel] / white, 0.0, 1.0)); };
    return QColor::fromRgbF(level(0), level(1), level(2));
}

} // namespace shaderscope
