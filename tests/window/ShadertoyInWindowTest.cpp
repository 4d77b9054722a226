#include "CodeEditor.h"
#include "EditorPanel.h"
#include "FileCommands.h"
#include "Harness.h"
#include "Sessions.h"
#include "Toys.h"
#include "Viewport.h"
#include "WindowDriver.h"

#include <QClipboard>
#include <QFileDialog>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>

using namespace shaderscope;
using namespace shaderscope::test;

class ShadertoyInWindowTest : public QObject {
    Q_OBJECT

    static QStringList tabsOf(const WindowDriver& driver)
    {
        QStringList titles;
        for (const auto* tabs = driver.find<QTabBar>("shaderTabs"); titles.size() < tabs->count();)
            titles << tabs->tabText(int(titles.size()));
        return titles;
    }

    /// Runs once the next dialog or menu that has such a child is up.
    template <class Child>
    static void whenOpen(QObject* context, const std::function<void(QWidget*, Child*)>& use)
    {
        auto* timer = new QTimer(context);
        connect(timer, &QTimer::timeout, context, [timer, use] {
            QWidget* open = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                              : QApplication::activeModalWidget();
            if (auto* child = open && !qobject_cast<QFileDialog*>(open) ? open->findChild<Child*>() : nullptr) {
                timer->stop();
                use(open, child);
            }
        });
        timer->start(10);
    }

    static void chooseChannel(const WindowDriver& driver, const QString& channel, const QString& choice)
    {
        whenOpen<QListWidget>(driver.window.get(), [choice](QWidget*, QListWidget* grid) {
            QListWidgetItem* item = grid->findItems(choice, Qt::MatchExactly).first();
            grid->scrollToItem(item);
            QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualItemRect(item).center());
        });
        QTest::mouseClick(driver.visible<QToolButton>(channel), Qt::LeftButton);
        QCoreApplication::processEvents();
    }

