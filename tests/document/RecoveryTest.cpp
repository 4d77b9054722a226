#include "Harness.h"
#include "Program.h"
#include "RandomSession.h"
#include "RecentFiles.h"
#include "Sessions.h"
#include "Startup.h"
#include "WindowDriver.h"

#include <QStandardPaths>

using namespace shaderscope;
using namespace shaderscope::test;

class RecoveryTest : public QObject {
    Q_OBJECT

    static QStringList records()
    {
        return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery")
            .entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    }

private slots:
    void aRecordGivesBackTheWholeState()
    {
        const Folder folder;
        RecoveryRecord record(folder.path("record"));
        for (quint32 seed = 0; seed < 20; ++seed) {
            RandomSession random(seed);
            DocumentState state{random.next(), random.next(), "/s.shaderscope", {{"/a.frag", "bytes\xff"}}};
            state.session.programs.append({"linked", Dialect::Fragment, {}, {"text", "/a.frag"}});
            QVERIFY(record.write(state));
            const DocumentState read = record.read().value();
            QVERIFY(read.session == state.session && read.saved == state.saved && read.files == state.files);
            QCOMPARE(read.sessionFile, state.sessionFile);
        }
    }

    void largeDataIsWrittenOnce()
    {
        const Folder folder;
        RecoveryRecord record(folder.path());
        DocumentState state{{.buffers = {{"big", DataType::Float, Blob(QByteArray(1 << 20, 'x'))}}}};
        QVERIFY(record.write(state));
        const QStringList files = QDir(folder.path()).entryList(QDir::Files);
        state.session.title = "edited";
        QVERIFY(record.write(state));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), files);
        QVERIFY(folder.read("document.json").size() < 1000);
    }

    void editsComeBackPausedAndAreLeftAloneWhileTheirWindowLives()
    {
        const Folder folder;
        const QString path = folder.write("a.frag", flatShader("1.0, 0.0, 0.0"));
        {
            const WindowDriver first({path});
            first.retype("1.0, 0.0", "0.0, 1.0");
            QTest::qWait(1000);
            QCOMPARE(records().size(), 1);
            QVERIFY(claimAbandonedSlots().empty());
        } // Gone without being closed.
        MainWindows windows = openWindows(openSources({path}).value()).value();
        QCOMPARE(windows.size(), 1);
        const WindowDriver second(std::move(windows[0]));
        QCOMPARE(second.source(), flatShader("0.0, 1.0, 0.0"));
        QTest::qWait(300);
        QVERIFY(!second.window->preview().playback().isPlaying() && !second.window->preview().lastFrame());
        second.click("Play");
        QTRY_COMPARE(second.shown(), QColor(Qt::green));
        second.press("Ctrl+S");
        QCOMPARE(folder.read("a.frag"), flatShader("0.0, 1.0, 0.0"));
        QVERIFY(second.window->close());
        QCOMPARE(records(), {});
    }

    /// The child has unsaved work because its file is deleted under it.
    void aKilledProcessLeavesItsWorkAndARunningOneKeepsIt()
    {
        const Folder folder;
        std::array<QProcess, 2> children;
        for (int i = 0; i < 2; ++i) {
            const QString path = folder.write(fill("%1.frag", i), flatShader("0.0, 0.0, 0." + QByteArray::number(i)));
            children[i].start(SHADERSCOPE_PROGRAM, {path});
            QTRY_VERIFY_WITH_TIMEOUT(recentFiles::all().contains(QStringList{path}), 20000);
            QVERIFY(QFile::remove(path));
            QTRY_COMPARE_WITH_TIMEOUT(records().size(), i + 1, 20000);
        }
        QTest::qWait(500);
        for (int i = 0; i < 2; ++i) {
            children[i].kill();
            QVERIFY(children[i].waitForFinished());
            std::vector<RecoverySlot> claimed = claimAbandonedSlots();
            QCOMPARE(claimed.size(), 1);
            QCOMPARE(claimed[0].record.read().value().session.programs[0].fragment.source,
                     flatShader("0.0, 0.0, 0." + QByteArray::number(i)));
            claimed[0].record.remove();
        }
    }
};

SHADERSCOPE_TEST(RecoveryTest);
#include "RecoveryTest.moc"
