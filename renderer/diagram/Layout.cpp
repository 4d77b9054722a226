#include "Layout.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QRegularExpression>

namespace shaderscope::diagram {
namespace {

constexpr std::array<double, ColumnCount> columnWidths{176, 222, 222, 190};
constexpr double columnGap = 46;
constexpr double boxGap = 14;
constexpr double headerHeight = 24;
constexpr double padding = 8;
constexpr double loopReach = 20; // Of an arrow that returns to its own column.
constexpr double tallestImage = 110;

/// Sets the text of one box, from its top left corner down.
class Typesetter {
public:
    explicit Typesetter(double width) : m_width(width) {}

    double height() const { return m_y; }

    PlacedRow header(const Box& box)
    {
        PlacedRow placed{{box.key, box.title, box.kind, box.help}, {0, 0, m_width, headerHeight}};
        constexpr double chevron = 20;
        const QString kind = box.exists ? box.kind : Text::tr("not yet");
        put(placed, box.title, Ink::Title, chevron, false, 3);
        if (chevron + advance(box.title, Ink::Title) + 6 + advance(kind, Ink::Kind) + padding <= m_width)
            put(placed, kind, Ink::Kind, chevron, true, 3);
        m_y = headerHeight;
        return placed;
    }

    PlacedRow row(const Row& row)
    {
        PlacedRow placed{row, {0, m_y, m_width, 0}};
        const double left = padding + (row.parent.isEmpty() ? 0 : 16);
        const QStringList lines = row.value.split('\n');
        const bool fitsBeside =
            lines.size() == 1 &&
            left + advance(row.label, Ink::Label) + 6 + advance(row.value, Ink::Value) + padding <= m_width;
        if (!row.image.isNull()) {
            m_y += std::min({tallestImage, (m_width - 2 * padding) * row.image.height() / row.image.width(),
                             row.key == "picture" ? tallestImage : 48}) +
                   8;
        } else {
            put(placed, row.label, row.look == Look::Heading ? Ink::Kind : Ink::Label, left, false,
                row.look == Look::Heading ? 1 : 0);
            m_y += fitsBeside || row.value.isEmpty() ? 0 : rowHeight - 4;
            for (const QString& line : lines) {
                put(placed, line, Ink::Value, left, true);
                m_y += rowHeight - 4;
            }
            m_y += 4;
        }
        for (const QString& line : wrapped(row.reason, m_width - left - padding)) {
            put(placed, line, Ink::Reason, left, false, -2);
            m_y += rowHeight - 4;
        }
        placed.rect.setBottom(m_y += row.reason.isEmpty() ? 0 : 3);
        return placed;
    }

private:
    double advance(const QString& text, Ink ink) const { return m_metrics[size_t(ink)].horizontalAdvance(text); }

    QStringList wrapped(const QString& text, double width) const
    {
        QStringList lines;
        for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
            if (lines.isEmpty() || advance(lines.last() + ' ' + word, Ink::Reason) > width)
                lines << word;
            else
                lines.last() += ' ' + word;
        }
        return lines;
    }

    /// Between `left` and the padding.
    void put(PlacedRow& placed, QString text, Ink ink, double left, bool alignRight, double lower = 0) const
    {
        static const QRegularExpression unprintable(R"([\p{Cc}\p{Zl}\p{Zp}\x{fffe}\x{ffff}])"); // XML forbids some.
        const double room = m_width - padding - left;
        if (advance(text.replace(unprintable, " "), ink) > room)
            text = m_metrics[size_t(ink)].elidedText(text, Qt::ElideRight, room);
        const double width = advance(text, ink);
        if (!text.isEmpty())
            placed.texts.append({{alignRight ? m_width - padding - width : left, m_y + 13 + lower}, text, ink});
    }

