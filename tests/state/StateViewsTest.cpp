#include "DiagramView.h"
#include "GeneratedScenes.h"
#include "Harness.h"
#include "PictureCover.h"
#include "Sessions.h"
#include "Theme.h"
#include "WindowDriver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLineEdit>
#include <QTableView>

using namespace shaderscope;
using namespace shaderscope::test;

class StateViewsTest : public QObject {
    Q_OBJECT

    static QString valueOf(const DiagramView* view, const QString& key)
    {
        for (const diagram::PlacedBox& box : view->placed().boxes) {
            for (const diagram::PlacedRow& row : box.rows) {
                if (row.row.key == key)
                    return row.row.value;
            }
        }
        return {};
    }

    static DiagramView* openDiagram(const WindowDriver& app)
    {
        app.press("Ctrl+3");
        auto* view = app.visible<DiagramView>("diagram");
        if (!QTest::qWaitFor([&] { return !valueOf(view, "call").isEmpty() && view->height() > 300; }))
            qFatal("The diagram stayed empty");
        return view;
    }

    static void activate(DiagramView* view, const QString& key)
    {
        view->setFocus();
        QTest::mouseDClick(view, Qt::LeftButton, {}, view->rectOf(key).center());
    }

private slots:
    void valuesAreEditedInPlaceAndFlash()
    {
        const WindowDriver app({"example:color-cube"});
        DiagramView* view = openDiagram(app);
        activate(view, "call count");
        app.type("6\n");
        QTRY_COMPARE(valueOf(view, "call count"), "6");
        QCOMPARE(view->emphasis().flashed, QSet<QString>{"call count"});
        QTRY_COMPARE(app.visible<QAbstractButton>("Assembly")->accessibleDescription(), "2 triangles TRIANGLES");

        activate(view, "state cull.enabled");
        QTRY_COMPARE(valueOf(view, "state cull.enabled"), "false");
        activate(view, "call mode");
        choose(view->findChild<QMenu*>("fieldChoices"), "LINES");
        QTRY_COMPARE(valueOf(view, "call mode"), "LINES");
        app.activate();
        activate(view, "slot 0 size");
        app.type("9\n");
        VERIFY_CONTAINS(app.visible<QFrame>("refusal")->accessibleName(), "from 1 to 4");
        QCOMPARE(app.document().undoStack().count(), 3);
    }

    void theMouseLightsSelectsFoldsAndDrags()
    {
        const WindowDriver app({"example:textured-cube"});
        DiagramView* view = openDiagram(app);
        QTest::mouseMove(view, view->rectOf("slot 1").center());
        QTRY_VERIFY(view->emphasis().lit.contains("texCoordsBuffer") &&
                    view->emphasis().lit.contains("attribute aTexCoord"));
        VERIFY_CONTAINS(app.find<QLabel>("diagramSentence")->text(), "bound to ARRAY_BUFFER");

        QTest::mouseClick(view, Qt::LeftButton, {}, view->rectOf("boardTexture").center());
        app.raise("propertiesDock");
        QVERIFY(app.visible<QWidget>("sampler.minFilter"));

        QTest::mouseClick(view, Qt::LeftButton, {}, view->rectOf("cubeArray fold").center());
        QCOMPARE(valueOf(view, "slot 0 stride"), "0");
        const QRect header = view->rectOf("cubeArray");
        QTest::mouseClick(view, Qt::LeftButton, {}, QPoint(header.left() + 8, header.center().y()));
        QCOMPARE(valueOf(view, "slot 0"), "");

        QTest::mousePress(view, Qt::LeftButton, {}, header.center());
        QTest::mouseMove(view, header.center() + QPoint(0, 60));
        QTest::mouseRelease(view, Qt::LeftButton, {}, header.center() + QPoint(0, 60));
        QVERIFY(std::abs(view->rectOf("cubeArray").top() - header.top() - 60) <= 1);
        app.click("Tidy");
        QCOMPARE(valueOf(view, "slot 0"), "positionsBuffer");
    }

