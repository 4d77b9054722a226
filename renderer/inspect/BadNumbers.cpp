#include "BadNumbers.h"

#include "Scanner.h"

#include <QtEndian>

namespace shaderscope {
namespace {

/// Each of the values that an event noted, as parts and numbers.
QList<std::pair<QList<glsl::ValuePart>, Numbers>> valuesAt(const Trace& trace, int event)
{
    QList<std::pair<QList<glsl::ValuePart>, Numbers>> values;
    const Numbers noted = trace.notedAt(event);
    qsizetype at = 0;
    for (const glsl::ValuePart& part : trace.siteOf(event).parts) {
        auto& [parts, numbers] = part.offset == 0 ? values.emplaceBack() : values.last();
        parts.append(part);
        numbers += noted.mid(std::exchange(at, at + part.size), part.size);
    }
    return values;
}

/// "sqrt(-0.25) gives NaN".
QString operationText(const Trace& trace, int event)
{
    using enum glsl::Site::Kind;
    const glsl::Site& site = trace.siteOf(event);
    QStringList values;
    for (const auto& [parts, numbers] : valuesAt(trace, event))
        values.append(valueText(parts, numbers));
    const QString result = values.takeLast();
    switch (site.kind) {
    case Start: return fill(Text::tr("%1 arrives as %2"), site.name, result);
    case Constant:
        return fill(Text::tr("A constant expression that is used here gives %1, before the shader runs"), result);
    case Operation:
        return fill(Text::tr("%1 gives %2"),
                    site.name == "/" ? values.join(" / ") : site.name + '(' + values.join(", ") + ')', result);
    default:
        return fill(Text::tr("It first appears in %1, from an overflow, a uniform or a texture"),
                    stepText(trace, event));
    }
}

/// Replays a trace's flows. Each cell holds the event at which its bad number was born.
class Births {
public:
    static constexpr int none = std::numeric_limits<int>::max();

    explicit Births(const Trace& trace) : m_trace(trace), m_cells(trace.code.cells, none)
    {
        for (int event = 0; event < trace.events().size(); ++event) {
            for (const glsl::Flow& flow : trace.siteOf(event).flows)
                run(flow, event);
            compareWithNotes(event);
        }
    }

    int earliestIn(int cell, int size) const
    {
        return size > 0 ? *std::min_element(m_cells.begin() + cell, m_cells.begin() + cell + size) : none;
    }

private:
    void run(const glsl::Flow& flow, int event)
    {
        using enum glsl::Flow::Kind;
        const qint64 to = flow.to + (flow.kind == ToIndexed ? m_trace.indexedAt(event) : 0);
        const qint64 from = flow.from + (flow.kind == FromIndexed ? m_trace.indexedAt(event) : 0);
        if (std::max(to, from) + flow.size > m_cells.size())
            return;
        const Numbers condition = flow.kind == WhereTrue ? m_trace.notedAt(event) : Numbers();
        for (int i = 0; i < flow.size; ++i) {
            const int birth = flow.from < 0 ? none : m_cells[from + i];
            if (flow.kind != WhereTrue || condition.value(i, condition.first()) != 0)
                m_cells[to + i] = flow.kind == Join ? std::min(m_cells[to + i], birth) : birth;
        }
    }

    /// A finite number has no birth, whatever flowed into it, and a bad one that has none yet is born here.
    void compareWithNotes(int event)
    {
        using enum glsl::Site::Kind;
        const glsl::Site& site = m_trace.siteOf(event);
        const auto values = valuesAt(m_trace, event);
        bool isBirthplace = site.kind != Passage;
        for (qsizetype value = 0; value < values.size(); ++value) {
            const Numbers& numbers = values[value].second;
            const qint64 first = site.cells[value] + m_trace.indexedAt(event);
            const bool isOperand = value + 1 < values.size();
            for (qsizetype i = 0; site.cells[value] >= 0 && i < numbers.size() && first + i < m_cells.size(); ++i) {
                int& birth = m_cells[first + i];
                if (std::isfinite(numbers[i]))
                    birth = none;
                else if (birth == none && isOperand)
                    isBirthplace = false;
                else if (birth == none && isBirthplace)
                    birth = event;
            }
        }
    }

