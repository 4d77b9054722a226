#include "BadNumbers.h"

#include "Scanner.h"

#include <QtEndian>

namespace shaderscope {
namespace {

bool hasBad(const Numbers& numbers)
{
    return !std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
}

/// "sqrt(-0.25) gives NaN".
QString operationText(const Trace& trace, int event)
{
    const glsl::Site& site = trace.siteOf(event);
    const Numbers noted = trace.notedAt(event);
    if (site.kind == glsl::Site::Kind::Start)
        return fill(Text::tr("%1 arrives as %2"), site.name, valueText(site.parts, noted));
    if (site.kind != glsl::Site::Kind::Operation)
        return fill(Text::tr("It first appears in %1, from constants, an overflow, inverse(), a uniform or a texture"),
                    stepText(trace, event));
    QStringList values;
    qsizetype at = 0;
    for (const glsl::ValuePart& part : site.parts)
        values.append(valueText({part}, noted.mid(std::exchange(at, at + part.size))));
    const QString result = values.takeLast();
    return fill(Text::tr("%1 gives %2"),
                site.name == "/" ? values.join(" / ") : site.name + '(' + values.join(", ") + ')', result);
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

// Each variable, operation and call carries the event at which its bad number was born, and hands that on.
int originOfBadNumber(const Trace& trace)
{
    using enum glsl::Site::Kind;
    constexpr int none = std::numeric_limits<int>::max();
    QList<int> ofVariable(trace.code.variables.size(), none);
    QList<int> ofSite(trace.code.sites.size(), none);
    const auto earliestIn = [&](const glsl::Sources& sources, int event) {
        for (const int variable : sources.variables)
            event = std::min(event, ofVariable[variable]);
        for (const int site : sources.sites)
            event = std::min(event, ofSite[site]);
        return event;
    };
    for (int event = 0; event < trace.events().size(); ++event) {
        const glsl::Site& site = trace.siteOf(event);
        const int caller = trace.events()[event].caller;
        const Numbers noted = trace.notedAt(event);
        const bool bad = hasBad(noted);
        if (site.kind == Operation) {
            ofSite[trace.events()[event].site] =
                bad && !hasBad(noted.first(noted.size() - site.parts.last().size)) ? event : none;
        } else if (site.kind == Choice) {
            int origin = none;
            for (int i = 0; bad && i < site.parts.first().size; ++i)
                origin = earliestIn(site.arguments[site.arguments.size() > 1 && noted[i] == 0 ? 1 : 0], origin);
            ofSite[trace.events()[event].site] = origin;
        } else if (site.kind == Return && caller >= 0) {
            ofSite[trace.events()[caller].site] = bad ? earliestIn(site.sources, event) : none;
        } else if (site.variable >= 0 && bad) {
            const bool isPartial = noted.size() < trace.code.variables[site.variable].size;
            ofVariable[site.variable] =
                earliestIn(site.parameter >= 0 && caller >= 0 ? trace.siteOf(caller).arguments.value(site.parameter)
                                                              : site.sources,
                           isPartial ? std::min(event, ofVariable[site.variable]) : event);
        } else if (site.variable >= 0 && ofVariable[site.variable] != none &&
                   !hasBad(trace.valueOf(site.variable, event))) {
            ofVariable[site.variable] = none;
        }
    }
    const int origin = ofVariable.value(trace.resultVariable(), none);
    return origin == none ? -1 : origin;
}

QImage badPixelsOf(const Subject& subject)
{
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

std::optional<Finding> badColorFinding(const Subject& subject)
{
    const QImage marks = badPixelsOf(subject);
    const auto* first = reinterpret_cast<const quint32*>(marks.constBits());
    const quint32* end = first + marks.sizeInBytes() / 4;
    const auto isMarked = [black = qFromBigEndian(0x000000ffU)](quint32 pixel) { return pixel != black; };
    const qsizetype count = std::count_if(first, end, isMarked);
    if (count == 0 || !subject.lab.proceed() || !subject.lab.report().findings.isEmpty())
        return std::nullopt;
    qsizetype seen = 0;
    const qsizetype middle =
        std::find_if(first, end, [&](quint32 pixel) { return isMarked(pixel) && seen++ == count / 2; }) - first;
    const QPoint pixel(int(middle % marks.width()), marks.height() - 1 - int(middle / marks.width()));

    QList<FragmentId> fragments = candidatesAt(subject, pixel, {}, 2);
    for (const PixelEvent& event : fragments.size() > 1 ? historyOf(subject, pixel).events : QList<PixelEvent>()) {
        const Fragment fragment = event.fragment.value_or(Fragment());
        if (fragment.outcome == Outcome::Written && fragment.output &&
            hasBad(Numbers(fragment.output->begin(), fragment.output->end())))
            fragments = {idOf(event.step, fragment.primitive)};
    }
    Finding finding{"nan-output", Severity::Warning,
                    fill(count == 1 ? Text::tr("The color is NaN or infinite at the pixel (%2, %3).%1")
                                    : Text::tr("The color is NaN or infinite at %1 pixels, such as (%2, %3)."),
                         count == 1 ? QString() : asText(count), pixel.x(), pixel.y())};
    finding.pixel = pixel;
    if (fragments.size() != 1)
        return finding;
    finding.step = fragments.first().step;
    return explained(finding, traceFragment(subject, fragments.first(), pixel, glsl::Operations::Noted));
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
