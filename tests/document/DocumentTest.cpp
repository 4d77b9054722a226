#include "Document.h"
#include "Files.h"
#include "Harness.h"
#include "RandomSession.h"
#include "Sessions.h"

#include <QSignalSpy>

using namespace shaderscope;
using namespace shaderscope::test;

class DocumentTest : public QObject {
    Q_OBJECT

    static void open(Document& document, const QString& path)
    {
        document.reset(DocumentState::of(openSources({path}).value()));
    }
    static QString source(const Document& document) { return document.session().programs[0].fragment.source; }

    static void setSource(Document& document, const QString& text)
    {
        document.edit({}, [&](Session& session) { session.programs[0].fragment.source = text; });
    }

    static void carry(Document& document, const Result<SavePlan>& plan)
    {
        QVERIFY(plan && carryOut(*plan));
        document.markSaved(document.session(), plan->after);
    }

private slots:
    void undoAndRedoWalkThroughEveryValue()
    {
        for (quint32 seed = 0; seed < 30; ++seed) {
            RandomSession random(seed);
            Document document;
            document.reset(DocumentState::of({random.next()}));
            QList<Session> history{document.session()};
            while (history.size() < 20) {
                document.edit({}, [&](Session& session) { random.scrambleOneField(session); });
                if (document.session() != history.last())
                    history.append(document.session());
            }
            for (qsizetype i = history.size() - 2; i >= 0; --i) {
                document.undoStack().undo();
                QVERIFY(document.session() == history[i]);
            }
            QVERIFY(!document.isModified());
            document.undoStack().setIndex(document.undoStack().count());
            QVERIFY(document.session() == history.last());
        }
    }

    void editsOfALargeBufferUndoWithoutKeepingItsCopies()
    {
        QRandomGenerator random(5);
        Document document;
        QByteArrayList history{QByteArray(1 << 19, 'x')};
        document.reset(DocumentState::of({{.buffers = {{"big", DataType::Float, Blob(history[0])}}}}));
        for (int i = 0; i < 20; ++i) {
            history.append(QByteArray(history.last())
                               .replace(random.bounded(1 << 18), random.bounded(9000),
                                        QByteArray(1 + random.bounded(9000), char(i))));
            document.edit({}, [&](Session& session) { session.buffers[0].data = Blob(history.last()); });
        }
        QVERIFY(history[10].isDetached());
        for (const int index : {19, 3, 0, 20, 7, 0}) {
            document.undoStack().setIndex(index);
            QVERIFY(document.session().buffers[0].data.bytes() == history[index]);
        }
        QVERIFY(!document.isModified());
    }

    void savesByAnotherEditorAreFollowed()
    {
        const Folder folder;
        const QString path = folder.write("a.frag", "0");
        Document document;
        open(document, path);
        for (int i = 1; i <= 6; ++i) { // All within a second, and all of one size.
            if (i % 3 == 0)
                folder.write("a.frag", QByteArray::number(i));
            else if (i % 3 == 1)
                QVERIFY(writeFile(path, QByteArray::number(i)));
            else // As vim does: the old file becomes the backup.
                QVERIFY(QFile::rename(path, path + QString::number(i)) &&
                        folder.write("a.frag", QByteArray::number(i)) == path);
            QTRY_COMPARE(source(document), QString::number(i));
        }
        QVERIFY(!document.isModified());
        QCOMPARE(document.undoStack().count(), 6);
    }

    void aSessionFileIsFollowedToo()
    {
        const Folder folder;
        Document document;
        open(document, folder.write("s.shaderscope", writeSession(coveredBy("one"))));
        QSignalSpy trouble(&document, &Document::diskTrouble);
        folder.write("s.shaderscope", "{ broken");
        QTRY_COMPARE(trouble.size(), 1);
        QCOMPARE(source(document), "one");
        QVERIFY(document.isModified());
        folder.write("s.shaderscope", writeSession(coveredBy("two")));
        QTRY_COMPARE(source(document), "two");
        QVERIFY(!document.isModified());
    }

    void whenBothChangedNeitherIsLost()
    {
        const Folder folder;
        const QString path = folder.write("a.frag", "first");
        Document document;
        open(document, path);
        setSource(document, "mine");
        folder.write("a.frag", "theirs");
        QTRY_COMPARE(document.conflicts(), QStringList(path));
        QCOMPARE(source(document), "mine");
        QCOMPARE(changedOnDisk(planSave(document.state()).value(), document.state().files), {path});
        document.resolveConflict(path, true);
        QCOMPARE(source(document), "theirs");
        document.undoStack().undo();
        QCOMPARE(source(document), "mine");
        QVERIFY(document.isModified());
    }

    void aDeletedFileCountsAsUnsavedAndSaveBringsItBack()
    {
        const Folder folder;
        Document document;
        open(document, folder.write("a.frag", "text"));
        QVERIFY(QFile::remove(folder.path("a.frag")));
        QTRY_VERIFY(document.isModified());
        carry(document, planSave(document.state()));
        QCOMPARE(folder.read("a.frag"), "text");
        QVERIFY(!document.isModified());
    }

    void saveAsTakesTheShaderInOrLinksIt()
    {
        const Folder folder;
        Document document;
        open(document, folder.write("a.frag", "first"));
        setSource(document, "linked");
        carry(document, planSaveAs(document.state(), folder.path("l.shaderscope"), SaveForm::Linked));
        VERIFY_CONTAINS(folder.read("l.shaderscope"), R"({"file": "a.frag"})");
        setSource(document, "whole");
        carry(document, planSaveAs(document.state(), folder.path("w.shaderscope"), SaveForm::Whole));
        VERIFY_CONTAINS(folder.read("w.shaderscope"), "whole");
        QCOMPARE(folder.read("a.frag"), "linked");
    }

    void undoingAChangedLinkDoesNotOverwriteTheOtherFile()
    {
        const Folder folder;
        folder.write("a.frag", "a");
        folder.write("b.frag", "b");
        const QByteArray session = R"({"shaderscope": 1, "programs": [{"name": "p", "fragment": {"file": "a.frag"}}]})";
        Document document;
        open(document, folder.write("s.shaderscope", session));
        folder.write("s.shaderscope", QByteArray(session).replace("a.frag", "b.frag"));
        QTRY_COMPARE(source(document), "b");
        document.undoStack().undo();
        carry(document, planSave(document.state()));
        QCOMPARE(folder.read("b.frag"), "b");
    }

    void saveAsToTheFirstShaderWritesThatShader()
    {
        const Folder folder;
        Document document;
        open(document, folder.write("a.frag", "first\r\n"));
        carry(document, planSaveAs(document.state(), folder.path("s.shaderscope"), SaveForm::Whole));
        setSource(document, "second\n");
        carry(document, planSaveAs(document.state(), folder.path("a.frag"), SaveForm::Shader));
        QCOMPARE(folder.read("a.frag"), "second\r\n");
    }

    void undoPastSaveAsStillSavesToTheNewFile()
    {
        const Folder folder;
        Document document;
        open(document, folder.write("a.frag", "first"));
        setSource(document, "second");
        carry(document, planSaveAs(document.state(), folder.path("b.frag"), SaveForm::Shader));
        QVERIFY(!document.isModified());
        document.undoStack().undo();
        carry(document, planSave(document.state()));
        QCOMPARE(folder.read("b.frag"), "first");
    }
};

SHADERSCOPE_TEST(DocumentTest);
#include "DocumentTest.moc"
