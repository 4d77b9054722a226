#include "FrameViews.h"
#include "Harness.h"
#include "HeapSize.h"
#include "Painter.h"
#include "PassSessions.h"
#include "Pipeline.h"
#include "Sessions.h"
#include "ToyPasses.h"
#include "Tracer.h"

#include <QTest>

using namespace shaderscope;
using namespace shaderscope::test;

class TargetTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    static Session sessionNamed(const QString& name)
    {
        const auto all = passSessions();
        return std::ranges::find(all, name, &std::pair<QString, Session>::first)->second;
    }

    QString afterFrames(const Session& session, const QList<int>& frames, int x = 4)
    {
        Painted last;
        for (const int frame : frames)
            last = m_painter.paint(session, FrameInputs{.frame = frame});
        return last.at(x, 4);
    }

private slots:
    void whatAPassDrawsIsReadByTheNext_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("two outputs") << "102 51 0 255";
        QTest::newRow("cube faces") << "255 51 0 255";
        QTest::newRow("array layers") << "255 51 0 255";
        QTest::newRow("volume layers") << "255 51 0 255";
        QTest::newRow("depth") << "51 0 255 255";
        QTest::newRow("shadow") << "0 0 255 255";
        QTest::newRow("counter") << "3 0 0 255";
        QTest::newRow("trails") << "153 0 0 255";
        QTest::newRow("mipmaps") << "102 0 0 255";
        QTest::newRow("back buffer") << "0 153 0 255";
    }

    void whatAPassDrawsIsReadByTheNext()
    {
        QFETCH(QString, expected);
        QCOMPARE(afterFrames(sessionNamed(QTest::currentDataTag()), {0, 1, 2}), expected);
        QCOMPARE(summaryOf(m_painter.check(sessionNamed(QTest::currentDataTag())), Severity::Warning), "");
    }

    void aTargetWithoutFeedbackStartsEachFrameEmpty()
    {
        Session session = sessionNamed("trails");
        session.targets[0].feedback = false;
        QCOMPARE(afterFrames(session, {0, 1, 2}), "51 0 0 255");
    }

    void drawingAFrameAgainDoesNotAdvanceAndRewindingStartsAnew()
    {
        QCOMPARE(afterFrames(counterSession(), {0, 1, 2, 2, 2}), "3 0 0 255");
        QCOMPARE(afterFrames(counterSession(), {3}), "4 0 0 255");
        QCOMPARE(afterFrames(counterSession(), {0}), "1 0 0 255");
    }

    void aFrameThatIsAbandonedLosesNothing()
    {
        afterFrames(counterSession(), {0, 1});
        gl::Pacer impatient([](double) { return false; }, {.sliceSeconds = 0});
        QVERIFY(m_painter.paint(counterSession(), FrameInputs{.frame = 2}, &impatient).image.isNull());
        QCOMPARE(afterFrames(counterSession(), {2}), "3 0 0 255");
    }

    void aResizeKeepsTheContentAtTheBottomLeft()
    {
        Session session = counterSession();
        afterFrames(session, {0, 1});
        session.canvas.width = 32;
        QCOMPARE(afterFrames(session, {2}), "3 0 0 255");
        QCOMPARE(afterFrames(session, {2}, 20), "1 0 0 255");
    }

    void severalPassesOnOneTargetEachReadTheOneBefore()
    {
        Session session = counterSession();
        session.steps = {session.steps[0], session.steps[1], session.steps[0], session.steps[1]};
        QCOMPARE(afterFrames(session, {0, 1}), "4 0 0 255");
    }

    void theMemoryOfTargetsThatAreGoneComesBack()
    {
        Session large = bareCanvas();
        large.textures = {{.name = "cube",
                           .kind = TextureKind::Cube,
                           .format = TextureFormat::Rgba16f,
                           .width = 1024,
                           .height = 1024,
                           .mipmaps = true}};
        large.targets = {{"faces", {"cube"}}};
        for (int face = 0; face < 6; ++face)
            large.steps.append(Clear{.target = "faces", .layer = face, .color = Rgba{}});
        m_painter.paint(bareCanvas());
        const double before = heapMebibytes();
        m_painter.paint(large);
        m_painter.paint(bareCanvas());
        QVERIFY(heapMebibytes() < before + 32); // The cube map takes 64.
    }

    void aProbeWorksOnATargetsSecondColor()
    {
        Session session = bareCanvas();
        session.textures = {{.name = "a", .width = 4, .height = 4}, {.name = "b", .width = 4, .height = 4}};
        session.targets = {{"both", {"a", "b"}}};
        addCover(session, "", "both", {});
        QString& source = session.programs.last().fragment.source;
        source = "#version 300 es\nprecision highp float; layout(location = 0) out vec4 a; layout(location = 1) out "
                 "vec4 b; void main() { a = vec4(1); b = vec4(1, 2, 3, 4); }";
        const Probe probe{{session.programs.last().name}, int(source.lastIndexOf('='))};
        const Numbers seen = m_painter.inspect(session, [&](const Subject& subject) {
            return viewOf(subject.on({"b"}), {FrameView::Kind::Probe, {}, probe}).value().image.at({1, 1});
        });
        QCOMPARE(seen, Numbers({1, 2, 3, 4}));
    }

    void theKeyboardHasItsThreeRows()
    {
        Session session = bareCanvas();
        session.textures = {keyboardTexture()};
        addCover(session,
                 "uniform sampler2D keys; float at(int row) { return texelFetch(keys, ivec2(65, row), 0).r; } void "
                 "main() { color = vec4(at(0), at(1), at(2), 1); }",
                 {}, {"Keyboard"});
        FrameInputs inputs;
        inputs.keys.held[65] = inputs.keys.toggled[65] = inputs.keys.pressed[66] = true;
        QCOMPARE(m_painter.paint(session, inputs).at(), "255 0 255 255");
    }

    void readingWhatIsDrawnToIsRefusedAndFeedbackMendsIt()
    {
        Session session = counterSession();
        session.targets[0].feedback = false;
        const Finding finding = m_painter.check(session).value(0);
        QCOMPARE(finding.id, "feedback-loop");
        QCOMPARE(withFix(session, finding.fix.value_or(Fix())).value(), counterSession());
    }

    void anIncompleteTargetSaysWhy()
    {
        const QList<std::pair<std::function<void(Session&)>, QString>> faults{
            {[](Session& s) { s.targets[0].colors.clear(); }, "no textures"},
            {[](Session& s) { s.targets[0].colors[1] = "gone"; }, "no texture 'gone'"},
            {[](Session& s) { s.targets[0].colors[1] = "first"; }, "attached twice"},
            {[](Session& s) { s.textures[1].format = TextureFormat::Luminance; }, "colors cannot be drawn to"},
            {[](Session& s) { s.targets[0].depthStencil = s.targets[0].colors.takeLast(); }, "needs a DEPTH format"},
            {[](Session& s) { s.targets[0].followsCanvas = false; },
             "'second' is as large as the canvas, but 'first' is 1 × 1"},
            {[](Session& s) { firstDraw(s).layer = 1; }, "no layer 1"},
            {[](Session& s) { s.programs[0].fragment.source = es3Fragment("void main() { color = vec4(1); }"); },
             "'second' at location 1"}};
        for (const auto& [spoil, words] : faults) {
            Session session = sessionNamed("two outputs");
            spoil(session);
            const Finding finding = m_painter.check(session).value(0);
            QCOMPARE(finding.id, "target-incomplete");
            VERIFY_CONTAINS(finding.message, words);
        }
    }

    void aComparisonMustFitTheSampler()
    {
        Session session = sessionNamed("shadow");
        session.textures[0].sampler.compare.reset();
        const Finding finding = m_painter.check(session).value(0);
        QCOMPARE(finding.id, "sampler-type");
        QCOMPARE(afterFrames(withFix(session, finding.fix.value_or(Fix())).value(), {0}, 12), "255 0 255 255");
    }

    void aBlankCanvasIsBlamedOnThePassThatDrewNothing()
    {
        for (const char* name : {"mipmaps", "counter"}) {
            Session session = sessionNamed(name);
            firstDraw(session).cull = {true, Face::Back, Winding::Clockwise};
            const Findings findings = m_painter.check(session);
            QCOMPARE(summaryOf(findings, Severity::Warning), "warning all-culled");
            QCOMPARE(findings.first().step, 0);
        }
    }

    void aNaNThatComesThroughATextureIsFollowedIntoItsPass()
    {
        Session session = counterSession();
        session.programs[0].fragment.source.replace("before + 1.", "sqrt(before - 4.)");
        const Finding finding = m_painter.check(session).value(0);
        VERIFY_CONTAINS(finding.message, "sqrt(-4) gives NaN");
        QCOMPARE(finding.shader, ShaderRef{"pass0"});
    }

    void inspectionsSeeThePassAsItWasDrawnAndDoNotAdvanceIt()
    {
        afterFrames(counterSession(), {0, 1, 2});
        m_painter.inspect(
            counterSession(),
            [](const Subject& subject) {
                const PixelHistory history = historyOf(subject, {3, 3});
                QCOMPARE(history.color, (Rgba{3, 0, 0, 1}));
                QCOMPARE(history.events.size(), 1);
                QCOMPARE(history.events[0].after, history.color);
                QCOMPARE(traceFragment(subject, fragmentAt(subject, {3, 3}).value(), {3, 3}).value()->result(),
                         (Numbers{3, 0, 0, 1}));
                const Probe probe{{"pass0"}, int(subject.scene.session.programs[0].fragment.source.indexOf("before"))};
                QCOMPARE(viewOf(subject, {FrameView::Kind::Probe, {}, probe})->image.at({3, 3}), Numbers{2});
                QCOMPARE(measurePipeline(subject.on({}), 0).passed, 256);
            },
            FrameInputs{.frame = 2, .shown = {"count"}});
        QCOMPARE(afterFrames(counterSession(), {3}), "4 0 0 255");
    }

    void aHistoryStartsFromWhatTheLastFrameLeft()
    {
        afterFrames(sessionNamed("trails"), {0, 1});
        const PixelHistory history = m_painter.inspect(
            sessionNamed("trails"),
            [](const Subject& subject) {
                return historyOf(subject, {3, 3});
            },
            FrameInputs{.frame = 1, .shown = {"count"}});
        QCOMPARE(colorText(history.events.value(0).before), "0.2, 0, 0, 1");
        QCOMPARE(colorText(history.color), "0.4, 0, 0, 1");
    }

    void eachOutputAndEachFaceHasAHistoryOfItsOwn()
    {
        const auto colorOf = [this](const char* name, const Output& shown) {
            return colorText(m_painter
                                 .inspect(
                                     sessionNamed(name),
                                     [](const Subject& subject) {
                                         return historyOf(subject, {1, 1});
                                     },
                                     FrameInputs{.shown = shown})
                                 .events.value(0)
                                 .after);
        };
        QCOMPARE(colorOf("two outputs", {"first"}), "-8, 0, 0, 1");
        QCOMPARE(colorOf("two outputs", {"second"}), "0, 0.2, 0, 1");
        QCOMPARE(colorOf("cube faces", {"layers", 1}), "1, 0, 0, 1");
        QCOMPARE(colorOf("cube faces", {"layers", 3}), "0, 0.2, 0, 1");
    }

    void aTargetIsShownWithItsRawValues()
    {
        m_painter.paint(sessionNamed("two outputs"), FrameInputs{.shown = {"first"}});
        QCOMPARE(m_painter.picture().at({1, 1}), (Rgba{-8, 0, 0, 1}));
        m_painter.paint(sessionNamed("shadow"), FrameInputs{.shown = {"depth"}});
        QCOMPARE(colorText(m_painter.picture().at({12, 1})), "0.6, 0.6, 0.6, 1");
    }
};

SHADERSCOPE_TEST(TargetTest);
#include "TargetTest.moc"
