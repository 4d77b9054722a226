#include "Harness.h"
#include "Sessions.h"
#include "TextCommands.h"
#include "Theme.h"
#include "WindowDriver.h"

#include <QClipboard>
#include <QListWidget>
#include <QTextBlock>

using namespace shaderscope;
using namespace shaderscope::test;

class EditorTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    QStringList file(const QByteArray& source) const { return {m_folder.write("a.frag", source)}; }

private slots:
    void typingChangesThePictureAndUndoBringsItBack()
    {
        const WindowDriver app(file(flatShader("1.0, 0.0, 0.0")));
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.retype("1.0, 0.0, 0.0", "0.0, 0.0, 1.0");
        QTRY_COMPARE(app.shown(), QColor(Qt::blue));
        QVERIFY(app.window->isWindowModified());
        app.press("Ctrl+Z");
        QCOMPARE(app.editor()->toPlainText(), flatShader("1.0, 0.0, 0.0"));
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        QVERIFY(!app.window->isWindowModified());
        app.press("Ctrl+Shift+Z");
        QTRY_COMPARE(app.shown(), QColor(Qt::blue));
    }

    void anErrorIsMarkedAndListedWhileTheLastPictureStays()
    {
        const WindowDriver app(file(flatShader("1.0, 0.0, 0.0")));
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.retype("0.0, 0.0", "nope, 1.0");
        const auto* list = app.find<QListWidget>("problems");
        QTRY_VERIFY(list->count() == 1 && list->item(0)->text() == "a.frag:2:28   'nope': undeclared identifier");
        const QTextEdit::ExtraSelection mark = app.editor()->extraSelections().last();
        QCOMPARE(mark.cursor.selectedText(), "nope");
        QCOMPARE(mark.format.underlineStyle(), QTextCharFormat::WaveUnderline);
        VERIFY_CONTAINS(app.find<QLabel>("badge")->text(), "Stale");
        QCOMPARE(app.shown(), QColor(Qt::red));
        app.press("F8");
        QCOMPARE(app.editor()->textCursor().positionInBlock(), 27);
        app.retype("nope", "0.0");
        QTRY_COMPARE(app.shown(), QColor(Qt::magenta));
        QTRY_VERIFY(list->count() == 0 && !app.find<QLabel>("badge")->isVisible());
    }

    void compilingCanWaitForASaveOrAKey()
    {
        const WindowDriver app(file(flatShader("1.0, 0.0, 0.0")));
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.find<QAction>("onSave")->trigger();
        app.retype("0.0, 0.0", "1.0, 0.0");
        QTest::qWait(300);
        QCOMPARE(app.shown(), QColor(Qt::red));
        app.press("Ctrl+S");
        QTRY_COMPARE(app.shown(), QColor(Qt::yellow));
        app.find<QAction>("onRequest")->trigger();
        app.retype("1.0", "0.0");
        app.press("Ctrl+S");
        QTest::qWait(300);
        QCOMPARE(app.shown(), QColor(Qt::yellow));
        app.press("Ctrl+Return");
        QTRY_COMPARE(app.shown(), QColor(Qt::green));
        app.find<QAction>("asYouType")->trigger();
    }

    void bracesIndentAndLinesCommentOut()
    {
        const WindowDriver app(file(""));
        app.type("void main() { // go\nif (true) {\nreturn;\n}\n}");
        const QString typed = "void main() { // go\n  if (true) {\n    return;\n  }\n}";
        QCOMPARE(app.source(), typed);
        app.press("Up,Shift+Up,Shift+Up,Ctrl+/");
        QCOMPARE(app.source(), "void main() { // go\n  // if (true) {\n  //   return;\n  // }\n}");
        app.press("Ctrl+/,Tab");
        QCOMPARE(app.source(), "void main() { // go\n    if (true) {\n      return;\n    }\n}");
        app.press("Ctrl+Z");
        QCOMPARE(app.source(), typed);
        app.press("Ctrl+A,Ctrl+[");
        QCOMPARE(app.source(), "void main() { // go\nif (true) {\n  return;\n}\n}");
    }

    void bracketsInCommentsDoNotCount()
    {
        const WindowDriver app(file("f( /* )\n ) */ (a) ) ]"));
        QCOMPARE(bracketsAt(*app.editor()->document(), 1).value().partner, 18);
        QCOMPARE(bracketsAt(*app.editor()->document(), 19).value().partner, 1);
        QVERIFY(!bracketsAt(*app.editor()->document(), 20).value().partner);
        QVERIFY(!bracketsAt(*app.editor()->document(), 6));
    }

    void wordsAreColoredByTheShadersVersion()
    {
        const WindowDriver app(file("round"));
        const auto formats = [&] { return app.editor()->document()->lastBlock().layout()->formats(); };
        QVERIFY(formats().isEmpty());
        app.type("#version 300 es\n");
        QTRY_COMPARE(formats().value(0).format.foreground().color(), currentTheme().function);
    }

    void findWrapsAndReplaceAllIsOneStep()
    {
        const WindowDriver app(file("uv uvs UV\nuv"));
        app.press("Ctrl+H");
        app.type("uv\n\n");
        QCOMPARE(app.find<QLabel>("matchCount")->text(), "3 of 4");
        app.press("F3,F3");
        QCOMPARE(app.editor()->textCursor().selectionStart(), 0);
        app.press("Tab");
        app.type("uv2");
        app.click("Match case");
        app.click("Whole words only");
        app.click("Replace All");
        QCOMPARE(app.source(), "uv2 uvs UV\nuv2");
        QCOMPARE(app.document().undoStack().count(), 1);
    }

    void editingKeepsOddCharactersAndAddsNone()
    {
        const WindowDriver app(file("// a\u00a0b\u2029c\u2028d\ufdd0"));
        app.press("Ctrl+End,Shift+Return");
        QApplication::clipboard()->setText("x\r\ny");
        app.press("Ctrl+V");
        QCOMPARE(app.source(), "// a\u00a0b\u2029c\u2028d\ufdd0\nx\ny");
        QCOMPARE(app.editor()->blockCount(), 3);
    }

    void theTextZooms()
    {
        const WindowDriver app(file(""));
        const int usual = app.editor()->font().pointSize();
        app.press("Ctrl+=");
        QCOMPARE(app.editor()->font().pointSize(), usual + 1);
        app.press("Ctrl+0");
        QCOMPARE(app.editor()->font().pointSize(), usual);
    }
};

SHADERSCOPE_TEST(EditorTest);
#include "EditorTest.moc"
