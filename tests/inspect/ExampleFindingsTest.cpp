#include "Examples.h"
#include "Harness.h"
#include "Painter.h"
#include "RandomSession.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

class ExampleFindingsTest : public QObject {
    Q_OBJECT

    Painter m_painter;

private slots:
    void noExampleHasAFinding()
    {
        for (const QString& name : exampleNames())
            QCOMPARE(name + summaryOf(m_painter.check(openExample(name).value()), Severity::Note), name);
    }

    void eachPuzzleHasOneAnswer()
    {
        QStringList answers;
        for (const QString& name : puzzleNames())
            answers << summaryOf(m_painter.check(openExample(name).value()), Severity::Note).remove("warning ");
        QCOMPARE(answers.join(' '), "all-culled unnormalized-color texture-incomplete all-depth-failed all-clipped");
    }

    void wheneverOneBrokenFieldBlanksThePictureAFindingSaysWhy()
    {
        RandomSession random(5);
        int blanks = 0;
        for (int round = 0; round < 700; ++round) {
            const QString name = exampleNames()[round % exampleNames().size()];
            Session session = openExample(name).value();
            session.canvas.width = session.canvas.height = 96;
            const auto pick = [&](auto& list) -> auto&
            {
                return list[random.below(int(list.size()))];
            };
            Draw& draw = firstDraw(session);
            const std::array<std::function<void()>, 9> breakers{
                [&] { std::visit([&](auto& step) { random.scrambleOneField(step); }, pick(session.steps)); },
                [&] { random.scrambleOneField(draw); },
                [&] { random.scrambleOneField(pick(pick(session.vertexArrays).attributes)); },
                [&] { random.scrambleOneField(pick(session.vertexArrays)); },
                [&] { random.scrambleOneField(pick(session.buffers)); },
                [&] { random.scrambleOneField(draw.depth); },
                [&] { random.scrambleOneField(draw.cull); },
                [&] { random.scrambleOneField(session.camera); },
                [&] {
                    draw.uniforms.isEmpty() ? void() : draw.uniforms.removeAt(random.below(int(draw.uniforms.size())));
                }};
            pick(breakers)();
            if (std::ranges::any_of(session.steps, [](const Step& step) {
                    return std::holds_alternative<Draw>(step) && std::get<Draw>(step).instances > 5000;
                }))
                continue; // It is only slow.
            Session cleared = session;
            cleared.steps.removeIf([](const Step& step) { return std::holds_alternative<Draw>(step); });
            const auto opaque = [&](const Session& any) {
                return m_painter.paint(any).image.convertedTo(QImage::Format_RGBX8888);
            };
            if (opaque(session) != opaque(cleared))
                continue;
            ++blanks;
            const Findings findings = m_painter.check(session);
            const auto namesACause = [](const Finding& finding) {
                return finding.severity != Severity::Note && (finding.step || finding.shader);
            };
            QVERIFY2(std::ranges::any_of(findings, namesACause), qPrintable(fill("%1 in round %2", name, round)));
        }
        QVERIFY2(blanks > 150, qPrintable(QString::number(blanks)));
    }
};

SHADERSCOPE_TEST(ExampleFindingsTest);
#include "ExampleFindingsTest.moc"
