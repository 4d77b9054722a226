#include "Commands.h"

#include "Drawing.h"
#include "Files.h"
#include "Likeness.h"
#include "Limits.h"
#include "PageCapture.h"
#include "Report.h"
#include "TerminalProgress.h"

namespace shaderscope::cli {
namespace {

Result<CaptureRequest> captureRequestFrom(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().size() != 1)
        return failure(Text::tr("Name one page: a file, or an http or https address."));
    CaptureRequest request{parser.positionalArguments().first(), parser.value("root")};
    for (const auto& [option, seconds] : {std::pair("wait", &request.wait), {"record", &request.record}}) {
        bool good = false;
        *seconds = parser.value(option).toDouble(&good);
        if (!good || !(*seconds >= 0 && *seconds <= limits::captureWaitSeconds))
            return failure(fill(Text::tr("--%1 takes seconds from 0 to %2, not \"%3\"."), option,
                                limits::captureWaitSeconds, parser.value(option)));
    }
    const Result<int> canvas = parser.isSet("canvas") ? wholeFrom(parser, "canvas") : -1;
    return canvas.and_then([&](int) { return sizeFrom(parser, "window"); }).map([&](QSize window) {
        request.canvas = *canvas;
        request.window = window.isValid() ? window : request.window;
        return request;
    });
}

void describe(const Captured& captured, const Request& request)
{
    for (qsizetype i = 0; captured.canvases.size() > 1 && i < captured.canvases.size(); ++i)
        printMessage(fill("%1 --canvas %2: %3", i == captured.canvas ? "*" : " ", i, captured.canvases[i]));
    QString likeness;
    const Result<Findings> findings = drawFrames(request, Effort::Least, [&](const Drawn& drawn) {
        if (!captured.picture.isNull())
            likeness = ' ' + likenessOf(drawn.picture.read(), captured.picture).words();
    });
    if (findings)
        Report(request.names, captured.session).print(*findings);
    else
        printMessage(findings.error());
    if (!captured.widerRoot.isEmpty())
        printMessage(
            fill(Text::tr("To let it read the files above its folder, add --root \"%1\"."), captured.widerRoot));
    (captured.picture.isNull() ? printMessage : printResult)(captured.summary + likeness);
}

} // namespace

ExitStatus runCapture(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Usage: shaderscope capture PAGE -o OUT.shaderscope\nRuns a WebGL page, from a "
                 "file or an address, in a headless browser, and saves one frame of it."));
    parser.addOptions({outputOption(Text::tr("The session to write.")),
                       {"root", Text::tr("The folder that a local page may read (default: its own)."), "DIR"},
                       {"window", Text::tr("The size of the browser's window (default: 800x600)."), "WxH"},
                       {"wait", Text::tr("Let the page run for this long after it has loaded."), "SECONDS", "0"},
                       {"record", Text::tr("Record the uniforms for this long."), "SECONDS", "0"},
                       {"canvas", Text::tr("Which canvas, from 0 (default: the largest that draws)."), "N"}});
    if (const auto status = parse(parser, arguments))
        return *status;
    const Result<QString> output = outputFrom(parser, {sessionSuffix.toString()});
    Result<Captured> captured = output.and_then([&](const QString&) { return captureRequestFrom(parser); })
                                    .and_then([](const CaptureRequest& request) {
                                        TerminalProgress progress;
                                        TerminalProgress::catchInterrupts();
                                        return capturePage(request, std::ref(progress));
                                    });
    if (!captured)
        return refuse(captured.error());
    captured->session.page.reset();
    if (const Result<> written = writeFile(*output, writeSession(captured->session)); !written)
        return refuse(written.error());
    describe(*captured, {{*output}, {captured->session}});
    return Done;
}

} // namespace shaderscope::cli
