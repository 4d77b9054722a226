#include "Harness.h"

#include "Painter.h"
#include "Sessions.h"

#include <QRandomGenerator>

using namespace shaderscope;
using namespace shaderscope::test;

class PacingTest : public QObject {
    Q_OBJECT

    Painter m_painter;

private slots:
    void slicingAFrameDoesNotChangeIt()
    {
        QRandomGenerator random(7);
        Numbers positions;
        for (int i = 0; i < 2 * 41; ++i)
            positions.append(random.generateDouble() * 2 - 1);
        Session session = coveredBy(es3Fragment("in vec3 tint; void main() { vec3 c = vec3(0); for (int i = 0; i < 2; "
                                                "i++) c += tint; color = vec4(c + dFdx(c), .5); }"));
        session.programs[0].vertex.source = es3Vertex(R"(in vec2 position; in float shift; out vec3 tint; void main() {
            gl_Position = vec4(position + shift, position.x * .5, 1); gl_PointSize = 5.; tint = fract(vec3(gl_VertexID, gl_InstanceID, 1) * .37) * .5; })");
        session.buffers[0].data = blobOf(DataType::Float, positions);
        session.vertexArrays[0].attributes.append({.name = "shift", .buffer = "corners", .size = 1});
        for (const Named<Mode>& mode : namesOf(Mode{})) {
            for (int variant = 0; variant < 6; ++variant) {
                session.canvas = {
                    .width = 139, .height = 77, .antialias = variant % 3 > 0, .stencil = variant % 3 == 2};
                session.vertexArrays[0].attributes[1].divisor = 1 + variant % 2;
                const BlendState blend{variant < 5,
                                       {BlendEquation::Add, BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha}};
                firstDraw(session) = {.program = "program",
                                      .vertexArray = "array",
                                      .mode = mode.value,
                                      .first = 1,
                                      .count = 40,
                                      .instances = 3,
                                      .scissor = PixelRect{3, 1, 131, 75},
                                      .cull = {true},
                                      .depth = {variant % 2 == 0},
                                      .blend = blend};
                int slices = 0;
                gl::Pacer pacer([&](double) { return ++slices > 0; }, {1e-6, 24});
                const Painted sliced = m_painter.paint(session, 0, &pacer);
                const Painted whole = m_painter.paint(session);
                QCOMPARE(whole.ids(), "");
                QVERIFY(slices > 10);
                QVERIFY2(sliced.image == whole.image, qPrintable(fill("%1, variant %2", mode.name, variant)));
            }
        }
    }

    void aNewProgramWithALoopStartsOnASmallTileAndCanBeAbandoned()
    {
        Session session = coveredBy(es3Fragment("void main() { for (int i; i < 3; i++) color += .1; }"));
        session.canvas = {.width = 512, .height = 512, .antialias = false};
        QList<double> progress;
        gl::Pacer pacer([&](double share) { return (progress << share).size() < 2; }, {});
        QVERIFY(m_painter.paint(session, 0, &pacer).image.isNull());
        QCOMPARE(progress, QList<double>({0, 16.0 / (512 * 512)}));
    }
};

SHADERSCOPE_TEST(PacingTest);
#include "PacingTest.moc"
