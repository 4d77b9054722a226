// Times the real window with its inspectors closed and open, with many draws, and through an endless loop.
#include "GeneratedScenes.h"
#include "Sessions.h"
#include "WindowBench.h"

#include <QDockWidget>
#include <QTest>

#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QOpenGLWindow>
#include <QScreen>
#include <cstdio>

using namespace shaderscope;

namespace {

double framesASecond(const test::WindowDriver& app)
{
    QTest::qWait(1000);
    int frames = 0;
    QEventLoop loop;
    QObject::connect(&app.window->preview(), &Preview::frameDrawn, &loop, [&] { ++frames; });
    QTimer::singleShot(4000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    return frames / 4.0;
}

/// Each inspector is opened in a layout that stays the same, so that the picture keeps its size.
void timeFrames(const char* title, Session session)
{
    session.canvas.fill = false;
    const test::WindowDriver app = test::windowOn(session);
    app.press("Ctrl+3");
    for (const char* dock : {"stateDock", "callsDock"})
        app.find<QDockWidget>(dock)->hide();
    const double closed = framesASecond(app);
    for (const char* dock : {"stateDock", "callsDock"})
        app.raise(dock);
    const double open = framesASecond(app);
    std::printf("| %s | %.1f | %.1f | %.2f | 0.8 |\n", title, open, closed, open / closed);
}

/// Presents a fragment shader as fast as it can, with nothing around it.
class BareLoop : public QOpenGLWindow {
public:
    QString code;
    int frames = 0;

protected:
    void initializeGL() override
    {
        m_program.addShaderFromSourceCode(QOpenGLShader::Vertex,
                                          "#version 330 core\nvoid main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : "
                                          "-1, gl_VertexID == 2 ? 3 : -1, 0, 1); }");
        if (!m_program.addShaderFromSourceCode(QOpenGLShader::Fragment, code))
            qFatal("The bare loop has no shader");
        m_array.create();
    }

    void paintGL() override
    {
        m_array.bind();
        m_program.bind();
        m_program.setUniformValue("u_time", float(++frames) / 60);
        context()->functions()->glDrawArrays(GL_TRIANGLES, 0, 3);
        update();
    }

private:
    QOpenGLShaderProgram m_program;
    QOpenGLVertexArrayObject m_array;
};

void timeBesideBareLoop(const char* title, int turns)
{
    const QString code = fill("#version 330 core\nout vec4 color;\nuniform float u_time;\nvoid main() { color = "
                              "vec4(gl_FragCoord.xy * 0.01, u_time, 1);\n"
                              "for (int i = 0; i < %1; i++) color.rgb = sin(color.gbr * 1.1 + u_time); }",
                              turns);
    const Session session = openText(code).value().session;
    QSize size;
    const double ours = [&] {
        const test::WindowDriver app = test::windowOn(session);
        const double rate = framesASecond(app);
        size = app.viewport()->size();
        return rate;
    }();
    BareLoop bare;
    bare.code = code;
    bare.resize(size);
    bare.show();
    QTest::qWait(1000);
    const int before = bare.frames;
    QEventLoop loop;
    QTimer::singleShot(4000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    const double rate = std::min((bare.frames - before) / 4.0, bare.screen()->refreshRate());
    std::printf("| %s | %.1f | %.1f | %.2f | 0.95 |\n", title, ours, rate, ours / rate);
}

/// From an edit until its frame is drawn or, if it `runsAway`, until that is reported.
double timeEdit(const test::WindowDriver& app, bool runsAway, const std::function<void(Session&)>& edit)
{
    QTest::qWait(600);
    const Preview& preview = app.window->preview();
    const ScenePtr before = preview.scene();
    QEventLoop loop;
    QObject::connect(&preview, &Preview::frameDrawn, &loop, [&] {
        if (preview.scene() != before && (preview.findings().value(0).id == "runaway-loop") == runsAway)
            loop.quit();
    });
    QElapsedTimer timer;
    timer.start();
    app.document().edit("Edit", edit);
    loop.exec();
    return double(timer.nsecsElapsed()) * 1e-6;
}

double timeEditAmong(int draws)
{
    const test::WindowDriver app = test::windowOn(test::sceneOfDraws(draws));
    app.press("Ctrl+3");
    QList<double> times;
    for (int round = 0; round < 7; ++round)
        times << timeEdit(app, false, [&](Session& session) {
            test::firstDraw(session).uniforms = {{"tint", Numbers{0, 0, round / 7.0}}};
        });
    return test::medianOf(times);
}

void timeEndlessLoop()
{
    const auto stepping = [](int round, const char* step) {
        return test::es3Fragment(
            fill("void main() { for (float x = 0.; x < gl_FragCoord.x; %1) color += sin(x + color.yzwx) * %2.; }", step,
                 round + 1));
    };
    Session session = test::coveredBy(stepping(9, "x += 99."));
    session.canvas.width = 1280;
    session.canvas.height = 720;
    const test::WindowDriver app = test::windowOn(session);
    QList<double> stopped;
    QList<double> mended;
    for (int round = 0; round < 7; ++round) {
        stopped << timeEdit(app, true, [&](Session& now) { now.programs[0].fragment.source = stepping(round, "x"); });
        mended << timeEdit(app, false,
                           [&](Session& now) { now.programs[0].fragment.source = stepping(round, "x += 99."); });
    }
    std::printf("\nAn endless loop is reported after %.0f ms, and its mended picture takes %.0f ms.\n",
                test::medianOf(stopped), test::medianOf(mended));
}

} // namespace

void test::timeInspectors()
{
    std::printf("| Frames a second | Shaderscope | Baseline | Ratio | Target |\n|---|--:|--:|--:|--:|\n");
    timeBesideBareLoop("A light shader; a bare GL loop", 1);
    timeBesideBareLoop("A heavy shader; a bare GL loop", 100);
    Session cube = openSources({"example:textured-cube"}).value().session;
    timeFrames("The turning cube with the diagram open; closed", cube);
    cube.canvas.width = 1920;
    cube.canvas.height = 1080;
    timeFrames("The same at 1920 × 1080", cube);
    const double few = timeEditAmong(200);
    std::printf("\nWith the diagram open, an edit is drawn after %.0f ms among 200 draws, and %.0f ms among 2,000.\n",
                few, timeEditAmong(2000));
    timeEndlessLoop();
}
