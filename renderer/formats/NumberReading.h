// What the two readers behind parseNumbers() share.
#pragma once

#include "NumberText.h"

namespace shaderscope {

/// A JavaScript, C or GLSL array. Lines end in \n.
Result<NumberTable> parseNumberArray(QStringView text);

/// CSV, or cells copied from a spreadsheet. Lines end in \n.
Result<NumberTable> parseNumberCells(QStringView text);

/// A finite decimal or hexadecimal number, with an optional sign and C suffix. A comma counts as a decimal point.
std::optional<double> readNumber(QStringView text);

/// As in 010, which is 8 in C.
bool hasLeadingZero(QStringView number);

/// `pattern` has %1 for the line and %2 for the text, which is shortened.
tl::unexpected<QString> refuseNumbers(const QString& pattern, int line, QStringView text);
tl::unexpected<QString> notANumber(int line, QStringView text);

/// Finds whether rows are of one length.
class RowLengths {
public:
    /// Ends a row after `total` values in all. An empty row does not count.
    void endRow(qsizetype total)
    {
        if (total == m_total)
            return;
        const int length = int(total - std::exchange(m_total, total));
        m_columns = ++m_rows == 1 || length == m_columns ? length : 0;
    }
    int rows() const { return m_rows; }
    int columns() const { return m_columns; }

private:
    qsizetype m_total = 0;
    int m_rows = 0;
    int m_columns = 0;
};

} // namespace shaderscope
