// Numbers as people have them: a JavaScript or C array, cells copied from a spreadsheet, or a CSV file.
#pragma once

#include "Result.h"
#include "Uniform.h"

#include <QStringList>

namespace shaderscope {

struct NumberTable {
    Numbers values;  ///< Row after row.
    int columns = 0; ///< How many each row has, or 0 when the rows differ.
};

/// A failure names the line and the text that is no number, or that could be read in two ways.
Result<NumberTable> parseNumbers(const QString& text);

/// One line of CSV with its line break. A spreadsheet reads each cell as text or as a number, never as a formula.
QByteArray csvLine(const QStringList& cells);

} // namespace shaderscope
