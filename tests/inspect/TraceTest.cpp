#include "BadNumbers.h"
#include "Examples.h"
#include "FrameViews.h"
#include "GeneratedScenes.h"
#include "Harness.h"
#include "Painter.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

class TraceTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    /// The code's first line is line 3.
    TracePtr traceOf(const Session& session, QPoint pixel = {3, 5})
    {
        return m_painter.inspect(session, [&](const Subject& subject) {
            return traceFragment(subject, fragmentAt(subject, pixel).value(), pixel).value();
        });
    }

    static QString storyOf(const Trace& trace)
    {
        QStringList texts;
        for (const int event : trace.steps()) {
            if (const QString text = stepText(trace, event); !text.isEmpty() && text != "return")
                texts << fill("%1 %2", trace.siteOf(event).line, text);
        }
        return texts.join("; ");
    }

    QString storyOf(const QString& code) { return storyOf(*traceOf(coveredBy(es3Fragment(code)))); }

    /// The cursor is at the @.
    Result<Viewed> probeOf(QString code, int turn = -1, int part = 0)
    {
        code = es3Fragment(code);
        const int offset = int(code.indexOf('@'));
        return m_painter.inspect(coveredBy(code.remove('@')), [&](const Subject& subject) {
            return viewOf(subject, {FrameView::Kind::Probe, {}, {{"program"}, offset, turn, part}});
        });
    }

    QString probedAt(const QString& code, int turn = -1, int part = 0)
    {
        const Result<Viewed> viewed = probeOf(code, turn, part);
        return viewed ? shortText(viewed->image.at({3, 5})) : viewed.error();
    }

    QString findingOf(const QString& code, const QString& id)
    {
        for (const Finding& finding : m_painter.check(coveredBy(es3Fragment(code)))) {
            if (finding.id == id)
                return fill("%1: %2", finding.place.line, finding.message);
        }
        return {};
    }

