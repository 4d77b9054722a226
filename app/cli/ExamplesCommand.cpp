#include "Commands.h"

#include "Examples.h"

namespace shaderscope::cli {

ExitStatus runExamples(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Usage: shaderscope examples\nLists the examples. Any command takes example:NAME as its FILE."));
    parser.addOption({"bugs", Text::tr("List the \"Find the bug\" examples, which are broken on purpose.")});
    if (const auto status = parse(parser, arguments))
        return *status;
    if (!parser.positionalArguments().isEmpty())
        return refuse(Text::tr("examples takes no arguments."));
    printResult((parser.isSet("bugs") ? puzzleNames() : exampleNames()).join('\n'));
    return Done;
}

} // namespace shaderscope::cli
