#include "ChoiceList.h"
#include "Controls.h"
#include "EditorPanel.h"
#include "Harness.h"
#include "Pad.h"
#include "Sessions.h"
#include "WindowDriver.h"

#include <QInputDialog>
#include <QRandomGenerator>
#include <QTextBlock>
#include <QToolTip>

using namespace shaderscope;
using namespace shaderscope::test;

class CodeToolsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    QStringList file(const QByteArray& source) const { return {m_folder.write("a.frag", source)}; }

    /// Puts the cursor after the first character of the text, and gives that place in the viewport.
    static QPoint pointAt(const WindowDriver& app, const QString& text)
    {
        QTextCursor cursor = app.editor()->textCursor();
        cursor.setPosition(int(app.editor()->source().indexOf(text)) + 1);
        app.editor()->setTextCursor(cursor);
        return app.editor()->cursorRect().center();
    }

    static void typeInto(QWidget* widget, const QString& text)
    {
        QTest::keyClicks(widget->focusWidget(), text);
        QTest::keyClick(widget->focusWidget(), Qt::Key_Return);
    }

    /// Presses keys that bring up a question for a name or a number, and answers it.
    static void answer(const WindowDriver& app, const char* keys, const QString& text)
    {
        bool isAnswered = false;
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QInputDialog*>(QApplication::activeModalWidget()))
                std::exchange(isAnswered, true) ? dialog->reject() : typeInto(dialog, text);
        });
        watch.start(20);
        app.press(keys);
        QTRY_VERIFY(isAnswered);
        app.activate();
    }

