#include "TraceWalk.h"

namespace shaderscope {
namespace {

QHash<QString, LineNotes> byFile(const LineNotes& notes, const glsl::Assembly& assembly)
{
    QHash<QString, LineNotes> files;
    for (int line = 1; line <= notes.size(); ++line) {
        const SourcePlace place = assembly.traced(line);
        if (place.line == 0 || (notes[line - 1].state == LineNote::State::Plain && notes[line - 1].values.isEmpty()))
            continue;
        LineNotes& own = files[place.include];
        own.resize(std::max<qsizetype>(own.size(), place.line));
        own[place.line - 1] = notes[line - 1];
    }
    return files;
}

int firstAfter(const Trace& trace, int position, const std::function<bool(int event)>& fits)
{
    const QList<int>& steps = trace.steps();
    return int(std::min(std::find_if(steps.begin() + position + 1, steps.end(), fits), steps.end() - 1) -
               steps.begin());
}

} // namespace

int stepOver(const Trace& trace, int position)
{
    const int from = trace.steps()[position];
    const int depth = trace.depthOf(from);
    return firstAfter(trace, position, [&](int event) {
        const int now = trace.depthOf(event);
        return now < depth || (now == depth && (trace.siteOf(event).line != trace.siteOf(from).line ||
                                                trace.events()[event].site == trace.events()[from].site));
    });
}

int stepOut(const Trace& trace, int position)
{
    return firstAfter(trace, position, [&, depth = trace.depthOf(trace.steps()[position])](int event) {
        return trace.depthOf(event) < depth;
    });
}

std::optional<int> stepToLine(const Trace& trace, int position, int line)
{
    std::optional<int> next;
    std::optional<int> first;
    for (int site = 0; site < trace.code.sites.size(); ++site) {
        const QList<int>& steps = trace.stepsAt(site);
        if (steps.isEmpty() || !trace.code.sites[site].lines.contains(line))
            continue;
        first = std::min(first.value_or(steps.first()), steps.first());
        if (const auto later = std::ranges::upper_bound(steps, position); later != steps.end())
            next = std::min(next.value_or(*later), *later);
    }
    return next ? next : first;
}

int matchingPosition(const Trace& before, int position, const Trace& after)
{
    const int last = int(after.steps().size()) - 1;
    if (position + 1 >= before.steps().size() || before.shader != after.shader)
        return last;
    const int event = before.steps()[position];
    const glsl::Site& site = before.siteOf(event);
    const QList<int>& visits = before.stepsAt(before.events()[event].site);
    int best = std::min(position, last);
    int nearest = std::numeric_limits<int>::max();
    for (int other = 0; other < after.code.sites.size(); ++other) {
        const glsl::Site& candidate = after.code.sites[other];
        const QList<int>& steps = after.stepsAt(other);
        const int distance = std::abs(candidate.token - site.token);
        if (!steps.isEmpty() && candidate.kind == site.kind && candidate.name == site.name &&
            candidate.function == site.function && distance < nearest) {
            nearest = distance;
            best = steps[std::min(std::ranges::lower_bound(visits, position) - visits.begin(), steps.size() - 1)];
        }
    }
    return best;
}

QHash<QString, LineNotes> notesAt(const Trace& trace, int position)
{
    using enum LineNote::State;
    LineNotes notes;
    const auto at = [&](int line) -> LineNote& {
        notes.resize(std::max<qsizetype>(notes.size(), std::max(line, 1)));
        return notes[std::max(line, 1) - 1];
    };
    QSet<int> ran;
    QMap<int, QMap<QString, int>>
        shown; // By line, the step to show for each name: the latest so far, else the first ahead.
    QHash<int, qsizetype> times;
    for (int index = 0; index < trace.code.sites.size(); ++index) {
        const glsl::Site& site = trace.code.sites[index];
        const QList<int>& steps = trace.stepsAt(index);
        for (const int line : site.lines) {
            if (trace.hasRun(index))
                ran.insert(line);
            at(line).state = ran.contains(line) || line == 0 ? Plain : NotRun;
        }
        if (steps.isEmpty() || site.kind == glsl::Site::Kind::Call || site.kind == glsl::Site::Kind::Pass)
            continue;
        const int step = *std::max(std::ranges::upper_bound(steps, position) - 1, steps.begin());
        int& best = *shown[site.line].insert(site.name, shown[site.line].value(site.name, step));
        best = (step <= position ? step > best || best > position : step < best) ? step : best;
        times[site.line] = std::max(times[site.line], steps.size());
    }
    for (const auto& [first, last] : trace.code.functionLines) {
        const bool entered =
            std::ranges::any_of(ran, [from = first, to = last](int line) { return line >= from && line <= to; });
        for (int line = first; line <= last && !entered; ++line)
            at(line).state = NotRun;
    }
    for (auto line = shown.cbegin(); line != shown.cend(); ++line) {
        QList<int> steps = line->values();
        std::ranges::sort(steps);
        QStringList texts;
        for (const int step : steps.mid(0, 6)) {
            const int event = trace.steps()[step];
            texts.append(stepText(trace, event));
            at(line.key()).isBad |= hasBadNumber(trace.notedAt(event));
        }
        texts.removeAll("return");
        at(line.key()).values =
            texts.join("   ") +
            (times[line.key()] > 1 && !texts.isEmpty() ? fill("   ×%1", times[line.key()]) : QString());
        at(line.key()).isAhead = steps.first() > position;
    }
    if (position < trace.steps().size())
        at(trace.siteOf(trace.steps()[position]).line).state = Current;
    return byFile(notes, trace.code.assembly);
}

} // namespace shaderscope
