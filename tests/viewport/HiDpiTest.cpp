#include "Harness.h"
#include "Sessions.h"
#include "WindowDriver.h"

using namespace shaderscope;
using namespace shaderscope::test;

class HiDpiTest : public QObject {
    Q_OBJECT

private slots:
    void aFillingCanvasHasAPixelForEachOfTheScreens()
    {
        const Folder folder;
        const WindowDriver app({folder.write(
            "a.frag", "uniform vec2 u_mouse;" + flatShader("mod(floor(gl_FragCoord.x), 2.0), u_mouse / 255.0"))});
        QCOMPARE(app.viewport()->devicePixelRatio(), 2);
        QTRY_COMPARE(app.viewport()->picture().size(), app.viewport()->size() * 2);
        QTest::mouseClick(app.viewport(), Qt::LeftButton, {}, {10, app.viewport()->height() - 20});
        QTRY_COMPARE(app.viewport()->grabFramebuffer().pixelColor(0, 0), QColor(0, 20, 40));
        QCOMPARE(app.viewport()->grabFramebuffer().pixelColor(1, 0), QColor(255, 20, 40));
    }

    void aFixedCanvasGrowsTowardsTheSizeThatABrowserShows()
    {
        const WindowDriver app({"example:hello-triangle"});
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.document().edit("", [&](Session& session) {
            session.canvas.width = app.viewport()->width() * 4 / 3;
            session.canvas.height = 20;
        });
        QTRY_COMPARE(qRound(app.viewport()->view().scale() * 10), 15);
    }
};

SHADERSCOPE_TEST(HiDpiTest);
#include "HiDpiTest.moc"
