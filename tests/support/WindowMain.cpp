#include "Harness.h"
#include "ModelProcess.h"
#include "Preferences.h"

#include <QApplication>

int main(int argc, char** argv)
{
    if (shaderscope::isModelRequest(argc, argv))
        shaderscope::serveModelRequest(argv);
    const QTemporaryDir home;
    shaderscope::test::useHome(home.path());
    qputenv("QT_QPA_PLATFORM", "xcb");
    if (qEnvironmentVariableIsSet("SHADERSCOPE_ACTIONS"))
        qputenv("QTEST_FUNCTION_TIMEOUT", "7200000");
    if (argc > 1 && QByteArray(argv[1]).startsWith("HiDpi"))
        qputenv("QT_SCALE_FACTOR", "2");
    shaderscope::RenderThread::prepareApplication();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    shaderscope::applySavedTheme();
    return shaderscope::test::runNamedTest(QApplication::arguments());
}
