#include "WindowBench.h"

#include "Preferences.h"

#include <QApplication>
#include <QTemporaryDir>

using namespace shaderscope;

test::WindowDriver test::windowOn(const Session& session)
{
    return WindowDriver(std::make_unique<MainWindow>(RenderThread::create().value(), DocumentState::of({session})));
}

double test::medianOf(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

int main(int argc, char** argv)
try {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toUtf8());
    qputenv("MESA_SHADER_CACHE_DISABLE", "true");
    RenderThread::prepareApplication();
    const QApplication application(argc, argv);
    applySavedTheme();
    QApplication::arguments().contains("table") ? test::timeVertexTable() : test::timeInspectors();
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
