#include "WindowBench.h"

#include "Preferences.h"

#include <QApplication>
#include <QTemporaryDir>

using namespace shaderscope;

test::WindowDriver test::windowOn(const Session& session)
{
    return WindowDriver(std::make_unique<MainWindow>(RenderThread::create().value(), DocumentState::of({session})));
}

double test::untilShown(const WindowDriver& app, const std::function<void()>& prepare,
                        const std::function<void(int)>& act, const std::function<bool()>& isShown)
{
    QList<double> times;
    for (int round = 0; round < 15; ++round) {
        prepare();
        QEventLoop loop;
        QElapsedTimer timer;
        QObject::connect(app.viewport(), &QOpenGLWidget::frameSwapped, &loop, [&] {
            if (times.size() == round && isShown()) {
                times.append(double(timer.nsecsElapsed()) * 1e-6);
                loop.quit();
            }
        });
        timer.start();
        act(round);
        if (times.size() == round)
            loop.exec();
    }
    return medianOf(times);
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
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0"); // Or Qt would slow the bare loop down.
    RenderThread::prepareApplication();
    const QApplication application(argc, argv);
    applySavedTheme();
    const QString group = QApplication::arguments().value(1);
    (group == "table" ? test::timeVertexTable : group == "editing" ? test::timeEditing : test::timeInspectors)();
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
