#include "Harness.h"
#include "Painter.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

class LoopGuardTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    /// Its first line is line 3. `n` counts, and is drawn in thousands and in units.
    static Session looping(const QString& code, const QString& functions = {})
    {
        Session session = coveredBy(es3Fragment(functions + "uniform int many; void main() { int n = min(many, 0);\n" +
                                                code + "\ncolor = vec4(n / 1000, n % 250, 0, 255) / 255.; }"));
        firstDraw(session).uniforms = {{"many", Numbers{60'000}}};
        return session;
    }

    int lineBlamed(const Session& session)
    {
        const Finding first = gravestFirst(m_painter.paint(session).findings).value(0);
        return first.id == "runaway-loop" ? first.place.line : -1;
    }

    static qsizetype guardsIn(const QString& code)
    {
        return glsl::compile(looping(code).programs[0].fragment.source, Stage::Fragment).guardedLoops.size();
    }

private slots:
    void everyKindOfEndlessLoopIsStoppedAtItsLine()
    {
        for (const char* loop :
             {"while (true) n++;", "for (;;) {}", "do n = n % 2; while (n < 5);", "for (int i = 0; i < 9; ) n++;",
              "for (int i = 0; i < 9; i++) i = 0;", "for (uint i = 3u; i >= 0u; i--) n++;",
              "for (float x = 1e9; x < 2e9; x += 1.) n++;", "for (int i = 0; i != 5; i += 2) n ^= i;",
              "for (float x = 0.; x < 1e-37; x += 1e-44) n++;", "for (;;) { if (n < 0) return; }",
              "while (n < 5) { if (n == 0) continue; n++; }"})
            QVERIFY2(lineBlamed(looping(loop)) == 4, loop);
        QCOMPARE(lineBlamed(looping("n = never();", "int never() { for (;;) {} return 1; }\n")), 3);
    }

    void ofNestedLoopsTheOneThatDoesNotEndIsBlamed()
    {
        QCOMPARE(lineBlamed(looping("while (n >= 0)\nfor (int i = 0; i < 100; i++) n = i;")), 4);
        QCOMPARE(lineBlamed(looping("for (int i = 0; i < 100; i++)\nwhile (n >= 0) n = i;")), 5);
        QCOMPARE(lineBlamed(looping("for (int i = 0; i < 5000; i++) n++;\nwhile (n > 0) n |= 1;")), 5);
        QVERIFY(lineBlamed(looping("for (int i = 0; i < 2000; i++) for (int j = 0; j < 2000; j++) for (int k = 0; k < "
                                   "2000; k++) n = n * 3 + k;")) == 4);
    }

    void loopsThatEndAreNotBlamed()
    {
        QCOMPARE(lineBlamed(looping("for (int i = 0; i < 40000; i++) n++;\nwhile (n > 0) n |= 1;")), 5);
        QCOMPARE(lineBlamed(looping("for (int i = 0; i < many / 9999; i++) n++;\nif (gl_FragCoord.x > 1.) while (n > "
                                    "0) n |= 1;\nfor (int i = 0; i < many / 9999; i++) n++;")),
                 5);
    }

    void aDiscardTakesNoTurnsAndEndsItsLoop()
    {
        QCOMPARE(
            m_painter.paint(looping("for (int i = 0; i < many; i++) { if (float(++n) < -gl_FragCoord.x) discard; }"))
                .at(),
            "60 0 0 255");
        QCOMPARE(m_painter.paint(looping("for (;;) { if (++n == 9) discard; }")).at(), "0 0 0 0");
    }

    void aLongLoopThatEndsIsDrawnInFull()
    {
        QCOMPARE(m_painter.paint(looping("for (int i = 0; i < many; i++) n++;")).at(), "60 0 0 255");
        QCOMPARE(m_painter.paint(looping("while (true) { if (++n > many) break; }")).at(), "60 1 0 255");
    }

    void aLoopThatTheDriverCutsShortNeverPassesAsRight()
    {
        const Painted painted = m_painter.paint(looping("for (int i = 0; i < many * 2; i++) n++;"));
        QVERIFY2(painted.ids() == "runaway-loop" || painted.at() == "120 0 0 255", qPrintable(painted.at()));
    }

    void theBudgetCanBeRaised()
    {
        Session session = looping("for (int i = 0; i < many / 12; i++) n++;");
        session.canvas.loopBudget = 1000;
        const Finding finding = m_painter.paint(session).findings.value(0);
        VERIFY_CONTAINS(finding.message, "budget of 1000");
        QCOMPARE(m_painter.paint(withFix(session, finding.fix.value_or(Fix())).value()).at(), "5 0 0 255");
    }

    void theFrameStopsAtTheFirstTile()
    {
        Session session = looping("while (true) n++;");
        session.canvas.width = session.canvas.height = 512;
        int tiles = 0;
        gl::Pacer pacer([&](double) { return ++tiles > 0; }, {});
        QCOMPARE(m_painter.paint(session, 0, &pacer).ids(), "runaway-loop");
        QCOMPARE(tiles, 1);
        QCOMPARE(m_painter.paint(looping("for (int i = 0; i < many; i++) n++;")).at(),
                 "60 0 0 255"); // The report is forgotten.
    }

    void loopsThatPlainlyEndGetNoGuard()
    {
        QCOMPARE(
            guardsIn(
                "const int N = 10; for (int i; i < N * 10 && n < 7; ++i) for (float x = 1.; x > 0.; x -= .01) n++;"),
            0);
        QCOMPARE(guardsIn("for (int i = 0; i < many; i++) for (int k = 0; k < 3; k++) n++;"), 1);
        QCOMPARE(guardsIn("for (int i = 0; i < 300; i++) for (int k = 0; k < 300; k++) n++;"), 2);
    }
};

SHADERSCOPE_TEST(LoopGuardTest);
#include "LoopGuardTest.moc"
