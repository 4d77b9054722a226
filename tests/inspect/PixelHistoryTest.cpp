#include "PixelHistory.h"
#include "FrameViews.h"
#include "GeneratedScenes.h"
#include "Harness.h"
#include "Limits.h"
#include "Painter.h"
#include "Sessions.h"

#include <QRandomGenerator>

using namespace shaderscope;
using namespace shaderscope::test;

class PixelHistoryTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    PixelHistory historyAt(const Session& session, QPoint pixel)
    {
        return m_painter.inspect(session, [&](const Subject& subject) { return historyOf(subject, pixel); });
    }

    ValueImage viewed(const Session& session, const FrameView& view)
    {
        return m_painter.inspect(session, [&](const Subject& subject) { return viewOf(subject, view).value().image; });
    }

    static QString bytesOf(const Rgba& color)
    {
        return fill("%1 %2 %3 %4", qRound(color[0] * 255), qRound(color[1] * 255), qRound(color[2] * 255),
                    qRound(color[3] * 255));
    }

    /// One triangle with these clip positions, whose varying `corner` is a unit vector at each corner.
    static Session triangleAt(const Numbers& positions)
    {
        Session session = coveredBy(es3Fragment("in vec3 corner; void main() { color = vec4(corner, 1); }"));
        session.programs[0].vertex.source =
            es3Vertex("in vec4 position; out vec3 corner; out mat2 pair; flat out int id;\n"
                      "void main() { gl_Position = position; corner = mat3(1)[gl_VertexID]; pair = mat2(1, 2, 3, 4); "
                      "id = gl_VertexID; }");
        session.buffers[0].data = blobOf(DataType::Float, positions);
        firstAttribute(session).size = 4;
        return session;
    }