private slots:
    void oneDragOfANumberIsOneUndoStep()
    {
        const WindowDriver app(file(flatShader("0.0, 0.2, 0.0")));
        QWidget* text = app.editor()->viewport();
        const QPoint start = pointAt(app, "0.2");
        QTest::mousePress(text, Qt::LeftButton, Qt::ControlModifier, start);
        for (const int pixels : {10, 40, 80})
            QTest::mouseMove(text, start + QPoint(pixels, 0));
        QTRY_COMPARE(app.shown(), QColor(Qt::green));
        QTest::mouseRelease(text, Qt::LeftButton, Qt::ControlModifier, start + QPoint(80, 0));
        QCOMPARE(app.source(), flatShader("0.0, 1.0, 0.0"));
        QCOMPARE(app.document().undoStack().count(), 1);
        pointAt(app, "1.0");
        app.press("Ctrl+Down,Ctrl+Down");
        QCOMPARE(app.source(), flatShader("0.0, 0.8, 0.0"));
        app.press("Ctrl+Z,Ctrl+Z");
        QCOMPARE(app.source(), flatShader("0.0, 0.2, 0.0"));
    }

    void colorsArePickedAndPointsAreDragged()
    {
        const WindowDriver app(file(
            "void main() {\n  vec2 p = vec2(0.5, 0.0);\n  gl_FragColor = vec4(vec3(1.0, 0.0, 0.0) * p.x, 1.0);\n}"));
        pointAt(app, "vec2(");
        app.press("Ctrl+K");
        auto* pad = app.visible<Pad>("Point");
        QTest::mouseClick(pad, Qt::LeftButton, {}, QPoint(pad->width() - 6, 6));
        VERIFY_CONTAINS(app.source(), "vec2(1.0, 1.0)");
        QTest::keyClick(pad, Qt::Key_Escape);
        pointAt(app, "vec3(");
        app.press("Ctrl+K");
        auto* hue = app.visible<Pad>("Hue");
        QTest::mouseClick(hue, Qt::LeftButton, {}, QPoint(hue->width() / 2, 10));
        VERIFY_CONTAINS(app.source(), "vec3(0.0, 1.0, 1.0)");
        QTRY_COMPARE(app.shown(), QColor(Qt::cyan));
        QCOMPARE(app.document().undoStack().count(), 2);
    }

    void aLiteralBecomesAUniformThatHoverTellsOf()
    {
        const WindowDriver app(
            file("precision highp float;\nvoid main() { gl_FragColor = vec4(gl_FragCoord.w * 0.6, 0, 0, 1); }"));
        pointAt(app, "0.6");
        answer(app, "Ctrl+U", "glow");
        QTRY_VERIFY(app.source().contains("uniform float glow;"));
        QTRY_COMPARE(app.field("glow")->value(), 0.6);
        QTRY_COMPARE(app.shown(), QColor(153, 0, 0));
        const QPoint at = pointAt(app, "glow,");
        QHelpEvent hover(QEvent::ToolTip, at, app.editor()->viewport()->mapToGlobal(at));
        QApplication::sendEvent(app.editor()->viewport(), &hover);
        QTRY_VERIFY(QToolTip::text().contains("glow = <b>0.6"));
        QToolTip::hideText();
    }

    void wordsAreCompletedAndCallsExplained()
    {
        const WindowDriver app(file("precision highp float;\nvoid main() {\n"));
        app.press("Ctrl+End");
        const auto complete = [&](const QString& start, const QString& word) {
            app.type(start);
            QTRY_COMPARE(app.visible<ChoiceList>("Completions")->currentItem()->text(0), word);
            app.press("Tab");
        };
        complete("float a = smoo", "smoothstep");
        app.type("(0., ");
        QTRY_VERIFY(app.visible<QLabel>("codeTip")->text().contains("<b><u>genType end"));
        complete("1., u_ti", "u_time");
        app.type(");");
        QTRY_VERIFY(!app.find<QLabel>("codeTip"));
        QCOMPARE(app.source(),
                 "precision highp float;\nuniform float u_time;\nvoid main() {\nfloat a = smoothstep(0., 1., u_time);");
    }

    void renameAndTheJumpsWorkAcrossStages()
    {
        const WindowDriver app(QStringList{
            m_folder.write(
                "p.vert",
                "attribute vec4 position;\nvarying float tone;\nvoid main() { tone = 1.; gl_Position = position; }"),
            m_folder.write("p.frag",
                           "precision highp float;\nvarying float tone;\nvoid main() { gl_FragColor = vec4(tone); }")});
        pointAt(app, "tone)");
        app.press("F12");
        QTRY_COMPARE(app.editor()->textCursor().blockNumber(), 1);
        answer(app, "F2", "shade");
        QTRY_COMPARE(app.document().session().programs[0].vertex.source.count("shade"), 2);
        QCOMPARE(app.source().count("shade"), 2);
        QCOMPARE(app.editor()->textCursor().blockNumber(), 1);
        pointAt(app, "shade)");
        app.press("Shift+F12");
        typeInto(app.visible<QFrame>("choices"), "gl_Pos");
        QTRY_COMPARE(app.find<EditorPanel>()->currentShader().stage, Stage::Vertex);
        answer(app, "Ctrl+L", "2");
        QTRY_COMPARE(app.editor()->textCursor().blockNumber(), 1);

        app.press("Ctrl+\\");
        const QList<CodeEditor*> editors = app.window->findChildren<CodeEditor*>();
        QTRY_COMPARE(std::ranges::count(editors, true, &QWidget::isVisible), 2);
        QTest::mouseClick(app.find<EditorPanel>()->editorOf({app.document().session().programs[0].name})->viewport(),
                          Qt::LeftButton);
        QCOMPARE(app.find<EditorPanel>()->currentShader().stage, Stage::Fragment);
        app.press("Ctrl+\\");
        QCOMPARE(std::ranges::count(editors, true, &QWidget::isVisible), 1);
    }

    void linesMoveAndFoldsOpenWhenTouched()
    {
        const WindowDriver app(file("a {\nb\nc\n}\nd"));
        const auto isShown = [&](int line) {
            return app.editor()->document()->findBlockByNumber(line - 1).isVisible();
        };
        app.press("Down,Ctrl+Shift+Down,Ctrl+D");
        QCOMPARE(app.source(), "a {\nc\nb\nb\n}\nd");
        app.press("Ctrl+B");
        QVERIFY(isShown(1) && !isShown(2) && !isShown(4) && isShown(5));
        app.press("Down");
        QCOMPARE(app.editor()->textCursor().blockNumber(), 4);
        app.press("Backspace");
        QVERIFY(isShown(2));
        app.press("Ctrl+Z,Ctrl+Shift+B");
        QVERIFY(!isShown(3));
        app.editor()->goTo({3, 1});
        QVERIFY(isShown(3));
        app.press("Ctrl+B,Ctrl+Shift+Down");
        QCOMPARE(app.source(), "d\na {\nc\nb\nb\n}");
    }

    void theSourceIsAlwaysWhatTheEditorShows()
    {
        const WindowDriver app(file("a {\nb\n}\n"));
        QRandomGenerator random(3);
        const char* keys[] = {
            "A",      "Return",        "Backspace",       "Del",    "Left",   "Up",     "Shift+Down", "Ctrl+End",
            "Ctrl+A", "Ctrl+X",        "Ctrl+V",          "Ctrl+Z", "Ctrl+D", "Ctrl+/", "{",          "}",
            "Ctrl+B", "Ctrl+Shift+Up", "Ctrl+Shift+Down", "Tab"};
        for (int step = 0; step < 600; ++step) {
            app.press(keys[random.bounded(int(std::size(keys)))]);
            QCOMPARE(app.source(), app.editor()->toPlainText());
            QVERIFY(app.editor()->textCursor().block().isVisible());
        }
    }

    void anInputMethodChangesTheSourceOnlyWhenItCommits()
    {
        const WindowDriver app(file("// "));
        app.press("End");
        QInputMethodEvent composing("hikari", {});
        QApplication::sendEvent(app.editor(), &composing);
        QCOMPARE(app.source(), "// ");
        QInputMethodEvent committed;
        committed.setCommitString("光");
        QApplication::sendEvent(app.editor(), &committed);
        QCOMPARE(app.source(), "// 光");
        QTRY_VERIFY(app.find<QLabel>("editorStatus")->text().endsWith("4 characters (0)"));
    }

    void aDisabledCommandCannotBeClicked()
    {
        const WindowDriver app(file("a"));
        app.press("Ctrl+Shift+P");
        auto* popup = app.visible<QFrame>("choices");
        QTest::keyClicks(popup->focusWidget(), "undo");
        auto* list = popup->findChild<QTreeWidget*>();
        QVERIFY(list->topLevelItem(0)->isDisabled() && list->currentItem());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->topLevelItem(0)).center());
        QVERIFY(popup->isVisible());
        QCOMPARE(plainName("開く(&O)…") + plainName("R&&D &Tools:"), "開くR&D Tools");
    }

    void thePaletteSaysWhenNothingMatchesAndStaysOpen()
    {
        const WindowDriver app(QStringList{"example:two-models"});
        app.press("Ctrl+Shift+P");
        typeInto(app.visible<QFrame>("choices"), "qqq");
        const auto* list = app.visible<QFrame>("choices")->findChild<QTreeWidget*>();
        QCOMPARE(list->topLevelItemCount(), 1);
        QCOMPARE(list->topLevelItem(0)->text(0), "Nothing matches.");
    }

    void thePaletteRunsACommandAndStepsAreTimed()
    {
        const WindowDriver app(QStringList{"example:two-models"});
        app.press("Ctrl+Shift+P");
        typeInto(app.visible<QFrame>("choices"), "view timing");
        const auto* tree = app.visible<QTreeWidget>("timings");
        QTRY_COMPARE(tree->topLevelItemCount(), 1);
        QCOMPARE(tree->topLevelItem(0)->childCount(), app.document().session().steps.size() + 1);
        QVERIFY(tree->topLevelItem(0)->child(1)->text(1).toDouble() > 0);
    }
};

SHADERSCOPE_TEST(CodeToolsTest);
#include "CodeToolsTest.moc"
