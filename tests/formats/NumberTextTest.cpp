#include "NumberText.h"
#include "Harness.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

using namespace shaderscope;

class NumberTextTest : public QObject {
    Q_OBJECT

    static QTestData& rowFor(const char* text)
    {
        return QTest::newRow(QByteArray(text).simplified().constData()) << QString(text);
    }

private slots:
    void numbersAreReadAsPeopleHaveThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Numbers>("values");
        QTest::addColumn<int>("columns");
        const auto row = [](const char* text, const Numbers& values, int columns) {
            rowFor(text) << values << columns;
        };
        row("const v2 = new Float32Array([\n 1, 2, // 9, 9\n /* 8 */ 3, 4,\n]);", {1, 2, 3, 4}, 2);
        row("float v[3 * 2] = { 1.0f, -.5F, +1, 1e2f, 2., 0x1F };", {1, -0.5, 1, 100, 2, 31}, 6);
        row("gl.bufferData(gl.ARRAY_BUFFER, new Uint8Array([0xff, 7]), gl.STATIC_DRAW)", {255, 7}, 2);
        row("std::array<unsigned, 2> v{{1u, 2u}};", {1, 2}, 2);
        row("const vec2 p[2] = vec2[2](vec2(1, 2), vec2(3, 4));", {1, 2, 3, 4}, 2);
        row("[[1, 2], [3, 4], [5, 6],]", {1, 2, 3, 4, 5, 6}, 2);
        row("{1, 2},\n{3},", {1, 2, 3}, 0);
        row("// x, y\n1, 2,\n3, 4", {1, 2, 3, 4}, 2);
        row("\t1,\t2,\n\t3,\t4", {1, 2, 3, 4}, 2);
        row("1 -2\n  3   4", {1, -2, 3, 4}, 2);
        row("1,5\t2\r\n-3\t4,25\r\n", {1.5, 2, -3, 4.25}, 2);
        row("1.234\t\u22122", {1.234, -2}, 2);
        row("\uFEFFCube, 2024\n\np[0],p[1]\n1,2\n,\n3,4\n", {1, 2, 3, 4}, 2);
        row("3D points;;\n;;\n;x;y\n;1,234;2\n;3;1,5E-01", {1.234, 2, 3, 0.15}, 2);
        row("\"a\nb\",\"say \"\"c\"\", d\"\n\"1,5\",\"2\"", {1.5, 2}, 2);
        row("sep=;\n1,5\n2,5", {1.5, 2.5}, 1);
        row("sep=,\n1,5\n2,5", {1, 5, 2, 5}, 2);
        row("From https://example.org/a\nx\n1\n2", {1, 2}, 1);
    }

    void numbersAreReadAsPeopleHaveThem()
    {
        QFETCH(QString, text);
        const Result<NumberTable> table = parseNumbers(text);
        QVERIFY2(table, qPrintable(table.error()));
        QTEST(table->values, "values");
        QTEST(table->columns, "columns");
    }

    void whatCouldBeMisreadIsRefusedWithItsLineAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) { rowFor(text) << message; };
        row("[1,\n1/3]", "Line 2: \"/\" makes an expression");
        row("[1\n-2]", "Line 2: \"-\" makes an expression");
        row("[1, 2].map(x => x * 2)", "Line 1: \".\" makes an expression");
        row("v = 2 * [1, 2]", "\"2\" is outside the array");
        row("a = [1];\nb = [2];", "Line 2: \"[\" is outside the array");
        row("[0, Math.PI]", "\"Math\" is not a plain number");
        row("[1,,2]", "\",\" is not a plain number");
        row("[1 2]", "a comma is missing");
        row("[[1, 2], [3]", "before an array is complete");
        row("v = [1,\n2,\n3", "Line 1");
        row("{010}", "octal");
        row("[vec3(1.0)]", "each component");
        row("[1e999]", "1e999");
        row("1,5\n2,5", "Line 1: \"1,5\" could be two numbers");
        row("1,000,000", "\"000\" could separate");
        row("1\t2\n1,234\t5", "Line 2: \"1,234\" could have a decimal mark");
        row("1.234;0,5", "\"1.234\" could have a decimal mark");
        row("0.5;0,5", "has a decimal comma");
        row("1\t2\t3\n4\t\t6", "Line 2: a cell is empty");
        row("1;2;3\n4;5;", "Line 2: a cell is empty");
        row("1;2;3\n;5;6", "Line 2: a cell is empty");
        row("NaN\n1", "Line 1: \"NaN\"");
        row("#DIV/0!\n1", "Line 1: \"#DIV/0!\"");
        row("l;2\n3;4", "Line 1: \"l\"");
        row("1;2\nTotal;3", "Line 2: \"Total\"");
        row("50%;1", "\"50%\"");
        row("x,y\n", "no numbers");
    }

    void whatCouldBeMisreadIsRefusedWithItsLineAndCause()
    {
        QFETCH(QString, message);
        QFETCH(QString, text);
        const Result<NumberTable> table = parseNumbers(text);
        QVERIFY(!table);
        VERIFY_CONTAINS(table.error(), message);
    }

    void randomTablesComeBackFromEveryForm()
    {
        struct Form {
            QString before, cell, separator, rowEnd, after;
            QChar mark = '.';
        };
        const QList<Form> forms{{"const v3 = new Float32Array([\n", "%1", ", ", ", // 1, [2]\n", "]);"},
                                {"float m[][4] = {{", "/* 7 */ %1", ",", "}, {", "}};"},
                                {"", "%1", "\t", "\r\n", ""},
                                {"", "%1", "\t", "\n", "", ','},
                                {"Run 7\n\nx;y\n", "%1", ";", "\r\n;;\r\n", "", ','},
                                {"x,y\n", "%1", ",", "\n", "\n"},
                                {"sep=,\n", "\"%1\"", ",", "\r", "", ','}};
        QRandomGenerator random(20240);
        for (int round = 0; round < 2000; ++round) {
            const Form& form = forms[round % forms.size()];
            const int columns = random.bounded(2, 6);
            Numbers values;
            QString text = form.before;
            for (int i = 0, count = columns * random.bounded(2, 6); i < count; ++i) {
                values.append(random.bounded(-99999, 99999) / double(1 << random.bounded(5)));
                const QString number = QString::number(values.last(), random.bounded(2) ? 'f' : 'E', 9);
                text += form.cell.arg(QString(number).replace('.', form.mark));
                text += (i + 1) % columns ? form.separator : form.rowEnd;
            }
            const Result<NumberTable> table = parseNumbers(text + form.after);
            QVERIFY2(table && table->values == values && table->columns == columns, qPrintable(text));
        }
    }

    /// A reader that is quadratic would take hours.
    void aMillionRowsAreReadInSeconds()
    {
        const QString row = "0.125, -17.5, 3,";
        for (const QString& text : {"x;y;z\n" + QString("0,125;-17,5;3\n").repeated(1000000),
                                    '[' + (row + '\n').repeated(1000000) + ']', '[' + row.repeated(1000000) + ']'}) {
            QElapsedTimer timer;
            timer.start();
            QCOMPARE(parseNumbers(text).value().values.size(), 3000000);
            qInfo("%lld ms", timer.elapsed());
            QVERIFY(timer.elapsed() < 20000);
        }
    }

    void aCsvLineIsQuotedAndHoldsNoFormula()
    {
        QCOMPARE(csvLine({"-1.5", "a,b", "say \"é\"", "", "=A1", "-1+2", "@x"}),
                 QByteArray("-1.5,\"a,b\",\"say \"\"é\"\"\",,'=A1,'-1+2,'@x\n"));
    }
};

SHADERSCOPE_TEST(NumberTextTest);
#include "NumberTextTest.moc"
