// An editable table of the typed numbers in some bytes, of any length.
#pragma once

#include "Cells.h"

#include <QAbstractTableModel>
#include <QStyledItemDelegate>
#include <QTableView>

namespace shaderscope {

/// A table that follows an animation changes all the time, which must not wipe out what is being typed.
class TypingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
};

class CellModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(const Blob& bytes, const CellLayout& layout);
    const Blob& bytes() const { return m_bytes; }
    const CellLayout& cells() const { return m_layout; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_layout.columns.size());
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    qint64 cellOf(const QModelIndex& index) const { return qint64(index.row()) * columnCount() + index.column(); }

signals:
    /// The new bytes, or why what was typed or pasted was refused. The model changes only when they are presented.
    void edited(const shaderscope::Result<shaderscope::Blob>& bytes);

private:
    Blob m_bytes;
    CellLayout m_layout = CellLayout::of(DataType::Float, 1);
    int m_rows = 0;
};

class CellTable : public QTableView {
    Q_OBJECT

public:
    explicit CellTable(const QString& name);

    CellModel& cellModel() const { return *m_model; }
    /// Over the cells from the current one on; in place of all of them when none or all are selected.
    void paste();
    /// The first and the last selected row, or nothing.
    std::optional<std::pair<int, int>> selectedRows() const;

signals:
    /// Pasted text replaced everything, and had rows of this length.
    void replacedWith(int columns);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void copy();

    CellModel* m_model;
};

/// Rows of one height, so that a million cost no more than a hundred.
void setUpTable(QTableView& table);

} // namespace shaderscope
