#include "ByteMap.h"
#include "GeometryPanel.h"
#include "Harness.h"
#include "WindowDriver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QTableView>

using namespace shaderscope;
using namespace shaderscope::test;

class VertexViewsTest : public QObject {
    Q_OBJECT

    static QString cell(const QTableView* table, int row, const QString& header)
    {
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            if (table->model()->headerData(column, Qt::Horizontal).toString().simplified().startsWith(header))
                return table->model()->index(row, column).data().toString();
        }
        return {};
    }

    static int countOf(const QImage& image, const std::function<bool(QColor)>& matches)
    {
        int count = 0;
        for (int i = 0; i < image.width() * image.height(); ++i)
            count += matches(image.pixelColor(i % image.width(), i / image.width())) ? 1 : 0;
        return count;
    }

private slots:
    void theTableFollowsEditsAndTime()
    {
        const WindowDriver app({"example:varyings"});
        app.raise("verticesDock");
        auto* table = app.visible<QTableView>("vertexTable");
        const QAbstractItemModelTester tester(table->model());
        QTRY_COMPARE(cell(table, 1, "gl_Position"), "0.75, -0.833, 0, 1");
        table->setFocus();
        table->setCurrentIndex(table->model()->index(1, 2));
        app.type("300, 0\n");
        QTRY_COMPARE(cell(table, 1, "gl_Position"), "1.5, 0, 0, 1");
        QCOMPARE(cell(table, 1, "Marks"), "clipped: right");

        const Answers answers({QMessageBox::Discard});
        choose(app.find<QMenu>("examplesMenu"), "textured-cube");
        app.window->preview().playback().setPlaying(false);
        app.window->preview().playback().seek(10); // A quarter turn takes (-1, -1, 1) to (1, -1, 1), 5 from the eye.
        QTRY_VERIFY2(cell(table, 0, "gl_Position").endsWith(", 5") && !cell(table, 0, "gl_Position").startsWith('-'),
                     qPrintable(cell(table, 0, "gl_Position")));
    }

    void aColumnWidensForALongerValue()
    {
        const WindowDriver app({"example:color-cube"});
        app.raise("verticesDock");
        auto* table = app.visible<QTableView>("vertexTable");
        QTRY_VERIFY(!cell(table, 1, "gl_Position").isEmpty());
        table->setFocus();
        table->setCurrentIndex(table->model()->index(1, 2));
        const QString typed = "1.25, 1.75, 1.125";
        QVERIFY(table->columnWidth(2) < table->fontMetrics().horizontalAdvance(typed));
        app.type(typed + '\n');
        QTRY_VERIFY(table->columnWidth(2) > table->fontMetrics().horizontalAdvance(typed));
    }

    void theKeysForEditingStayWithATableOrANumber()
    {
        const WindowDriver app({"example:varyings"});
        app.press("Ctrl+2");
        app.raise("verticesDock");
        auto* table = app.visible<QTableView>("vertexTable");
        QTRY_VERIFY(!cell(table, 1, "gl_Position").isEmpty());
        table->setFocus();
        table->setCurrentIndex(table->model()->index(1, 2));
        app.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), table->currentIndex().data().toString());
        app.press("Ctrl+V");
        QVERIFY(!app.document().isModified());
        for (QWidget* widget : QList<QWidget*>{table, app.field("translate x")}) {
            widget->setFocus();
            app.press("F2");
            QVERIFY(QApplication::focusWidget() != widget && widget->isAncestorOf(QApplication::focusWidget()));
            app.press("Esc");
        }
    }

    void aNarrowViewHoldsAllOfTheGeometry()
    {
        const WindowDriver app({"example:color-cube"});
        app.press("Ctrl+2");
        auto* geometry = app.find<GeometryPanel>();
        geometry->setFixedWidth(150);
        const auto isInView = [&](int vertex) {
            const std::optional<glm::dvec3> point = geometry->project(vertex);
            return point && point->x > 0 && point->x < geometry->width();
        };
        QTRY_VERIFY(std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5, 6, 7}, isInView));
    }

    void anInputHasASecondColumnOnlyWhereItArrivesChanged()
    {
        const WindowDriver app({"example:byte-colors"});
        app.raise("verticesDock");
        const auto* table = app.visible<QTableView>("vertexTable");
        QTRY_VERIFY(cell(table, 0, "a_color received").startsWith("0.902, "));
        QVERIFY(cell(table, 0, "a_color stored").startsWith("230, "));
        QVERIFY(!cell(table, 0, "a_position input").isEmpty());
        QCOMPARE(cell(table, 0, "a_position received"), "");
    }

    void aClickInAnyViewSelectsTheVertexInAll()
    {
        const WindowDriver app({"example:varyings"});
        app.press("Ctrl+2");
        auto* map = app.visible<ByteMap>("byteMap");
        const auto* geometry = app.find<GeometryPanel>();
        auto* view = app.visible<Viewport>("geometryView");
        const auto isMarked = [&](qint64 vertex) {
            const std::optional<glm::dvec3> point = geometry->project(vertex);
            const auto* mark = app.find<QLabel>("geometryMark");
            return point && mark->isVisible() && mark->geometry().contains(int(point->x), int(point->y));
        };
        QTest::qWait(100);
        QTest::mouseClick(map->viewport(), Qt::LeftButton, {}, map->cellOf(17).center());
        QTRY_VERIFY(isMarked(2));

        const glm::dvec3 second = geometry->project(1).value();
        QTest::mouseClick(view, Qt::LeftButton, {}, {int(second.x) + 2, int(second.y)});
        QTRY_VERIFY(isMarked(1));
        QCOMPARE(app.visible<QTableView>("bufferCells")->currentIndex().row(), 1);

        app.raise("verticesDock");
        const auto* table = app.visible<QTableView>("vertexTable");
        QTRY_COMPARE(table->currentIndex().row(), 1);
        QTest::mouseClick(app.viewport(), Qt::LeftButton, {}, app.viewport()->fromCanvas({200, 250}).toPoint());
        QCOMPARE(table->currentIndex().row(), 0);
    }

    void geometryThatIsOffScreenShowsRedComingOut()
    {
        const WindowDriver app({"example:varyings"});
        app.press("Ctrl+2");
        app.pick("Space", "Coming out");
        auto* view = app.visible<Viewport>("geometryView");
        const auto red = [&] {
            return countOf(view->grabFramebuffer(), [](QColor color) { return color.red() > 2 * color.blue() + 20; });
        };
        QTRY_VERIFY(app.find<GeometryPanel>()->project(0));
        QTest::qWait(200);
        QCOMPARE(red(), 0);
        enter(app.field("translate x"), "900");
        QTRY_VERIFY(red() > 100);
    }

    void theWireframeLiesOnThePicturesEdges()
    {
        const WindowDriver app({"example:hello-triangle"});
        const auto marksNear = [&](QPointF canvas) {
            const QRect around(app.viewport()->fromCanvas(canvas).toPoint() - QPoint(3, 3), QSize(7, 7));
            return countOf(app.viewport()->grab().toImage().copy(around),
                           [](QColor color) { return color.blue() > 100; });
        };
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        QCOMPARE(marksNear({75, 150}), 0);
        app.press("Alt+W");
        QTRY_VERIFY(marksNear({75, 150}) > 3);
        QCOMPARE(marksNear({150, 150}), 0);
    }
};

SHADERSCOPE_TEST(VertexViewsTest);
#include "VertexViewsTest.moc"
