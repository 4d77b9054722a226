#include "Commands.h"

#include "Files.h"
#include "Report.h"

namespace shaderscope::cli {

ExitStatus runConvert(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr(
        "Usage: shaderscope convert FILE -o OUT.shaderscope\nWrites FILE as one session that holds everything."));
    parser.addOption(outputOption(Text::tr("The session to write.")));
    if (const auto status = parse(parser, arguments))
        return *status;
    const Result<> written = outputFrom(parser, sessionSuffix).and_then([&](const QString& output) {
        return openSources(parser.positionalArguments()).and_then([&](const Opened& opened) {
            Report(parser.positionalArguments(), opened.session).print(opened.notes);
            return writeFile(output, writeSession(opened.session));
        });
    });
    return written ? Done : refuse(written.error());
}

} // namespace shaderscope::cli
