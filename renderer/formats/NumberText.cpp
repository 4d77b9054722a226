#include "NumberText.h"

#include "Files.h"
#include "NumberReading.h"

#include <QVarLengthArray>

#include <charconv>
#include <cmath>

namespace shaderscope {
namespace {

/// Code has a comment, or ends with a bracket. A table can have brackets too, but only above its numbers.
bool looksLikeCode(QStringView text)
{
    for (qsizetype at = text.indexOf(u'/'); at >= 0; at = text.indexOf(u'/', at + 1)) {
        const QStringView pair = text.mid(at, 2);
        if (pair == u"/*" || (pair == u"//" && !text.first(at).endsWith(u':')))
            return true;
    }
    while (!text.isEmpty() && (text.back().isSpace() || text.back() == u';' || text.back() == u','))
        text.chop(1);
    return std::ranges::any_of(text.sliced(text.lastIndexOf(u'\n') + 1),
                               [](QChar c) { return c == u']' || c == u'}' || c == u')'; });
}

} // namespace

std::optional<double> readNumber(QStringView text)
{
    const bool negative = text.startsWith(u'-') || text.startsWith(u'\u2212');
    QVarLengthArray<char, 64> digits;
    for (const QChar c : text.sliced(negative || text.startsWith(u'+') ? 1 : 0))
        digits.append(c == u',' ? '.' : c.toLatin1());
    if (digits.isEmpty() || digits[0] == '-')
        return std::nullopt;

    double value = 0;
    std::from_chars_result read{};
    const bool hex = digits.size() > 2 && digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'X');
    if (hex) {
        quint64 whole = 0;
        read = std::from_chars(digits.cbegin() + 2, digits.cend(), whole, 16);
        value = double(whole);
    } else {
        read = std::from_chars(digits.cbegin(), digits.cend(), value);
    }
    const std::string_view suffix(read.ptr, digits.cend());
    const bool known =
        suffix.empty() || suffix == "f" || suffix == "F" || (!negative && (suffix == "u" || suffix == "U"));
    if (read.ec != std::errc() || !known || !std::isfinite(value))
        return std::nullopt;
    return negative ? -value : value;
}

bool hasLeadingZero(QStringView number)
{
    return number.size() > 1 && number[0] == u'0' && number[1].isDigit();
}

tl::unexpected<QString> refuseNumbers(const QString& pattern, int line, QStringView text)
{
    constexpr int longest = 40;
    return failure(fill(pattern, line, text.left(longest).toString() + (text.size() > longest ? "…" : "")));
}

tl::unexpected<QString> notANumber(int line, QStringView text)
{
    return refuseNumbers(Text::tr("Line %1: \"%2\" is not a plain number, such as -1234.5."), line, text);
}

Result<NumberTable> parseNumbers(const QString& text)
{
    QString plain = text.sliced(text.startsWith(QChar::ByteOrderMark) ? 1 : 0);
    plain = withLineFeeds(plain);
    Result<NumberTable> table = looksLikeCode(plain) ? parseNumberArray(plain) : parseNumberCells(plain);
    if (table && table->values.isEmpty())
        return failure(Text::tr("There are no numbers in the text."));
    return table;
}

QByteArray csvLine(const QStringList& cells)
{
    QStringList written;
    for (QString cell : cells) {
        const QStringView start = QStringView(cell).trimmed().left(1);
        if (!start.isEmpty() && QStringView(u"=+-@").contains(start)) {
            bool number = false;
            if (const double value = cell.toDouble(&number); !number || !std::isfinite(value))
                cell.prepend('\'');
        }
        if (std::ranges::any_of(std::as_const(cell), [](QChar c) { return QStringView(u",;\"\t\r\n").contains(c); }))
            cell = '"' + cell.replace('"', "\"\"") + '"';
        written.append(cell);
    }
    return written.join(',').toUtf8() + '\n';
}

} // namespace shaderscope
