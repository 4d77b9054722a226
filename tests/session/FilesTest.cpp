#include "Files.h"
#include "Harness.h"

#include <csignal>
#include <sys/resource.h>

using namespace shaderscope;
using namespace shaderscope::test;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void textIsWrittenBackAsItWasFound_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("LF") << QByteArray("é\nb\n") << QByteArray("é\nnew\nb\n");
        QTest::newRow("CRLF") << QByteArray("é\r\nb\r\n") << QByteArray("é\r\nnew\r\nb\r\n");
        QTest::newRow("CR") << QByteArray("é\rb\r") << QByteArray("é\rnew\rb\r");
        QTest::newRow("mixed") << QByteArray("é\r\nb\n") << QByteArray("é\r\nnew\r\nb\n");
        QTest::newRow("BOM") << QByteArray("\xEF\xBB\xBFé\nb\n") << QByteArray("\xEF\xBB\xBFé\nnew\nb\n");
        QTest::newRow("UTF-16 LE") << QByteArray::fromHex("fffe e900 0a00 6200 0a00")
                                   << QByteArray::fromHex("fffe e900 0a00 6e00 6500 7700 0a00 6200 0a00");
        QTest::newRow("UTF-16 BE") << QByteArray::fromHex("feff 00e9 000a 0062 000a")
                                   << QByteArray::fromHex("feff 00e9 000a 006e 0065 0077 000a 0062 000a");
    }

    void textIsWrittenBackAsItWasFound()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QCOMPARE(decodeText(before), "é\nb\n");
        QCOMPARE(encodeText("é\nb\n", before).value(), before);
        QCOMPARE(encodeText("é\nnew\nb\n", before).value(), after);
    }

    void legacyTextIsNotWrittenBackDamaged()
    {
        for (const QByteArray& latin1 : {QByteArray("// caf\xE9\nx"), QByteArray("x // caf\xE9")}) {
            VERIFY_CONTAINS(decodeText(latin1), "// caf\uFFFD");
            QVERIFY(!encodeText(decodeText(latin1) + 'y', latin1));
            QCOMPARE(encodeText("// café", latin1).value(), "// café");
        }
    }

    void aWriteThatFailsLeavesTheOldFile()
    {
        const Folder folder;
        const QString path = folder.write("a", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{10, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        // One write stays in Qt's buffer until the end, and one does not.
        const Result<> small = writeFile(path, QByteArray(100, 'x'));
        const Result<> large = writeFile(path, QByteArray(1 << 20, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!small && !large);
        VERIFY_CONTAINS(small.error(), path);
        QCOMPARE(folder.read("a"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {"a"});
    }
};

SHADERSCOPE_TEST(FilesTest);
#include "FilesTest.moc"
