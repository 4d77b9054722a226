#include "Commands.h"

#include "Drawing.h"
#include "JsonString.h"
#include "Report.h"
#include "Tracer.h"

namespace shaderscope::cli {
namespace {

/// Without its brackets. Much quicker than a QJsonArray, which a million steps need.
QString listText(const QList<glsl::ValuePart>& parts, const Numbers& numbers)
{
    QStringList texts;
    for (const glsl::ValuePart& part : parts) {
        for (const double value : numbers.mid(part.offset, part.size))
            texts.append(!isFollowed(value)     ? "null"
                         : std::isfinite(value) ? exactText(value, storageOf(part.scalar))
                                                : '"' + exactText(value, DataType::Float) + '"');
    }
    return texts.join(", ");
}

/// By include, as the user would look for them.
using TraceFiles = QHash<QString, QString>;

void printTraceJson(const Trace& trace, TraceFiles files)
{
    for (QString& file : files)
        file = QString::fromUtf8(jsonString(file));
    QList<Numbers> values; // Kept up to date, since a large array would be slow to piece together at each step.
    for (const glsl::TracedVariable& variable : trace.code.variables)
        values.append(Numbers(variable.size));
    QString line = "{\"steps\": [";
    for (int event = 0, step = 0; event < trace.events().size(); ++event) {
        const glsl::Site& site = trace.siteOf(event);
        const bool isStep = trace.steps().value(step, -1) == event;
        step += isStep ? 1 : 0;
        if (site.variable < 0)
            continue;
        Numbers& value = values[site.variable];
        std::ranges::copy(trace.writtenAt(event).mid(0, value.size() - trace.offsetAt(event)),
                          value.begin() + trace.offsetAt(event));
        if (!isStep)
            continue;
        printResult(line.endsWith('[') ? line : line + ',');
        line = fill(R"(  {"file": %1, "line": %2, "function": "%3", "name": "%4", "value": [%5]})",
                    files.value(trace.placeOf(event).include), trace.placeOf(event).line, site.function, site.name,
                    listText(trace.code.variables[site.variable].parts, value));
    }
    printResult(line);
    const Numbers result = trace.result();
    const QString ending = !trace.whyCut.isEmpty() ? "\"cut\": " + QString::fromUtf8(jsonString(trace.whyCut))
                           : trace.isDiscarded()
                               ? R"("discarded": true)"
                               : fill(R"("%1": [%2])", trace.shader.stage == Stage::Vertex ? "position" : "color",
                                      listText({{.size = int(result.size())}}, result));
    printResult("], " + ending + '}');
}

void printTrace(const Trace& trace, const TraceFiles& files)
{
    for (const int event : trace.steps()) {
        const SourcePlace place = trace.placeOf(event);
        const QString file = files.value(place.include);
        if (const QString text = stepText(trace, event); !text.isEmpty() && text != "return")
            printResult(
                fill("%1:%2: ", file, place.line).leftJustified(file.size() + 7 + qsizetype(2) * trace.depthOf(event)) +
                text);
    }
    if (!trace.isDiscarded())
        printResult(!trace.whyCut.isEmpty() ? trace.whyCut
                                            : fill(trace.shader.stage == Stage::Vertex ? Text::tr("Position: (%1)")
                                                                                       : Text::tr("Color: (%1)"),
                                                   shortText(trace.result())));
}

} // namespace

ExitStatus runTrace(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Usage: shaderscope trace FILE (--at X,Y | --vertex N) [--draw N] [--json]\nPrints each step of one "
                 "fragment's or one vertex's shader, with the values that the driver computed."));
    parser.addOptions({pixelOption(),
                       {"vertex", Text::tr("The vertex, as gl_VertexID counts."), "N", "0"},
                       drawOption(),
                       {"instance", Text::tr("The vertex's instance (default: 0)."), "N", "0"},
                       {"json", Text::tr("Print JSON.")}});
    addDrawOptions(parser);
    if (const auto status = parse(parser, arguments))
        return *status;
    const bool ofVertex = parser.isSet("vertex");
    if (ofVertex == parser.isSet("at"))
        return refuse(Text::tr("Name a pixel with --at X,Y, or a vertex with --vertex N."));
    const Result<int> vertex = wholeFrom(parser, "vertex");
    const Result<int> instance = vertex.and_then([&](int) { return wholeFrom(parser, "instance"); });
    Result<Request> request = instance.and_then([&](int) { return requestFrom(parser); });
    const Result<int> step =
        request.and_then([&](const Request& asked) { return stepFrom(parser, asked.opened.session); });
    if (step && parser.isSet("draw"))
        showTargetOf(*request, *step);
    const Result<QPoint> pixel =
        step.and_then([&](int) { return ofVertex ? QPoint() : pixelFrom(parser, request->size()); });
    if (!pixel)
        return refuse(pixel.error());

    const Report report(request->names, request->opened.session);
    Result<TracePtr> trace;
    Findings findings;
    const Result<> ran = withScene(*request, [&](const ScenePtr& scene, gl::Renderer& renderer) {
        gl::Picture picture;
        // Only feedback needs frames drawn. Without it, a loop that never ends can be traced too.
        const Findings earlier = scene->plan->carriesOver ? drawLast(*request, *scene, renderer, picture) : Findings();
        gl::Lab lab(renderer);
        const Subject subject(*scene, request->take().inputsOf(request->options.frames - 1), lab);
        trace =
            !earlier.isEmpty() ? failure({})
            : ofVertex
                ? traceVertex(subject.at(*step), *step, *vertex, *instance)
                : fragmentAt(subject, *pixel, parser.isSet("draw") ? std::optional(*step) : std::nullopt)
                      .and_then([&](const FragmentId& fragment) { return traceFragment(subject, fragment, *pixel); });
        findings = scene->findings + earlier + subject.lab.report().findings;
        findings.removeIf([](const Finding& finding) { return finding.severity == Severity::Note; });
    });
    if (!ran)
        return refuse(ran.error());
    report.print(findings);
    if (!trace)
        return hasErrors(findings) ? SceneError : refuse(trace.error());
    TraceFiles files;
    for (const glsl::Assembly::Run& run : (*trace)->code.assembly.runs)
        files.insert(run.include, report.fileOf((*trace)->shader.within(run.include)));
    parser.isSet("json") ? printTraceJson(**trace, files) : printTrace(**trace, files);
    return hasErrors(findings) || (*trace)->ranAway ? SceneError : Done;
}

} // namespace shaderscope::cli
