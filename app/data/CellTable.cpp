#include "CellTable.h"

#include "Background.h"
#include "Limits.h"
#include "NumberText.h"
#include "Theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace shaderscope {

namespace {

/// A table that follows an animation changes all the time, which must not wipe out what is being typed.
class TypingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (!editor->isVisible())
            QStyledItemDelegate::setEditorData(editor, index);
    }
};

} // namespace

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
    const std::optional<double> value = m_layout.read(m_bytes, cellOf(index));
    return value ? QString::fromLatin1(elementText(column.type, *value)) : QString();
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
    const auto pasted = resultInBackground(this, tr("Reading the numbers…"), Cancel::Allowed,
                                           [text = QApplication::clipboard()->text()] { return parseNumbers(text); });
    if (!pasted)
        return;
    const Result<Blob> bytes = pasted->and_then([&](const NumberTable& table) {
        if (whole)
            return withCells({}, m_model->cells(), 0, table.values);
        // A block of cells keeps its shape; longer rows run on through the table.
        const bool isBlock = corner.column() + table.columns <= m_model->columnCount();
        return withCells(m_model->bytes(), m_model->cells(), m_model->cellOf(corner), table.values,
                         isBlock ? table.columns : 0);
    });
    if (bytes && whole && (*pasted)->columns < (*pasted)->values.size())
        emit replacedWith((*pasted)->columns);
    emit m_model->edited(bytes);
}

void CellTable::copy() const
{
    const QItemSelectionRange range = selectionModel()->selection().value(0);
    QString text;
    for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
        for (int column = range.left(); column <= range.right(); ++column)
            text += m_model->index(row, column).data().toString() + (column < range.right() ? '\t' : '\n');
    }
    QApplication::clipboard()->setText(text);
}

bool CellTable::event(QEvent* event)
{
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !(key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Paste) ||
                  key->matches(QKeySequence::SelectAll) || key->matches(QKeySequence::Cut) || key->key() == Qt::Key_F2))
        return QTableView::event(event);
    event->accept(); // Or the window would give these keys to the code editor.
    return true;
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
}

} // namespace shaderscope
