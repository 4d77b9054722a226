// What a page may reach, and what a capture leaves behind.
#include "Harness.h"
#include "Open.h"
#include "PageFolder.h"
#include "Pages.h"
#include "Program.h"
#include "SessionMaker.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>

using namespace shaderscope;
using namespace shaderscope::test;

class CaptureCommandTest : public QObject {
    Q_OBJECT

    static Ran run(const Folder& folder, const QStringList& arguments, const QStringList& variables = {})
    {
        return runProgram(QStringList{"capture", "-o", "out.shaderscope"} + arguments, folder.path(), variables);
    }

    static qsizetype processesThatMention(const QString& text)
    {
        return std::ranges::count_if(QDir("/proc").entryList(QDir::Dirs), [&](const QString& process) {
            QFile line("/proc/" + process + "/cmdline");
            return line.open(QIODevice::ReadOnly) && line.readAll().contains(text.toUtf8());
        });
    }

private slots:
    void aPageReadsOnlyWhatLiesOpenlyUnderItsRoot()
    {
        const Folder folder;
        QVERIFY(QDir(folder.path()).mkdir("site"));
        writePage(folder, "");
        folder.write("secret.txt", "secret");
        folder.write("site/.env", "secret");
        QVERIFY(QFile::link(folder.path("secret.txt"), folder.path("site/link.txt")));
        folder.write("site/a #1.html", R"(<body><script src="../kit.js"></script><script>
            for (const name of ["../secret.txt", "%2e%2e%2fsecret.txt", ".env", "link.txt"])
              fetch(name).then((answer) => answer.text()).then((text) => { if (text) throw Error("read " + name); });
            const gl = start(8, 8); cover(gl, "", "1"); draw(gl);</script>)");
        const Ran narrow = run(folder, {"site/a #1.html"});
        QCOMPARE(narrow.status, 0);
        QVERIFY2(!narrow.err.contains("Error: read"), qPrintable(narrow.err));
        VERIFY_CONTAINS(narrow.err, "kit.js, which lies above its root");
        VERIFY_CONTAINS(narrow.err, "--root \"" + folder.path() + '"');
        const Ran wide = run(folder, {"site/a #1.html", "--root", "."});
        VERIFY_CONTAINS(wide.out, "matches the browser's in 100%");
        VERIFY_CONTAINS(wide.err, "read ../secret.txt");
        QVERIFY(!wide.err.contains("read .env"));
        QVERIFY(!folder.read("out.shaderscope").contains("fetch("));
        QCOMPARE(run(folder, {"page.html", "--root", "site"}).status, 2);
    }

