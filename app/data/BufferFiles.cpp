#include "BufferFiles.h"

#include "Files.h"
#include "NumberText.h"

#include <QFileInfo>

namespace shaderscope {
namespace {

bool holdsText(const QString& path)
{
    return QStringList{"csv", "tsv", "txt", "json", "js", "c", "h"}.contains(QFileInfo(path).suffix().toLower());
}

} // namespace

Result<Blob> importBuffer(const QString& path, const CellLayout& layout)
{
    return readFile(path).and_then([&](const QByteArray& bytes) -> Result<Blob> {
        if (!holdsText(path))
            return Blob(bytes);
        return parseNumbers(decodeText(bytes)).and_then([&](const NumberTable& table) {
            return withCells({}, layout, 0, table.values);
        });
    });
}

Result<> exportBuffer(const QString& path, const Blob& bytes, const CellLayout& layout)
{
    if (!holdsText(path))
        return writeFile(path, bytes.bytes());
    QStringList cells;
    for (const CellColumn& column : layout.columns)
        cells.append(column.title.isEmpty() ? fill("byte_%1", column.offset) : column.title);
    QByteArray text = csvLine(cells);
    for (qint64 row = 0; row < layout.rowsIn(bytes); ++row) {
        cells.clear();
        for (qint64 cell = row * layout.columns.size();
             cells.size() < layout.columns.size() && layout.read(bytes, cell); ++cell)
            cells.append(QString::fromLatin1(layout.textOf(bytes, cell)));
        text += csvLine(cells);
    }
    return writeFile(path, text);
}

} // namespace shaderscope
