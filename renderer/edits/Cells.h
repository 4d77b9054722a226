// Bytes seen as a table of typed numbers, and edits of that table.
#pragma once

#include "Session.h"

namespace shaderscope {

struct CellColumn {
    int offset = 0; ///< Within a row.
    DataType type = DataType::Float;
    QString title;
    qsizetype attribute = -1; ///< Of the vertex array that reads it.
    bool operator==(const CellColumn&) const = default;
};

/// A cell counts along each row, then down.
struct CellLayout {
    int rowBytes = 4;
    QList<CellColumn> columns;

    /// Evenly, with no titles.
    static CellLayout of(DataType type, int columns);

    qint64 rowsIn(const Blob& data) const { return (data.size() + rowBytes - 1) / rowBytes; }
    qint64 offsetOf(qint64 cell) const
    {
        return cell / columns.size() * rowBytes + columns[cell % columns.size()].offset;
    }
    DataType typeOf(qint64 cell) const { return columns[cell % columns.size()].type; }
    /// Nothing for a cell past the end.
    std::optional<double> read(const Blob& data, qint64 cell) const;
    /// Empty for a cell past the end.
    QByteArray textOf(const Blob& data, qint64 cell) const;
    bool operator==(const CellLayout&) const = default;
};

/// A row for each vertex of the attributes that read the buffer, or for each primitive where it holds `draw`'s indices.
/// Numbers have the buffer's own type, unless the attributes read several.
CellLayout layoutOf(const Buffer& buffer, const VertexArray& array, const Draw* draw, int columnsOtherwise);

/// Writes values from a cell on, and grows the bytes as needed. With `width`, it goes to the next row after that many.
/// Fails, naming the row and the column, when one does not fit its type.
Result<Blob> withCells(const Blob& data, const CellLayout& layout, qint64 firstCell, const Numbers& values,
                       int width = 0);

/// `array` and `draw` are the ones to show a buffer with: the given draw's if it reads the buffer, else the first that
/// do.
struct Readers {
    VertexArray array;
    const Draw* draw = nullptr;
};
Readers readersOf(const Session& session, const QString& buffer, int preferredStep);

} // namespace shaderscope
