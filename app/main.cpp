#include "Commands.h"
int main(int argc, char** argv)
{
    QCoreApplication app(argc, argv);
    for (auto& command : shaderscope::cli::commands)
        if (argc > 1 && QByteArray(argv[1]) == command.name)
            return command.run(app.arguments().mid(1));
}
