#include "Harness.h"
#include "InterpolationView.h"
#include "PictureCover.h"
#include "WindowDriver.h"

#include <QListWidget>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>

using namespace shaderscope;
using namespace shaderscope::test;

class PixelViewsTest : public QObject {
    Q_OBJECT

    static QPoint onScreen(const WindowDriver& app, QPoint pixel)
    {
        const QPointF centre = app.viewport()->fromCanvas(QPointF(pixel) + QPointF(0.5, 0.5));
        return {int(centre.x()), int(centre.y())};
    }

    static QString cell(const QTableView* table, int row, int column)
    {
        return table->model()->index(row, column).data().toString();
    }

private slots:
    void hoveringNamesThePixelAndAClickTellsItsHistory()
    {
        const WindowDriver app({"example:varyings"});
        QTRY_VERIFY(app.shown() != app.shown(0.01, 0.01) && app.viewport()->view().scale() == 1);
        QTest::mouseMove(app.viewport(), onScreen(app, {5, 7}));
        QTRY_COMPARE(app.find<QLabel>("pixelStatus")->text(), "Pixel (5, 7): 1, 1, 1, 1");

        QTest::mouseClick(app.viewport(), Qt::LeftButton, {}, onScreen(app, {200, 150}));
        const auto* events = app.visible<QTreeWidget>("pixelEvents");
        QTRY_COMPARE(events->topLevelItemCount(), 2);
        QCOMPARE(events->currentItem()->text(0), "Triangle 0 of 'triangle'");
        auto* weights = app.visible<QTableView>("weights");
        QCOMPARE(cell(weights, 3, 3), "0.501, 0.502, 0.5, 1"); // 200.5 / 400 and 150.5 / 300.

        QTest::mouseMove(app.viewport(), onScreen(app, {239, 89}));
        QTRY_COMPARE(cell(weights, 3, 3), "0.599, 0.298, 0.5, 1");

        QTest::mouseClick(weights->viewport(), Qt::LeftButton, {},
                          weights->visualRect(weights->model()->index(2, 0)).center());
        const auto* vertices = app.visible<QTableView>("vertexTable");
        QTRY_COMPARE(vertices->currentIndex().row(), 2);
    }

    void aViewStandsInForThePicture()
    {
        const WindowDriver app({"example:hello-triangle"});
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        choose(app.find<QMenu>("showAs"), "Facing");
        QTRY_VERIFY(app.visible<PictureCover>("pictureView")->caption().startsWith("Facing"));
        QTest::mouseMove(app.viewport(), onScreen(app, {150, 100}));
        QTRY_COMPARE(app.find<QLabel>("pixelStatus")->text(), "Pixel (150, 100): Facing back");
        choose(app.find<QMenu>("showAs"), "Colors");
        QVERIFY(app.find<PictureCover>("pictureView")->isHidden());
    }

    void aBlankPictureSaysWhyAndItsFixCanBeUndone()
    {
        const WindowDriver app({"example:hello-triangle"});
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.document().edit("Cull", [](Session& session) { drawAt(session, 1)->cull.enabled = true; });
        QTRY_VERIFY(app.visible<QLabel>("badge")->text().contains("faces away"));
        const auto* problems = app.visible<QListWidget>("problems");
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {}, QPoint(40, 8));
        const auto isMarked = [&] {
            return std::ranges::any_of(app.window->findChildren<QLabel*>(),
                                       [](const QLabel* label) { return label->text() == "⚠ frontFace"; });
        };
        QTRY_VERIFY(isMarked());

        app.click("Fix");
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        QTRY_VERIFY(!problems->isVisible() && !app.find<QLabel>("badge")->isVisible() && !isMarked());
        app.press("Ctrl+Z");
        QTRY_VERIFY(problems->isVisible());
        app.press("Shift+F8");
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
    }

    void aPuzzlesAnswerWaitsUntilItIsAskedFor()
    {
        const WindowDriver app({"example:find-the-bug-4"});
        QTRY_VERIFY(app.visible<QLabel>("badge")->text().contains("Where do its pixels go?"));
        QCOMPARE(app.find<QListWidget>("problems")->count(), 0);
        app.click("Show the Answer");
        QTRY_VERIFY(app.find<QLabel>("badge")->text().contains("cleared to 0"));
    }
};

SHADERSCOPE_TEST(PixelViewsTest);
#include "PixelViewsTest.moc"
