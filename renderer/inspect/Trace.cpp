#include "Trace.h"

#include <bit>

namespace shaderscope {
namespace {

using SiteKind = glsl::Site::Kind;

// A NaN that no float turns into, since it has the lowest bit set.
constexpr quint64 notFollowedBits = 0x7ff8'0000'0000'0001;

/// The number at an offset of what a site wrote. A declaration notes nothing, and starts as zeros.
double writtenNumber(const Numbers& noted, qsizetype offset)
{
    return noted.value(offset, noted.isEmpty() ? 0 : std::bit_cast<double>(notFollowedBits));
}

double numberIn(quint32 word, glsl::Scalar scalar)
{
    const bool isFloat = scalar == glsl::Scalar::Float || scalar == glsl::Scalar::Bool;
    return isFloat                       ? double(std::bit_cast<float>(word))
           : scalar == glsl::Scalar::Int ? double(qint32(word))
                                         : double(word);
}

QString partText(const glsl::ValuePart& part, const Numbers& numbers)
{
    QStringList texts;
    for (const double number : numbers.mid(part.offset, part.size))
        texts.append(isFollowed(number) ? shortText({number}, storageOf(part.scalar)) : "?");
    QString text = texts.join(", ");
    if (part.scalar == glsl::Scalar::Bool)
        text.replace('1', "true").replace('0', "false");
    return part.size > 1 ? '(' + text + ')' : text;
}

/// The values that parameters start with. An out parameter starts again at once, and has none.
QString argumentsText(const Trace& trace, int call)
{
    QMap<int, QString> texts; // By variable, which are numbered in the order of the parameters.
    for (int event = call + 1; event < trace.events().size() && trace.siteOf(event).kind == SiteKind::Start; ++event) {
        const glsl::Site& site = trace.siteOf(event);
        if (site.parameter >= 0)
            texts.insert(site.variable, site.name + " = " + valueText(site.parts, trace.notedAt(event)));
        else
            texts.remove(site.variable);
    }
    return texts.values().join(", ");
}

} // namespace

bool isFollowed(double number)
{
    return std::bit_cast<quint64>(number) != notFollowedBits;
}

bool hasBadNumber(const Numbers& numbers)
{
    return std::ranges::any_of(numbers, [](double number) { return !std::isfinite(number) && isFollowed(number); });
}

Trace::Trace(ShaderRef ref, glsl::TracedShader traced, QList<quint32> words, QString cutBecause, bool stoppedByGuard)
    : shader(std::move(ref)), code(std::move(traced)), whyCut(std::move(cutBecause)), ranAway(stoppedByGuard),
      m_words(std::move(words)), m_hasRun(code.sites.size()), m_stepsAt(code.sites.size()),
      m_writesOf(code.variables.size()), m_writesBySpan(code.variables.size())
{
    const qsizetype records = m_words.size() / wordsPerRecord;
    int caller = -1;
    for (qsizetype record = 0; record < records && !isDiscarded();) {
        const int number = int(m_words.at(record * wordsPerRecord)) - 1;
        if (number < 0 || number >= code.sites.size() || record + code.sites[number].records() > records)
            break;
        const glsl::Site& site = code.sites[number];
        const int event = int(m_events.size());
        const Event before = m_events.value(m_steps.value(m_steps.size() - 1, -1), {number});
        m_events.append({number, int(record), caller});
        record += site.records();
        m_hasRun[number] = true;
        if (site.variable >= 0) {
            m_writesOf[site.variable].append(event);
            m_writesBySpan[site.variable][spanAt(event)].append(event);
        }
        if (site.kind == SiteKind::Call || (site.kind == SiteKind::Return && caller >= 0))
            caller = site.kind == SiteKind::Call ? event : m_events.at(caller).caller;
        if (site.kind >= SiteKind::Start || site.line == 0)
            continue;
        const glsl::Site& last = code.sites[before.site];
        if (site.kind == SiteKind::Assign && number == before.site + 1 && last.variable == site.variable &&
            last.token == site.token) {
            m_stepsAt[before.site].removeLast();
            m_steps.removeLast();
        }
        m_stepsAt[number].append(int(m_steps.size()));
        m_steps.append(event);
    }
}

int Trace::depthOf(int event) const
{
    return m_events[event].caller < 0 ? 0 : 1 + depthOf(m_events[event].caller);
}

Numbers Trace::notedAt(int event) const
{
    const glsl::Site& site = siteOf(event);
    const quint32* record = m_words.constData() + (m_events[event].record + site.strides.size()) * wordsPerRecord;
    Numbers numbers;
    for (const glsl::ValuePart& part : site.parts) {
        for (int i = 1; i <= part.size; ++i)
            numbers.append(numberIn(record[i], part.scalar));
        record += wordsPerRecord;
    }
    return numbers;
}

Numbers Trace::writtenAt(int event) const
{
    const Numbers noted = notedAt(event);
    Numbers written(siteOf(event).size);
    for (qsizetype i = 0; i < written.size(); ++i)
        written[i] = writtenNumber(noted, i);
    return written;
}

qint64 Trace::indexedAt(int event) const
{
    const glsl::Site& site = siteOf(event);
    qint64 offset = 0;
    for (qsizetype i = 0; i < site.strides.size(); ++i)
        offset += qint64(site.strides[i]) * m_words[(m_events[event].record + i) * wordsPerRecord + 1];
    return offset;
}

int Trace::offsetAt(int event) const
{
    const glsl::Site& site = siteOf(event);
    return int(std::min<qint64>(site.offset + indexedAt(event), code.variables[site.variable].size));
}

Trace::Span Trace::spanAt(int event) const
{
    const int offset = offsetAt(event);
    return {offset, offset + siteOf(event).size};
}

Numbers Trace::valueOf(int variable, int event, const glsl::ValuePart& part) const
{
    QVarLengthArray<int, 16> lastWrites;
    for (const auto& [span, writes] : m_writesBySpan[variable]) {
        if (span.first < part.offset + part.size && span.second > part.offset && writes.first() <= event)
            lastWrites.append(*(std::ranges::upper_bound(writes, event) - 1));
    }
    std::ranges::sort(lastWrites);
    Numbers value(part.size);
    for (const int write : lastWrites) {
        const auto [begin, end] = spanAt(write);
        const Numbers noted = notedAt(write);
        for (int i = std::max(begin, part.offset); i < std::min(end, part.offset + part.size); ++i)
            value[i - part.offset] = writtenNumber(noted, i - begin);
    }
    return value;
}

int Trace::badWritesOf(int variable, const glsl::ValuePart& part) const
{
    int count = 0;
    for (const auto& [span, writes] : m_writesBySpan[variable]) {
        const int begin = std::max(span.first, part.offset);
        const int end = std::min(span.second, part.offset + part.size);
        for (const int write : begin < end ? writes : QList<int>())
            count += hasBadNumber(notedAt(write).mid(begin - span.first, end - begin)) ? 1 : 0;
    }
    return count;
}

QList<int> Trace::variablesInScope(int event) const
{
    using enum glsl::TracedVariable::Kind;
    const glsl::Site& site = siteOf(event);
    QList<int> found;
    for (int index = 0; index < code.variables.size(); ++index) {
        const glsl::TracedVariable& variable = code.variables[index];
        const bool started = m_writesOf[index].value(0, event + 1) <= event;
        if (variable.size > 0 && (variable.kind != Local ||
                                  (started && site.token >= variable.scope.begin && site.token < variable.scope.end)))
            found.append(index);
    }
    const auto isHidden = [this, all = found](int index) {
        return std::ranges::any_of(all, [&](int other) {
            return code.variables[other].name == code.variables[index].name &&
                   code.variables[other].scope.begin > code.variables[index].scope.begin;
        });
    };
    found.removeIf(isHidden);
    std::ranges::stable_sort(found, {}, [this](int index) {
        return std::pair(code.variables[index].kind, code.variables[index].scope.begin);
    });
    return found;
}

int Trace::resultVariable() const
{
    const auto found = std::ranges::find_if(code.variables, [](const glsl::TracedVariable& variable) {
        return variable.isColor || variable.name == "gl_Position";
    });
    return found == code.variables.end() ? -1 : int(found - code.variables.begin());
}

Numbers Trace::result() const
{
    if (isDiscarded() || !whyCut.isEmpty())
        return {};
    return resultVariable() < 0 ? Numbers(4) : valueOf(resultVariable(), int(m_events.size())).mid(0, 4);
}

QString valueText(const QList<glsl::ValuePart>& parts, const Numbers& numbers, qsizetype mostParts)
{
    QStringList texts;
    for (const glsl::ValuePart& part : parts.mid(0, mostParts))
        texts.append(partText(part, numbers));
    return parts.size() > 1 ? '{' + texts.join(", ") + (parts.size() > mostParts ? ", …}" : "}") : texts.value(0);
}

QString stepText(const Trace& trace, int event)
{
    const glsl::Site& site = trace.siteOf(event);
    QString noted = valueText(site.parts, trace.notedAt(event));
    switch (site.kind) {
    case SiteKind::Call: return site.name + '(' + argumentsText(trace, event) + ')';
    case SiteKind::Branch: return (site.name == "?:" ? site.name + ' ' : site.name + ": ") + noted;
    case SiteKind::Return: return ("return " + noted).trimmed();
    case SiteKind::Discard: return "discard";
    case SiteKind::Assign: break;
    default: return noted;
    }
    // Of a large value, only the scalar or vector that was written to.
    const glsl::TracedVariable& variable = trace.code.variables[site.variable];
    if (site.parts.size() > 1) {
        const QString text = site.name + (site.size < variable.size ? "… = " : " = ") + noted;
        const bool isWhole = site.parts.last().offset + site.parts.last().size == site.size;
        return isWhole ? text : fill(Text::tr("%1 (not followed past the first %2)"), text, site.parts.size());
    }
    glsl::ValuePart part =
        *(std::ranges::upper_bound(variable.parts, trace.offsetAt(event), {}, &glsl::ValuePart::offset) - 1);
    const Numbers value = trace.valueOf(site.variable, event, part);
    part.offset = 0;
    return site.name + part.suffix + " = " + partText(part, value);
}

} // namespace shaderscope
