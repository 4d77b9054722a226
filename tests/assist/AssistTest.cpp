#include "Harness.h"
#include "Help.h"
#include "Lookalikes.h"
#include "NewUniform.h"
#include "Open.h"
#include "Painter.h"
#include "Sessions.h"
#include "Uses.h"

#include <QRandomGenerator>

using namespace shaderscope;
using namespace shaderscope::assist;
using namespace shaderscope::test;

class AssistTest : public QObject {
    Q_OBJECT

    /// A session with the code as its fragment shader, and the place of the $ in it.
    static std::pair<Session, Spot> marked(QString code)
    {
        const qsizetype at = code.indexOf('$');
        const Session session = coveredBy(code.remove(at, 1));
        return {session, spotIn(session, {session.programs[0].name}, at)};
    }

    /// The first that is written so, on the line of main().
    static Tunable literalIn(const Session& session, const QString& text)
    {
        const QString source = session.programs[0].fragment.source;
        const qsizetype start = source.lastIndexOf('\n', source.indexOf("void")) + 1;
        QList<glsl::Token> tokens;
        glsl::ScanState state;
        const QString line = source.mid(start).section('\n', 0, 0);
        glsl::scanLine(line, state, tokens, 1, int(start));
        const QList<Tunable> all = tunablesIn(line, tokens);
        return all.value(std::ranges::find(all, text, &Tunable::text) - all.begin());
    }

    static Spot spotIn(const Session& session, const ShaderRef& file, qsizetype offset)
    {
        const QString before = shaderAt(session, file)->source.left(offset);
        return {file, {int(before.count('\n')) + 1, int(offset - before.lastIndexOf('\n'))}};
    }

    static Spot spotOf(const Session& session, const ShaderRef& file, const QString& text)
    {
        return spotIn(session, file, shaderAt(session, file)->source.indexOf(text));
    }

    template <class Question>
    static auto answer(const QString& code, Question question)
    {
        const auto [session, spot] = marked(code);
        const CodeIndex index(session, spot.file);
        return question(index, index.offsetOf(spot));
    }

    static QStringList offered(const QString& code, const QString& typed = {})
    {
        QStringList texts;
        for (const Completion& completion : matching(answer(code, completionsAt), typed))
            texts << completion.text;
        return texts;
    }

    static QList<Tunable> tunables(const QString& line) { return tunablesIn(line, glsl::scan(line)); }

    Painter m_painter;

private slots:
    void completionOffersWhatIsInScopeNearestFirst()
    {
        const QString code = "#define SPAN 2.0\nfloat shade(float sun) { float shadow; return sun; }\n"
                             "void main() { float shine = 1.0; { float shut; } float x = (1.0 + $\n float shallow; }";
        QCOMPARE(offered(code, "sh"), QStringList({"shine", "shade"}));
        QCOMPARE(offered(code, "SP").value(0), "SPAN");
        QVERIFY(!offered(code).contains("sun"));
    }

    void completionFollowsTheVersionAndTheStage()
    {
        QVERIFY(offered("void main() { $").contains("texture2D"));
        QVERIFY(!offered("void main() { $").contains("texelFetch"));
        QVERIFY(!offered("void main() { $").contains("gl_Position"));
        QVERIFY(offered(es3Fragment("void main() { $")).contains("texelFetch"));
        QVERIFY(!offered(es3Fragment("void main() { $")).contains("gl_FragColor"));
        QCOMPARE(offered("void main() { // $"), QStringList());
        QCOMPARE(offered("void main() { float $"), QStringList());
    }

    void aDotGivesFieldsAndSwizzles()
    {
        const QString head =
            "struct Hit { vec3 at; float far; };\nHit trace(vec2 p);\nuniform Hit hits[2];\nvoid main() { ";
        QCOMPARE(offered(head + "trace(vec2(0)).$"), QStringList({"at", "far"}));
        QCOMPARE(offered(head + "hits[1].$"), QStringList({"at", "far"}));
        QVERIFY(offered(head + "hits[1].at.$").contains("zyx"));
        QVERIFY(!offered(head + "hits[1].at.xy.$").contains("z"));
        QVERIFY(offered(head + "(2.0 * normalize(gl_FragCoord)).$").contains("rgba"));
    }

