#include "Commands.h"

#include "Drawing.h"
#include "PngFile.h"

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
    const Result<Request> request = output.and_then([&](const QString&) { return requestFrom(parser); });
    if (!request)
        return refuse(request.error());
    Result<> written;
    const ExitStatus status = inspectScene(*request, [&](const Drawn& drawn) {
        if (!hasErrors(drawn.findings))
            written = writePng(*output, drawn.picture.read(parser.isSet("alpha")));
    });
    return written ? status : refuse(written.error());
}

} // namespace shaderscope::cli
