#include "Commands.h"

#include "Drawing.h"
#include "PngFile.h"
#include "Report.h"

namespace shaderscope::cli {

ExitStatus runRender(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Usage: shaderscope render FILE -o OUT.png\nDraws FILE and saves the picture."));
    parser.addOption(outputOption(Text::tr("The picture to write.")));
    addDrawOptions(parser);
    parser.addOption({"alpha", Text::tr("Keep the canvas's transparency.")});
    if (const auto status = parse(parser, arguments))
        return *status;

    const Result<QString> output = outputFrom(parser, u".png");
    const Result<DrawOptions> options = drawOptionsFrom(parser);
    if (!output || !options)
        return refuse(output ? options.error() : output.error());
    const Result<Opened> opened = openSources(parser.positionalArguments());
    if (!opened)
        return refuse(opened.error());
    const Result<Drawn> drawn =
        drawFrames(opened->session, *options, parser.isSet("alpha") ? Readback::WithAlpha : Readback::Opaque);
    if (!drawn)
        return refuse(drawn.error());

    Report(parser.positionalArguments(), opened->session).print(opened->notes + drawn->findings);
    if (hasErrors(drawn->findings))
        return SceneError;
    const Result<> written = writePng(*output, drawn->image);
    return written ? Done : refuse(written.error());
}

} // namespace shaderscope::cli
