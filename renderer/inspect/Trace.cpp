#include "Trace.h"

#include <bit>

namespace shaderscope {
namespace {

using SiteKind = glsl::Site::Kind;

double numberIn(quint32 word, glsl::Scalar scalar)
{
    const bool isFloat = scalar == glsl::Scalar::Float || scalar == glsl::Scalar::Bool;
    return isFloat                       ? double(std::bit_cast<float>(word))
           : scalar == glsl::Scalar::Int ? double(qint32(word))
                                         : double(word);
}

QString partText(const glsl::ValuePart& part, const Numbers& numbers)
{
    QString text = shortText(numbers.mid(part.offset, part.size), storageOf(part.scalar));
    if (part.scalar == glsl::Scalar::Bool)
        text.replace('1', "true").replace('0', "false");
    return part.size > 1 ? '(' + text + ')' : text;
}

} // namespace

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

int Trace::offsetAt(int event) const
{
    const glsl::Site& site = siteOf(event);
    qint64 offset = site.offset;
    for (qsizetype i = 0; i < site.strides.size(); ++i)
        offset += qint64(site.strides[i]) * m_words[(m_events[event].record + i) * wordsPerRecord + 1];
    return int(std::min<qint64>(offset, code.variables[site.variable].size));
}

Trace::Span Trace::spanAt(int event) const
{
    const glsl::Site& site = siteOf(event);
    if (site.kind == SiteKind::Start)
        return {0, code.variables[site.variable].size};
    const int offset = offsetAt(event);
    return {offset, offset + (site.parts.isEmpty() ? 0 : site.parts.last().offset + site.parts.last().size)};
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
        const Numbers noted = notedAt(write); // Empty for a declaration, which starts as zeros.
        for (int i = std::max(begin, part.offset); i < std::min(end, part.offset + part.size); ++i)
            value[i - part.offset] = noted.value(i - begin);
    }
    return value;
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
    case SiteKind::Call: return site.name + "()";
    case SiteKind::Return: return ("return " + noted).trimmed();
    case SiteKind::Discard: return "discard";
    case SiteKind::Assign: break;
    default: return noted;
    }
    // Of a large value, only the scalar or vector that was written to.
    const glsl::TracedVariable& variable = trace.code.variables[site.variable];
    if (site.parts.size() > 1)
        return site.name + (site.parts.size() < variable.parts.size() ? "… = " : " = ") + noted;
    glsl::ValuePart part =
        *(std::ranges::upper_bound(variable.parts, trace.offsetAt(event), {}, &glsl::ValuePart::offset) - 1);
    const Numbers value = trace.valueOf(site.variable, event, part);
    part.offset = 0;
    return site.name + part.suffix + " = " + partText(part, value);
}

} // namespace shaderscope
