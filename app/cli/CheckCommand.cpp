#include "Commands.h"

#include "Drawing.h"
#include "Report.h"

namespace shaderscope::cli {

ExitStatus runCheck(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Usage: shaderscope check FILE... [--json]\nDraws each FILE and reports what is wrong with it."));
    parser.addOption({"json", Text::tr("Print the findings as JSON on standard output.")});
    addDrawOptions(parser);
    if (const auto status = parse(parser, arguments))
        return *status;
    const Result<DrawOptions> options = drawOptionsFrom(parser);
    if (!options)
        return refuse(options.error());
    if (parser.positionalArguments().isEmpty())
        return refuse(Text::tr("Name at least one FILE to check."));

    ExitStatus worst = Done;
    QJsonArray json;
    for (const QStringList& names : groupSources(parser.positionalArguments())) {
        const Result<Opened> opened = openSources(names);
        const Result<Findings> found = opened.and_then([&](const Opened& file) {
            return drawFrames({names, file, *options}, Effort::Notes, [](const Drawn&) {});
        });
        if (!found) {
            worst = refuse(found.error());
            continue;
        }
        const Findings& findings = *found;
        worst = std::max(worst, hasErrors(findings) ? SceneError : Done);
        const Report report(names, opened->session);
        if (!parser.isSet("json"))
            report.print(findings);
        for (const Finding& finding : findings)
            json.append(report.toJson(finding));
    }
    if (parser.isSet("json"))
        printJson({{"findings", json}});
    return worst;
}

} // namespace shaderscope::cli
