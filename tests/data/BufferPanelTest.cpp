#include "BufferPanel.h"
#include "Harness.h"
#include "Sessions.h"
#include "TexelView.h"
#include "WindowDriver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollBar>
#include <QTimer>

using namespace shaderscope;
using namespace shaderscope::test;

class BufferPanelTest : public QObject {
    Q_OBJECT

    static void typeInto(const WindowDriver& app, QTableView* table, int row, int column, const QString& text)
    {
        app.activate();
        table->setFocus();
        table->setCurrentIndex(table->model()->index(row, column));
        app.type(text + '\n');
        QTest::qWait(20);
    }

    static QByteArray bytes(const WindowDriver& app, int buffer = 0)
    {
        return app.document().session().buffers[buffer].data.bytes();
    }

private slots:
    void cellsAndRowsAreEditedAndABadValueIsRefused()
    {
        const WindowDriver app({"example:byte-colors"});
        app.clickRow("colors");
        auto* table = app.visible<CellTable>("bufferCells");
        const QAbstractItemModelTester tester(table->model());
        typeInto(app, table, 0, 1, "300");
        VERIFY_CONTAINS(app.visible<QFrame>("outcome")->accessibleName(), "300 does not fit UNSIGNED_BYTE");
        typeInto(app, table, 0, 1, "7");
        QCOMPARE(bytes(app, 1).left(4), QByteArray::fromHex("e60728ff"));
        app.click("+ Row");
        QCOMPARE(bytes(app, 1).left(9), QByteArray::fromHex("e60728ff 00000000 28"));
        QApplication::clipboard()->setText("1\t2\n3\t4\n");
        table->setCurrentIndex(table->model()->index(1, 2));
        app.press("Ctrl+V");
        QCOMPARE(bytes(app, 1).mid(4, 8), QByteArray::fromHex("00000102 28c80304"));
        app.click("− Rows");
        QCOMPARE(bytes(app, 1).size(), 24);
        QCOMPARE(app.document().session().programs, openSources({"example:byte-colors"})->session.programs);
    }

    void draggingAStrideMovesTheColorsAndRedraws()
    {
        const WindowDriver app({"example:color-cube"});
        app.clickRow("vertices");
        auto* ruler = app.visible<LayoutRuler>("layoutRuler");
        const auto* map = app.visible<ByteMap>("byteMap");
        QTest::qWait(100);
        QCOMPARE(map->describe(36), "Byte 36: aColor of vertex 1.");
        const auto dragBlock = [&](int element, double thirds) {
            const QRect block = ruler->blockOf(1, element);
            const QPoint to = block.center() + QPoint(int(block.width() * thirds / 3), 0);
            QTest::mousePress(ruler, Qt::LeftButton, {}, block.center());
            QTest::mouseMove(ruler, to);
            QTest::mouseRelease(ruler, Qt::LeftButton, {}, to);
        };
        const QImage before = app.viewport()->picture();
        dragBlock(1, -1);
        QCOMPARE(app.document().session().vertexArrays[0].attributes[1].stride, 20);
        VERIFY_CONTAINS(map->describe(32), "more than once");
        VERIFY_CONTAINS(map->describe(44), "not read");
        QTRY_VERIFY(app.viewport()->picture() != before);
        app.press("Ctrl+Z");
        dragBlock(0, 1);
        QCOMPARE(app.document().session().vertexArrays[0].attributes[1].offset, 16);
        VERIFY_CONTAINS(map->describe(576), "past the end");
    }

    void whatIsExportedImportsAsTheSameBytes()
    {
        const Folder folder;
        const WindowDriver app({"example:color-cube"});
        for (const int buffer : {0, 1}) {
            app.clickRow(app.document().session().buffers[buffer].name);
            const QByteArray before = bytes(app, buffer);
            for (const char* name : {"a.csv", "a.bin"}) {
                QFile::remove(folder.path(name));
                const Answers answers({folder.path(name), folder.path(name)});
                choose(app.visible<QToolButton>("bufferFile")->menu(), "Export");
                app.click("+ Row");
                QVERIFY(bytes(app, buffer) != before);
                choose(app.visible<QToolButton>("bufferFile")->menu(), "Import");
                QCOMPARE(bytes(app, buffer), before);
            }
        }
        QVERIFY(folder.read("a.csv").startsWith("corner 0,corner 1,corner 2\n0,1,2\n"));
    }

    void aSpreadsheetsCsvIsImported()
    {
        const Folder folder;
        const WindowDriver app({"example:hello-triangle"});
        app.clickRow("positions");
        const Answers answers(
            {folder.write("Ecken.CSV", "\xEF\xBB\xBFMein Dreieck;\r\nx;y\r\n-0,5;-1\r\n0;0,25\r\n1;-1\r\n")});
        choose(app.visible<QToolButton>("bufferFile")->menu(), "Import");
        QCOMPARE(bytes(app), blobOf(DataType::Float, {-0.5, -1, 0, 0.25, 1, -1}).bytes());
    }

    void repackingShowsTheSaving()
    {
        const WindowDriver app({"example:two-models"});
        app.clickRow("colors");
        choose(app.visible<QToolButton>("bufferLayout")->menu(), "Repack color");
        VERIFY_CONTAINS(app.visible<QFrame>("outcome")->accessibleName(), "From 48 to 12 bytes, 75 % less");
    }