private slots:
    void aBufferIsBuiltFromTheTemplateAndFeedsTheImage()
    {
        const WindowDriver driver({"example:hello-triangle"});
        driver.find<QAction>("newToy")->trigger();
        chooseChannel(driver, "iChannel1", "Buffer A");
        QTRY_COMPARE(tabsOf(driver), (QStringList{"Buffer A", "Image"}));
        driver.activate();
        driver.editor()->setFocus();
        driver.retype("vec4(color, 1.0)", "texelFetch(iChannel1, ivec2(0), 0).bbbb * 0.4");
        QTRY_COMPARE(driver.shown(), QColor(51, 51, 51));
        choose(driver.find<QMenu>("passMenu"), "Common");
        QCOMPARE(tabsOf(driver), (QStringList{"Common", "Buffer A", "Image"}));
        choose(driver.find<QMenu>("passMenu"), "Buffer A");
        QTRY_COMPARE(driver.shown(), QColor(0, 0, 0));
        driver.document().undoStack().undo();
        QTRY_COMPARE(driver.shown(), QColor(51, 51, 51));
    }

    void pauseStepAndRewindCountEveryFrameOnce()
    {
        const Folder folder;
        const WindowDriver driver({folder.write("toy.json", jsonOf(countingToy()))});
        Playback& playback = driver.window->preview().playback();
        QTRY_VERIFY(playback.frame() > 5);
        driver.press("F5");
        driver.press("Shift+F5");
        QTRY_COMPARE(driver.shown(), QColor(1, 2, 77));
        driver.press("F5");
        QTRY_VERIFY(playback.frame() > 5);
        driver.press("F5");
        const int frames = playback.frame() + 1;
        QTRY_COMPARE(driver.shown().red(), frames);

        // Neither an edit nor the debugger moves it on.
        driver.retype("K", "9");
        QTRY_COMPARE(driver.shown(), QColor(frames, 2 * frames, 9));
        driver.find<EditorPanel>()->showShader({"Buffer A"});
        driver.press("Ctrl+T");
        QTRY_VERIFY(driver.editor()->notes().value(1).values.contains(fill("c = (%1, ", frames)));
        QCOMPARE(driver.viewport()->colorAt({1, 1}).value_or(Rgba())[0], frames);
        choose(driver.find<QMenu>("outputMenu"), "Canvas");
        driver.press("Ctrl+.");
        QTRY_COMPARE(driver.shown(0.1, 0.9).red(), frames + 1);
    }

    void theMouseAndTheKeysReachTheShader()
    {
        const Folder folder;
        const QString color = "iMouse.z > 0. ? 1. : iMouse.z < 0. ? 0.2 : 0., texelFetch(iChannel0, ivec2(37, 0), "
                              "0).r, texelFetch(iChannel0, ivec2(32, 2), 0).r, 1";
        const WindowDriver driver({folder.write(
            "toy.json", jsonOf(toyOf({toyPass("image", imageCode(color), {toyInput(0, "keyboard", "")})})))});
        QTRY_VERIFY(driver.viewport()->takesKeys());
        QTest::mousePress(driver.viewport(), Qt::LeftButton);
        QTest::keyPress(driver.viewport(), Qt::Key_Left);
        QTRY_COMPARE(driver.shown(), QColor(255, 255, 0));
        QTest::mouseRelease(driver.viewport(), Qt::LeftButton);
        QTest::keyRelease(driver.viewport(), Qt::Key_Left);
        QTest::keyClick(driver.viewport(), Qt::Key_Space);
        QTRY_COMPARE(driver.shown(), QColor(51, 0, 255));
    }

    void aClickThatPicksAPixelToTraceDoesNotReachTheShader()
    {
        const Folder folder;
        const WindowDriver driver({folder.write("a.glsl", imageCode("iMouse.xy, 1, 1").toUtf8())});
        QTRY_COMPARE(driver.shown(), QColor(Qt::blue));
        driver.press("Ctrl+T");
        driver.visible<QWidget>("variables");
        QTest::mouseClick(driver.viewport(), Qt::LeftButton);
        driver.retype("xy, 1", "xy, 0");
        QTRY_COMPARE(driver.shown(0.2, 0.2), QColor(Qt::black));
    }

    void anIncludeIsFoundOnceItExists()
    {
        const Folder folder;
        const WindowDriver driver({folder.write("a.frag", "#include \"k.glsl\"\n" + flatShader("k, 0.0, 0.0"))});
        QTRY_VERIFY(hasErrors(driver.window->preview().findings()));
        folder.write("k.glsl", "const float k = 0.2;");
        QTRY_COMPARE(driver.shown(), QColor(51, 0, 0));
    }

    void whatIsPastedOverAMeshShaderOpensAsAShadertoyAndCopiesBackUnchanged()
    {
        const WindowDriver driver({"example:textured-cube"});
        const QString code = imageCode("0, 1, 0, 1") + QString::fromUtf8("\t//\u00a0é  \n");
        QApplication::clipboard()->setText(code);
        driver.press("Ctrl+A");
        driver.press("Ctrl+V");
        driver.click("Open It");
        QTRY_COMPARE(driver.shown(0.05, 0.05), QColor(0, 255, 0));
        QApplication::clipboard()->clear();
        driver.press("Ctrl+A");
        driver.press("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), code);
    }

    void anAccountsExportAsksWhichShader()
    {
        const Folder folder;
        const WindowDriver driver({"example:hello-triangle"});
        whenOpen<QListWidget>(driver.window.get(), [](QWidget* dialog, QListWidget* list) {
            list->setCurrentRow(1);
            static_cast<QDialog*>(dialog)->accept();
        });
        driver.window->files().open({folder.write(
            "all.json", jsonOf({{"shaders", QJsonArray{countingToy(),
                                                       toyOf({toyPass("image", imageCode("0, 0, 1, 1"))}, "two")}}}))});
        QTRY_COMPARE(driver.shown(), QColor(0, 0, 255));
    }

    void anIncludeIsReadWhenTypedWatchedEditedAndSaved()
    {
        const Folder folder;
        folder.write("k.glsl", "const float k = 0.2;\n");
        const WindowDriver driver({folder.write("a.frag", "//\n" + flatShader("1.0, 0.0, 0.0"))});
        driver.retype("//", "#include \"k.glsl\"");
        driver.retype("1.0", "k");
        QTRY_COMPARE(driver.shown(), QColor(51, 0, 0));
        driver.press("Ctrl+S");
        QTRY_VERIFY(!driver.document().isModified());
        folder.write("k.glsl", "\nconst float k = q;\n");
        QTRY_VERIFY(hasErrors(driver.window->preview().findings()));
        QVERIFY(!driver.document().isModified());
        driver.press("F8");
        QCOMPARE(tabsOf(driver), (QStringList{"a.frag", "k.glsl"}));
        QCOMPARE(driver.editor()->textCursor().blockNumber(), 1);
        driver.retype("q", "0.4");
        QTRY_COMPARE(driver.shown(), QColor(102, 0, 0));
        QVERIFY(driver.document().isModified());
        driver.press("Ctrl+S");
        QTRY_COMPARE(folder.read("k.glsl"), "\nconst float k = 0.4;\n");

        QStringList listed;
        const Answers answers({folder.path("page.html")});
        whenOpen<QListWidget>(driver.window.get(), [&](QWidget* dialog, QListWidget* list) {
            listed << QFileInfo(list->item(0)->text()).fileName();
            static_cast<QDialog*>(dialog)->accept();
        });
        driver.find<QAction>("exportPage")->trigger();
        QCOMPARE(listed, QStringList{"k.glsl"});
        QVERIFY(folder.read("page.html").contains("const float k = 0.4;"));
    }

    void aPictureIsExportedAtAnotherSizeAndAVideoCanBeCancelled()
    {
        const Folder folder;
        const WindowDriver driver({folder.write("toy.json", jsonOf(countingToy()))});
        const auto fillIn = [&](int frames) {
            whenOpen<QSpinBox>(driver.window.get(), [&driver, frames](QWidget* dialog, QSpinBox*) {
                driver.visible<QSpinBox>("Width", dialog)->setValue(40);
                driver.visible<QSpinBox>("Frames", dialog)->setValue(frames);
                static_cast<QDialog*>(dialog)->accept();
            });
        };
        const Answers answers({folder.path("a.png"), folder.path("a.mp4")});
        fillIn(7);
        driver.find<QAction>("exportPicture")->trigger();
        const QImage picture(folder.path("a.png"));
        QCOMPARE(picture.width(), 40);
        QCOMPARE(picture.pixelColor(3, 3), QColor(7, 14, 77));

        fillIn(1'000'000);
        whenOpen<QProgressBar>(driver.window.get(), [](QWidget* dialog, QProgressBar*) {
            QTimer::singleShot(300, dialog->findChild<QPushButton*>(), &QPushButton::click);
        });
        driver.find<QAction>("exportVideo")->trigger();
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"a.png", "toy.json"}));
    }
};

SHADERSCOPE_TEST(ShadertoyInWindowTest);
#include "ShadertoyInWindowTest.moc"
