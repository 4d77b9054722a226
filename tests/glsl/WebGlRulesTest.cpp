#include "Harness.h"
#include "Linker.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

/// Each verdict is Chromium's. In a shader that is refused, a ` stands before the token that the error points at.
class WebGlRulesTest : public QObject {
    Q_OBJECT

    static QString es1(const QString& code) { return "precision highp float;\n" + code; }
    static QString inMain(const QString& body) { return "\nvoid main() { " + body + " }"; }
    static QString withMain(const QString& code) { return code.contains("main()") ? code : code + inMain({}); }
    static QString unmarked(const QString& source) { return withMain(source).remove('`'); }

    static void verifyErrors(const Findings& errors, const QString& source, const QString& message)
    {
        QStringList lines;
        for (const Finding& error : errors)
            lines.append(fill("%1:%2 %3", error.place.line, error.place.column, error.message));
        const QString found = lines.join('\n');
        if (message.isEmpty()) {
            QCOMPARE(found, "");
            return;
        }
        const QString before = source.section('`', 0, 0);
        const QString place = fill("%1:%2 ", before.count('\n') + 1, before.size() - before.lastIndexOf('\n'));
        QVERIFY2(errors.size() == 1 && found.startsWith(place), qPrintable(place + "expected, but " + found));
        VERIFY_CONTAINS(found, message);
    }

    static void addShaderColumns()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("message");
    }

    static void one(const char* name, const QString& code, const QString& message = {})
    {
        QTest::addRow("1.00 %s", name) << es1(code) << message;
    }

    static void three(const char* name, const QString& code, const QString& message = {})
    {
        QTest::addRow("3.00 %s", name) << es3Fragment(code) << message;
    }

    static void both(const char* name, const QString& code, const QString& message = {})
    {
        one(name, code, message);
        three(name, code, message);
    }

    static void verifyShader()
    {
        QFETCH(QString, source);
        QFETCH(QString, message);
        verifyErrors(glsl::compile(unmarked(source), Stage::Fragment).errors, source, message);
    }