    void theLayoutMenuOpensWhileAFieldIsTypedIn()
    {
        const WindowDriver app({"example:two-models"});
        app.clickRow("colors");
        auto* button = app.visible<QToolButton>("bufferLayout");
        app.clickRow("background");
        app.raise("propertiesDock");
        app.visible<QLineEdit>("script")->setFocus();
        app.type("7");
        bool wasOpen = false;
        QTimer::singleShot(100, button, [&] {
            wasOpen = button->menu()->isVisible();
            button->menu()->show(); // Or a menu that was hidden too early would wait for ever.
            button->menu()->close();
        });
        QTest::mouseClick(button, Qt::LeftButton);
        QVERIFY(wasOpen);
        QCOMPARE(std::get<Clear>(app.document().session().steps[0]).script, "7");
    }

    void aTextureIsTypedInAndItsLevelsAndChannelsShow()
    {
        const Folder folder;
        const WindowDriver app(
            {folder.write("a.frag", "uniform sampler2D s;" + flatShader("texture2D(s, vec2(0.25)).rgb"))});
        app.click("Checker");
        app.clickRow("checker");
        typeInto(app, app.visible<CellTable>("texelCells"), 0, 0, "17");
        QTRY_COMPARE(app.shown(), QColor(17, 255, 255));
        app.click("mipmaps");
        app.pick("Mip level", "Level 1: 1 × 1");
        app.pick("Channel", "Red");
        auto* view = app.visible<TexelView>("Texels");
        // The mean of 17, 64, 64 and 255 is 100; GL leaves the rounding to the driver.
        QTRY_VERIFY(view->images().value(0).width() == 1 &&
                    std::abs(view->images()[0].pixelColor(0, 0).blue() - 100) <= 1);
        QTest::mouseMove(app.window->windowHandle(), view->mapTo(app.window.get(), view->rect().center()));
        QTRY_VERIFY(app.find<QLabel>("texelStatus")
                        ->text()
                        .startsWith(fill("Texel (0, 0): %1, ", view->images()[0].pixelColor(0, 0).blue())));
    }

    void aBrightCubeShowsAllItsFacesInARangeThatFits()
    {
        const WindowDriver app({"example:hello-triangle"});
        app.document().edit("", [](Session& session) {
            session.textures = {{.name = "sky", .kind = TextureKind::Cube, .format = TextureFormat::R32f}};
            Texture& sky = session.textures[0];
            sky.width = sky.height = 1;
            sky.type = DataType::Float;
            sky.data = blobOf(DataType::Float, {2, 4, 6, 8, 10, 12});
        });
        app.clickRow("sky");
        auto* view = app.visible<TexelView>("Texels");
        const auto reds = [&] {
            QList<int> levels;
            for (const QImage& face : view->images())
                levels.append(face.pixelColor(0, 0).red());
            return levels;
        };
        QTRY_COMPARE(reds(), QList<int>(6, 255));
        app.click("Fit");
        QTRY_COMPARE(reds(), QList({0, 51, 102, 153, 204, 255}));
        QTest::mouseMove(app.window->windowHandle(), view->mapTo(app.window.get(), view->placeOf(3).center()));
        QTRY_COMPARE(app.find<QLabel>("texelStatus")->text(), "-Y   Texel (0, 0): 8");
        enter(app.field("white"), "5");
        app.pick("Face or layer", "-X");
        QTRY_COMPARE(reds(), QList({170}));
    }

    void fitTakesTheDepthsThatWereDrawn()
    {
        const Texels depths{.format = TextureFormat::Depth32f,
                            .type = DataType::Float,
                            .width = 3,
                            .height = 1,
                            .bytes = blobOf(DataType::Float, {0.25, 1, 0.5}).bytes()};
        for (const int channel : {-1, 1})
            QVERIFY(rangeOf(depths, {0}, channel) == ShownRange({0.25, 0.5}));
    }

    void theNumbersAndTheirBytesScrollTogether()
    {
        const WindowDriver app({"example:hello-triangle"});
        app.document().edit("",
                            [](Session& session) { session.buffers[0].data = blobOf(DataType::Float, Numbers(2000)); });
        app.press("Ctrl+2");
        auto* table = app.visible<CellTable>("bufferCells");
        auto* map = app.visible<ByteMap>("byteMap");
        const auto drift = [&](int row) {
            return table->viewport()->mapToGlobal(QPoint(0, table->rowViewportPosition(row))).y() -
                   map->viewport()->mapToGlobal(map->cellOf(qint64(row) * 8).topLeft()).y();
        };
        QTRY_COMPARE(table->model()->rowCount(), 1000);
        table->verticalScrollBar()->setValue(300);
        QCOMPARE(drift(303), 0);
        map->verticalScrollBar()->setValue(700);
        QCOMPARE(table->rowAt(0), 700);
        table->scrollToBottom();
        QTRY_COMPARE(drift(998), 0);
    }
};

SHADERSCOPE_TEST(BufferPanelTest);
#include "BufferPanelTest.moc"
