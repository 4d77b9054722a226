// A vertex table for a QTableView. Its stored values can be edited.
#pragma once

#include "VertexColumns.h"

#include <QAbstractTableModel>

namespace shaderscope {

class VertexModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(const VertexTable& table);
    /// Shows the stored values of an edit at once, ahead of the read-back.
    void takeBuffers(const Session& session);
    const VertexTable& table() const { return m_table; }
    /// Null for the first columns, which hold no values.
    const VertexColumn* columnAt(int section) const
    {
        return section < fixedColumns ? nullptr : &m_columns[section - fixedColumns];
    }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size()) + fixedColumns;
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void edited(const QString& buffer, const shaderscope::Result<shaderscope::Blob>& bytes);

private:
    static constexpr int fixedColumns = 2; ///< The vertex and its marks.

    void announceValues();

    VertexTable m_table;
    QList<VertexColumn> m_columns;
    int m_rows = 0;
};

} // namespace shaderscope
