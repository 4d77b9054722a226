#include "Harness.h"
#include "Painter.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

class BrowserSemanticsTest : public QObject {
    Q_OBJECT

    Painter m_painter;

private slots:
    /// Each shader works out a number `n`, which comes back as the red byte.
    void aShaderComputesWhatABrowserDoes_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<int>("n");
        const auto es3 = [](const char* name, const QString& globals, const QString& body, int n) {
            QTest::newRow(name) << es3Fragment(globals + "\nvoid main() { int n = 0; " + body +
                                               " color = vec4(float(n) / 255., 0, 0, 1); }")
                                << n;
        };
        const auto es1 = [](const char* name, const QString& globals, const QString& body, int n) {
            QTest::newRow(name) << "precision highp float;\n" + globals + "\nvoid main() { int n = 0; " + body +
                                       " gl_FragColor = vec4(float(n) / 255., 0, 0, 1); }"
                                << n;
        };
        es3("zero in a loop header", "", "for (int k = 0; k < 3; k++) for (int j; j < 4; j++) n++;", 12);
        es3("zero in a loop body", "", "for (int k = 0; k < 3; k++) { int a = 1, b, c; b += a; c += 2; n += b + c; }",
            9);
        es3("zero array and struct", "struct S { ivec2 v; int a[2]; };",
            "for (int k = 0; k < 3; k++) { const int z = 2; S s[z]; int[2] t; n += ++s[1].a[1] + ++t[0] + s[0].v.y++; "
            "}",
            6);
        es3("zero from a macro", "#define COUNT(i) for (int i; i < 5; i++)", "COUNT(a) COUNT(b) n++;", 25);
        es3("zero under if and case", "", "for (int k = 0; k < 2; k++) switch (k) { default: int a; n += ++a; }", 2);
        es3("zero out parameter", "void f(out int a, out int b[2]) { a += 1; b[1] += 2; }",
            "int a = 50, b[2] = int[](7, 7); for (int k; k < 2; k++) f(a, b); n = a + b[0] + b[1];", 3);
        es3("zero global and output", "int g;", "n = 5 + g + int(color.r);", 5);
        es3("no return", "int f(int a) { if (a > 0) return 9; }", "n = 4 + f(n);", 4);
        es3("index is clamped", "uniform int u;", "int a[3] = int[](1, 2, 3); n = 10 * a[u + 99] + a[u - 99];", 31);
        es3("packing", "uniform float u;", "n = int(unpackHalf2x16(packHalf2x16(vec2(u, u + 42.))).y);", 42);
        es3("desktop words", "struct buffer { int shared; }; int packed(int precise) { return precise; }",
            "buffer b = buffer(3); n = packed(b.shared);", 3);
        es3("variable named as a type", "struct S { int a; };", "S S; n = ++S.a;", 1);
        es3("depth range", "",
            "float near = 2.; n = int(near + gl_DepthRange.far + gl_DepthRange.diff + gl_DepthRange.near);", 4);
        es1("own round and inverse", "float round(float x) { return 7.; } mat2 inverse(mat2 m) { return m * 2.; }",
            "n = int(round(1.2) + inverse(mat2(1))[0][0]);", 9);
        es1("later keywords", "uniform float distance; int uint = 2; uniform sampler2D texture;",
            "int sample = 3, smooth = 1; n = uint + sample + smooth + int(distance + texture2D(texture, vec2(0)).a);",
            7);
        es1("words that only glslang reserves", "uniform int active;", "int filter = 2; n = filter + active;", 2);
        es3("parameter named as its type",
            "struct ray { int a; }; ray f(ray ray) { ray.a++; return ray; } void g(out ray ray) { ray.a += 2; }",
            "ray r; g(r); n = f(r).a;", 3);
        es3("global named as a built-in function",
            "float early() { return step(0., 1.); } const float step = 5.; uniform float texture;",
            "n = int(early() + step + texture);", 6);
        es3("constant from a function in a macro", "#define INVERSE(m) inverse(m)\nconst mat2 k = INVERSE(mat2(.25));",
            "n = int(k[0][0]);", 4);
        es3("macro that calls its namesake, as an argument",
            "int f(int a, int b) { return a + b; }\n#define f(a) f(a, 1)\n#define TWICE(a) (a + a)",
            "n = TWICE(TWICE(f(2)));", 12);
        es3("names of another vendor's extension",
            "float average(vec2 v) { return dot(v, vec2(.5)); } uniform int addSaturate;",
            "n = int(average(vec2(4, 8))) + addSaturate;", 6);
        es3("empty macro argument", "#define F(a) (a + 2)\n#define G() 5", "n = F() + F(1) + G();", 10);
        es3("field named length", "struct S { float length; };", "S s = S(length(vec2(3, 4))); n = int(s.length);", 5);
        es3("constant from a matrix function",
            "const mat2 m = transpose(mat2(1, 2, 3, 4)); const float k = m[0][1]; const int z = 2; int a[z];",
            "n = int(k) + a.length();", 5);
        es3("prototype of another precision", "int f(mediump float x); int f(float x) { return 6; }", "n = f(1.);", 6);
        es1("sampler chosen by a loop", "uniform sampler2D t[3];",
            "for (int i = 0; i < 3; i++) n += int(texture2D(t[i], texture2D(t[2 - i], vec2(0)).xy).a);", 3);
        es1("macro of a word that glslang reserves",
            "#ifndef common\n#define filter 4\n#endif\n#extension GL_EXT_draw_buffers : require", "n = filter;", 4);
        es1("global from a uniform", "uniform float u; float g = u + 6.;", "n = int(g);", 6);
        es1("prefix loop steps", "", "for (int i = 0; i < 4; ++i) for (int j = 3; j > 0; -- j) n++;", 12);
        es1("parameter hidden in a block", "int f(int a) { { int a; return a + 1; } }", "n = f(9);", 1);
        es1("commas in constants", "const int k = (1, true, (2, 3));", "int a[(k, 4)]; a[3] = k; n = a[3];", 3);
        es1("prefix step from a macro", "#define NEXT(i) ++i", "for (int i = 0; i < 4; NEXT(i)) n++;", 4);
        es3("last label with nothing to do", "", "switch (n) { case 0: n = 7; default: ; } n++;", 8);
        es3("unary plus", "", "int a = 3; n = +a + +(a) - +a * +1;", 3);
        es1("continued line", "#define FIVE \\\n 5", "n = FIVE;", 5);
        es1("late extension", "#extension GL_OES_standard_derivatives : enable",
            "n = int(8. * dFdx(gl_FragCoord.x) + .5);", 8);
        es1("macros of the version", "#if defined(GL_ES) && __VERSION__ == 100\nconst int k = 2;\n#endif",
            "n = k + gl_MaxVertexAttribs;", 18);
        QTest::newRow("desktop") << "#version 330 core\nuniform float u = 20; out vec4 c; void main() { float x; x += "
                                    "1; c = vec4((u + x) / 255, 0, 0, 1); }"
                                 << 21;
    }

    void aShaderComputesWhatABrowserDoes()
    {
        QFETCH(QString, source);
        QFETCH(int, n);
        QCOMPARE(m_painter.paint(coveredBy(source)).at(), fill("%1 0 0 255", n));
    }

    void varyingsStartAtZeroAndMayBeInvariant()
    {
        Session session = coveredBy("precision mediump float; invariant varying vec2 a_b; varying float unset; void "
                                    "main() { gl_FragData[0] = vec4(a_b, unset, 1); }");
        session.programs[0].vertex.source =
            "attribute vec4 position; varying vec2 a_b; varying float unset; invariant a_b; invariant gl_Position;"
            "void main() { gl_Position = position; a_b.y += 1.; }";
        QCOMPARE(m_painter.paint(session).at(), "0 255 0 255");
    }
};

SHADERSCOPE_TEST(BrowserSemanticsTest);
#include "BrowserSemanticsTest.moc"