    const Trace& m_trace;
    QList<int> m_cells;
};

/// The event that the trace's result owes its bad number to; -1 when it has none. The trace has its operations noted.
int originOfBadNumber(const Trace& trace)
{
    if (trace.resultVariable() < 0)
        return -1;
    const glsl::TracedVariable& result = trace.code.variables[trace.resultVariable()];
    // Alpha may not show, so it is asked last.
    const Births births(trace);
    for (const int numbers : {result.isColor ? 3 : 4, 4}) {
        if (const int origin = births.earliestIn(result.cell, std::min(numbers, result.size)); origin != Births::none)
            return origin;
    }
    return -1;
}

/// A target's numbers are not clamped, and its alpha counts too.
QImage badTexelsOf(const Subject& subject)
{
    gl::Pass pass = subject.lab.begin(subject.plan(), subject.inputs, gl::Precision::Floats);
    pass.run(subject.plan().steps);
    const QList<float> values = pass.picture().readFloats({{}, subject.inputs.size});
    QImage marks(subject.inputs.size, QImage::Format_RGBX8888);
    marks.fill(Qt::black);
    for (qsizetype i = 0; i < values.size(); ++i) {
        if (!std::isfinite(values[i]))
            marks.setPixelColor(int(i / 4 % marks.width()), marks.height() - 1 - int(i / 4 / marks.width()), Qt::white);
    }
    return marks;
}

Finding explained(Finding finding, const Result<TracePtr>& trace)
{
    const int origin = trace ? originOfBadNumber(**trace) : -1;
    if (origin < 0)
        return finding;
    const glsl::Site& site = (*trace)->siteOf(origin);
    finding.message = operationText(**trace, origin) + ". " + finding.message;
    finding.shader = (*trace)->shader;
    const glsl::Assembly& assembly = (*trace)->code.assembly;
    finding.place = assembly.traced(glsl::placeOn(glsl::scan(assembly.text), site.line, {site.name, site.name + '='}));
    return finding;
}

} // namespace

QImage badPixelsOf(const Subject& subject)
{
    if (subject.plan().ground)
        return badTexelsOf(subject);
    QList<PlanStep> steps = subject.plan().steps;
    for (PlanStep& step : steps) {
        if (auto* clear = std::get_if<ValidClear>(&step)) {
            clear->clear.color = clear->clear.color ? std::optional(Rgba{}) : std::nullopt;
            continue;
        }
        // The same programs, so that the driver has nothing to compile. What lies under a blended fragment still
        // counts.
        auto& valid = std::get<ValidDraw>(step);
        valid.runtime.marksBad = valid.draw.blend.enabled ? 4 : 3;
        valid.draw.blend = {valid.draw.blend.enabled,
                            {valid.draw.blend.enabled ? BlendEquation::Max : BlendEquation::Add}};
    }
    return subject.lab.paint(subject.plan(), subject.inputs, steps);
}

namespace {

struct BadSpot {
    qsizetype count = 0;
    QPoint pixel;
    std::optional<FragmentId> fragment;
};

BadSpot badSpotIn(const Subject& subject)
{
    const QImage marks = badPixelsOf(subject);
    const auto* first = reinterpret_cast<const quint32*>(marks.constBits());
    const quint32* end = first + marks.sizeInBytes() / 4;
    const auto isMarked = [black = qFromBigEndian(0x000000ffU)](quint32 pixel) { return pixel != black; };
    const qsizetype count = std::count_if(first, end, isMarked);
    if (count == 0 || !subject.lab.proceed() || !subject.lab.report().findings.isEmpty())
        return {};
    qsizetype seen = 0;
    const qsizetype middle =
        std::find_if(first, end, [&](quint32 pixel) { return isMarked(pixel) && seen++ == count / 2; }) - first;
    const QPoint pixel(int(middle % marks.width()), marks.height() - 1 - int(middle / marks.width()));

    QList<FragmentId> fragments = candidatesAt(subject, pixel, {}, 2);
    for (const PixelEvent& event : fragments.size() > 1 ? historyOf(subject, pixel).events : QList<PixelEvent>()) {
        const Fragment fragment = event.fragment.value_or(Fragment());
        if (fragment.outcome == Outcome::Written && fragment.output &&
            hasBadNumber(Numbers(fragment.output->begin(), fragment.output->end())))
            fragments = {idOf(event.step, fragment.primitive)};
    }
    return {count, pixel, fragments.size() == 1 ? std::optional(fragments.first()) : std::nullopt};
}

/// The trace in which the spot's bad number is made: its own, or that of a pass whose texture it reads.
Result<TracePtr> birthOf(const Subject& subject, const BadSpot& spot, QStringList& seen)
{
    if (!spot.fragment)
        return failure({});
    Result<TracePtr> own = traceFragment(subject, *spot.fragment, spot.pixel, glsl::Operations::Noted);
    const auto isMadeIn = [](const Result<TracePtr>& trace) {
        const int origin = trace ? originOfBadNumber(**trace) : -1;
        return origin >= 0 && (*trace)->siteOf(origin).kind == glsl::Site::Kind::Operation;
    };
    for (const BoundTexture& bound :
         isMadeIn(own) ? QList<BoundTexture>() : subject.plan().draw(spot.fragment->step)->textures) {
        if (bound.live.isEmpty() || seen.contains(bound.live) || !isFloat(bound.texels->format))
            continue;
        seen.append(bound.live);
        const Subject earlier = subject.on({bound.live});
        if (Result<TracePtr> trace = birthOf(earlier, badSpotIn(earlier), seen); isMadeIn(trace))
            return trace;
    }
    return own;
}

} // namespace

std::optional<Finding> badColorFinding(const Subject& subject)
{
    const BadSpot spot = badSpotIn(subject);
    if (spot.count == 0)
        return std::nullopt;
    Finding finding{"nan-output", Severity::Warning,
                    fill(spot.count == 1 ? Text::tr("The color is NaN or infinite at the pixel (%2, %3).%1")
                                         : Text::tr("The color is NaN or infinite at %1 pixels, such as (%2, %3)."),
                         spot.count == 1 ? QString() : asText(spot.count), spot.pixel.x(), spot.pixel.y())};
    finding.pixel = spot.pixel;
    finding.step = spot.fragment ? std::optional(spot.fragment->step) : std::nullopt;
    QStringList seen;
    return explained(finding, birthOf(subject, spot, seen));
}

Finding badPositionFinding(const Subject& subject, int step, qint64 vertex, int instance)
{
    const Finding finding{"nan-output",
                          Severity::Warning,
                          fill(Text::tr("gl_Position is NaN or infinite for vertex %1."), vertex),
                          {},
                          {},
                          step};
    const bool isWritten =
        named(subject.scene.session.programs, drawAt(subject.scene.session, step)->program)->has(Stage::Vertex);
    return isWritten ? explained(finding, traceVertex(subject, step, vertex, instance, glsl::Operations::Noted))
                     : finding;
}

} // namespace shaderscope