private slots:
    void assignmentsHaveTheirValuesAndLines()
    {
        QCOMPARE(storyOf("#define HALVE(v) v *= .5\nfloat g = 3.;\nvoid main() {\nvec2 p = gl_FragCoord.xy;\np.yx += "
                         "vec2(1, g);\nHALVE(p);\ncolor = vec4(p,\n0,\n1); }"),
                 "4 g = 3; 6 p = (3.5, 5.5); 7 p = (6.5, 6.5); 8 p = (3.25, 3.25); 9 color = (3.25, 3.25, 0, 1)");
    }

    void callsBranchesAndOutParametersAreSteps()
    {
        QCOMPARE(
            storyOf("int split(const float v, out float whole) {\nreturn int(modf(v, whole) * 10.); }\nvoid main() { "
                    "float w;\nfor (int i = 0; i < 2; i++)\nif (i == 1)\ncolor.r = float(split(gl_FragCoord.x, w)); }"),
            "6 i = 0; 6 true; 7 false; 6 i = 1; 6 true; 7 true; 8 split(); 4 whole = 3; 4 return 5; 8 w = 3; 8 color = "
            "(5, 0, 0, 0); 6 i = 2; 6 false");
    }

    void aggregatesAndAllScalarTypesKeepTheirValues()
    {
        const TracePtr trace = traceOf(coveredBy(
            es3Fragment("struct S { bool on; ivec2 n[2]; };\nvoid main() { S s; int k = int(gl_FragCoord.x) - "
                        "2;\ns.n[k].y = -16777217;\ns.on = true;\n"
                        "uint u = 4294967295u; mat2 m = mat2(2);\nm[k][0] = 7.; color = vec4(m[1], s.n[1].y, u); }")));
        VERIFY_CONTAINS(storyOf(*trace), "4 k = 1; 5 s.n[1] = (0, -16777217); 6 s.on = true; 7 u = 4294967295; 7 m = "
                                         "{(2, 0), (0, 2)}; 8 m[1] = (7, 2)");
        QCOMPARE(trace->valueOf(trace->siteOf(trace->steps()[2]).variable, trace->steps().last()),
                 Numbers({1, 0, 0, 0, -16777217}));
    }

    void texturesDerivativesAndDiscardAreTheDriversOwn()
    {
        Session session = coveredBy(
            es3Fragment("uniform sampler2D t; void main() { float g = texture(t, vec2(.75, .5)).g;\nfloat d = "
                        "dFdx(gl_FragCoord.x * gl_FragCoord.x);\nif (d > 0.) discard;\ncolor = vec4(g); }"));
        session.textures = {{.name = "t",
                             .width = 2,
                             .data = Blob(QByteArray::fromHex("00000000 00330000")),
                             .sampler = {MinFilter::Nearest, MagFilter::Nearest}}};
        firstDraw(session).textures = {{0, "t"}};
        const TracePtr trace = traceOf(session);
        QCOMPARE(storyOf(*trace), "3 g = 0.2; 4 d = 6; 5 true; 5 discard"); // 3.5² - 2.5²
        QVERIFY(trace->isDiscarded() && trace->result().isEmpty());
    }

    void onlyTheInnermostOfEachNameIsInScope()
    {
        const TracePtr trace = traceOf(
            coveredBy(es3Fragment("float a = 1.; float f(float q) { return q; }\nvoid main() { { float gone = 0.; } "
                                  "float a = f(2.);\n{ float a = 3.; color = vec4(a); } float later = 0.; }")));
        QStringList names;
        const int event = trace->steps()[trace->steps().size() - 3];
        for (const int variable : trace->variablesInScope(event))
            names << trace->code.variables[variable].name + '=' + shortText(trace->valueOf(variable, event));
        QCOMPARE(names, QStringList({"a=3", "color=3, 3, 3, 3"}));
    }

    void theTraceEndsInTheColorOfThePixelsHistory()
    {
        int compared = 0;
        for (quint32 seed = 0; seed < 12; ++seed) {
            m_painter.inspect(tangledScene(seed), [&](const Subject& subject) {
                const QPoint pixel(20 + int(seed) * 3, 33);
                for (const PixelEvent& event : historyOf(subject, pixel).events) {
                    if (!event.fragment || !event.fragment->output)
                        continue;
                    const Numbers result =
                        traceFragment(subject, idOf(event.step, event.fragment->primitive), pixel).value()->result();
                    QCOMPARE(shortText(result), colorText(event.fragment->output.value_or(Rgba{})));
                    ++compared;
                }
            });
        }
        QVERIFY(compared > 15);
    }

    void aVertexIsTracedInItsInstance()
    {
        Session session = tangledScene(3);
        session.steps = {Draw{.name = "draw", .program = "plain", .vertexArray = "array", .count = 3, .instances = 2}};
        const TracePtr trace =
            m_painter.inspect(session, [&](const Subject& subject) { return traceVertex(subject, 0, 2, 1).value(); });
        VERIFY_CONTAINS(storyOf(*trace), "gl_PointSize = 11; ");
        VERIFY_CONTAINS(storyOf(*trace), "id = 3");
    }

    void aMillionStepsAreAllThereAndMoreAreCut()
    {
        const auto looping = [](int statements) {
            return coveredBy(es3Fragment(
                "void main() { int n = 0; mat4 m = mat4(1); for (int i = 0; i < 50000; i++) { " +
                QString(statements > 18 ? "m = -m; " : "n++; ").repeated(statements) + "} color = vec4(n); }"));
        };
        const TracePtr whole = traceOf(looping(18));
        QCOMPARE(whole->whyCut, "");
        QVERIFY(whole->steps().size() > 1'000'000);
        QCOMPARE(whole->result().value(0), 900'000);
        VERIFY_CONTAINS(traceOf(looping(20))->whyCut, "cut after 4000000");
        VERIFY_CONTAINS(traceOf(coveredBy(es3Fragment("void main() { while (color.r < 1.) color.g++; }")))->whyCut,
                        "limit of loop turns");
    }

    void aProbeShowsTheValueAtTheCursor()
    {
        QCOMPARE(probedAt("void main() { float @a = gl_FragCoord.x; a *= 2.; color = vec4(a); }"), "3.5");
        QCOMPARE(probedAt("void main() { float a = gl_FragCoord.x; a@ = a + 1.; color = vec4(a); }"), "4.5");
        QCOMPARE(probedAt("void main() { float a = gl_FragCoord.x; a = @a + 1.; color = vec4(a); }"), "3.5");
        QCOMPARE(probedAt("void main() { float a = 1.; a += a@bs(2.); color = vec4(a); }"), "3");
        QCOMPARE(probedAt("void main() { color = vec4(1, 2, 3, 4);@\n}"), "1, 2, 3, 4");
        QCOMPARE(probedAt("void main() { color = gl_FragCoord.x@yxy; }"), "3.5, 5.5, 0.5, 1");
        QCOMPARE(probedAt("float f(int @n) { return 1.; } void main() { color = vec4(f(-7)); }"), "-7");
        QCOMPARE(probedAt("bool f(float x) { ret@urn x > 1.; } void main() { color = vec4(f(gl_FragCoord.x)); }"), "1");
        QCOMPARE(
            probedAt("struct S { float a; vec2 bb; }; void main() { S s = S(1., vec2(2, 3)); color = s.b@b.xyxy; }"),
            "2, 3");
        QCOMPARE(probedAt("void main() { mat2 @m = mat2(1, 2, 3, 4); color = vec4(m); }", -1, 1), "3, 4");
        QCOMPARE(probedAt("float @g; void main() { g = 6.; color = vec4(g); }"), "6");
        VERIFY_CONTAINS(probedAt("const float PI = 3.; void main() { color = vec4(P@I); }"), "it is a constant");
    }

    void aProbeChoosesATurnAndLeavesOutPixelsThatNeverGetThere()
    {
        const QString loop = "void main() { for (float x = 0.; x < gl_FragCoord.x - 2.; x++) { float @square = x * x; "
                             "if (x > 9.) discard; } color = vec4(1); }";
        QCOMPARE(probedAt(loop), "1");
        QCOMPARE(probedAt(loop, 0), "0");
        QCOMPARE(probedAt(loop, 2), "");
        const Viewed viewed = probeOf(loop).value();
        QCOMPARE(viewed.turns, 11);
        QCOMPARE(viewed.image.greatest, Numbers{100}); // Of fragments that are then discarded.
        QCOMPARE(viewed.image.at({1, 0}), Numbers());
    }

    void aVertexShadersValueIsBlendedAcrossThePrimitive()
    {
        const Session session = coveredBy(es3Fragment("void main() { color = vec4(1); }"));
        const Probe probe{{"program", Stage::Vertex}, int(session.programs[0].vertex.source.indexOf("gl_Position"))};
        const Viewed viewed = m_painter.inspect(session, [&](const Subject& subject) {
            return viewOf(subject, {FrameView::Kind::Probe, {}, probe}).value();
        });
        QCOMPARE(shortText(viewed.image.at({3, 5})), shortText({3.5 / 8 - 1, 5.5 / 8 - 1, 0, 1}));
    }

    void theCostViewCountsEveryTurn()
    {
        const Session session =
            coveredBy(es3Fragment("void main() { for (int i = 0; i < 100; i++) { if (float(i) > gl_FragCoord.x) break; "
                                  "for (int k = 0; k < 2; k++) color += .1; } }"));
        const Viewed viewed = m_painter.inspect(
            session, [&](const Subject& subject) { return viewOf(subject, {FrameView::Kind::Cost}).value(); });
        QCOMPARE(viewed.image.at({3, 5}), Numbers{5 + 4 * 2});
    }

    void aBadColorNamesTheOperationThatFirstMadeIt()
    {
        const auto origin = [&](const QString& expression) {
            return findingOf("uniform float zero; float pass(float x, out float y) { y = x * 2.; return 1.; }\nvoid "
                             "main() { float unseen = sqrt(zero - 9.); color.b = unseen > 0. ? .1 : .2;\nfloat bad = " +
                                 expression + ";\nfloat later; pass(bad + 1., later); color.r = log(later); }",
                             "nan-output")
                .section(". The", 0, 0);
        };
        QCOMPARE(origin("sqrt(zero - 4.)"), "5: sqrt(-4) gives NaN");
        QCOMPARE(origin("log(zero - 2.)"), "5: log(-2) gives NaN");
        QCOMPARE(origin("pow(zero - 2., zero + .5)"), "5: pow(-2, 0.5) gives NaN");
        QCOMPARE(origin("zero / (zero * gl_FragCoord.x)"), "5: 0 / 0 gives NaN");
        QCOMPARE(origin("normalize(vec2(zero)).x"), "5: normalize((0, 0)) gives (NaN, NaN)");
        VERIFY_CONTAINS(origin("(zero + 1e30) * (zero + 1e30)"), "5: It first appears in bad = ");
        QCOMPARE(origin("zero + 1."), "");
    }

    void aBadNumberThatIsLeftBehindIsNotBlamed()
    {
        for (const char* color : {"x < 0. ? 0. : v.x, b", "v.y, b", "v.yy + b"})
            VERIFY_CONTAINS(findingOf(fill("uniform float zero; void main() { float x = zero - 2.; vec2 v = "
                                           "sqrt(vec2(x, 1));\nfloat b = log(x); color = vec4(%1, 0, 1); }",
                                           color),
                                      "nan-output"),
                            "4: log(-2)");
    }

    void aTraceEndsInsideALoopThatWasStopped()
    {
        const TracePtr trace = traceOf(coveredBy(
            es3Fragment("void main() { float t = 0.; while (t < gl_FragCoord.x) t *= 2.;\ncolor = vec4(t); }")));
        QCOMPARE(trace->siteOf(trace->steps().last()).line, 3);
    }

    void aBadColorThatIsCoveredIsNotReported()
    {
        Session session =
            coveredBy(es3Fragment("uniform float x; void main() { color = vec4(sqrt(x - gl_FragCoord.x), 1, 0, 1); }"));
        firstDraw(session).uniforms = {{"x", Numbers{15}}};
        VERIFY_CONTAINS(m_painter.check(session).value(0).message, "at 16 pixels, such as (15, ");
        Draw cover = firstDraw(session);
        cover.uniforms = {{"x", Numbers{16}}};
        session.steps.append(cover);
        QVERIFY(m_painter.check(session).isEmpty());
    }

    void aReadBeforeAnyWriteIsNoted()
    {
        const auto noted = [&](const QString& code) {
            return findingOf(code, "uninitialized-read").section(" is read", 0, 0);
        };
        QCOMPARE(noted("void main() { float sum;\nfor (int i = 0; i < 3; i++) sum += .1;\ncolor = vec4(sum); }"),
                 "4: sum");
        QCOMPARE(noted("float g; void f(out vec4 c) {\nc = vec4(1); } void main() { f(color);\ncolor.r = g; }"),
                 "5: g");
        QCOMPARE(noted("void f(out vec4 c) {\nc += 1.; } void main() { f(color); }"), "4: c");
        QCOMPARE(noted("void main() { color += 1.; }"), "3: color");
        QCOMPARE(noted("void main() { float last; for (int i = 0; i < 3; i++) { color = vec4(i > 0 ? last : 0.); last "
                       "= .5; } }"),
                 "");
        QCOMPARE(noted("void main() { float last; color = vec4(1); for (int i = 0; i < 3; i++) { if (i > 0) color.r = "
                       "last; last = .5; } }"),
                 "");
        QCOMPARE(noted("void set(inout float x) { x = 1.; } float g; void init() { g = 1.; } void main() { float x; "
                       "set(x); init(); color = vec4(x, g, 1, 1); }"),
                 "");
        QCOMPARE(noted("void main() { float x; if (gl_FragCoord.x > 1.) x = 1.; else x = .5; color = vec4(x); }"), "");
    }
};

SHADERSCOPE_TEST(TraceTest);
#include "TraceTest.moc"