    void theKeyboardReachesAndEditsARow()
    {
        const WindowDriver app({"example:color-cube"});
        DiagramView* view = openDiagram(app);
        view->setFocus();
        for (int presses = 0; presses < 12 && view->emphasis().focused != "slot 0 stride"; ++presses)
            app.press("Down");
        app.press("Return");
        app.type("48\n");
        QTRY_COMPARE(app.document().session().vertexArrays[0].attributes[0].stride, 48);
        QTRY_VERIFY(
            std::ranges::any_of(view->placed().arrows, [](const diagram::Arrow& arrow) { return arrow.link.broken; }));
        app.press("Left");
        QVERIFY(view->emphasis().focused.contains("Buffer"));
        const int width = view->rectOf("bindings").width();
        app.press("=");
        QVERIFY(view->rectOf("bindings").width() > width);
    }

    void steppingShowsTheStateAndThePictureSoFar()
    {
        const WindowDriver app({"example:varyings"});
        const DiagramView* view = openDiagram(app);
        auto* list = app.visible<QTableView>("calls");
        const QAbstractItemModelTester tester(list->model());
        const auto stepTo = [&](const QString& text) {
            for (int presses = 0; presses < 60 && !list->currentIndex().data().toString().startsWith(text); ++presses)
                app.press("F10");
            VERIFY_CONTAINS(list->currentIndex().data().toString(), text);
        };
        const auto soFar = [&] {
            const QImage image = app.visible<PictureCover>("pictureSoFar")->grab().toImage();
            return image.pixelColor(image.rect().center());
        };
        app.click("First Call");
        stepTo("gl.bindBuffer(gl.ARRAY_BUFFER, positionsBuffer)");
        QCOMPARE(valueOf(view, "arrayBuffer"), "positionsBuffer");
        QCOMPARE(valueOf(view, "slot 0"), "null");
        stepTo("gl.vertexAttribPointer");
        QCOMPARE(valueOf(view, "slot 0"), "positionsBuffer");
        app.press("Shift+F10");
        QCOMPARE(valueOf(view, "slot 0"), "null");
        QTRY_COMPARE(soFar(), QColor(Qt::black));
        stepTo("gl.clear(");
        QTRY_COMPARE(soFar(), QColor(Qt::white));
        stepTo("gl.drawArrays");
        QTRY_VERIFY(std::abs(soFar().red() - 128) < 4);

        app.click("Play the Calls");
        QTRY_VERIFY(list->currentIndex().data().toString().startsWith("gl.shaderSource"));
        app.click("Stop Stepping");
        QVERIFY(app.find<PictureCover>("pictureSoFar")->isHidden());
        app.click("Copy as Code");
        QTRY_VERIFY(QApplication::clipboard()->text().contains("gl.drawArrays(gl.TRIANGLES, 0, 3);"));
    }

    void aStageOpensItsInspectorAndTheEditorComesBack()
    {
        const WindowDriver app({"example:color-cube"});
        openDiagram(app);
        QVERIFY(!app.editor()->isVisible());
        QTRY_COMPARE(app.visible<QAbstractButton>("Clip and cull")->accessibleDescription(), "6 triangles 6 culled");
        QTest::mouseClick(app.visible<QAbstractButton>("Vertex shader"), Qt::LeftButton);
        QVERIFY(app.visible<QTableView>("vertexTable"));
        app.find<QWidget>("stateDock")->close();
        QTRY_VERIFY(app.editor()->isVisible());
    }

    void itIsExportedInTheThemeThatIsShown()
    {
        const Folder folder;
        const WindowDriver app({"example:color-cube"});
        openDiagram(app);
        for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark}) {
            applyTheme(kind);
            const QString path = folder.path(fill("%1.png", int(kind)));
            const Answers answers({path});
            app.click("Export…");
            QTRY_COMPARE(QImage(path).pixelColor(1, 1), themeOf(kind).base);
        }
    }

    void twoThousandDrawsEachHaveTheirState()
    {
        const WindowDriver app(
            std::make_unique<MainWindow>(RenderThread::create().value(), DocumentState::of({sceneOfDraws(2000)})));
        const DiagramView* view = openDiagram(app);
        app.visible<QTableView>("calls")->setFocus();
        app.press("Ctrl+End");
        QTRY_COMPARE(valueOf(view, "uniform tint"), shortText({1, 1999.0 / 2000, 0.5}));
        QVERIFY(view->placed().boxes.size() < 12);
    }
};

SHADERSCOPE_TEST(StateViewsTest);
#include "StateViewsTest.moc"
