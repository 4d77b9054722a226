// The columns of a vertex table, described once for the window, the terminal, CSV and JSON.
#pragma once

#include "VertexTable.h"

namespace shaderscope {

struct VertexColumn {
    enum class Group { Stored, Input, Output, Derived };

    Group group = Group::Stored;
    QString name;
    DataType type = DataType::Float;
    int components = 4;
    qsizetype source = 0; ///< Into the table's inputs or outputs. Derived: 0 is NDC and 1 the window position.

    /// Empty where there is no value.
    Numbers valuesAt(const VertexTable& table, qint64 vertex) const;
    /// "a_color stored", "gl_Position".
    QString title() const;
    bool operator==(const VertexColumn&) const = default;
};

/// In the order that data flows. Without a capture there are only the stored values.
QList<VertexColumn> columnsOf(const VertexTable& table);

/// What is notable about a row, in words: restart, clipped, NaN, and how the triangle that it completes faces.
QStringList marksAt(const VertexTable& table, int row);

} // namespace shaderscope
