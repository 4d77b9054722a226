// Splits CSV, or cells copied from a spreadsheet, into rows of cells.
#pragma once

#include <QList>
#include <QStringView>

namespace shaderscope {

/// The separator is the one that a first line of `sep=;` declares, or else the one in the last row of numbers.
class CsvRows {
public:
    /// Lines end in \n. The text must outlive this.
    explicit CsvRows(QStringView text);

    /// Goes to the next row, if there is one.
    bool next();

    /// Without the spaces and quotes around them.
    const QList<QStringView>& cells() const { return m_cells; }
    /// Where the row starts, counted from 1.
    int line() const { return m_line; }
    QStringView text() const { return m_row; }
    QChar separator() const { return m_separator; }
    bool separatorIsDeclared() const { return m_declared; }

private:
    void addCell(QStringView cell);

    QStringView m_rest;
    QStringView m_row;
    QList<QStringView> m_cells;
    QChar m_separator;
    bool m_declared = false;
    int m_line = 0;
    int m_nextLine = 1;
};

} // namespace shaderscope
