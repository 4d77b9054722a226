#include "CellTable.h"

#include "Background.h"
#include "Controls.h"
#include "Limits.h"
#include "NumberText.h"
#include "Theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace shaderscope {

void TypingDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (!editor->isVisible())
        QStyledItemDelegate::setEditorData(editor, index);
}

void CellModel::present(const Blob& bytes, const CellLayout& layout)
{
    const int rows = int(std::min<qint64>(layout.rowsIn(bytes), limits::tableRows));
    if (layout != m_layout) {
        beginResetModel();
        m_bytes = bytes;
        m_layout = layout;
        m_rows = rows;
        endResetModel();
        return;
    }
    if (std::exchange(m_bytes, bytes).identity() == bytes.identity() && rows == m_rows)
        return;
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (rows > 0)
        emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
}

Qt::ItemFlags CellModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags;
}

QVariant CellModel::data(const QModelIndex& index, int role) const
{
    const CellColumn& column = m_layout.columns[index.column()];
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole && column.attribute >= 0)
        return currentTheme().ofAttribute(column.attribute);
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    return QString::fromLatin1(m_layout.textOf(m_bytes, cellOf(index)));
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? QVariant(section) : QVariant();
    const CellColumn column = m_layout.columns.value(section);
    if (role == Qt::ToolTipRole)
        return plainToolTip(
            fill(tr("%1 %2, at byte %3 of its row"), column.title, nameOf(column.type), column.offset).trimmed());
    return role != Qt::DisplayRole  ? QVariant()
           : column.title.isEmpty() ? fill("+%1", column.offset)
                                    : column.title.section('.', -1);
}

bool CellModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    // A cell holds one number, so a comma in it can only be a decimal one.
    const Result<Blob> bytes = parseNumbers(value.toString().replace(',', '.')).and_then([&](const NumberTable& typed) {
        return typed.values.size() == 1 ? withCells(m_bytes, m_layout, cellOf(index), typed.values)
                                        : failure(tr("A cell takes one number."));
    });
    emit edited(bytes);
    return bytes.has_value();
}

CellTable::CellTable(const QString& name) : m_model(new CellModel(this))
{
    setObjectName(name);
    setModel(m_model);
    setUpTable(*this);
    setSelectionMode(ContiguousSelection);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("-0.000") + 8);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

std::optional<std::pair<int, int>> CellTable::selectedRows() const
{
    const QItemSelection ranges = selectionModel()->selection();
    return ranges.isEmpty() ? std::nullopt : std::optional(std::pair(ranges.first().top(), ranges.first().bottom()));
}

void CellTable::paste()
{
    const QItemSelection ranges = selectionModel()->selection();
    const bool whole = ranges.isEmpty() || (ranges.first().height() == m_model->rowCount() &&
                                            ranges.first().width() == m_model->columnCount());
    const QModelIndex corner = whole ? QModelIndex() : QModelIndex(ranges.first().topLeft());
    const Blob before = m_model->bytes();
    const auto pasted = resultInBackground(
        this, tr("Reading the numbers…"), Cancel::Allowed,
        [text = QApplication::clipboard()->text(), layout = m_model->cells(), bytes = whole ? Blob() : before,
         first = whole ? 0 : m_model->cellOf(corner), whole] {
            return parseNumbers(text).and_then([&](const NumberTable& table) {
                // A block of cells keeps its shape; longer rows run on through the table.
                const bool isBlock = !whole && first % layout.columns.size() + table.columns <= layout.columns.size();
                return withCells(bytes, layout, first, table.values, isBlock ? table.columns : 0)
                    .map([&](const Blob& result) {
                        return std::pair(result, table.columns < table.values.size() ? table.columns : 0);
                    });
            });
        });
    if (!pasted || m_model->bytes() != before)
        return;
    if (*pasted && whole)
        emit replacedWith((*pasted)->second);
    emit m_model->edited(pasted->map([](const std::pair<Blob, int>& result) { return result.first; }));
}

void CellTable::copy()
{
    const QItemSelectionRange range = selectionModel()->selection().value(0);
    if (!range.isValid())
        return;
    const QRect cells(range.left(), range.top(), range.width(), range.height());
    const auto text = resultInBackground(
        this, tr("Copying…"), Cancel::Allowed, [cells, layout = m_model->cells(), bytes = m_model->bytes()] {
            QByteArray lines;
            for (qint64 row = cells.top(); row <= cells.bottom(); ++row) {
                for (int column = cells.left(); column <= cells.right(); ++column)
                    lines += layout.textOf(bytes, row * layout.columns.size() + column) +
                             (column < cells.right() ? '\t' : '\n');
            }
            return QString::fromLatin1(lines);
        });
    if (text)
        QApplication::clipboard()->setText(*text);
}

void CellTable::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste))
        paste();
    else if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTableView::keyPressEvent(event);
}

void setUpTable(QTableView& table)
{
    table.setItemDelegate(new TypingDelegate(&table));
    QList<QKeySequence> keys{Qt::Key_F2};
    for (const auto use : {QKeySequence::Copy, QKeySequence::Paste, QKeySequence::Cut, QKeySequence::SelectAll})
        keys += QKeySequence::keyBindings(use);
    claimKeys(table, keys);
    table.setWordWrap(false);
    table.setMinimumSize(1, 1);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.horizontalHeader()->setHighlightSections(false);
    QHeaderView* rows = table.verticalHeader();
    rows->setHighlightSections(false);
    rows->setMinimumSectionSize(1);
    rows->setDefaultSectionSize(table.fontMetrics().height() + 6);
    rows->setSectionResizeMode(QHeaderView::Fixed);
    rows->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A header keeps 8 bytes for each row that it ever had, until its state is replaced.
    QObject::connect(
        rows, &QHeaderView::sectionCountChanged, rows,
        [rows, most = 0]() mutable {
            constexpr int manyRows = 100'000;
            most = std::max(most, rows->count());
            if (most > manyRows && rows->count() < most / 4) {
                most = rows->count();
                rows->restoreState(rows->saveState());
            }
        },
        Qt::QueuedConnection);
}

} // namespace shaderscope
