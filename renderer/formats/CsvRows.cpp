#include "CsvRows.h"

namespace shaderscope {
namespace {

/// A comma may be a decimal one, so it gives way to the others unless a space follows it.
QChar separatorInLine(QStringView line)
{
    QString outside;
    bool quoted = false;
    for (const QChar c : line.trimmed()) {
        quoted ^= c == u'"';
        if (!quoted)
            outside += c;
    }
    if (outside.contains(", ") || outside.contains(",\t") || outside.endsWith(','))
        return u',';
    for (const QChar separator : QStringView(u";|\t, ")) {
        if (outside.contains(separator))
            return separator;
    }
    return {};
}

QChar guessSeparator(QStringView text)
{
    while (!text.isEmpty()) {
        const qsizetype start = text.lastIndexOf(u'\n') + 1;
        const QStringView line = text.sliced(start);
        const bool hasDigit = std::ranges::any_of(line, [](QChar c) { return c.isDigit(); });
        if (const QChar separator = hasDigit ? separatorInLine(line) : QChar(); !separator.isNull())
            return separator;
        text.truncate(std::max<qsizetype>(start - 1, 0));
    }
    return u',';
}

} // namespace

CsvRows::CsvRows(QStringView text) : m_rest(text)
{
    const QStringView first = text.sliced(text.startsWith(u'"') ? 1 : 0);
    m_declared = first.startsWith(u"sep=", Qt::CaseInsensitive) && first.size() > 4 && first[4] != u'\n';
    m_separator = m_declared ? first[4] : guessSeparator(text.trimmed());
    if (m_declared)
        next();
}

void CsvRows::addCell(QStringView cell)
{
    cell = cell.trimmed();
    if (cell.isEmpty() && m_separator == u' ')
        return;
    if (cell.size() > 1 && cell.front() == u'"' && cell.back() == u'"')
        cell = cell.sliced(1, cell.size() - 2).trimmed();
    m_cells.append(cell);
}

bool CsvRows::next()
{
    if (m_rest.isEmpty())
        return false;
    m_cells.clear();
    m_line = m_nextLine++;
    qsizetype start = 0;
    qsizetype at = 0;
    for (; at < m_rest.size() && m_rest[at] != u'\n'; ++at) {
        if (m_rest[at] == m_separator) {
            addCell(m_rest.sliced(start, at - start));
            start = at + 1;
        } else if (m_rest[at] == u'"' &&
                   (m_rest[start] == u'"' || m_rest.sliced(start, at - start).trimmed().isEmpty())) {
            // A doubled quote reads as one quoted part after another. One that is never closed is plain text.
            const qsizetype close = std::max(m_rest.indexOf(u'"', at + 1), at);
            m_nextLine += int(m_rest.sliced(at, close - at).count(u'\n'));
            at = close;
        }
    }
    addCell(m_rest.sliced(start, at - start));
    m_row = m_rest.first(at).trimmed();
    m_rest = m_rest.mid(at + 1);
    return true;
}

} // namespace shaderscope