    void callsAndNamesAreDescribed()
    {
        const CallHelp call = answer("void main() { mix(min(1., 2.), vec2(1, 2).x, $", callAt).value_or(CallHelp());
        QCOMPARE(call.argument, 2);
        QCOMPARE(call.overloads.value(0).head, "genType mix");
        const Description own =
            answer("// Of the sun.\nuniform vec3 light;\nvoid main() { li$ght; }", describe).value_or(Description());
        QCOMPARE(own.declarations, QStringList{"uniform vec3 light"});
        QCOMPARE(own.text, "Of the sun.");
        QCOMPARE(own.uniform, "light");
    }

    void definitionsAndUsesReachIntoIncludes()
    {
        auto [session, spot] = marked("#include \"n.glsl\"\nvoid main() { float k = no$ise(1.); { float noise; } }");
        session.includes = {{"n.glsl", {"\nfloat noise(float x) { return x; }"}}};
        QCOMPARE(definitionAt(session, spot).value(), Spot({{.include = "n.glsl"}, {2, 7, 5}}));
        QCOMPARE(usesAt(session, spot).value().size(), 2);
        QCOMPARE(functionsOf(session, spot.file).size(), 2);
    }

    void renamingAnyNameOfAnExampleKeepsItsPicture_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* name : {"textured-cube", "varyings", "two-models"})
            QTest::newRow(name) << name;
    }

    void renamingAnyNameOfAnExampleKeepsItsPicture()
    {
        QFETCH(const QString, example);
        Session session = openSources({"example:" + example}).value().session;
        const QImage before = m_painter.paint(session, 1).image;
        int renames = 0;
        for (const ShaderRef& shader : shadersOf(session)) {
            for (qsizetype i = 0; i < CodeIndex(session, shader).symbols.size(); ++i) {
                const CodeIndex index(session, shader);
                if (index.nameOf(index.symbols[i]) == u"main")
                    continue;
                const Result<Session> after =
                    renamed(session, index.spotOf(index.symbols[i].token), fill("zq%1", ++renames));
                QVERIFY2(after, qPrintable(after ? "" : after.error()));
                session = *after;
                VERIFY_CONTAINS(shaderAt(session, shader)->source, fill("zq%1", renames));
            }
        }
        QVERIFY(renames > 3);
        QCOMPARE(m_painter.paint(session, 1).image, before);
    }

    void aRenameThatWouldChangeTheMeaningIsRefused()
    {
        const auto [session, spot] =
            marked(es3Fragment("float k = 1.;\nvoid main() { float $a = 0.; color = vec4(a, k, 0, 1); }"));
        VERIFY_CONTAINS(renamed(session, spot, "k").error(), "already means");
        VERIFY_CONTAINS(renamed(session, spot, "mix").error(), "already has a meaning");
        VERIFY_CONTAINS(renamed(session, spot, "2a").error(), "letters");
        VERIFY_CONTAINS(renamed(session, spotOf(session, spot.file, "main"), "b").error(), "keep its name");
    }

    void literalsAreRewrittenInTheirOwnType()
    {
        QCOMPARE(tunables("x = a-1.5;").value(0).with({-2}), " -2.0");
        QCOMPARE(tunables("x = -1.5;").value(0).text, "-1.5");
        QCOMPARE(tunables("n < 0x10u").value(0).with({31}), "0x1fu");
        QCOMPARE(tunables("vec3(.5)").value(0).with({0.5, 1, 0}), "vec3(0.5, 1.0, 0.0)");
        QCOMPARE(tunables("vec3(1, .5, 0)").value(0).with({1, 0.25, 0}), "vec3(1, 0.25, 0)");
        QCOMPARE(tunables("vec3(255, 128, 0) / 255.").value(0).white, 255);
        QCOMPARE(tunables("vec3 sunColor = 2. * vec3(2.5, 1, 0.5);").value(1).white, 3);
        QCOMPARE(tunables("col += vec3(2.5, 1, 0.5);").value(0).step(), 0.01);
        QCOMPARE(tunables("col = a; eye = vec3(2.5, 1, 0.5);").value(0).text, "2.5");
        QCOMPARE(tunables("col = cos(f(x) + vec3(0, 2, 4));").value(0).text, "0");
        QCOMPARE(tunables("col = mix(f(x), vec3(0, 2, 4), t);").value(0).white, 4);
        QVERIFY(tunables("#version 300 es").isEmpty());
    }

    void aLiteralBecomesAUniformWithItsValue()
    {
        const Session session = coveredBy(
            es3Fragment("void main() { for (int i = 0; i < 1; i++) color = vec4(vec3(0.2, 0.4, 1), 1); float a[3]; }"));
        const ShaderRef file{session.programs[0].name};
        const auto literal = std::bind_front(literalIn, session);
        const Session after = withLiteralAsUniform(session, file, literal("vec3(0.2, 0.4, 1)"), "tint").value();
        VERIFY_CONTAINS(after.programs[0].fragment.source, "uniform vec3 tint;\nvoid main()");
        QCOMPARE(m_painter.paint(after).at(), "51 102 255 255");
        VERIFY_CONTAINS(withLiteralAsUniform(session, file, literal("3"), "n").error(), "no longer compile");
    }

    void aConstantLeavesItsListToBecomeAUniform()
    {
        const Session session =
            coveredBy(es3Fragment("const float A = 0.2, B = 0.4, C = 0.6; void main() { color = vec4(A, B, C, 1); }"));
        for (const auto& [text, name] : {std::pair("0.2", "A"), {"0.4", "B"}, {"0.6", "C"}}) {
            const Tunable literal = literalIn(session, text);
            QCOMPARE(uniformNameFor(session, {session.programs[0].name}, literal), name);
            const Session after = withLiteralAsUniform(session, {session.programs[0].name}, literal, name).value();
            VERIFY_CONTAINS(after.programs[0].fragment.source, fill("uniform float %1;\nconst float", name));
            QCOMPARE(m_painter.paint(after).at(), "51 102 153 255");
        }
    }

    void lookalikesHaveOneFix()
    {
        Session session = coveredBy(
            es3Fragment("void\u00a0main() { color = vec4(1\uff0c 1. \u2212 1., 0, 1)\u200b; } // \u201cso\u201d"));
        const Finding finding = m_painter.check(session).value(0);
        QCOMPARE(finding.fix.value_or(Fix()).description, "Replace the look-alike characters");
        Shader& shader = session.programs[0].fragment;
        shader.source = glsl::withoutLookalikes(shader.source);
        VERIFY_CONTAINS(shader.source, "// \u201cso\u201d");
        QCOMPARE(m_painter.paint(session).at(), "255 0 0 255");
    }

    void theCompactLengthKeepsOnlyNeededSpaces()
    {
        QCOMPARE(compactLength("#define A 1\nfloat a = b - -c; // d\n"), QString("#define A 1\nfloat a=b- -c;").size());
    }

    void anyPartOfAShaderCanBeAskedAbout()
    {
        const QString whole =
            "#define F(x) x.y\nstruct S { vec3 a[2]; } s;\nuniform B { mat3 m; };\n"
            "float f(in S p, float q) { for (int i = 0; i < 3; i++) { q += F(p.a[i]); } return (m * s.a[0]).x; }\n";
        QRandomGenerator random(7);
        int answered = 0;
        for (int round = 0; round < 2000; ++round) {
            QString code = whole;
            code.remove(random.bounded(int(code.size())), random.bounded(30))
                .truncate(random.bounded(2 * int(whole.size())));
            const auto [session, spot] = marked(code.insert(random.bounded(int(code.size()) + 1), '$'));
            const CodeIndex index(session, spot.file);
            const int offset = index.offsetOf(spot);
            answered += !completionsAt(index, offset).isEmpty() || callAt(index, offset) || describe(index, offset);
            for (const Listed& use : usesAt(session, spot).value_or(QList<Listed>()))
                QCOMPARE(renamableNameAt(session, use.spot).value(), renamableNameAt(session, spot).value());
        }
        QVERIFY(answered > 1000);
    }
};

SHADERSCOPE_TEST(AssistTest);
#include "AssistTest.moc"
