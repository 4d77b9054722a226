#include "Pipeline.h"
#include "Examples.h"
#include "Harness.h"
#include "Painter.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

class PipelineTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    Pipeline measured(const Session& session, int step = 0)
    {
        return m_painter.inspect(session, [&](const Subject& subject) { return measurePipeline(subject, step); });
    }

    QString firstZero(const Session& session)
    {
        const QList<StageSummary> all = summaryOf(measured(session));
        return all.value(std::ranges::find(all, true, &StageSummary::fallsToZero) - all.begin()).title;
    }

private slots:
    void theColorCubeLosesHalfItsTriangles()
    {
        const Session session = openExample("color-cube").value();
        const Pipeline pipeline = measured(session, 1);
        QCOMPARE(pipeline.vertices, 36);
        QCOMPARE(pipeline.shaded, 24);
        QCOMPARE(pipeline.primitives.total(), 12);
        QCOMPARE(pipeline.primitives.of(Fate::Culled), 6);
        const QImage picture = m_painter.paint(session).image.convertedTo(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
        const qint64 lit = qint64(400) * 300 - std::count(pixels, pixels + qsizetype(400) * 300, qRgb(0, 0, 0));
        QCOMPARE(pipeline.rasterized, lit);
        QCOMPARE(pipeline.pixelsChanged, lit);
    }

    void eachStageTakesItsShare()
    {
        Session session = coveredBy(es3Fragment("void main() { if (gl_FragCoord.x < 4.0) discard; color = vec4(1); }"));
        firstDraw(session).instances = 3;
        firstDraw(session).scissor = {0, 0, 16, 8};
        firstDraw(session).depth.enabled = true;
        for (const int samples : {1, 4}) {
            session.canvas.antialias = samples > 1;
            const Pipeline pipeline = measured(session);
            QCOMPARE(pipeline.vertices, 9);
            QCOMPARE(pipeline.primitives.of(Fate::Kept), 3);
            QCOMPARE(pipeline.rasterized, 3 * 16 * 16 * samples);
            QCOMPARE(pipeline.notDiscarded, 3 * 12 * 16 * samples);
            QCOMPARE(pipeline.passed, 12 * 8 * samples);
            QCOMPARE(pipeline.pixelsChanged, 12 * 8);
        }
    }

    void aTriangleThatOnlyPassesACornerIsClipped()
    {
        Session session = coveredBy(es3Fragment("void main() { color = vec4(1); }"));
        session.buffers[0].data = blobOf(DataType::Float, {0.5, 2, 2, 0.5, 2, 2});
        QCOMPARE(measured(session).primitives.of(Fate::Clipped), 1);
    }

    void theFirstStageAtZeroStandsOut()
    {
        Session session = coveredBy(es3Fragment("void main() { color = vec4(1); }"));
        QCOMPARE(firstZero(session), "");
        firstDraw(session).colorMask = {};
        QCOMPARE(firstZero(session), "Target");
        firstDraw(session).depth = {true, Comparison::Never};
        QCOMPARE(firstZero(session), "Tests and blend");
        firstDraw(session).cull = {true, Face::Front};
        QCOMPARE(firstZero(session), "Clip and cull");
        firstDraw(session).count = 2;
        QCOMPARE(firstZero(session), "Assembly");
        firstDraw(session).count = 4;
        QCOMPARE(firstZero(session), "Vertex shader");
    }
};

SHADERSCOPE_TEST(PipelineTest);
#include "PipelineTest.moc"
