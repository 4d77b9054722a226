#include "Harness.h"
#include "ModelProcess.h"

int main(int argc, char** argv)
{
    if (shaderscope::isModelRequest(argc, argv))
        shaderscope::serveModelRequest(argv);
    qunsetenv("DISPLAY");
    qunsetenv("WAYLAND_DISPLAY");
    const QCoreApplication application(argc, argv);
    return shaderscope::test::runNamedTest(QCoreApplication::arguments());
}
