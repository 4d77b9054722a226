// Numbers that change without a compile, and sketches: both must end in the picture of a fresh compile.
#include "Harness.h"
#include "Sessions.h"
#include "WindowDriver.h"

#include <QClipboard>
#include <QSignalSpy>

using namespace shaderscope;
using namespace shaderscope::test;

class QuickPicturesTest : public QObject {
    Q_OBJECT

    static WindowDriver windowOn(const QString& code, int side = 64)
    {
        Session session = coveredBy(es3Fragment(code));
        session.canvas.width = session.canvas.height = side;
        return WindowDriver(std::make_unique<MainWindow>(RenderThread::create().value(), DocumentState::of({session})));
    }

    static void awaitFrame(const WindowDriver& app, const QString& code)
    {
        const Preview& preview = app.window->preview();
        const QSignalSpy frames(&preview, &Preview::frameDrawn);
        app.document().edit("Edit", [&](Session& session) { session.programs[0].fragment.source = es3Fragment(code); });
        QTRY_VERIFY_WITH_TIMEOUT(!frames.isEmpty(), 20'000);
    }

    static QImage copiedPicture(const WindowDriver& app)
    {
        QApplication::clipboard()->clear();
        if (QTest::qWaitFor([&] { return app.window->preview().lastFrame().has_value(); }))
            app.press("Ctrl+Shift+C");
        return QTest::qWaitFor([] { return !QApplication::clipboard()->image().isNull(); })
                   ? QApplication::clipboard()->image()
                   : QImage();
    }

private slots:
    void theSettledPictureIsAFreshCompiles_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("isLive");
        const QString main =
            "void main() { vec2 p = gl_FragCoord.xy; float v = 0.; %1 color = vec4(fract(v), fract(v * 7.3), 0, 1); }";
        QTest::newRow("plain") << main.arg("v = sin(p.x * 0.@7) * 437.5 + p.y / @.1;") << true;
        QTest::newRow("macro") << "#define K 0.@3\n" + main.arg("v = p.x * K + sin(p.y / K);") << true;
        QTest::newRow("constant expression")
            << "const float A = @.1, B = sqrt(A) * 2.;\n" + main.arg("v = p.x / B + p.y / A;") << true;
        QTest::newRow("constant table") << "const vec2 T[2] = vec2[](vec2(0.@1, 2), vec2(3.5));\n" +
                                               main.arg("v = dot(p, T[int(p.x) % 2]);")
                                        << true;
        QTest::newRow("loop bound") << main.arg("for (int i = 0; i < 1@; i++) v += sin(p.x + float(i));") << true;
        QTest::newRow("array size") << main.arg("float a[@]; a[1] = p.x; v = a[1] / float(a.length());") << false;
        QTest::newRow("condition") << "#if @ % 2 == 1\n#define K .3\n#else\n#define K sin(p.y)\n#endif\n" +
                                          main.arg("v = p.x * K;")
                                   << false;
    }

    void theSettledPictureIsAFreshCompiles()
    {
        QFETCH(const QString, code);
        QFETCH(const bool, isLive);
        const auto with = [&](int digit) { return QString(code).replace('@', QString::number(digit)); };
        const QImage fresh = copiedPicture(windowOn(with(7)));
        const WindowDriver app = windowOn(with(2));
        QVERIFY(copiedPicture(app) != fresh);
        app.window->preview().renderThread().setTuning(true);
        for (const int digit : {3, 4, 7})
            awaitFrame(app, with(digit));
        const auto isExact = [&] { return app.window->preview().lastFrame().value_or(FrameInfo()).isExact; };
        QCOMPARE(isExact(), !isLive);
        app.window->preview().renderThread().setTuning(false);
        QTRY_VERIFY(isExact());
        QCOMPARE(copiedPicture(app), fresh);
    }

    void aSlowFrameIsSketchedAtItsFullCoordinates()
    {
        const QString slow = "void main() { float v = gl_FragCoord.x; for (int i = 0; i < 1000; i++) v = sin(v + %1);\n"
                             "color = vec4(step(256., gl_FragCoord.xy), dFdx(gl_FragCoord.x) * 0.2 + v * 1e-6, 1); }";
        const WindowDriver app = windowOn(slow.arg("1."), 512);
        QTRY_VERIFY_WITH_TIMEOUT(app.window->preview().lastFrame(), 20'000);
        QList<QColor> sketched;
        connect(&app.window->preview().renderThread(), &RenderThread::sketched, app.window.get(), [&] {
            sketched = {app.shown(0.55, 0.4), app.shown(0.45, 0.6)};
        });
        awaitFrame(app, slow.arg("v").replace("0.2", "0.4"));
        QCOMPARE(sketched, QList<QColor>({{255, 255, 102}, {0, 0, 102}}));
        QCOMPARE(app.shown(0.55, 0.4), sketched[0]);
    }
};

SHADERSCOPE_TEST(QuickPicturesTest);
#include "QuickPicturesTest.moc"