    double m_width;
    double m_y = 0;
    const std::array<QFontMetricsF, 5> m_metrics{QFontMetricsF(fontOf(Ink::Label)), QFontMetricsF(fontOf(Ink::Value)),
                                                 QFontMetricsF(fontOf(Ink::Title)), QFontMetricsF(fontOf(Ink::Kind)),
                                                 QFontMetricsF(fontOf(Ink::Reason))};
};

PlacedBox typeset(const Box& box, Arrangement& arrangement)
{
    Typesetter setter(columnWidths[box.column]);
    PlacedBox placed{box, {}, setter.header(box), {}, arrangement.collapsed.contains(box.key)};
    placed.box.rows.clear();
    const bool unfolded = arrangement.unfolded.contains(box.key);
    int folded = 0;
    for (const Row& row : placed.collapsed ? QList<Row>() : box.rows) {
        if (row.look != Look::Default)
            arrangement.shown.insert(row.key);
        const bool stays = arrangement.shown.contains(row.key);
        folded += stays ? 0 : 1;
        if (stays || unfolded)
            placed.rows << setter.row(row);
    }
    if (folded > 0) {
        placed.rows << setter.row(
            {box.key + " fold",
             fill(unfolded ? Text::tr("− hide %1 at default") : Text::tr("+ %1 at default"), folded),
             {},
             Text::tr("Values that are as WebGL starts with them are folded away."),
             Look::Fold});
    }
    placed.rect = {0, 0, columnWidths[box.column], setter.height() + (placed.rows.isEmpty() ? 0 : 3)};
    return placed;
}

void moveBox(PlacedBox& box, QPointF to)
{
    const auto moveRow = [to](PlacedRow& row) {
        row.rect.translate(to);
        for (PlacedText& text : row.texts)
            text.baseline += to;
    };
    box.rect.translate(to);
    moveRow(box.header);
    std::ranges::for_each(box.rows, moveRow);
}

/// Where an arrow can touch a row or a box.
struct Anchor {
    QRectF box;
    double y = 0;
};

/// The rows of a collapsed box are reached at its header.
void addAnchors(const Box& box, const PlacedBox& placed, QHash<QString, Anchor>& anchors)
{
    const Anchor header{placed.rect, placed.header.rect.center().y()};
    anchors.insert(box.key, header);
    for (const Row& row : box.rows)
        anchors.insert(row.key, header);
    for (const PlacedRow& row : placed.rows)
        anchors[row.row.key].y = row.rect.top() + rowHeight / 2;
}

QPainterPath routeOf(const Anchor& from, const std::optional<Anchor>& to)
{
    const bool goesRight = to && to->box.left() > from.box.right();
    const bool crosses = goesRight || (to && to->box.right() < from.box.left());
    const bool leavesRight = crosses ? goesRight : to.has_value();
    const double outwards = leavesRight ? 1 : -1;
    const QPointF start(leavesRight ? from.box.right() : from.box.left(), from.y);
    QPainterPath path(start);
    if (!to) {
        path.lineTo(start + QPointF(outwards * loopReach, 0));
        return path;
    }
    const QPointF end(leavesRight == crosses ? to->box.left() : to->box.right(), to->y);
    constexpr double head = 8; // The last stretch is level, so that the arrowhead sits straight on it.
    const QPointF neck = end + QPointF(crosses ? -outwards * head : outwards * head, 0);
    const double bend = crosses ? (start.x() + neck.x()) / 2
                                : outwards * (std::max(outwards * start.x(), outwards * end.x()) + loopReach);
    path.cubicTo({bend, start.y()}, {bend, neck.y()}, neck);
    path.lineTo(end);
    return path;
}

} // namespace

QFont fontOf(Ink ink)
{
    static const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    QFont font = ink == Ink::Value ? fixed : QFont();
    font.setStyleHint(ink == Ink::Value ? QFont::Monospace : QFont::SansSerif);
    font.setPixelSize(ink == Ink::Title ? 12 : ink == Ink::Kind ? 10 : 11);
    font.setBold(ink == Ink::Title);
    font.setHintingPreference(QFont::PreferVerticalHinting); // So that widths hold at every zoom.
    return font;
}

Layout layOut(const Figure& figure, Arrangement& arrangement)
{
    Layout layout;
    QHash<QString, Anchor> anchors;
    // Many arrows need wider gaps to stay apart. They widen in large steps, so that an edit seldom does it.
    const double gap = columnGap * double(std::min<qsizetype>(1 + figure.links.size() / 28, 3));
    // Data comes last, so that each of its boxes can lie level with the row that binds it.
    for (const Column column : {Bindings, Shaders, Output, Data}) {
        QList<Box> boxes = figure.boxes;
        boxes.removeIf([&](const Box& box) { return box.column != column; });
        // Boxes that were there before keep their order; new ones take the places between them.
        QList<Box> known = boxes;
        known.removeIf([&](const Box& box) { return !arrangement.tops.contains(box.key); });
        std::ranges::stable_sort(known, {}, [&](const Box& box) { return arrangement.tops.value(box.key); });
        const double left =
            std::accumulate(columnWidths.begin(), columnWidths.begin() + column,
                            gap * double(std::min(column, Shaders)) + (column == Output ? columnGap : 0));
        double free = 0;
        for (const Box& listed : std::as_const(boxes)) {
            const Box box = arrangement.tops.contains(listed.key) ? known.takeFirst() : listed;
            PlacedBox& placed = layout.boxes.emplaceBack(typeset(box, arrangement));
            const auto binder = std::ranges::find_if(
                figure.links, [&](const Link& link) { return link.to == box.key && link.from != "arrayBuffer"; });
            const double level =
                column == Data && binder != figure.links.end() ? anchors.value(binder->from).y - headerHeight / 2 : 0;
            // A column of data is the tallest, so it may rise above its rows sooner than hang below them.
            const double top = std::max(free, arrangement.tops.value(box.key, level - 24 * double(boxes.size() - 1)));
            arrangement.tops[box.key] = top;
            free = top + placed.rect.height() + boxGap;
            moveBox(placed, arrangement.dragged.value(box.key, {left, top}));
            addAnchors(box, placed, anchors);
            layout.bounds |= placed.rect;
        }
    }
    for (const Link& link : figure.links) {
        const auto to = anchors.constFind(link.to);
        layout.arrows.append(
            {link, routeOf(anchors.value(link.from), to == anchors.cend() ? std::nullopt : std::optional(*to))});
        layout.bounds |= layout.arrows.last().path.boundingRect();
    }
    layout.bounds += QMarginsF(12, 12, 12, 12);
    return layout;
}

} // namespace shaderscope::diagram
