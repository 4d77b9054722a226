#include "Examples.h"
#include "Files.h"
#include "Harness.h"
#include "Open.h"
#include "Painter.h"

using namespace shaderscope;
using namespace shaderscope::test;

class ExamplesTest : public QObject {
    Q_OBJECT

    Painter m_painter;

private slots:
    void eachExampleMatchesChromium_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"hello-triangle", "color-cube", "textured-cube", "two-models", "varyings", "byte-colors"})
            QTest::newRow(name) << name;
    }

    /// At least 98% of the pixels agree within 8 levels on every channel.
    void eachExampleMatchesChromium()
    {
        QFETCH(QString, name);
        const QImage reference(QFINDTESTDATA("../references/" + name + ".png"));
        const QImage ours = m_painter.paint(openExample(name).value(), 4).image;
        QCOMPARE(ours.size(), reference.size());
        QVERIFY2(agreement(ours, reference) >= 0.98, qPrintable(QString::number(agreement(ours, reference))));
    }

    void examplesAreInTheWritersOwnForm()
    {
        QCOMPARE((exampleNames() + puzzleNames()).size(), QDir(":/examples").entryList({"*.shaderscope"}).size());
        for (const QString& name : exampleNames() + puzzleNames()) {
            const Session session = openExample(name).value();
            QCOMPARE(writeSession(session), readFile(":/examples/" + name + ".shaderscope").value());
        }
    }

    void theTemplatesDraw()
    {
        QCOMPARE(m_painter.paint(newSession(Dialect::Fragment), 1.5707963).at(799, 0), "255 0 255 255");
        const Painted mesh = m_painter.paint(newSession(Dialect::WebGl));
        QCOMPARE(mesh.ids(), "");
        QVERIFY(mesh.at(400, 300) != mesh.at(0, 0));
    }

    void theSessionInTheManualDrawsItsTriangle()
    {
        const QString manual = decodeText(readFile(QFINDTESTDATA("../../docs/session-format.md")).value());
        const Result<ReadSession> read = readSession(manual.section("```json", 1).section("```", 0, 0).toUtf8(), {});
        QVERIFY2(read, qPrintable(read.error()));
        const Painted painted = m_painter.paint(read->session);
        QCOMPARE(painted.at(400, 300), "255 102 0 255");
        QCOMPARE(painted.at(0, 599), "0 0 0 255");
    }
};

SHADERSCOPE_TEST(ExamplesTest);
#include "ExamplesTest.moc"
