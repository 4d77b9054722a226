#include "SessionFile.h"
#include "Files.h"
#include "Harness.h"
#include "RandomSession.h"
#include "Sessions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace shaderscope;
using namespace shaderscope::test;

class SessionFileTest : public QObject {
    Q_OBJECT

    static QSet<QString> keysIn(const QJsonValue& value, const QString& path = {})
    {
        QSet<QString> keys{path};
        for (const QJsonValueRef element : value.toArray())
            keys += keysIn(element, path);
        for (const QString& key : value.toObject().keys())
            keys += keysIn(value[key], path + '.' + key);
        return keys;
    }

private slots:
    void savingThenLoadingGivesTheSameSession()
    {
        for (quint32 seed = 0; seed < 500; ++seed) {
            const Session session = RandomSession(seed).next();
            const QByteArray text = writeSession(session);
            const Result<ReadSession> read = readSession(text, {});
            QVERIFY2(read, qPrintable(read.error()));
            QVERIFY2(read->session == session, qPrintable(fill("seed %1", seed)));
        }
    }

    /// The fixture is never changed. When the format does, this compares with what the migration should give.
    void formatOneOpensWhole()
    {
        const QString folder = SHADERSCOPE_TESTS "/session/format-1";
        const QByteArray fixture = readFile(folder + "/every-field.shaderscope").value();
        const ReadSession read = readSession(fixture, folder).value();
        const QByteArray again = writeSession(read.session, {folder, {read.linked.keyBegin(), read.linked.keyEnd()}});
        QCOMPARE(QJsonDocument::fromJson(again), QJsonDocument::fromJson(fixture));
        QSet<QString> lacking;
        for (quint32 seed = 0; seed < 500; ++seed)
            lacking += keysIn(QJsonDocument::fromJson(writeSession(RandomSession(seed).next())).object());
        QCOMPARE(lacking.subtract(keysIn(QJsonDocument::fromJson(fixture).object())).values(), QStringList());
    }

    void defaultsAreLeftOutAndSmallBuffersAreNumbers()
    {
        const Session session{.buffers = {{"b", DataType::Float, blobOf(DataType::Float, {0.1, -2, 1e6})}}};
        QCOMPARE(writeSession(session),
                 "{\n  \"shaderscope\": 1,\n  \"buffers\": [{\"name\": \"b\", \"data\": [0.1, -2, 1000000]}]\n}\n");
    }

    void linksAreRelativeToTheSession()
    {
        const Folder folder;
        const QString shader = folder.write("a.frag", "x\r\ny");
        Session session{.programs = {{"p", Dialect::Fragment, {}, {"x\ny", shader}}}};
        const QByteArray text = writeSession(session, {folder.path("sub"), {shader}});
        VERIFY_CONTAINS(text, R"({"file": "../a.frag"})");
        QVERIFY(readSession(text, folder.path("sub")).value().session == session);
    }

    void aDamagedFileIsRefusedWithThePlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* rest, const char* message) {
            QTest::newRow(message) << R"({"shaderscope": 1, )" + QByteArray(rest) << message;
        };
        QTest::newRow("newer") << QByteArray(R"({"shaderscope": 7, "future": 1})") << "format version 7";
        QTest::newRow("other JSON") << QByteArray("[1]") << "no session";
        QTest::newRow("empty") << QByteArray(" \n") << "empty";
        row("\n\n\"title\": oops}", "line 3");
        row(R"("canvas": {"widht": 3}})", "At canvas: unknown key \"widht\"");
        row(R"("canvas": {"width": 99999}})", "At canvas.width: 99999 is not between 1 and 16384");
        row(R"("canvas": {"width": 1.5}})", "a whole number");
        row(R"("steps": [{"clear": ""}, {"draw": "", "mode": "QUADS"}]})", "At steps[1].mode: expected one of POINTS");
        row(R"("steps": [{"blit": ""}]})", "\"draw\" or \"clear\"");
        row(R"("buffers": [{"name": "b", "type": "BYTE", "data": [1, 128]}]})",
            "At buffers[0].data[1]: 128 does not fit BYTE");
        row(R"("buffers": [{"name": "b", "data": {"base64": "?"}}]})", "valid base64");
        row(R"("buffers": [{"name": "b"}, {"name": "b"}]})", "used twice");
        row(R"("programs": [{"name": "p", "vertex": {"file": "gone.vert"}}]})", "gone.vert: there is no such file");
        row(R"("programs": [{"name": "p", "vertex": {"file": "/dev/zero"}}]})", "not a file");
    }

    void aDamagedFileIsRefusedWithThePlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const Result<ReadSession> read = readSession(text, QDir::tempPath());
        QVERIFY(!read);
        VERIFY_CONTAINS(read.error(), message);
    }

    void aFileCutShortIsNeverTakenForWhole()
    {
        const QByteArray text = writeSession(coveredBy("void main() {}")).trimmed();
        for (qsizetype size = 0; size < text.size(); ++size)
            QVERIFY(!readSession(text.left(size), {}));
    }
};

SHADERSCOPE_TEST(SessionFileTest);
#include "SessionFileTest.moc"