    void anAddressIsCapturedToo()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, this, [&] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket] {
                const QString name = socket->readAll().contains("GET /kit.js") ? "kit.js" : "varyings.html";
                socket->write("HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + tutorialFile(name));
                socket->disconnectFromHost();
            });
        });
        const Folder folder;
        QProcess program;
        program.start(SHADERSCOPE_PROGRAM, {"capture", fill("http://127.0.0.1:%1/", server.serverPort()), "-o",
                                            folder.path("a.shaderscope")});
        QTRY_COMPARE_WITH_TIMEOUT(program.state(), QProcess::NotRunning, 30'000);
        VERIFY_CONTAINS(program.readAllStandardOutput(), "matches the browser's");
    }

    void cancellingAnEndlessPageLeavesNothingBehind()
    {
        const Folder folder;
        const QTemporaryDir temporary;
        folder.write("out.shaderscope", "old");
        QProcess program;
        program.start("env", {"TMPDIR=" + temporary.path(), SHADERSCOPE_PROGRAM, "capture",
                              writePage(folder, "for (;;);"), "-o", folder.path("out.shaderscope")});
        QTRY_VERIFY_WITH_TIMEOUT(processesThatMention(temporary.path()) > 4, 20'000);
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 2);
        QTRY_COMPARE(processesThatMention(temporary.path()), 0);
        QCOMPARE(QDir(temporary.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList());
        QCOMPARE(folder.read("out.shaderscope"), "old");
    }

    void theProfileOfAKilledRunGoesWithTheNext()
    {
        const Folder folder;
        const QTemporaryDir temporary;
        QProcess program;
        program.start("env", {"TMPDIR=" + temporary.path(), SHADERSCOPE_PROGRAM, "capture",
                              writePage(folder, "for (;;);"), "-o", folder.path("killed.shaderscope")});
        QTRY_VERIFY_WITH_TIMEOUT(processesThatMention(temporary.path()) > 4, 20'000);
        const QStringList working{writePage(folder, "const gl = start(8, 8); cover(gl, '', '1'); draw(gl);", "b.html")};
        QCOMPARE(run(folder, working, {"TMPDIR=" + temporary.path()}).status, 0);
        QVERIFY(!QDir(temporary.path()).isEmpty());
        program.kill();
        QVERIFY(program.waitForFinished());
        QTRY_COMPARE_WITH_TIMEOUT(processesThatMention(temporary.path()), 0, 20'000);
        QCOMPARE(run(folder, working, {"TMPDIR=" + temporary.path()}).status, 0);
        QVERIFY(QDir(temporary.path()).isEmpty());
    }

    void withoutABrowserTheScriptTagsAreOffered()
    {
        const Folder folder;
        folder.write("tags.html", "<script>void main() </script><SCRIPT id=v type='x-shader/x-vertex'>\r\nvoid main() "
                                  "{ gl_Position = vec4(1); }</SCRIPT>"
                                  "<script type=notjs>void main() { gl_FragColor = vec4(1 < 2); }</script>");
        const Ran ran = run(folder, {"tags.html"}, {"PATH=/nowhere"});
        QCOMPARE(ran.status, 0);
        VERIFY_CONTAINS(ran.err, "apt install chromium");
        const Session session = openSources({folder.path("out.shaderscope")}).value().session;
        QCOMPARE(session.programs.size(), 1);
        QCOMPARE(session.programs[0].fragment.source, "void main() { gl_FragColor = vec4(1 < 2); }\n");
        QCOMPARE(run(folder, {writePage(folder, "")}, {"PATH=/nowhere"}).status, 2);
    }

    /// A page can write whatever it likes into its log.
    void anyLogMakesASessionThatOpens()
    {
        const QStringList functions = QString("bindBuffer bufferData bufferSubData copyBufferSubData bindBufferRange "
                                              "vertexAttribPointer enableVertexAttribArray "
                                              "vertexAttribDivisor vertexAttrib2f linkProgram useProgram "
                                              "getUniformLocation uniform2fv uniformMatrix3x2fv uniform1i bindTexture "
                                              "texImage2D texSubImage2D texImage3D texStorage2D texParameteri "
                                              "pixelStorei bindFramebuffer framebufferTexture2D "
                                              "framebufferTextureLayer drawBuffers blitFramebuffer copyTexImage2D "
                                              "clear clearBufferfi stencilFunc viewport drawArrays "
                                              "drawElementsInstanced frame resize")
                                          .split(' ');
        const QJsonArray names{QJsonArray{"ARRAY_BUFFER", 2},  QJsonArray{"RGBA", 3},
                               QJsonArray{"UNSIGNED_BYTE", 4}, QJsonArray{"COLOR_ATTACHMENT0", 5},
                               QJsonArray{"SAMPLER_2D", 6},    QJsonArray{"UNIFORM_BUFFER", 7}};
        const QJsonArray variables{QJsonObject{{"name", "a"}, {"type", 6}, {"size", 2}}};
        const QJsonObject first{
            {"id", 1}, {"attributes", variables}, {"uniforms", variables}, {"blocks", QJsonArray{"b"}}};
        const QJsonArray values{0,
                                0,
                                0,
                                1,
                                2,
                                3,
                                4,
                                5,
                                7,
                                -1,
                                1e12,
                                300,
                                QJsonValue(),
                                "a",
                                "a[1]",
                                first,
                                first,
                                first,
                                QJsonObject{{"id", 2}},
                                QJsonObject{{"number", "NaN"}},
                                QJsonArray{5, 1, 2, 3, 4, 5},
                                QJsonObject{{"bytes", "AAECAwQFBgcICQoL"}},
                                QJsonObject{{"image", 1}, {"width", 2}, {"height", 2}, {"bytes", "AAECAw=="}}};
        for (quint32 seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            QJsonArray log;
            while (log.size() < 600) {
                QJsonArray arguments;
                for (int count = random.bounded(12); count > 0; --count)
                    arguments.append(values[random.bounded(values.size())]);
                log.append(QJsonArray{functions[random.bounded(functions.size())], arguments, first,
                                      random.bounded(9) ? 0 : 0x502});
            }
            const capture::PageFolder folder;
            const QJsonObject start{{"names", names}, {"log", log}};
            capture::Replay replay(start, folder);
            QVERIFY(replay.play(start));
            const auto read =
                readSession(writeSession(capture::sessionOf(capture::keepLastFrame(replay), replay, {}).session), {});
            QCOMPARE(read ? QString() : fill("seed %1: %2", seed, read.error()), "");
        }
    }
};

SHADERSCOPE_TEST(CaptureCommandTest);
#include "CaptureCommandTest.moc"
