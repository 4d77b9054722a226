#include "Commands.h"

#include "Files.h"
#include "Lints.h"
#include "Page.h"
#include "Report.h"

#include <QFileInfo>

namespace shaderscope::cli {

ExitStatus runConvert(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Usage: shaderscope convert FILE -o OUT.shaderscope | OUT.html\nWrites FILE as one session or one web "
                 "page that holds everything, and lists the files that it takes in."));
    parser.addOption(outputOption(Text::tr("The session or the page to write.")));
    if (const auto status = parse(parser, arguments))
        return *status;
    const Result<QString> output = outputFrom(parser, {sessionSuffix.toString(), ".html"});
    const Result<Opened> opened =
        output.and_then([&](const QString&) { return openSources(parser.positionalArguments()); });
    if (!opened)
        return refuse(opened.error());
    Report(parser.positionalArguments(), opened->session).print(opened->notes + unavailableInputs(opened->session));
    const Result<QByteArray> bytes = isSessionPath(*output) ? writeSession(opened->session) : pageOf(opened->session);
    if (!bytes) {
        refuse(fill(Text::tr("No page was written. %1"), bytes.error()));
        return SceneError;
    }
    const Result<> written = writeFile(*output, *bytes);
    for (const QString& file : written ? filesTakenIn(opened->session) : QStringList()) {
        if (std::ranges::none_of(parser.positionalArguments(),
                                 [&](const QString& named) { return QFileInfo(named) == QFileInfo(file); }))
            printMessage(fill(Text::tr("Took in %1"), realPath(file)));
    }
    return written ? Done : refuse(written.error());
}

} // namespace shaderscope::cli
