#include "Commands.h"

#include "Drawing.h"
#include "Export.h"
#include "JavaScript.h"
#include "PageScript.h"

#include "StateFigure.h"
#include "StateJson.h"

namespace shaderscope::cli {
namespace {

void printState(const calls::Timeline& timeline, const diagram::Moment& moment, const Pipeline& pipeline)
{
    printResult(diagram::plainTextOf(diagram::figureOf(timeline, moment)) + "\n\n" + Text::tr("Pipeline"));
    for (const StageSummary& stage : summaryOf(pipeline)) {
        const QString detail = stage.detail.isEmpty() ? QString() : " (" + stage.detail + ')';
        printResult(("  " + stage.title).leftJustified(30) + diagram::countText(stage) + detail);
    }
    const calls::Script& script = timeline.script();
    for (qsizetype i = 0; i <= moment.call; ++i) {
        if (i == 0 || i == script.frameStart)
            printResult('\n' + (i == script.frameStart ? Text::tr("Each frame") : Text::tr("Set-up, once")));
        printResult("  " + calls::textOf(script.calls[i], calls::printingOf(script, moment.inputs, false)));
    }
}

} // namespace

ExitStatus runState(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr(
        "Usage: shaderscope state FILE [--draw N] [--json | --code | -o OUT.svg]\nPrints the WebGL state of a draw, "
        "its counts at each stage of the pipeline, and the calls that lead to it."));
    parser.addOptions({drawOption(),
                       {"json", Text::tr("Print JSON.")},
                       {"code", Text::tr("Print JavaScript that draws the whole frame on a page's canvas.")},
                       outputOption(Text::tr("Save the diagram, as SVG or PNG.")),
                       {"dark", Text::tr("Use the dark theme for the diagram.")}});
    addDrawOptions(parser);
    if (const auto status = parse(parser, arguments))
        return *status;
    if (int(parser.isSet("json")) + int(parser.isSet("code")) + int(parser.isSet("output")) > 1)
        return refuse(Text::tr("Choose one of --json, --code and -o."));

    const Result<QString> output = parser.isSet("output") ? outputFrom(parser, {".svg", ".png"}) : QString();
    const Result<Request> request = output.and_then([&](const QString&) { return requestFrom(parser); });
    const Result<int> step =
        request.and_then([&](const Request& asked) { return stepFrom(parser, asked.opened.session); });
    if (!step)
        return refuse(step.error());
    if (drawAt(request->opened.session, *step)->hidden)
        return refuse(fill(Text::tr("Draw %1 is hidden, so no call is made for it."), parser.value("draw")));

    Result<> written;
    const ExitStatus status = inspectScene(*request, [&](const Drawn& drawn) {
        const Subject subject = drawn.subject.at(*step);
        const calls::Timeline timeline(drawn.scene);
        if (parser.isSet("code"))
            return printResult(calls::programOf(timeline.script(), subject.inputs).trimmed());
        const Pipeline pipeline = measurePipeline(subject, *step);
        const diagram::Moment moment{*step, timeline.script().casts.value(*step).call, subject.inputs, drawn.findings,
                                     pipeline.target};
        diagram::Arrangement arrangement;
        if (parser.isSet("json"))
            printJson(stateJson(timeline, moment, pipeline));
        else if (output->isEmpty())
            printState(timeline, moment, pipeline);
        else
            written = diagram::exportFigure(*output, diagram::layOut(diagram::figureOf(timeline, moment), arrangement),
                                            summaryOf(pipeline),
                                            themeOf(parser.isSet("dark") ? ThemeKind::Dark : ThemeKind::Light));
    });
    return written ? status : refuse(written.error());
}

} // namespace shaderscope::cli
