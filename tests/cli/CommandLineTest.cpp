#include "Harness.h"
#include "Program.h"
#include "Sessions.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace shaderscope;
using namespace shaderscope::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Ran run(const QString& line, const QStringList& variables = {}) const
    {
        return runProgram(line.split(' '), m_folder.path(), variables);
    }
    QColor pixel() const { return QImage(m_folder.path("out.png")).pixelColor(0, 0); }

private slots:
    void initTestCase()
    {
        m_folder.write("good.frag",
                       "uniform float u_time; uniform int u_frame; uniform vec2 tint;\n"
                       "void main() { gl_FragColor = vec4(u_time, float(u_frame) / 255., tint.x, 1. - tint.y); }");
        m_folder.write("bad.frag", "void main() {\n  gl_FragColor = nope;\n}");
    }

    void stateGivesAttributesCallsAndCounts()
    {
        const QJsonDocument json = QJsonDocument::fromJson(run("state example:color-cube --json").out.toUtf8());
        const QJsonObject color = json["attributes"][1].toObject();
        const QJsonObject expected{{"name", "aColor"}, {"location", 1},   {"enabled", true},     {"buffer", "vertices"},
                                   {"size", 3},        {"type", "FLOAT"}, {"normalized", false}, {"stride", 24},
                                   {"offset", 12},     {"divisor", 0}};
        for (const QString& key : expected.keys())
            QCOMPARE(color[key], expected[key]);
        QVERIFY(json["calls"].toArray().contains("gl.vertexAttribPointer(1, 3, gl.FLOAT, false, 24, 12)"));
        QCOMPARE(json["pipeline"]["culled"].toInt(), 6);
        VERIFY_CONTAINS(run("state example:color-cube").out.simplified(), "Clip and cull 6 triangles (6 culled)");
        QCOMPARE(run("state example:color-cube -o out.svg").err, "");
        VERIFY_CONTAINS(m_folder.read("out.svg"), ">cubeProgram</text>");
        QCOMPARE(run("state example:color-cube --draw 1").status, 2);
        QCOMPARE(run("state example:color-cube -o out.pdf").status, 2);
        QCOMPARE(run("state bad.frag").status, 1);
    }

    void pixelGivesTheHistory()
    {
        const QJsonDocument json =
            QJsonDocument::fromJson(run("pixel example:color-cube --at 200,140 --json").out.toUtf8());
        QCOMPARE(json["clears"][0]["depth"].toDouble(), 1);
        QCOMPARE(json["fragments"][0]["outcome"].toString(), "written");
        QCOMPARE(json["fragments"][1]["outcome"].toString(), "culled");
        QCOMPARE(json["fragments"][0]["after"], json["color"]);
        VERIFY_CONTAINS(run("pixel good.frag --at 0.5,0.5 --time 1").out, "Pixel (0, 0) is (1, 0, 0, 1)");
        VERIFY_CONTAINS(run("pixel example:color-cube --at 400,0").err, "outside the canvas of 400 × 300");
        QCOMPARE(run("pixel example:color-cube").status, 2);
    }

    void traceGivesEachAssignment()
    {
        m_folder.write("steps.frag",
                       "float twice(float x) { float y = x * 2.; return y; }\nvoid main() {\n  vec2 p = "
                       "gl_FragCoord.xy;\n  p.y = twice(p.x);\n  gl_FragColor = vec4(p, sqrt(-p.x), 1);\n}");
        const QJsonDocument json = QJsonDocument::fromJson(run("trace steps.frag --at 3,4 --json").out.toUtf8());
        QStringList steps;
        for (const QJsonValue step : json["steps"].toArray())
            steps << fill("%1:%2 %3 %4 %5", step["file"].toString(), step["line"].toInt(), step["function"].toString(),
                          step["name"].toString(),
                          QJsonDocument(step["value"].toArray()).toJson(QJsonDocument::Compact));
        QCOMPARE(steps,
                 QStringList({"steps.frag:3 main p [3.5,4.5]", "steps.frag:1 twice y [7]",
                              "steps.frag:4 main p [3.5,7]", "steps.frag:5 main gl_FragColor [3.5,7,\"NaN\",1]"}));
        QCOMPARE(json["color"], json["steps"][3]["value"]);
        VERIFY_CONTAINS(run("trace example:hello-triangle --vertex 1").out, "gl_Position = (0, 1, 1, 1)");
        VERIFY_CONTAINS(run("trace example:hello-triangle --vertex 3").err, "has no vertex 3");
        VERIFY_CONTAINS(run("trace example:hello-triangle --at 0,299").err, "No primitive covers");
        QCOMPARE(run("trace bad.frag --at 1,1").status, 1);
    }

    void traceGivesNullForWhatItDidNotFollow()
    {
        m_folder.write("copy.frag", "#version 300 es\nprecision highp float; out vec4 o; void main() { float a[258]; "
                                    "a[255] = 1.; a[257] = 2.; float b[258] = a; b[256] = 3.; o = vec4(b[257]); }");
        const QJsonDocument json = QJsonDocument::fromJson(run("trace copy.frag --at 0,0 --json").out.toUtf8());
        const QJsonValue b = json["steps"][3]["value"];
        QCOMPARE(QJsonArray({b[255], b[256], b[257]}), QJsonArray({1, 3, QJsonValue::Null}));
    }

    void pixelAndVerticesPrintNothingAfterARunawayLoop()
    {
        const QByteArray head = "#version 300 es\nprecision highp float; ";
        m_folder.write("stuck.frag",
                       head + "out vec4 o; void main() { o = vec4(0);\nwhile (o.r < gl_FragCoord.x) o.g++; }");
        m_folder.write("stuck.vert", head + "in vec4 position; void main() { gl_Position = position;\nwhile "
                                            "(gl_Position.w > 0.) gl_Position.x++; }");
        m_folder.write("white.frag", head + "out vec4 o; void main() { o = vec4(1); }");
        for (const char* line :
             {"pixel stuck.frag --at 1,1", "pixel stuck.vert white.frag --at 1,1", "vertices stuck.vert white.frag"}) {
            for (const char* format : {"", " --json"}) {
                const Ran ran = run(QString(line) + format);
                QCOMPARE(ran.out, "");
                QCOMPARE(ran.status, 1);
                VERIFY_CONTAINS(ran.err, ":3:1: error:");
                VERIFY_CONTAINS(ran.err, "[runaway-loop]");
            }
        }
    }

    void anEndlessLoopIsReportedAndNothingIsSaved()
    {
        const QStringList old{"MESA_GL_VERSION_OVERRIDE=3.3",
                              "MESA_EXTENSION_OVERRIDE=-GL_ARB_shader_storage_buffer_object"};
        const QByteArray head =
            "#version 300 es\nprecision highp float; out vec4 o; uniform float two; void main() { float s = 0.;\n";
        m_folder.write("endless.frag", head + "for (int i = 0; i < 99; i++) s += .01;\nwhile (gl_FragCoord.x > 700. && "
                                              "s < 2.) s = fract(s + .1);\nif (s < 2.) discard; o = vec4(s); }");
        m_folder.write("ends.frag", head + "while (s < two) s += .25; o = vec4(s / 2., 0, 0, 1); }");
        m_folder.write("endless.vert", "#version 300 es\nin vec4 position; void main() { gl_Position = "
                                       "position;\nwhile (gl_Position.w > 0.) gl_Position.x += 1.; }");
        for (const QStringList& variables : {QStringList(), old}) {
            const Ran ran = run("render endless.frag -o never.png", variables);
            QCOMPARE(ran.status, 1);
            VERIFY_CONTAINS(ran.err, "endless.frag:4:1: error:");
            VERIFY_CONTAINS(ran.err, "[runaway-loop]");
            QVERIFY(!QFile::exists(m_folder.path("never.png")));
            VERIFY_CONTAINS(run("check endless.vert ends.frag", variables).err, "endless.vert:3:1: error:");
            QCOMPARE(run("render ends.frag -o out.png --set two=2", variables).status, 0);
            QCOMPARE(pixel(), QColor(Qt::red));
        }
    }

    void aBlankPictureIsSavedWithItsCause()
    {
        const Ran ran = run("render example:find-the-bug-1 -o blank.png");
        QCOMPARE(ran.status, 0);
        VERIFY_CONTAINS(ran.err, "[all-culled]\n  Fix: Set frontFace to CW.");
        QVERIFY(!run("examples").out.contains("find-the-bug") && run("examples --bugs").out.contains("find-the-bug-1"));
    }

    void helpVersionAndExamplesNeedNoDisplay()
    {
        VERIFY_CONTAINS(run("--help").out, "shaderscope render FILE");
        VERIFY_CONTAINS(run("render --help").out, "--alpha");
        QCOMPARE(run("--version").out, "Shaderscope " SHADERSCOPE_VERSION "\n");
        QVERIFY(run("examples").out.split('\n').contains("textured-cube"));
    }

    void renderDrawsTheLastFrameWithTheValuesGiven()
    {
        QCOMPARE(run("render good.frag -o out.png --size 3x2 --time 0.2 --frames 5 --fps 10 --set tint=0.2,0",
                     {"LC_ALL=de_DE.UTF-8"})
                     .status,
                 0);
        QCOMPARE(QImage(m_folder.path("out.png")).size(), QSize(3, 2));
        QCOMPARE(pixel(), QColor(153, 4, 51));
    }

    void picturesAreOpaqueUnlessAlphaIsAskedFor()
    {
        QCOMPARE(run("render good.frag -o out.png --set tint=0.2,0.6").status, 0);
        QCOMPARE(pixel(), QColor(0, 0, 51));
        QCOMPARE(run("render good.frag -o out.png --set tint=0.2,0.6 --alpha").status, 0);
        QCOMPARE(pixel(), QColor(0, 0, 128, 102));
    }

    void anErrorIsPrintedAsACompilerDoesAndLeavesTheOutput()
    {
        m_folder.write("out.png", "old");
        const Ran ran = run("render bad.frag -o out.png");
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.err, "bad.frag:2:18: error: 'nope': undeclared identifier [compile]\n");
        QCOMPARE(m_folder.read("out.png"), "old");
    }

    void checkGivesJsonForAllItsFiles()
    {
        m_folder.write("s.shaderscope",
                       R"({"shaderscope": 1, "steps": [{"clear": ""}, {"draw": "", "program": "gone"}]})");
        const Ran ran = run("check good.frag bad.frag s.shaderscope --json");
        QCOMPARE(ran.status, 1);
        const QJsonArray findings = QJsonDocument::fromJson(ran.out.toUtf8())["findings"].toArray();
        QCOMPARE(findings.size(), 2);
        QCOMPARE(findings[0].toObject(), QJsonObject({{"id", "compile"},
                                                      {"severity", "error"},
                                                      {"message", "'nope': undeclared identifier"},
                                                      {"file", "bad.frag"},
                                                      {"line", 2},
                                                      {"column", 18}}));
        QCOMPARE(findings[1]["draw"], 0);
        QVERIFY(!findings[1].toObject().contains("line"));
        QCOMPARE(run("check good.frag example:varyings").status, 0);
    }

    void verticesPrintsATableJsonOrCsv()
    {
        const QJsonArray vertices =
            QJsonDocument::fromJson(run("vertices example:varyings --json").out.toUtf8())["vertices"].toArray();
        QCOMPARE(vertices.size(), 3);
        QCOMPARE(vertices[0]["inputs"]["a_position"], QJsonArray({0, -100}));
        QCOMPARE(vertices[2]["index"], 2);
        QVERIFY(std::abs(vertices[2]["outputs"]["gl_Position"][0].toDouble() + 0.875) < 1e-6);
        QCOMPARE(vertices[2]["triangle"], "back");
        VERIFY_CONTAINS(run("vertices example:varyings").out, "0.75, -0.833, 0, 1");
        const QStringList csv = run("vertices example:two-models --draw 1 --csv").out.split('\n');
        QVERIFY(csv[0].startsWith("index,position stored.x,") && csv[2].startsWith("1,1,0,0,"));
        QCOMPARE(run("vertices example:two-models --draw 2").status, 2);
        QCOMPARE(run("vertices bad.frag").status, 1);
    }

    void aConvertedSessionNeedsNoOtherFile()
    {
        m_folder.write("gone.frag", flatShader("0.0, 1.0, 0.0"));
        QCOMPARE(run("convert gone.frag -o all.shaderscope").status, 0);
        QVERIFY(QFile::remove(m_folder.path("gone.frag")));
        QCOMPARE(run("render all.shaderscope -o out.png").status, 0);
        QCOMPARE(pixel(), QColor(Qt::green));
    }

    void anUnusableCallExitsWith2AndNamesTheCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("render good.frag") << "-o OUT.png";
        QTest::newRow("render good.frag -o good.frag") << "-o OUT.png";
        QTest::newRow("render missing.frag -o out.png") << "missing.frag: there is no such file";
        QTest::newRow("render good.frag -o no/out.png") << "Cannot write no/out.png";
        QTest::newRow("render good.frag -o out.png --size 0x5") << "--size";
        QTest::newRow("render good.frag -o out.png --size 99999x5") << "16384";
        QTest::newRow("render good.frag -o out.png --time soon") << "--time";
        QTest::newRow("render good.frag -o out.png --set tnit=1") << "There are: u_time, u_frame, tint";
        QTest::newRow("render good.frag -o out.png --set tint=1") << "takes 2 numbers";
        QTest::newRow("check") << "at least one FILE";
        QTest::newRow("check good.frag --jsn") << "jsn";
        QTest::newRow("good.frag") << "needs a display";
    }

    void anUnusableCallExitsWith2AndNamesTheCause()
    {
        QFETCH(QString, cause);
        const Ran ran = run(QTest::currentDataTag());
        QCOMPARE(ran.status, 2);
        VERIFY_CONTAINS(ran.err, cause);
    }

    void withoutOpenGlThereIsAMessage()
    {
        const Ran ran = run("render good.frag -o out.png", {"__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent"});
        QCOMPARE(ran.status, 2);
        VERIFY_CONTAINS(ran.err, "OpenGL 3.3");
    }
};

SHADERSCOPE_TEST(CommandLineTest);
#include "CommandLineTest.moc"
