#include "Commands.h"

#include "Drawing.h"
#include "Film.h"
#include "PngFile.h"
#include "Report.h"
#include "TerminalProgress.h"

namespace shaderscope::cli {

namespace {

ExitStatus renderFilm(const Request& request, const QString& output, bool withAlpha)
{
    Take take = request.take();
    take.withAlpha = withAlpha;
    Findings findings;
    Result<bool> written = false;
    const Result<> ran = withScene(request, [&](const ScenePtr& scene, gl::Renderer& renderer) {
        TerminalProgress progress;
        TerminalProgress::catchInterrupts();
        TakeDrawer drawer(*scene->plan, take, renderer, std::ref(progress), longSliceSeconds);
        if (!hasErrors(scene->findings))
            written = writeFilm(output, take, drawer);
        findings = gravestFirst(request.opened.notes + scene->findings + drawer.findings());
    });
    Report(request.names, request.opened.session).print(withoutMinorNotes(findings));
    if (!ran || !written)
        return refuse(ran ? written.error() : ran.error());
    return *written ? Done : hasErrors(findings) ? SceneError : refuse(Text::tr("Cancelled. Nothing was written."));
}

} // namespace

ExitStatus runRender(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Usage: shaderscope render FILE -o OUT\nDraws FILE. OUT.png is the last "
                                              "frame; OUT####.png, OUT.mp4, OUT.webm and OUT.gif have them all."));
    parser.addOption(outputOption(Text::tr("The picture, the numbered pictures or the video to write.")));
    addDrawOptions(parser);
    parser.addOption({"alpha", Text::tr("Keep the canvas's transparency.")});
    if (const auto status = parse(parser, arguments))
        return *status;
    const Result<QString> output = outputFrom(parser, {".png", ".mp4", ".webm", ".gif"});
    const Result<Request> request = output.and_then([&](const QString&) { return requestFrom(parser); });
    if (!request)
        return refuse(request.error());
    if (filmKindOf(*output) != FilmKind::Picture || needsBands(request->take().first.size))
        return renderFilm(*request, *output, parser.isSet("alpha"));

    // An ordinary picture is also looked at, to say why it is blank.
    Result<> written;
    const ExitStatus status = inspectScene(*request, [&](const Drawn& drawn) {
        if (!hasErrors(drawn.findings))
            written = writePng(*output, drawn.picture.read(parser.isSet("alpha")));
    });
    return written ? status : refuse(written.error());
}

} // namespace shaderscope::cli
