#include "Harness.h"
#include "Sessions.h"
#include "ViewWindow.h"
#include "WindowDriver.h"

#include <QClipboard>
#include <QDockWidget>
#include <QScreen>
#include <QSignalSpy>
#include <QSlider>

using namespace shaderscope;
using namespace shaderscope::test;

class ViewportTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    QStringList file(const QByteArray& uniforms, const QByteArray& rgb) const
    {
        return {m_folder.write("a.frag", uniforms + flatShader(rgb))};
    }

private slots:
    void aStillPictureDrawsNoFrames()
    {
        const WindowDriver app(file("uniform float u_time;", "1.0, 0.0, 0.0"));
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        QTest::qWait(200);
        const QSignalSpy frames(&app.window->preview(), &Preview::frameDrawn);
        app.type("// a comment changes no code\n");
        drag(app.viewport(), {20, 20});
        QTest::qWait(500);
        QVERIFY(!app.window->preview().isStale());
        QCOMPARE(frames.size(), 0);
    }

    void timePlaysPausesStepsScrubsAndRewinds()
    {
        const WindowDriver app(file("uniform float u_time;", "u_time / 255.0 * 60.0, 0.0, 0.0"));
        QTRY_VERIFY(app.shown().red() > 10 && app.shown().blue() == 0);
        app.press("F5,Shift+F5");
        QTRY_COMPARE(app.shown(), QColor(0, 0, 0));
        app.press("Ctrl+.,Ctrl+.,Ctrl+.");
        app.find<QAction>("stepBack")->trigger();
        QTRY_COMPARE(app.shown(), QColor(2, 0, 0));
        QTest::keyClick(app.find<QSlider>("scrubber"), Qt::Key_PageUp);
        QTRY_COMPARE(app.shown(), QColor(62, 0, 0));
        QCOMPARE(app.find<QLabel>("time")->text(), "1.03 s");
        QVERIFY(app.find<QLabel>("frameTime")->text().endsWith(" ms"));
        app.press("F5");
        QTRY_VERIFY(app.shown().red() > 70);
    }

    void theMouseCountsCanvasPixelsFromTheBottomLeft()
    {
        const WindowDriver app(file("uniform vec2 u_mouse;", "u_mouse / 255.0, 0.0"));
        QTRY_COMPARE(app.shown(), QColor(0, 0, 0));
        QTest::mouseClick(app.viewport(), Qt::LeftButton, {}, {30, app.viewport()->height() - 70});
        QTRY_COMPARE(app.shown(), QColor(30, 70, 0));
    }

    void aFixedCanvasZoomsToSinglePixelsAndIsCopiedAndSavedWhole()
    {
        const WindowDriver app(file("", "mod(floor(gl_FragCoord.xy), 2.0), 0.0"));
        choose(app.find<QMenu>("canvasMenu"), "64 × 64");
        QTRY_COMPARE(app.viewport()->picture().size(), QSize(64, 64));
        QVERIFY(app.shown(0, 0) != QColor(Qt::black));
        app.viewport()->zoomBy(99);
        const QImage zoomed = app.viewport()->grabFramebuffer();
        QList<int> edges;
        for (int x = 1; x < zoomed.width(); ++x) {
            if (const int jump = std::abs(zoomed.pixelColor(x, 0).red() - zoomed.pixelColor(x - 1, 0).red()))
                edges.append(jump == 255 ? x : -1);
        }
        QVERIFY(edges.size() > 3);
        for (int i = 0; i < edges.size(); ++i)
            QCOMPARE(edges[i], edges[0] + 64 * i);

        app.press("Ctrl+Shift+C");
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(64, 64));
        const Answers answers({m_folder.path("picture")});
        app.press("Ctrl+Shift+E");
        QCOMPARE(QImage(m_folder.path("picture.png")).pixelColor(1, 0), QColor(255, 255, 0));
    }

    void thePictureSurvivesUndockingAndFullScreen()
    {
        const WindowDriver app(file("", "1.0, 0.0, 0.0"));
        auto* dock = app.find<QDockWidget>("pictureDock");
        QTest::mouseClick(dock->findChild<QToolButton*>("undock"), Qt::LeftButton);
        QVERIFY(dock->isFloating());
        dock->resize(300, 333);
        app.retype("0.0, 0.0", "1.0, 0.0");
        QTRY_COMPARE(app.shown(), QColor(Qt::yellow));
        QTRY_COMPARE(app.viewport()->picture().size(), app.viewport()->size());
        dock->setFloating(false);

        app.activate();
        app.press("F11");
        QTRY_COMPARE(app.viewport()->picture().size(), QApplication::primaryScreen()->size());
        QCOMPARE(app.shown(0.99, 0.99), QColor(Qt::yellow));
        QTest::keyClick(app.viewport(), Qt::Key_Escape);
        QCOMPARE(app.viewport()->window(), app.window.get());
        app.retype("1.0", "0.0");
        QTRY_COMPARE(app.shown(), QColor(Qt::green));
    }

    void draggingTurnsTheCameraInOneUndoStep()
    {
        const WindowDriver app(file("", "1.0, 0.0, 0.0"));
        app.press("Ctrl+Shift+N");
        QTRY_VERIFY(app.window->preview().lastFrame() && app.window->preview().scene());
        drag(app.viewport(), {40, 20});
        QCOMPARE(app.document().session().camera.yaw, 10);
        QCOMPARE(app.document().session().camera.pitch, 30);
        QCOMPARE(app.document().undoStack().count(), 1);
    }

    /// The first frame would take minutes.
    void anEditReplacesAFrameThatIsStillBeingDrawn()
    {
        const WindowDriver app(file(
            "float slow(vec2 p) { for (int i = 0; i < 60000; i++) p = sin(p.yx) * cos(p * 1.1) + tan(p); return p.x; }",
            "0.0, 0.0, slow(gl_FragCoord.xy)"));
        const QSignalSpy progress(&app.window->preview().renderThread(), &RenderThread::progressed);
        QTRY_VERIFY(!progress.isEmpty() || app.window->preview().lastFrame()); // A GPU may be done by now.
        app.retype("slow(gl_FragCoord.xy)", "1.0");
        QTRY_COMPARE(app.shown(), QColor(Qt::blue));
    }

    void theViewWindowFollowsItsFile()
    {
        ViewWindow window(RenderThread::create().value(),
                          DocumentState::of(openSources(file("", "1.0, 0.0, 0.0")).value()), {200, 100});
        window.show();
        auto* viewport = window.findChild<Viewport*>();
        QTRY_COMPARE(viewport->picture().size(), QSize(200, 100));
        file("", "0.0, 1.0, 0.0");
        QTRY_COMPARE(viewport->grabFramebuffer().pixelColor(199, 99), QColor(Qt::green));
    }
};

SHADERSCOPE_TEST(ViewportTest);
#include "ViewportTest.moc"
