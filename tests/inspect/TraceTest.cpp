#include "BadNumbers.h"
#include "Diagnosis.h"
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
            "6 i = 0; 6 for: true; 7 if: false; 6 i = 1; 6 for: true; 7 if: true; 8 split(v = 3.5); 4 whole = 3; 4 "
            "return 5; 8 w = 3; 8 color = "
            "(5, 0, 0, 0); 6 i = 2; 6 for: false");
    }

    void aConditionSaysWhatItDecides()
    {
        QCOMPARE(
            storyOf(
                "bool big(float x, inout int n) { return x > float(n); }\nvoid main() { int n = 4; float x = "
                "gl_FragCoord.x;\n"
                "while (n < 0) n++;\ndo {} while (n < 0);\nswitch (n) { case 1: n++; }\nbool b = x > 3. || big(x, n);\n"
                "b = x > 4. && big(x, n);\nx = b ? sqrt(x) : x + x;\nif (big(x, n)) color = vec4(x); }"),
            "4 n = 4; 4 x = 3.5; 5 while: false; 6 while: false; 7 switch: 4; 8 ||: true; 8 b = true; 9 &&: false; 9 b "
            "= false; "
            "10 ?: false; 10 x = 7; 11 big(x = 7, n = 4); 3 return true; 11 n = 4; 11 if: true; 11 color = (7, 7, 7, "
            "7)");
    }

    void aConditionThatIsOneVariableIsOnItsOwnLine()
    {
        QCOMPARE(storyOf("void f(const bool b) {\nif (b) color.g = 2.; }\nvoid main() { bool b = true; for (int i = 0; "
                         "i < 1; i++)\nif (b)\nif (b) {}\nif (b) f(b); }"),
                 "5 b = true; 5 i = 0; 5 for: true; 6 if: true; 7 if: true; 5 i = 1; 5 for: false; 8 if: true; 8 f(b = "
                 "true); 4 if: true; 4 color = (0, 2, 0, 0)");
    }

    void whatALargeCopyLeavesOutIsMarkedAndNotZero()
    {
        const TracePtr trace =
            traceOf(coveredBy(es3Fragment("void main() { vec2 a[300]; for (int i = 0; i < 300; i++) a[i] = vec2(i, "
                                          "1);\nvec2 b[300]; b[298] = vec2(8);\nb = a;\n"
                                          "b[299].x = 7.; color = vec4(b[298], b[299]); }")));
        VERIFY_CONTAINS(
            storyOf(*trace),
            "5 b = {(0, 1), (1, 1), (2, 1), (3, 1), …} (not followed past the first 256); 6 b[299] = (7, ?); "
            "6 color = (298, 1, 7, 1)");
        const int last = trace->steps()[trace->steps().size() - 3];
        const Numbers b = trace->valueOf(trace->siteOf(last).variable, last);
        QCOMPARE(b.mid(510, 2), Numbers({255, 1}));
        QCOMPARE(std::ranges::count_if(b, isFollowed), 2 * 256 + 1);
        QVERIFY(!hasBadNumber(b));
    }

    // Without fences, the time to compile these would about double with each of the 30 loops.
    void aLongRowOfLoopsIsDrawnAndTraced()
    {
        const Session session =
            coveredBy(es3Fragment("float sum; void add() { for (float x = 0.; x < gl_FragCoord.x; x++) sum += x; "
                                  "}\nvoid five() { add(); add(); add(); add(); add(); }\n"
                                  "void main() { sum = 0.; " +
                                  QString("five(); ").repeated(6) + "color = vec4(sum); }"));
        QCOMPARE(traceOf(session)->result().value(0), 30 * (0 + 1 + 2 + 3));
        QVERIFY(m_painter.check(session).isEmpty());
    }

    void aLongRowOfNestedLoopsIsTraced()
    {
        const Session session = coveredBy(es3Fragment(
            "float sum; void add() { for (float x = 0.; x < gl_FragCoord.x; x++) for (int i = 0; i < 2; i++) sum += x; "
            "}\nvoid five() { add(); add(); add(); add(); add(); }\n"
            "void main() { sum = 0.; " +
            QString("five(); ").repeated(6) + "color = vec4(sum); }"));
        QCOMPARE(traceOf(session)->result().value(0), 60 * (0 + 1 + 2 + 3));
    }

    void aShaderTooLargeToTraceIsRefused()
    {
        // Each level calls the one below twice, and has 3 notes of its own at least.
        const auto doubling = [](int levels) {
            QString code = "uniform float zero; float f0(float x) { return x + 1.; }";
            for (int i = 1; i <= levels; ++i)
                code += fill("float f%1(float x) { return f%2(f%2(x)); }", i, i - 1);
            return code + fill("void main() { color = vec4(sqrt(zero - f%1(zero))); }", levels);
        };
        const Result<TracePtr> trace =
            m_painter.inspect(coveredBy(es3Fragment(doubling(14))), [](const Subject& subject) {
                return traceFragment(subject, fragmentAt(subject, {}).value(), {});
            });
        VERIFY_CONTAINS(trace ? QString() : trace.error(), "too large to trace");
        VERIFY_CONTAINS(findingOf(doubling(3), "nan-output"), "3: sqrt(-8) gives NaN");
        const Findings unasked = m_painter.inspect(coveredBy(es3Fragment(doubling(9))), [](const Subject& subject) {
            subject.lab.isUnasked = true;
            return diagnose(subject, subject.paint());
        });
        QCOMPARE(unasked.value(0).place.line, 0);
        VERIFY_CONTAINS(unasked.value(0).message, "The color is NaN or infinite at 256 pixels, such as (");
        QCOMPARE(traceOf(coveredBy(es3Fragment(doubling(9))))->whyCut, "");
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
        QCOMPARE(storyOf(*trace), "3 g = 0.2; 4 d = 6; 5 if: true; 5 discard"); // 3.5² - 2.5²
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
        QCOMPARE(probedAt("void main() { vec4 l = vec4(1, 2, 3, 4); l.@a += 1.; color = l; }"), "5");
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

    void aMembersProbeIsNamedWithItsVariable()
    {
        const QString head =
            "struct Hit { float t; vec3 n; }; void main() { Hit hit; Hit hits[2]; int i = int(gl_FragCoord.x); ";
        QCOMPARE(probeOf(head + "hit.@t = 1.; }").value().name, "hit.t");
        QCOMPARE(probeOf(head + "@hit.t = 1.; }").value().name, "hit");
        QCOMPARE(probeOf(head + "color.rgb = hits[1].@n; }").value().name, "hits[1].n");
        QCOMPARE(probeOf(head + "color.r = hits[i].@t; }").value().name, "hits[…].t");
    }

    void probesAndPlotsCountTheirBadNumbers()
    {
        QCOMPARE(probeOf("void main() { float @r = sqrt(gl_FragCoord.x - 3.); }").value().image.badPixels, 3 * 16);
        QCOMPARE(probeOf("void main() { @color = vec4(1, 1, 1, sqrt(gl_FragCoord.x - 2.)); }").value().image.badPixels,
                 2 * 16);
        const TracePtr trace = traceOf(coveredBy(es3Fragment(
            "void main() { mat2 m = mat2(1); for (float x = 0.; x < 9.; x++) m[1].x = sqrt(gl_FragCoord.x - x); }")));
        const int m = trace->siteOf(trace->steps().first()).variable;
        QCOMPARE(trace->badWritesOf(m, trace->code.variables[m].parts[0]), 0);
        QCOMPARE(trace->badWritesOf(m, trace->code.variables[m].parts[1]), 5); // From 4 to 8.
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
        VERIFY_CONTAINS(origin("inverse(mat2(1, 2, 2, zero + 4.))[0].x"), "5: inverse({(1, 2), (2, 4)}) gives {(");
        for (const char* folded : {"sqrt(-1.0)", "zero + 0.0 / 0.0"})
            QCOMPARE(origin(folded), "5: A constant expression that is used here gives NaN, before the shader runs");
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

    void eachComponentKeepsItsOwnOrigin()
    {
        for (const char* code :
             {"vec2 v = vec2(a, b); r = v.y;", "vec2 v = vec2(b, a); v.xy = v.yx; r = (v * 2. + v).y;",
              "vec2 v = vec2(a); v[one] = b; r = (v + 1.)[one];",
              "float v[3]; v[one - 1] = a; v[one] = b; float w[3] = v; r = w[one];",
              "S s = S(1, a, vec2(a, b)); S t = s; r = t.v.y;", "r = swapped(vec2(b, a)).y;",
              "vec2 v = vec2(b, a); swap(v); r = v.y;", "r = (one > 0 ? swapped(vec2(b, a)) : vec2(a)).y;",
              "r = mix(vec2(a), vec2(b), bvec2(one < 0, one > 0)).y;", "r = (mat2(a, b, 1, 1) * vec2(one)).y;",
              "r = (vec2(one) * mat2(a, 1, b, 1)).y;", "r = (transpose(mat2(a, a, b, 1)) * mat2(1, one, a, a))[0].y;",
              "r = cross(vec3(a, b, 1), vec3(one)).x;", "r = step(a, 1.) + b;", "color.a = a; r = b;"}) {
            const QString found = findingOf(
                fill("uniform float zero; struct S { int n; float f; vec2 v; }; vec2 swapped(vec2 p) { return p.yx; } "
                     "void swap(inout vec2 p) { p = p.yx; } void main() { int one = int(zero) + 1; float r; float a = "
                     "sqrt(zero - 1.);\n"
                     "float b = log(zero - 2.);\n%1 color.r = r; }",
                     code),
                "nan-output");
            QVERIFY2(found.startsWith("4: log(-2)"), qPrintable(code + found));
        }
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

    void aPartThatIsNeverWrittenIsNoted()
    {
        const auto noted = [&](const QString& code) {
            return findingOf(
                       "struct S { float t; vec2 v; }; void set(inout vec2 p) { p = vec2(1); } void main() { int k = "
                       "int(gl_FragCoord.x); color = vec4(1); vec3 c; S s; float a[3]; S b[2];\n" +
                           code + " }",
                       "uninitialized-read")
                .section(" is read", 0, 0);
        };
        QCOMPARE(noted("c.x = 1.; color.r = c.y;"), "4: c.y");
        QCOMPARE(noted("c.xy = vec2(1); color.rg = c.xz;"), "4: c.z");
        QCOMPARE(noted("c.xy = vec2(1); color = vec4(c, 1);"), "4: c.z");
        QCOMPARE(noted("c.xz = vec2(1); color.r = length(c);"), "4: c.y");
        QCOMPARE(noted("s.t = 1.; color.rg = s.v;"), "4: s.v.x");
        QCOMPARE(noted("a[0] = 1.; color.r = a[2];"), "4: a[2]");
        QCOMPARE(noted("b[k].t = 1.; color.r = b[1].v.x;"), "4: b[1].v.x");
        QCOMPARE(noted("c.x = 1.; for (int i = 0; i < k; i++) for (int j = 0; j < k; j++) c.y += 1.;"), "4: c.y");
        QCOMPARE(
            noted("c.x = 1.; for (int i = 0; i < k; i++) { for (int j = 0; j < 2; j++) color.r = c.y; c.y = 1.; }"),
            "4: c.y");
        QCOMPARE(noted("c.x = 1.; for (int i = 0; i < k; i++) { for (int j = 0; j < 2; j++) { if (j >= i) break; "
                       "color.r = c.y; } c.y = 1.; }"),
                 "");
        for (const char* sound :
             {"c.xy = vec2(1); color.rg = c.yx;", "c.x = 1.; c.yz = c.xx; color.rgb = c * 2.;",
              "a[k] = 1.; color.r = a[2];", "a[0] = 1.; color.r = a[k];", "s.t = 1.; S copy = s; color.r = copy.t;",
              "c.x = 1.; vec3 copy = c; color.r = copy.x;", "c.x = 1.; set(c.yz); color.rgb = c + 1.;",
              "s.t = 1.; set(s.v); color.rg = s.v;",
              "c.x = 1.; for (int i = 0; i < k; i++) { if (i > 0) color.r = c.y; c.y = 1.; }",
              "c.x = 1.; for (int i = 0; i < k; i++) { for (int j = 0; j < i; j++) color.r = c.y; c.y = 1.; }"})
            QVERIFY2(noted(sound).isEmpty(), sound);
    }
};

SHADERSCOPE_TEST(TraceTest);
#include "TraceTest.moc"
