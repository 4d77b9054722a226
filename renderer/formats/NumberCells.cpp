// Reads the numbers of a table: passes over its title and header, and settles what its commas and points mean.
#include "CsvRows.h"
#include "NumberReading.h"

#include <QRegularExpression>

#include <span>

namespace shaderscope {
namespace {

struct CellPlace {
    int line = 0; ///< 0 for no cell.
    QStringView text;
    explicit operator bool() const { return line != 0; }
};

/// The first cells that have a comma, or a point.
struct MarkUses {
    CellPlace decimal;  ///< As in 0,5, where it can only be a decimal mark.
    CellPlace doubtful; ///< As in 1,234, where it could group thousands.

    void add(CellPlace cell, qsizetype mark)
    {
        const QStringView whole = cell.text.first(mark).mid(cell.text[0].isDigit() ? 0 : 1);
        const bool groups = cell.text.size() - mark == 4 && !whole.isEmpty() && whole.size() <= 3 && whole[0] != u'0' &&
                            std::ranges::all_of(cell.text.last(3), [](QChar c) { return c.isDigit(); });
        if (CellPlace& first = groups ? doubtful : decimal; !first)
            first = cell;
    }
    CellPlace any() const { return decimal ? decimal : doubtful; }
};

/// Words, as opposed to a mistyped number, a spreadsheet's error or a piece of code, which must not be passed over.
bool isHeadingCell(QStringView cell)
{
    static const QRegularExpression words(R"(^(\d+D\b|\d+\s\p{L}{3}|[^-+.=\d\x{2212}].*\p{L}|\p{L}|#$))",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression value(
        R"(^(nan|inf|infinity|null|true|false|n/a|#n/a|#\S+[!?])$|=\s*[\[{]|[\[{(]\s*[-+.\d][^\]})]*$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = cell.toString();
    return text.contains(words) && !text.contains(value);
}

class CellReader {
public:
    explicit CellReader(QStringView text) : m_rows(text) {}

    Result<NumberTable> read()
    {
        while (m_rows.next()) {
            std::span<const QStringView> cells(m_rows.cells().constData(), m_rows.cells().size());
            while (!cells.empty() && cells.back().isEmpty())
                cells = cells.first(cells.size() - 1);
            const auto indent = size_t(std::ranges::find_if_not(cells, &QStringView::isEmpty) - cells.begin());
            cells = cells.subspan(indent);
            if (cells.empty() || (m_values.isEmpty() && passHeading(cells)))
                continue;
            if (m_labelled)
                break;
            if (const Result<> row = checkShape(indent, cells.size()).and_then([&] { return readRow(cells); }); !row)
                return failure(row.error());
        }
        if (m_labelled)
            return notANumber(m_labelled.line, m_labelled.text);
        return checkMarks().map([&] { return NumberTable{m_values, m_lengths.columns()}; });
    }

private:
    struct RowShape {
        size_t indent = 0;
        size_t filled = 0;
        qsizetype cells = 0;
    };

    /// A row that starts with words and goes on with numbers is a title only if a header follows it.
    bool passHeading(std::span<const QStringView> cells)
    {
        if (!isHeadingCell(cells.front()))
            return false;
        const bool words =
            std::ranges::all_of(cells, [](QStringView cell) { return cell.isEmpty() || isHeadingCell(cell); });
        if (words)
            m_labelled = {};
        else if (!m_labelled)
            m_labelled = {m_rows.line(), cells.front()};
        m_headerCells = m_rows.cells().size();
        return true;
    }

    /// Columns that are empty throughout are a margin. A gap in one row would shift all the numbers after it.
    Result<> checkShape(size_t indent, size_t filled)
    {
        const RowShape shape{indent, filled, m_rows.cells().size()};
        if (m_values.isEmpty())
            m_first = shape;
        if (indent != m_first.indent || (shape.cells == m_first.cells && filled != m_first.filled))
            return refuseGap();
        return {};
    }

    Result<> refuseGap() const
    {
        return refuseNumbers(Text::tr("Line %1: a cell is empty in \"%2\", or in the rows above. Give each a number."),
                             m_rows.line(), m_rows.text());
    }

    Result<> readRow(std::span<const QStringView> cells)
    {
        const bool commas = m_rows.separator() == u',' && !m_rows.separatorIsDeclared();
        for (const QStringView text : cells) {
            if (text.isEmpty())
                return refuseGap();
            const CellPlace cell{m_rows.line(), text};
            const std::optional<double> value = readNumber(text);
            if (!value)
                return notANumber(cell.line, text);
            if (commas && hasLeadingZero(text) && text.data() > m_rows.text().data() && text.data()[-1] == u',')
                return refuseNumbers(
                    Text::tr("Line %1: the comma before \"%2\" could separate two numbers or be part of one. "
                             "Write decimals with a point, and no thousands separators or leading zeros."),
                    cell.line, text);
            const auto mark = std::ranges::find_if(text, [](QChar c) { return c == u'.' || c == u','; });
            if (mark != text.end())
                (*mark == u'.' ? m_points : m_commas).add(cell, mark - text.begin());
            m_values.append(*value);
        }
        m_lengths.endRow(m_values.size());

        // One column with decimal commas looks just like two columns of whole numbers.
        const auto plain = [](QChar c) { return !c.isSpace() && !QStringView(u".\"xX").contains(c); };
        m_mayBeOneColumn = m_mayBeOneColumn && commas && m_headerCells < 2 && m_rows.cells().size() <= 2 &&
                           cells.size() == size_t(m_rows.cells().size()) &&
                           (cells.size() == 1 || cells[1][0].isDigit()) && std::ranges::all_of(m_rows.text(), plain);
        if (cells.size() == 2 && !m_pair)
            m_pair = {m_rows.line(), m_rows.text()};
        return {};
    }

    Result<> checkMarks() const
    {
        if (m_mayBeOneColumn && m_pair)
            return refuseNumbers(Text::tr("Line %1: \"%2\" could be two numbers, or one with a decimal comma. "
                                          "Put a space after the comma, or write a decimal point."),
                                 m_pair.line, m_pair.text);
        if (m_commas.decimal && m_points.decimal)
            return refuseNumbers(
                Text::tr("Line %1: \"%2\" has a decimal comma, but other numbers have a point. Use one of the two."),
                m_commas.decimal.line, m_commas.decimal.text);

        // Spreadsheets separate with semicolons where the decimal mark is a comma.
        const bool semicolons = m_rows.separator() == u';';
        CellPlace doubt;
        if (m_commas.doubtful && !m_commas.decimal && (!semicolons || m_points.any()))
            doubt = m_commas.doubtful;
        else if (m_points.doubtful && !m_points.decimal && (semicolons || m_commas.any()))
            doubt = m_points.doubtful;
        if (doubt)
            return refuseNumbers(Text::tr("Line %1: \"%2\" could have a decimal mark or a thousands separator. "
                                          "Remove the separator, or write one more decimal."),
                                 doubt.line, doubt.text);
        return {};
    }

    CsvRows m_rows;
    Numbers m_values;
    RowLengths m_lengths;
    RowShape m_first;
    qsizetype m_headerCells = 0;
    CellPlace m_labelled;
    MarkUses m_commas;
    MarkUses m_points;
    bool m_mayBeOneColumn = true;
    CellPlace m_pair;
};

} // namespace

Result<NumberTable> parseNumberCells(QStringView text)
{
    return CellReader(text).read();
}

} // namespace shaderscope
