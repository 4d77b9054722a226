// What the state diagram says: boxes of rows, and the links between them. It has no geometry.
#pragma once

#include "Finding.h"

#include <QImage>

namespace shaderscope::diagram {

/// In the order that data flows.
enum Column { Data, Bindings, Shaders, Output, ColumnCount };

enum class Look {
    Plain,
    Changed, ///< It differs from WebGL's default.
    Default, ///< It folds away.
    Heading,
    Fold ///< Shows or hides the box's defaults.
};

struct Row {
    QString key; ///< Unique in the figure, and the same after an edit.
    QString label;
    QString value; ///< May have several lines.
    QString help;
    Look look = Look::Plain;
    std::optional<FieldRef> field; ///< What it shows of the session.
    bool editable = true;          ///< With a field: whether it is edited in place, and not in an inspector.
    QString parent;                ///< The key of the row that it is a detail of.
    qsizetype attribute = -1;      ///< Its index in the vertex array, which gives it a color.
    QImage image;
    bool ruled = false; ///< A line parts it from the row above.
    std::optional<Severity> fault;
    QString reason; ///< Of a fault; each is spelled out at one row only.
    bool operator==(const Row&) const = default;
};

struct Box {
    QString key;
    Column column = Data;
    QString kind; ///< "buffer".
    QString title;
    QString help;
    std::optional<ObjectRef> object;
    std::optional<ShaderRef> shader;
    bool exists = true; ///< Else no call has made it yet.
    QList<Row> rows;
    bool operator==(const Box&) const = default;
};

struct Link {
    QString from;          ///< A row.
    QString to;            ///< A box or a row. Empty where it leads nowhere.
    bool byNumber = false; ///< A reference such as a sampler's, and not a binding.
    qsizetype attribute = -1;
    bool broken = false;
    bool operator==(const Link&) const = default;
};

struct Figure {
    QList<Box> boxes; ///< Those of one column are in order from the top.
    QList<Link> links;
    bool operator==(const Figure&) const = default;
};

/// The keys of the rows and boxes that links join to this one, however far up or down. It is among them.
QSet<QString> chainOf(const Figure& figure, const QString& key);

/// The keys of the rows and boxes that are new or hold another value.
QSet<QString> changesBetween(const Figure& before, const Figure& after);

/// A line for each box and row.
QString plainTextOf(const Figure& figure);

} // namespace shaderscope::diagram
