// Where the boxes and arrows of a figure lie. It needs fonts, and so a QGuiApplication.
// Boxes stand in columns and every link stays in one gap between them, so no arrow can pass through a box.
#pragma once

#include "Figure.h"

#include <QFont>
#include <QPainterPath>
#include <QSet>

namespace shaderscope::diagram {

/// What the user did to the figure, and what keeps it still from one layout to the next.
struct Arrangement {
    QSet<QString> collapsed; ///< Boxes.
    QSet<QString> unfolded;  ///< Boxes that show their defaults.
    QHash<QString, QPointF> dragged;

    QHash<QString, double> tops; ///< Boxes stay where they were, unless one above has grown.
    QSet<QString> shown;         ///< Rows stay when they return to their default.
    void forgetPlaces()
    {
        tops.clear();
        shown.clear();
    }
};

enum class Ink { Label, Value, Title, Kind, Reason };

struct PlacedText {
    QPointF baseline;
    QString text;
    Ink ink = Ink::Label;
    bool operator==(const PlacedText&) const = default;
};

struct PlacedRow {
    Row row;
    QRectF rect;
    QList<PlacedText> texts;
    bool operator==(const PlacedRow&) const = default;
};

struct PlacedBox {
    Box box; ///< Without rows.
    QRectF rect;
    PlacedRow header; ///< Its key is the box's.
    QList<PlacedRow> rows;
    bool collapsed = false;
};

struct Arrow {
    Link link;
    QPainterPath path;
    bool operator==(const Arrow&) const = default;
};

struct Layout {
    QList<PlacedBox> boxes;
    QList<Arrow> arrows;
    QRectF bounds; ///< With a margin.
};

constexpr double rowHeight = 18;

QFont fontOf(Ink ink);

Layout layOut(const Figure& figure, Arrangement& arrangement);

} // namespace shaderscope::diagram
