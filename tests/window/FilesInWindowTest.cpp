#include "Harness.h"
#include "Program.h"
#include "RecentFiles.h"
#include "Sessions.h"
#include "Startup.h"
#include "Theme.h"
#include "WindowDriver.h"

#include <QDockWidget>

#include <QSettings>

using namespace shaderscope;
using namespace shaderscope::test;

class FilesInWindowTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<MainWindow> start() { return std::move(openWindows({}).value().front()); }

private slots:
    void cleanup()
    {
        QSettings().clear();
        for (RecoverySlot& slot : claimAbandonedSlots())
            slot.record.remove();
    }

    void theFirstStartTurnsACubeAndTheNextGivesBackWhatWasSaved()
    {
        const Folder folder;
        Session saved;
        {
            const WindowDriver app(start());
            QTRY_VERIFY(!app.viewport()->picture().isNull());
            const QImage first = app.viewport()->picture();
            QTRY_VERIFY(app.viewport()->picture() != first);
            app.retype("texture2D(uSampler, vTexCoord)", "vec4(0, 1, 0, 1)");
            QTRY_COMPARE(app.shown(), QColor(Qt::green));
            enter(app.field("perspective fov"), "30");
            app.find<QDockWidget>("sceneDock")->close();
            const Answers answers({folder.path("mine")});
            app.press("Ctrl+S");
            QCOMPARE(app.window->windowTitle(), "mine.shaderscope[*]");
            saved = app.document().session();
            QVERIFY(app.window->close());
        }
        const WindowDriver again(start());
        QVERIFY(again.document().session() == saved);
        QTRY_COMPARE(again.shown(), QColor(Qt::green));
        QVERIFY(!again.find<QDockWidget>("sceneDock")->isVisible());
    }

    void closingAsksAboutUnsavedWork()
    {
        const Folder folder;
        const WindowDriver app({folder.write("a.frag", "a\r\n")});
        app.type("b\n");
        const Answers answers({QMessageBox::Cancel, QMessageBox::Save});
        QVERIFY(!app.window->close());
        QVERIFY(app.window->close());
        QCOMPARE(folder.read("a.frag"), "b\r\na\r\n");
    }

    void valuesThatAShaderFileCannotHoldAreNotDroppedInSilence()
    {
        const Folder folder;
        const WindowDriver app({folder.write("a.frag", "uniform float x;" + flatShader("x, x, x"))});
        enter(app.field("x"), "0.5");
        app.press("Ctrl+S");
        QVERIFY(app.window->isWindowModified());
        const Answers answers({QMessageBox::Save, folder.path("s")});
        QVERIFY(app.window->close());
        VERIFY_CONTAINS(folder.read("s.shaderscope"), R"({"name": "x", "value": [0.5]})");
    }

    void aFailedSaveSaysSoAndKeepsTheWork()
    {
        const Folder folder;
        const QByteArray latin1 = "// caf\xE9\n" + flatShader("0.0, 1.0, 0.0");
        const WindowDriver app({folder.write("a.frag", latin1)});
        QTRY_COMPARE(app.shown(), QColor(Qt::green));
        app.type(" ");
        const Answers answers({QMessageBox::Save, QMessageBox::Ok});
        QVERIFY(!app.window->close());
        VERIFY_CONTAINS(answers.asked, "not in UTF-8 or UTF-16");
        QCOMPARE(folder.read("a.frag"), latin1);
    }

    void aChangeOnBothSidesIsAskedAbout()
    {
        const Folder folder;
        const WindowDriver app({folder.write("a.frag", "first")});
        app.type("mine ");
        folder.write("a.frag", "theirs");
        const Answers answers({QMessageBox::Cancel});
        app.press("Ctrl+S");
        QVERIFY(answers.allUsed());
        QCOMPARE(folder.read("a.frag"), "theirs");
        app.click("Keep Mine");
        app.press("Ctrl+S");
        QCOMPARE(folder.read("a.frag"), "mine first");
    }

    void filesOpenByDialogDropRecentAndExamples()
    {
        const Folder folder;
        const WindowDriver app({"example:varyings"});
        const Answers answers({folder.write("red.frag", flatShader("1.0, 0.0, 0.0")),
                               folder.write("new.shaderscope", R"({"shaderscope": 99})"), QMessageBox::Ok});
        app.press("Ctrl+O");
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.press("Ctrl+O");
        VERIFY_CONTAINS(answers.asked, "format version 99");
        QCOMPARE(app.shown(), QColor(Qt::red));

        app.drop(app.editor(), {folder.write("blue.frag", flatShader("0.0, 0.0, 1.0"))});
        QTRY_COMPARE(app.shown(), QColor(Qt::blue));

        choose(app.find<QMenu>("examplesMenu"), "color-cube");
        QTRY_COMPARE(app.shown(0.05, 0.5), QColor(Qt::black));
        choose(app.find<QMenu>("recentMenu"), folder.path("red.frag"));
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
    }

    void theThemeSwitchesAndNoShortcutIsBoundTwice()
    {
        const WindowDriver app({"example:varyings"});
        const auto background = [&] {
            return app.editor()->grab().toImage().pixelColor(300, app.editor()->height() - 30).lightness();
        };
        app.find<QAction>("light")->trigger();
        QVERIFY(background() > 200);
        app.find<QAction>("dark")->trigger();
        QVERIFY(background() < 50);
        for (const QDockWidget* dock : app.window->findChildren<QDockWidget*>())
            app.raise(dock->objectName()); // A panel is made, with its keys, when it first shows.
        QSet<QKeySequence> seen;
        for (const QAction* action : app.window->findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!seen.contains(keys), qPrintable(keys.toString()));
                seen.insert(keys);
            }
        }
    }

    void withoutOpenGl33TheViewSaysSo()
    {
        const Ran ran = runProgram({"--view", "example:varyings"}, {},
                                   {"MESA_GL_VERSION_OVERRIDE=2.1", "__GLX_VENDOR_LIBRARY_NAME=mesa"});
        QCOMPARE(ran.status, 2);
        VERIFY_CONTAINS(ran.err, "OpenGL 3.3");
    }
};

SHADERSCOPE_TEST(FilesInWindowTest);
#include "FilesInWindowTest.moc"
