#include "ContextLoss.h"

#include "Harness.h"
#include "PictureCover.h"
#include "Sessions.h"
#include "Startup.h"
#include "WindowDriver.h"

#include <QDockWidget>
#include <QListWidget>
#include <QTreeWidget>

using namespace shaderscope;
using namespace shaderscope::test;

class DebuggerTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    QString marchFile(const QString& name = "march.frag") const
    {
        return m_folder.write(name, "#version 300 es\nprecision highp float; out vec4 color;\n"
                                    "float halve(float x) {\n  float y = x * 0.5;\n  return y;\n}\n"   // 3 to 6
                                    "void main() {\n  float t = 8.0;\n  for (int i = 0; i < 3; i++)\n" // 7 to 9
                                    "    t = halve(t);\n  if (t > 50.0)\n    t = 0.0;\n"               // 10 to 12
                                    "  color = vec4(t, 0, 0, 1);\n}\n");
    }

    static int currentLine(const WindowDriver& app)
    {
        const LineNotes& notes = app.editor()->notes();
        return int(std::ranges::find(notes, LineNote::State::Current, &LineNote::state) - notes.begin()) + 1;
    }

    static QString valuesOn(const WindowDriver& app, int line) { return app.editor()->notes().value(line - 1).values; }

private slots:
    void aTraceAnnotatesTheEditorAndFollowsTyping()
    {
        const WindowDriver app({marchFile()});
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.press("Ctrl+T");
        QTRY_COMPARE(valuesOn(app, 10), "t = 1   ×3");
        QCOMPARE(app.editor()->notes().value(11).state, LineNote::State::NotRun);
        app.retype("8.0", "800.0");
        QTRY_COMPARE(valuesOn(app, 10), "t = 100   ×3");
        QCOMPARE(app.editor()->notes().value(11).state, LineNote::State::Plain);
        app.type("+");
        QTRY_VERIFY(app.window->preview().isStale());
        QCOMPARE(valuesOn(app, 10), "t = 100   ×3");
        QVERIFY(app.find<QWidget>("tracedPixel")->isVisible());
        app.find<QWidget>("traceDock")->close();
        QVERIFY(app.find<QWidget>("tracedPixel")->isHidden());
        QVERIFY(app.editor()->notes().isEmpty());
    }

    void steppingGoesInOverOutAndBack()
    {
        const WindowDriver app({marchFile()});
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.press("Ctrl+T");
        QTRY_COMPARE(valuesOn(app, 8), "t = 8");
        QList<int> lines;
        for (const char* keys : {"Shift+F4", "F6", "F6", "F7", "Shift+F7", "Shift+F6", "Shift+F7", "F6", "F6", "F6"}) {
            app.press(keys);
            lines << currentLine(app);
        }
        QCOMPARE(lines, QList<int>({8, 9, 10, 4, 10, 5, 10, 9, 10, 9}));

        app.editor()->goTo({4, 1});
        app.press("F4");
        QCOMPARE(valuesOn(app, 4), "y = 1   ×3");
        auto* stack = app.visible<QListWidget>("callStack");
        QCOMPARE(stack->item(0)->text() + " < " + stack->item(1)->text(), "halve(), line 4 < main(), line 10");
        auto* variables = app.visible<QTreeWidget>("variables");
        const QTreeWidgetItem* locals = variables->topLevelItem(0);
        QCOMPARE(locals->child(0)->text(0) + locals->child(0)->text(1), "x2");
        stack->setCurrentRow(1);
        QTest::mouseClick(variables->viewport(), Qt::LeftButton, {},
                          variables->visualItemRect(locals->child(0)).center());
        QCOMPARE(app.find<QWidget>("turnPlot")->accessibleName(), "t, written 4 times");
    }

    void aProbeFollowsTheCursorAndAPinnedOneFollowsEdits()
    {
        const WindowDriver app({marchFile()});
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.editor()->goTo({4, 9});
        app.press("F9");
        const auto* cover = app.visible<PictureCover>("pictureView");
        QTRY_COMPARE(cover->caption(), "y is 1 wherever it has a value");
        enter(app.field("turn"), "1");
        QTRY_COMPARE(cover->caption(), "y is 4 wherever it has a value");
        app.click("Pin");
        app.editor()->setFocus();
        app.editor()->goTo({3, 1});
        app.type("\n\n");
        app.retype("8.0", "6.0");
        QTRY_COMPARE(cover->caption(), "t is 6 wherever it has a value");
        const auto* probes = app.visible<QListWidget>("probes");
        QTRY_COMPARE(probes->item(1)->text(), "float y, march.frag:6, turn 1 of up to 3\nLeast: 3\nGreatest: 3");
        app.find<QWidget>("probeDock")->close();
        QVERIFY(cover->isHidden());
    }

    void anEndlessLoopKeepsTheLastPictureUntilItIsMended()
    {
        const WindowDriver app({marchFile()});
        QTRY_VERIFY(app.window->preview().lastFrame()); // A sketch alone is not kept.
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.retype("i++", "i");
        QTRY_VERIFY(app.window->preview().findings().value(0).id == "runaway-loop");
        VERIFY_CONTAINS(app.visible<QLabel>("badge")->text(), "march.frag:9: This loop");
        QCOMPARE(app.shown(), QColor(Qt::red));
        app.type(" += 1");
        app.retype("t, 0, 0", "0, t, 0");
        QTRY_COMPARE(app.shown(), QColor(Qt::green));
        QTRY_VERIFY(app.window->preview().findings().isEmpty());
    }

    void resultsInFlightSurviveWhateverHappensToTheDocument()
    {
        const WindowDriver app({"example:two-models"});
        app.press("Ctrl+3");
        app.press("Ctrl+T");
        app.raise("pixelDock");
        app.find<QDockWidget>("stateDock")->setFloating(true);
        for (int round = 0; round < 30; ++round) {
            QTest::qWait(round * 3);
            if (round % 3 == 2)
                app.document().reset(DocumentState::of(
                    openSources({round % 2 ? "example:two-models" : "example:points-and-lines"}).value()));
            else
                app.document().edit("Shuffle", [&](Session& session) {
                    round % 3 ? session.steps.removeLast() : session.steps.move(0, 1);
                });
            app.find<QAction>("trace")->trigger();
        }
        app.document().reset(DocumentState::of(openSources({marchFile()}).value()));
        app.find<QAction>("trace")->trigger();
        QTRY_COMPARE(valuesOn(app, 8), "t = 8");
    }

    void aLostContextIsRebuiltAndTheWorkIsKept()
    {
        MainWindows windows = openWindows(openSources({marchFile("lost.frag")}).value()).value();
        rebuildOnContextLoss(windows);
        QTRY_VERIFY(windows.front()->preview().lastFrame());
        const QPointer<MainWindow> first = windows.front().get();
        reportContextLossOnce();
        first->document().edit(
            "Edit", [](Session& session) { session.programs[0].fragment.source.replace("t, 0, 0", "0, 0, t"); });
        QTRY_VERIFY(!first);

        const WindowDriver app(std::move(windows.front()));
        QVERIFY(app.document().isModified() && app.window->preview().isHeld());
        app.window->preview().playback().setPlaying(true);
        QTRY_COMPARE(app.shown(), QColor(Qt::blue));
    }
};

SHADERSCOPE_TEST(DebuggerTest);
#include "DebuggerTest.moc"
