#include "Harness.h"

int main(int argc, char** argv)
{
    qunsetenv("DISPLAY");
    qunsetenv("WAYLAND_DISPLAY");
    const QCoreApplication application(argc, argv);
    return shaderscope::test::runNamedTest(QCoreApplication::arguments());
}
