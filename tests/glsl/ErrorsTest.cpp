#include "Harness.h"
#include "Linker.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

class ErrorsTest : public QObject {
    Q_OBJECT

    static QString describe(const Findings& findings)
    {
        QStringList lines;
        for (const Finding& finding : findings)
            lines.append(fill("%1:%2 %3", finding.place.line, finding.place.column, finding.message));
        return lines.join('\n');
    }

    static QString linkErrors(const QString& vertex, const QString& fragment)
    {
        const auto linked =
            glsl::link(glsl::compile(vertex, Stage::Vertex), glsl::compile(fragment, Stage::Fragment), "p");
        return linked ? QString() : describe(linked.error());
    }

private slots:
    void anErrorHasItsLineAndColumn_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("message");
        const QString head = "precision mediump float;\nvoid main() {\n";
        QTest::newRow("undeclared") << head + "  float a = 1.0; a = a + b;\n}"
                                    << "3:26"
                                    << "'b': undeclared identifier";
        QTest::newRow("second of its kind") << head + "  float a = 1.0; float b = 1;\n}"
                                            << "3:26"
                                            << "from 'int' to 'float'. GLSL ES never";
        QTest::newRow("after other scripts") << head + "/* 色 */\tnope = 1.0;\n}"
                                             << "3:9"
                                             << "nope";
        QTest::newRow("call over lines") << head + "  mix(1.0,\n      vec2(1));\n}"
                                         << "3:3"
                                         << "no matching overloaded function";
        QTest::newRow("semicolon") << head + "  float a = 1.0\n  a = 2.0;\n}"
                                   << "4:3"
                                   << "';' missing at the end of line 3";
        QTest::newRow("under #line") << head + "#line 500\n  nope = 1.0;\n}"
                                     << "4:3"
                                     << "nope";
        QTest::newRow("after a continued line") << head + "#define A \\\n 1.0\n  nope = A;\n}"
                                                << "5:3"
                                                << "nope";
        QTest::newRow("no-break space") << head + "  float\u00a0a;\n}"
                                        << "3:8"
                                        << "U+00A0";
        QTest::newRow("while in 1.00") << head + "  while (true) {}\n}"
                                       << "3:3"
                                       << "constant bounds";
        QTest::newRow("no precision") << "void main() { float a; }"
                                      << "1:15"
                                      << "precision highp float";
        QTest::newRow("late version") << "\n#version 300 es\nvoid main() {}"
                                      << "2:1"
                                      << "first line";
        QTest::newRow("other version") << "#version 450\nvoid main() {}"
                                       << "1:1"
                                       << "not supported";
        QTest::newRow("huge array") << head + "float a[100000]; gl_FragColor.x = a[1];}"
                                    << "1:1"
                                    << "'a' holds more than the limit";
        QTest::newRow("endless expression") << head + "float a = " + QString("a+").repeated(30000) + "a;}"
                                            << "3:16388"
                                            << "limit of 8192 operators";
        QTest::newRow("no main") << "void mian() {}"
                                 << "1:1"
                                 << "no main()";
        QTest::newRow("empty") << ""
                               << "1:1"
                               << "no main()";
        QTest::newRow("no body") << "void f();\nvoid main() { f(); }"
                                 << "1:6"
                                 << "definition";
        QTest::newRow("texture2D in 3.00")
            << es3Fragment("uniform sampler2D s;\nvoid main() { color = texture2D(s, vec2(0)); }") << "4:23"
            << "called texture";
    }

    void anErrorHasItsLineAndColumn()
    {
        QFETCH(QString, source);
        QFETCH(QString, place);
        QFETCH(QString, message);
        const Findings errors = glsl::compile(source, Stage::Fragment).errors;
        QVERIFY2(errors.size() == 1 && describe(errors).startsWith(place + ' '), qPrintable(describe(errors)));
        VERIFY_CONTAINS(describe(errors), message);
    }

    void errorsInSeveralStatementsAreAllReported()
    {
        const Findings errors =
            glsl::compile(es3Fragment("void main() {\ncolor = a;\ncolor = b;\n}"), Stage::Fragment).errors;
        QCOMPARE(describe(errors), "4:9 'a': undeclared identifier\n5:9 'b': undeclared identifier");
    }

    void everyHalfTypedShaderGetsAnErrorInsideItsText()
    {
        const QString whole = es3Fragment("#define K(x) x /* c */\nstruct S { int a; }; uniform S s[2];\nvoid main() { "
                                          "for (int i; i < K(2); ++i) color.r += float(s[i].a); }");
        for (qsizetype size = 0; size < whole.size(); ++size) {
            const Findings errors = glsl::compile(whole.left(size), Stage::Fragment).errors;
            QVERIFY2(!errors.isEmpty(), qPrintable(whole.left(size)));
            QVERIFY(errors[0].place.line >= 1 && errors[0].place.line <= whole.left(size).count('\n') + 1);
        }
    }

    void stagesMustAgree()
    {
        const QString head = "precision mediump float;\n";
        const QString reads = "\nvoid main() { gl_FragColor = vec4(v); }";
        VERIFY_CONTAINS(linkErrors("void main() {}", head + "varying float v;" + reads), "2:15 The varying 'v'");
        VERIFY_CONTAINS(linkErrors("\nvarying vec2 v; void main() {}", head + "varying float v;" + reads),
                        "\"vec2\" on line 2");
        VERIFY_CONTAINS(linkErrors("uniform float v; void main() {}", head + "uniform float v;" + reads),
                        "\"mediump float\" here, but \"highp float\"");
        VERIFY_CONTAINS(linkErrors(es3Vertex("void main() {}"), "void main() {}"), "same #version");
        QCOMPARE(linkErrors("void main() {}", head + "varying float unread; void main() {}"), "");
    }

    void commentsAndLocalNamesDoNotChangeTheDriversCode()
    {
        const auto code = [](const QString& body) { return glsl::compile(es3Fragment(body), Stage::Fragment).code; };
        const QByteArray plain = code("void main() { float a = gl_FragCoord.x; color = vec4(a); }");
        QVERIFY(!plain.isEmpty());
        QCOMPARE(code("// hello\nvoid main() {\n float other = gl_FragCoord.x; color = vec4(other); }"), plain);
    }
};

SHADERSCOPE_TEST(ErrorsTest);
#include "ErrorsTest.moc"