private slots:
    void operatorsTakeOnlyWhatWebGlAllows_data()
    {
        addShaderColumns();
        const QString head = "struct Hit { float t; }; struct Row { float v[2]; }; uniform bool on; void tick() {}\n"
                             "void main() { Hit a, b; Row r; float x, v[2], w[2]; ";
        both("?: of structs", head + "a = on `? a : b; }", "structs or arrays");
        three("?: of arrays", head + "v = on `? v : w; }", "structs or arrays");
        both("?: of members", head + "x = on ? a.t : v[0]; }");
        three("?: of void", head + "on `? (tick()) : tick(); }", "void calls");
        one("?: of void", head + "on ? tick() : tick(); }");
        both("if of void", head + "if (on) tick(); else tick(); }");
        three("?: of a void function's overload",
              "void f() {} float f(float x) { return x; }" + inMain("color.r = color.g > 0. ? f(1.) : 0.;"));
        three("comma after void", head + "tick()`, x++; }", "comma operator");
        three("comma before an array", head + "v = (x`, w); }", "comma operator");
        three("comma before a struct with an array", head + "r = (x`, r); }", "comma operator");
        one("comma after void", head + "tick(), x++; }");
        both("comma before a struct", head + "a = (x++, b); }");
        both("+ of a struct", head + "a = `+b; }", "no operation '+'");
        both("+ of a bool", head + "if (`+(on)) x++; }", "no operation '+'");
        both("- of a struct", head + "a = `-b; }", "no operation '-'");
        both("+ of numbers", head + "const int k = 2; float u[+k]; u[1] = +a.t + +(x) - x++ + x; }");
        QTest::newRow("3.30 has none of these limits")
            << "#version 330\n" + head + "a = on ? a : b; tick(), x++; on ? tick() : tick(); }" << QString();
    }

    void operatorsTakeOnlyWhatWebGlAllows() { verifyShader(); }

    void aGlobalStartsFromConstantsAndUniforms_data()
    {
        addShaderColumns();
        const QString head = "#extension GL_OES_standard_derivatives : enable\n"
                             "uniform float u; uniform sampler2D s; varying vec2 uv; float g = 2.;\n"
                             "float twice(float x) { g++; return x * 2. + uv.x; }\n";
        one("varying", head + "float a = 1., b = a + `uv.x;", "cannot read 'uv'");
        one("built-in input", head + "vec2 p = `gl_FragCoord.xy / u;", "cannot read 'gl_FragCoord'");
        one("derivative", head + "float a = `fwidth(u);", "cannot call 'fwidth'");
        one("texture", head + "vec4 a = texture2D(`s, vec2(0));", "cannot read a texture");
        one("assignment", head + "float a = g `*= 2.;", "cannot change a variable");
        one("increment", head + "float a = g`++;", "cannot change a variable");
        one("math", head + "float a = mix(u, g, .5), b = u > a ? -a : vec2(cos(g)).y; int n = gl_MaxDrawBuffers;");
        one("local", head + inMain("float a = twice(uv.x) + texture2D(s, uv).r + g++;"));
    }

    void aGlobalStartsFromConstantsAndUniforms() { verifyShader(); }

    void declarationsKeepWebGlsRules_data()
    {
        addShaderColumns();
        one("parameter again", "void f(int n) { int m, `n; }", "already a parameter");
        one("parameter again from a macro", "#define LOCAL int n;\nvoid f(int n) { `LOCAL }", "already a parameter");
        both("parameter hidden", "void f(int n) { { int n; } if (n > 0) int n; for (int n = 0; n < 2; n++) {} }");
        both("parameter's name elsewhere", "void f(int n); int n; void g(int m) { int n; struct S { int m; }; }");
        both("parameter again under #if 0", "void f(int n) {\n#if 0\nint n;\n#endif\n}");
        both("struct in a parameter", "void f(`struct S { int a; } s) {}", "Define it above");
        const QString four =
            "struct A { int v; }; struct B { A v; int w; }; struct C { B v[2]; }; struct D { C u, v; };\n";
        both("four structs deep", four + "uniform D d; struct Other { C c; int D; };");
        both("five structs deep", four + "struct E { int u; `D v; };", "limit of 4");
        both("five deep without a name", four + "uniform struct { `D v; } e;", "limit of 4");
        three("five deep in a block", four + "uniform E { `D v; };", "limit of 4");
        both("a shallow struct hides a deep one", four + inMain("struct D { int v; }; struct E { D v; };"));
        both("and only in its scope", four + "void f() { struct D { int v; }; } struct E { `D v; };", "limit of 4");
        one("invariant facing", "invariant `gl_FrontFacing;", "cannot be declared invariant");
        three("all invariant", "`#pragma STDGL invariant(all)\n", "only a vertex shader");
        one("all invariant", "#pragma STDGL invariant(all)\n");
        three("other pragmas", "#pragma optimize(off)\n#if 0\n#pragma STDGL invariant(all)\n#endif\n");
    }

    void declarationsKeepWebGlsRules() { verifyShader(); }

    void rareFormsAreJudgedAsInABrowser_data()
    {
        addShaderColumns();
        one("comma in constants", "struct S { int a; }; const S s = (1., S(2));" +
                                      inMain("const int n = (s, true, (1, s.a)); float v[(0, n)]; v[1] = 0.;"));
        one("comma in a loop's bound", inMain("for (int i = 0; i < (1, 2); i++) {}"));
        one("comma after a variable", "uniform int u;" + inMain("const int `n = (u, 1);"), "non-constant");
        three("comma in a constant", inMain("const int `n = (0, 1);"), "non-constant");
        one("an error beside the comma", inMain("const int n = (0, 1);\nint m = n + `nope;"), "undeclared");
        one("step from a macro", "#define NEXT(i) --i" + inMain("for (int i = 3; i > 0; NEXT(i)) {}"));
        const QString head = "uniform int u;\nvoid main() { ";
        three("last label, then nothing much",
              head + "switch (u) { case 1: switch (u) { default: {} } case 2: int a; } }");
        three("last label, then nothing", head + "`switch (u) { case 1: break; case 2: } }", "last case");
        three("an error beside the switch", head + "switch (u) { case 1: ; }\ncolor = `nope; }", "undeclared");
        QTest::newRow("on the first line") << "const int n = (0, 1); void main() {}" << QString();
    }

    void rareFormsAreJudgedAsInABrowser() { verifyShader(); }

    void aRareFormLeavesLaterLinesWhereTheyAre()
    {
        const QString source = es3Fragment("uniform int u;\nvoid main() { switch (u) { case 1: ; }\n\n"
                                           "  while (color.r < float(u)) color.r += .5; }");
        QCOMPARE(glsl::compile(source, Stage::Fragment).guardedLoops.value(0), (SourcePlace{6, 3, 5}));
    }

    void stagesAgreeOnWhatTheyShare_data()
    {
        QTest::addColumn<QString>("vertex");
        addShaderColumns();
        const auto pair1 = [](const char* name, const QString& vertex, const QString& fragment,
                              const QString& message = {}) {
            QTest::newRow(name) << vertex << es1(fragment) << message;
        };
        const auto pair3 = [](const char* name, const QString& vertex, const QString& fragment,
                              const QString& message = {}) {
            QTest::newRow(name) << es3Vertex(vertex) << es3Fragment(fragment) << message;
        };
        const QString reads = inMain("gl_FragColor = vec4(v);");
        const QString all = "#pragma STDGL invariant(all)\n";
        pair1("invariant output only", "invariant varying float u, v;", "varying float `v;" + reads, "in both");
        pair1("invariant input only", "varying float v;", "varying float `v; invariant v;" + reads, "in both");
        pair1("all outputs invariant", all + "varying float v;", "varying float `v;" + reads, "in both");
        pair1("invariant in both", "varying float v; invariant v;", "invariant varying float v;" + reads);
        pair1("the pragma leaves inputs alone", "varying float v;", all + "varying float v;" + reads);
        pair1("invariant but not read", "varying float v;", "invariant varying float v;");
        pair3("invariant output in 3.00", "invariant out float v;", "in float v;" + inMain("color = vec4(v);"));
        const QString writes = inMain("gl_Position = vec4(1); gl_PointSize = 2.;");
        const QString coordinates = inMain("gl_FragColor = gl_FragCoord + gl_PointCoord.x;");
        pair1("invariant pixel", writes, "invariant `gl_FragCoord;" + coordinates, "gl_Position");
        pair1("invariant point", "invariant gl_Position;" + writes, "invariant `gl_PointCoord;" + coordinates,
              "gl_PointSize");
        pair1("invariant pixel and position", "invariant gl_Position;" + writes,
              "invariant gl_FragCoord;" + coordinates);
        pair1("invariant point by pragma", all + writes, "invariant gl_PointCoord;" + coordinates);

        const QString lamp = "struct Lamp { float a, b; }; uniform Lamp u;";
        pair1("same struct", lamp, "struct Other { int n; };" + lamp);
        pair1("struct's name", lamp, "struct Light { float a, b; }; uniform Light `u;", "\"Light { a, b }\" here");
        pair1("members' order", lamp, "struct Lamp { float b, a; }; uniform Lamp `u;", "\"Lamp { b, a }\" here");
        pair1("struct or not", lamp, "uniform vec2 `u;", "\"vec2\" here");
        pair3("varying struct", "struct A { float a; }; out A v;",
              "struct B { float a; }; in B `v;" + inMain("color.r = v.a;"), "\"B { a }\" here");
        pair3("varying struct that is not read", "struct A { float a; }; out A v;", "struct B { float a; }; in B v;");
        pair3("block's precision", "uniform K { lowp vec2 a; };", "uniform `K { vec2 a; };", "'K.a' is \"highp\" here");
        QTest::newRow("block's default precision")
            << es3Vertex("uniform K { int n; };") << "#version 300 es\nuniform `K { int n; };"
            << "\"mediump\" here";
        pair3("same block", "uniform K { int n; bool b; } k;", "uniform K { highp int n; bool b; } other;");
    }

    void stagesAgreeOnWhatTheyShare()
    {
        QFETCH(QString, vertex);
        QFETCH(QString, source);
        QFETCH(QString, message);
        const glsl::CompiledShader first = glsl::compile(withMain(vertex), Stage::Vertex);
        const glsl::CompiledShader second = glsl::compile(unmarked(source), Stage::Fragment);
        verifyErrors(first.errors + second.errors, {}, {});
        const auto linked = glsl::link(first, second, "p");
        verifyErrors(linked ? Findings() : linked.error(), source, message);
    }

    void aLoneFragmentShaderGetsTheInvarianceThatItAsksFor()
    {
        const glsl::CompiledShader fragment =
            glsl::compile("invariant varying vec2 uv; invariant gl_FragCoord; invariant gl_FragColor;" +
                              inMain("gl_FragColor = gl_FragCoord * uv.x;"),
                          Stage::Fragment, Dialect::Fragment);
        const glsl::CompiledShader vertex = glsl::compile(glsl::vertexShaderFor(fragment), Stage::Vertex);
        verifyErrors(vertex.errors + fragment.errors, {}, {});
        QVERIFY(glsl::link(vertex, fragment, "p").has_value());
    }
};

SHADERSCOPE_TEST(WebGlRulesTest);
#include "WebGlRulesTest.moc"
