#include "Commands.h"

#include "Examples.h"

namespace shaderscope::cli {

ExitStatus runExamples(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Usage: shaderscope examples\nLists the examples. Any command takes example:NAME as its FILE."));
    if (const auto status = parse(parser, arguments))
        return *status;
    if (!parser.positionalArguments().isEmpty())
        return refuse(Text::tr("examples takes no arguments."));
    printResult(exampleNames().join('\n'));
    return Done;
}

} // namespace shaderscope::cli