private slots:
    void theHistoryEndsInTheColorThatWasDrawn()
    {
        QRandomGenerator random(7);
        QSet<QString> seen;
        for (quint32 seed = 0; seed < 36; ++seed) {
            const Session session = tangledScene(seed);
            const Painted painted = m_painter.paint(session);
            for (int round = 0; round < 24; ++round) {
                const QPoint pixel(random.bounded(session.canvas.width), random.bounded(session.canvas.height));
                const PixelHistory history = historyAt(session, pixel);
                const QString where = fill("seed %1 at %2, %3: ", seed, pixel.x(), pixel.y());
                Rgba color = history.events.first().before;
                for (const PixelEvent& event : history.events) {
                    const bool writes = !event.fragment || event.fragment->outcome == Outcome::Written;
                    QCOMPARE(where + bytesOf(event.before), where + bytesOf(color));

                    color = writes ? event.after : color; // One that was stopped must not have changed it.
                    if (const Draw* draw = drawAt(session, event.step); draw && event.fragment)
                        seen << nameOf(event.fragment->outcome) << nameOf(draw->mode)
                             << fill("instance %1", event.fragment->primitive.instance > 0)
                             << fill("samples %1", event.fragment->samplesCovered);
                }

                QCOMPARE(where + bytesOf(color), where + painted.at(pixel.x(), pixel.y()));
                QCOMPARE(where + bytesOf(history.color), where + painted.at(pixel.x(), pixel.y()));
            }
        }
        for (const QString& wanted :
             allNames<Outcome>() + allNames<Mode>() + QStringList{"instance 1", "samples 2", "samples 4"})
            QVERIFY2(seen.contains(wanted), qPrintable(wanted));
    }

    void eachOutcomeComesWithItsNumbers()
    {
        Session session = coveredBy(
            es3Fragment("uniform float kill; void main() { if (kill > 0.0) discard; color = vec4(2, 0.5, 0, 0.25); }"));
        session.canvas.stencil = true;
        const Draw plain = firstDraw(session);
        session.steps = {Clear{.name = "sky", .color = Rgba{0, 0, 1, 1}, .depth = 0.25, .stencil = 37}};
        const auto add = [&](const std::function<void(Draw&)>& change) {
            change(std::get<Draw>(session.steps.emplaceBack(plain)));
        };
        add([](Draw& draw) { draw.cull = {true, Face::Front}; });
        add([](Draw& draw) { draw.scissor = {0, 0, 4, 4}; });
        add([](Draw& draw) { draw.uniforms = {{"kill", Numbers{1}}}; });
        add([](Draw& draw) { draw.stencil = {true, 5, 255, 255, {Comparison::Equal}}; });
        add([](Draw& draw) { draw.depth.enabled = true; });
        add([](Draw& draw) {
            draw.blend = {true, {BlendEquation::Add, BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha}};
        });
        for (const bool antialias : {false, true}) {
            session.canvas.antialias = antialias;
            const PixelHistory history = historyAt(session, {8, 8});
            QStringList verdicts;
            for (const PixelEvent& event : history.events)
                verdicts << verdictOf(event, session, history.samples);
            QCOMPARE(verdicts, QStringList({"Cleared color to (0, 0, 1, 1), depth to 0.25, stencil to 37.",
                                            "Culled: it faces the viewer.", "Scissored: outside the box (0, 0, 4, 4).",
                                            "Discarded by the fragment shader.",
                                            "Failed the stencil test EQUAL: the reference 5 against the stored 37.",
                                            "Failed the depth test LESS: 0.5 against the stored 0.25.",
                                            "Written, with blending."}));
            const PixelEvent& last = history.events.last();
            QVERIFY(last.fragment.value_or(Fragment()).output == Rgba({2, 0.5, 0, 0.25}));
            QCOMPARE(bytesOf(last.before), "0 0 255 255");
            QCOMPARE(bytesOf(last.after), "64 32 191 207");
        }
    }

    void aShaderWithoutAColorStillDiscards()
    {
        Session session = coveredBy("void main() { if (gl_FragCoord.x < 8.0) discard; }");
        firstDraw(session).colorMask = {};
        QCOMPARE(historyAt(session, {7, 8}).events.value(0).fragment.value_or(Fragment()).outcome, Outcome::Discarded);
        QCOMPARE(
            historyAt(session, {8, 8}).events.value(0).fragment.value_or(Fragment{.outcome = Outcome::Culled}).outcome,
            Outcome::Written);
    }

    void weightsAreThoseThatTheDriverUses()
    {
        // The third corner is far, and then behind the camera.
        for (const double w : {4.0, -0.5}) {
            const Session session = triangleAt({-1, -1, 0, 1, 1, -1, 0, 1, 0, 4, w < 0 ? -1.5 : 0, w});
            const Fragment fragment = historyAt(session, {7, 5}).events.value(0).fragment.value_or(Fragment());
            const Rgba output = fragment.output.value_or(Rgba{});
            QCOMPARE(fragment.varyings.size(), 3);
            for (int i = 0; i < 3; ++i) {
                QVERIFY(std::abs(fragment.weights.perspective[i] - output[i]) < 1e-4);
                QCOMPARE(named(fragment.varyings, "corner")->blended(fragment.weights)[i],
                         fragment.weights.perspective[i]);
            }
            QCOMPARE(named(fragment.varyings, "id")->blended(fragment.weights), Numbers{2});
            if (w > 0) // The corner is on the top edge, and the pixel's centre 5.5 of 16 up.
                QCOMPARE(fragment.weights.screen[2], 5.5 / 16);
        }
    }

    void aLinesWeightsRunAlongIt()
    {
        Session session = triangleAt({-1, 0.0625, 0, 1, 3, 0.1875, 0, 3, 0, 0, 0, 1});
        firstDraw(session).mode = Mode::Lines;
        const Fragment fragment = historyAt(session, {7, 8}).events.value(0).fragment.value_or(Fragment());
        QCOMPARE(fragment.weights.screen, Numbers({8.5 / 16, 7.5 / 16}));
        QCOMPARE(fragment.weights.perspective[1], 2.5 / (8.5 + 2.5));
    }

    void aLongHistoryIsCutAndSaysSo()
    {
        Session session = coveredBy(es3Fragment("void main() { color = vec4(1); }"));
        firstDraw(session).instances = limits::historyFragments + 1;
        const PixelHistory history = historyAt(session, {8, 8});
        QCOMPARE(history.events.size(), limits::historyFragments);
        VERIFY_CONTAINS(history.whyCut, "first 2000");
        QCOMPARE(bytesOf(history.color), "255 255 255 255");
    }

    void aViewHoldsEachPixelsValue()
    {
        using enum FrameView::Kind;
        Session session = triangleAt({-1, -1, -1, 1, -1, 1, -1, 1, 1, -1, 1, 1});
        firstDraw(session).instances = 3;
        QCOMPARE(viewed(session, {Overdraw}).at({2, 2}), Numbers{3});
        QCOMPARE(viewed(session, {Overdraw}).at({14, 14}), Numbers());
        QCOMPARE(viewed(session, {Facing}).at({2, 2}), Numbers{0});
        const ValueImage depth = viewed(session, {Depth});
        QCOMPARE(shortText(depth.at({3, 2})), shortText({3.5 / 16}));
        QCOMPARE(shortText({depth.lowest}), shortText({0.5 / 16}));
        QCOMPARE(depth.picture.pixel(0, 15), rampColor(0));
        QCOMPARE(shortText(viewed(session, {Varying, "corner"}).at({3, 1})),
                 shortText({11.0 / 16, 1.5 / 16, 3.5 / 16}));
        QCOMPARE(viewed(session, {Varying, "pair[1]"}).at({3, 1}), Numbers({3, 4}));

        session.programs[0].fragment.source.replace("{ color",
                                                    "{ if (gl_FragCoord.x < 2.0) discard; gl_FragDepth = 0.75; color");
        QCOMPARE(viewed(session, {Varying, "id"}).at({3, 1}), Numbers{2});
        QCOMPARE(viewed(session, {Varying, "corner"}).at({1, 1}), Numbers());
        QCOMPARE(viewed(session, {Depth}).at({3, 1}), Numbers{0.75});
    }
};

SHADERSCOPE_TEST(PixelHistoryTest);
#include "PixelHistoryTest.moc"
