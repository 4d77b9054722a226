#include "FileCommands.h"
#include "Harness.h"
#include "Sessions.h"
#include "WindowDriver.h"

#include <QDialog>
#include <QListWidget>
#include <QRandomGenerator>
#include <QThread>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace shaderscope;
using namespace shaderscope::test;

class HardUseTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveThatIsKilledLeavesTheOldFilesOrTheNew()
    {
        const Folder folder;
        DocumentState state = DocumentState::of(openSources({folder.write("a.frag", "")}).value());
        std::array<SavePlan, 2> plans;
        for (const int which : {0, 1}) {
            state.session.title = state.session.programs[0].fragment.source = QString(1 << 20, QChar('a' + which));
            plans[which] = planSaveAs(state, folder.path("a.shaderscope"), SaveForm::Linked).value();
        }
        QCOMPARE(plans[0].writes.size(), 2);
        QVERIFY(carryOut(plans[0]));
        QRandomGenerator random(1);
        QSet<QByteArray> seen;
        for (int round = 0; round < 100; ++round) {
            const pid_t saver = fork();
            if (saver == 0) {
                for (int turn = 1;; ++turn)
                    static_cast<void>(carryOut(plans[turn % 2]));
            }
            QVERIFY(saver > 0);
            QThread::usleep(random.bounded(40'000));
            kill(saver, SIGKILL);
            waitpid(saver, nullptr, 0);
            for (const QString& path : plans[0].writes.keys()) {
                const QByteArray bytes = *seen.insert(folder.read(QFileInfo(path).fileName()));
                QVERIFY(bytes == plans[0].writes[path] || bytes == plans[1].writes[path]);
            }
        }
        QCOMPARE(seen.size(), 4);
    }

    void aModelWhoseReaderCrashesLeavesTheWorkOpen()
    {
        const Folder folder;
        const WindowDriver app(QStringList{folder.write("a.frag", flatShader("1.0, 0.0, 0.0"))});
        app.type("// mine\n");
        const QString model = folder.write("a.obj", QByteArray("v 0 0 0\n").repeated(4'000'000));
        QTimer crashing;
        connect(&crashing, &QTimer::timeout, [] {
            for (const QFileInfo& thread : QDir("/proc/self/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                QFile children(thread.filePath() + "/children");
                const int child = children.open(QIODevice::ReadOnly) ? children.readAll().split(' ')[0].toInt() : 0;
                if (child > 0)
                    kill(child, SIGILL);
            }
        });
        crashing.start(20);
        const Answers answers({QMessageBox::Ok});
        QVERIFY(!app.window->files().open({model}));
        VERIFY_CONTAINS(answers.asked, "crashed on it");
        QVERIFY(app.source().startsWith("// mine") && app.document().undoStack().canUndo());
    }

    void aFileOutsideTheSessionsFolderIsNamedBeforeItIsReplaced()
    {
        const Folder theirs;
        const Folder home;
        const QString secret = QFileInfo(home.write("profile", "mine")).canonicalFilePath();
        QVERIFY(QFile::link(secret, theirs.path("a.frag")));
        const QString file = theirs.write(
            "a.shaderscope",
            R"({"shaderscope": 1, "programs": [{"name": "p", "dialect": "fragment", "fragment": {"file": "a.frag"}}]})");
        VERIFY_CONTAINS(openSources({file}).value().notes.value(0).message, secret);
        const WindowDriver app(QStringList{file});
        app.type("x");
        for (const bool agrees : {false, true}) {
            QString listed;
            QTimer watch;
            connect(&watch, &QTimer::timeout, [&] {
                auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                if (const auto* list = dialog ? dialog->findChild<QListWidget*>() : nullptr) {
                    listed = list->item(0)->text();
                    dialog->done(agrees);
                }
            });
            watch.start(20);
            app.press("Ctrl+S");
            QTRY_COMPARE(listed, secret);
            QTRY_COMPARE(home.read("profile"), agrees ? "xmine" : "mine");
        }
    }
};

SHADERSCOPE_TEST(HardUseTest);
#include "HardUseTest.moc"
