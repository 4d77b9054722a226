#include "Harness.h"
#include "Painter.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

class StateTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    static Session layers()
    {
        Session session = coveredBy(es3Fragment("uniform vec4 tint; void main() { color = tint; }"));
        session.programs[0].vertex.source =
            es3Vertex("in vec2 position; uniform float z; void main() { gl_Position = vec4(position, z, 1); }");
        session.steps.clear();
        return session;
    }

    static Draw layer(const Numbers& tint, double z = 0)
    {
        return {
            .program = "program", .vertexArray = "array", .count = 3, .uniforms = {{"tint", tint}, {"z", Numbers{z}}}};
    }

    Painted paint(const QList<Step>& steps, const std::function<void(Canvas&)>& change = {})
    {
        Session session = layers();
        session.steps = steps;
        if (change)
            change(session.canvas);
        return m_painter.paint(session);
    }

    const Draw m_red = layer({1, 0, 0, 1}, -0.5);
    const Draw m_green = layer({0, 1, 0, 1}, 0.5);

private slots:
    void eachFrameStartsClear()
    {
        QCOMPARE(paint({m_red}).at(), "255 0 0 255");
        QCOMPARE(paint({}).at(), "0 0 0 0");
        QCOMPARE(paint({}, [](Canvas& canvas) { canvas.alpha = false; }).at(), "0 0 0 255");
    }

    void cullingFollowsTheWinding()
    {
        Draw draw = m_red;
        draw.cull.enabled = true;
        QCOMPARE(paint({draw}).at(), "255 0 0 255");
        draw.cull.frontFace = Winding::Clockwise;
        QCOMPARE(paint({draw}).at(), "0 0 0 0");
    }

    void theNearerDrawWinsOnlyWithADepthBuffer()
    {
        Draw near = m_red;
        Draw far = m_green;
        near.depth.enabled = far.depth.enabled = true;
        QCOMPARE(paint({near, far}).at(), "255 0 0 255");
        QCOMPARE(paint({near, Clear{.depth = 1}, far}).at(), "0 255 0 255");
        QCOMPARE(paint({near, far}, [](Canvas& canvas) { canvas.depth = false, canvas.stencil = true; }).at(),
                 "0 255 0 255");
        near.depth.mask = false;
        QCOMPARE(paint({near, far}).at(), "0 255 0 255");
    }

    void aStencilWrittenByOneDrawMasksTheNext()
    {
        Draw mask = m_red;
        mask.scissor = {0, 0, 4, 16};
        mask.stencil = {.enabled = true, .ref = 3, .front = {.pass = StencilOp::Replace}};
        Draw masked = m_green;
        masked.stencil = {.enabled = true, .ref = 3, .front = {.func = Comparison::Equal}};
        const Painted painted = paint({mask, masked}, [](Canvas& canvas) { canvas.stencil = true; });
        QCOMPARE(painted.at(3, 8), "0 255 0 255");
        QCOMPARE(painted.at(4, 8), "0 0 0 0");
        QCOMPARE(paint({mask, masked}).at(4, 8), "0 255 0 255");
    }

    void blendingAndMasksCombineColors()
    {
        Draw glass = layer({0, 0, 1, 0.2});
        glass.blend = {true,
                       {BlendEquation::Add, BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha},
                       BlendFunction{BlendEquation::Max}};
        QCOMPARE(paint({m_red, glass}).at(), "204 0 51 255");
        Draw masked = m_green;
        masked.colorMask = {false, true, true, true};
        QCOMPARE(paint({m_red, masked}).at(), "255 255 0 255");
    }

    void scissorAndViewportCountFromTheBottomLeft()
    {
        Draw draw = m_red;
        draw.viewport = {8, 0, 8, 4};
        const Painted painted = paint({Clear{.color = Rgba{0, 0, 1, 1}, .scissor = PixelRect{-5, 12, 9, 99}}, draw});
        QCOMPARE(painted.at(3, 12), "0 0 255 255");
        QCOMPARE(painted.at(4, 12), "0 0 0 0");
        QCOMPARE(painted.at(8, 3), "255 0 0 255");
        QCOMPARE(painted.at(8, 4), "0 0 0 0");
    }

    void antialiasingBlendsAnEdge()
    {
        Session session = layers();
        session.steps = {m_red};
        session.buffers[0].data = blobOf(DataType::Float, {1.0 / 16, -9, 1.0 / 16, 9, -9, 0}); // Half of column 8.
        session.canvas.antialias = true;
        const Painted painted = m_painter.paint(session);
        QVERIFY2(std::abs(painted.image.pixelColor(8, 8).red() - 128) <= 1, qPrintable(painted.at()));
        QCOMPARE(painted.at(7, 8), "255 0 0 255");
    }

    void uniformsOfEveryTypeArrive()
    {
        Session session = coveredBy(es3Fragment(R"(
            struct Light { vec2 at; bool on; };
            uniform Light lights[2]; uniform ivec3 i; uniform uvec2 u; uniform bvec2 b; uniform float f[3]; uniform mat2x3 m; uniform mat4x2 w;
            uniform Block { vec3 padded; float last; } block;
            void main() {
                bool good = lights[1].at == vec2(1, 2) && lights[1].on && !lights[0].on && i == ivec3(-1, 16777217, 0) && u == uvec2(4294967295u, 1);
                good = good && b == bvec2(false, true) && f[1] == .5 && f[2] == 0. && m[1] == vec3(4, 5, 6) && w[3] == vec2(7, 8) && block.last == 9.;
                color = vec4(!good, good, 0, 1);
            })"));
        firstDraw(session).uniforms = {{"lights[1].at", Numbers{1, 2}},
                                       {"lights[1].on", Numbers{1}},
                                       {"i", Numbers{-1, 16777217}},
                                       {"u", Numbers{4294967295, 1}},
                                       {"b", Numbers{0, 1}},
                                       {"f", Numbers{0, 0.5}},
                                       {"m", Numbers{1, 2, 3, 4, 5, 6}},
                                       {"w", Numbers{1, 2, 3, 4, 5, 6, 7, 8}}};
        session.buffers.append({"block", DataType::Float, blobOf(DataType::Float, {0, 0, 0, 9})});
        firstDraw(session).uniformBlocks = {{"Block", "block"}};
        QCOMPARE(m_painter.paint(session).at(), "0 255 0 255");
    }

    void aDrawDoesNotInheritTheUniformsOfTheLast()
    {
        Draw unset = m_green;
        unset.uniforms.clear();
        QCOMPARE(paint({m_red, unset}).at(), "0 0 0 0");
    }
};

SHADERSCOPE_TEST(StateTest);
#include "StateTest.moc"
