// From a broken page to its line of JavaScript, and round again.
#include "FileCommands.h"
#include "Harness.h"
#include "NoticeBar.h"
#include "Pages.h"
#include "WindowDriver.h"

#include <QFrame>
#include <QListWidget>
#include <QTextBlock>
#include <QTreeWidget>

using namespace shaderscope;
using namespace shaderscope::test;

class PageInWindowTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 20'000;

    static QString noticeOf(const WindowDriver& driver)
    {
        const auto* notice = driver.find<QFrame>("page");
        return notice ? notice->accessibleName() : QString();
    }

    static QByteArray painting(const QByteArray& color)
    {
        return "const gl = start(64, 48);\ncover(gl, '', '" + color +
               ", 1');\ndraw(gl);\ngl.drawArrays(gl.TRIANGLES, 0, 3);";
    }

private slots:
    void aFindingLeadsToItsLineAndSavingCapturesAgain()
    {
        const Folder folder;
        const QString page = writePage(folder, painting("0, 1, 0").replace("draw(gl);", "").replace("0, 3)", "-1, 3)"));
        const WindowDriver driver({"example:hello-triangle"});
        driver.drop(driver.window.get(), {page});
        QTRY_VERIFY_WITH_TIMEOUT(driver.document().session().page, patience);
        const auto* problems = driver.find<QListWidget>("problems");
        QTRY_VERIFY(problems->count() > 0 && problems->item(0)->text().startsWith("page.html:6"));
        driver.activate();
        driver.press("F8");
        QCOMPARE(driver.editor()->textCursor().block().text(), "gl.drawArrays(gl.TRIANGLES, -1, 3);");
        const CodeEditor* editor = driver.editor();
        driver.retype("-1, 3", "0, 3");
        driver.press("Ctrl+S");
        QTRY_COMPARE_WITH_TIMEOUT(driver.shown(), QColor(Qt::green), patience);
        QVERIFY(folder.read("page.html").contains("0, 3"));
        QCOMPARE(driver.editor(), editor);
        QTRY_VERIFY(noticeOf(driver).contains("matches the browser's in 100%"));
        QVERIFY(!driver.document().isModified());
        driver.press("Ctrl+Z");
        QVERIFY(!editor->source().contains("gl.drawArrays(gl.TRIANGLES, 0, 3)"));
    }

    void aShadersErrorLeadsToItsTextInThePage()
    {
        const Folder folder;
        const WindowDriver driver({"example:hello-triangle"});
        QVERIFY(driver.window->files().open(
            {writePage(folder, "useShaders(start(8, 8), `void main() { nope; }`, `void main() {}`);")}));
        QTRY_VERIFY(hasErrors(driver.window->preview().findings()));
        driver.activate();
        driver.press("F8");
        const QTextCursor cursor = driver.editor()->textCursor();
        QCOMPARE(cursor.blockNumber(), 2);
        QCOMPARE(cursor.block().text().mid(cursor.positionInBlock(), 4), "nope");
    }

    void anotherEditorsSaveKeepsTheSelectionAndAsksAboutEdits()
    {
        const Folder folder;
        const WindowDriver driver({"example:hello-triangle"});
        QVERIFY(driver.window->files().open({writePage(folder, painting("1, 0, 0"))}));
        driver.clickRow("draw 1");
        writePage(folder, painting("0, 0, 1"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.shown(), QColor(Qt::blue), patience);
        QCOMPARE(driver.find<QTreeWidget>("outline")->currentItem()->text(0), "draw 1");

        driver.document().edit(
            "", [](Session& session) { session.programs[0].fragment.source.replace("0, 0, 1", "1, 1, 1"); });
        const Answers answers({QMessageBox::No, QMessageBox::Yes});
        writePage(folder, painting("0, 1, 0"));
        QTRY_VERIFY(answers.asked.contains("replaces your edits"));
        QTRY_COMPARE(driver.shown(), QColor(Qt::white));
        writePage(folder, painting("1, 1, 0"));
        QTRY_COMPARE_WITH_TIMEOUT(driver.shown(), QColor(Qt::yellow), patience);
        driver.document().undoStack().undo();
        QTRY_COMPARE(driver.shown(), QColor(Qt::white));
    }

    void savingAsASessionKeepsThePagesEditsAndLeavesItsCodeOut()
    {
        const Folder folder;
        const WindowDriver driver({"example:hello-triangle"});
        QVERIFY(driver.window->files().open({writePage(folder, painting("1, 0, 0"))}));
        driver.document().edit("", [](Session& session) { session.page->files[0].code.source += "<!-- mine -->"; });
        const Answers answers({folder.path("frame.shaderscope")});
        driver.activate();
        driver.press("Ctrl+Shift+S");
        QTRY_VERIFY(folder.read("frame.shaderscope").contains("at buffer"));
        QVERIFY(!folder.read("frame.shaderscope").contains("<script"));
        QVERIFY(folder.read("page.html").endsWith("<!-- mine -->"));
        QTRY_VERIFY(!driver.document().isModified());
        QCOMPARE(driver.document().state().files.keys(), {folder.path("frame.shaderscope")});
    }
};

SHADERSCOPE_TEST(PageInWindowTest);
#include "PageInWindowTest.moc"
