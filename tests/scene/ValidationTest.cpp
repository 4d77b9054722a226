#include "Harness.h"
#include "Painter.h"
#include "RandomSession.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

class ValidationTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    static Session indexed()
    {
        Session session = coveredBy(es3Fragment("void main() { color = vec4(1); }"));
        session.buffers.append({"indices", DataType::UnsignedByte, blobOf(DataType::UnsignedByte, {0, 1, 2, 3})});
        session.vertexArrays[0].indexBuffer = "indices";
        firstDraw(session).indexType = IndexType::UnsignedByte;
        return session;
    }

    void expect(const QString& id, const std::function<void(Session&, Draw&, Attribute&)>& damage)
    {
        Session session = indexed();
        damage(session, firstDraw(session), firstAttribute(session));
        const Painted painted = m_painter.paint(session);
        QCOMPARE(painted.ids(), id);
        QCOMPARE(painted.image.pixelColor(8, 8), id.isEmpty() ? QColor(Qt::white) : QColor(0, 0, 0, 0));
    }

private slots:
    void aDrawThatABrowserRefusesIsSkipped()
    {
        expect("", [](Session&, Draw&, Attribute&) {});
        expect("vertex-range", [](Session&, Draw& draw, Attribute&) { draw.count = 4; });
        expect("vertex-range", [](Session&, Draw&, Attribute& a) { a.offset = 4; });
        expect("vertex-range", [](Session&, Draw&, Attribute& a) { a.stride = 12; });
        expect("vertex-range", [](Session&, Draw& draw, Attribute&) { draw.indexType.reset(), draw.first = 1; });
        expect("vertex-range", [](Session&, Draw& draw, Attribute& a) { a.divisor = 2, draw.instances = 7; });
        expect("index-range", [](Session&, Draw& draw, Attribute&) { draw.offset = 2; });
        expect("index-range", [](Session&, Draw& draw, Attribute&) { draw.indexType = IndexType::UnsignedShort; });
        expect("index-range", [](Session& session, Draw&, Attribute&) { session.vertexArrays[0].indexBuffer.clear(); });
        expect("attribute-layout", [](Session&, Draw&, Attribute& a) { a.stride = 2; });
        expect("attribute-layout", [](Session&, Draw&, Attribute& a) { a.stride = 256; });
        expect("attribute-layout", [](Session&, Draw&, Attribute& a) { a.type = DataType::PackedInt; });
        expect("attribute-type", [](Session&, Draw&, Attribute& a) { a.type = DataType::Int, a.integer = true; });
        expect("attribute-without-buffer", [](Session&, Draw&, Attribute& a) { a.buffer = "gone"; });
        expect("missing-object", [](Session&, Draw& draw, Attribute&) { draw.program = "gone"; });
        expect("missing-object", [](Session&, Draw& draw, Attribute&) { draw.target = "shadow"; });
        expect("draw-state", [](Session& session, Draw&, Attribute&) { session.canvas.webgl = 1; });
        expect("limit", [](Session&, Draw& draw, Attribute&) { draw.instances = 1 << 30; });
    }

    void aRefusalNamesTheBytes()
    {
        Session session = indexed();
        firstAttribute(session).stride = 24;
        QCOMPARE(m_painter.paint(session).at(), "position reads bytes 48 to 55 for vertex 2, but 'corners' holds 24.");
    }

    void samplersAndBlocksAreChecked()
    {
        const auto idsOf = [&](const QString& code) { return m_painter.paint(coveredBy(es3Fragment(code))).ids(); };
        QCOMPARE(idsOf("uniform B { vec4 v; }; void main() { color = v; }"), "uniform-block");
        QCOMPARE(idsOf("uniform sampler2D a; uniform samplerCube b; void main() { color = texture(a, vec2(0)) + "
                       "texture(b, vec3(1)); }"),
                 "sampler-type texture-incomplete");
    }

    /// The bound here is worked out index by index, apart from the validator's.
    void noAcceptedDrawReadsOutsideItsBuffers()
    {
        SceneBuilder builder;
        int accepted = 0;
        for (quint32 seed = 0; seed < 3000; ++seed) {
            RandomSession random(seed);
            Session session = indexed();
            random.scrambleOneField(firstDraw(session));
            random.scrambleOneField(firstAttribute(session));
            random.scrambleOneField(session.buffers[random.below(2)]);
            const ScenePtr scene = builder.build(session);
            if (scene->plan->steps.isEmpty())
                continue;
            const auto& valid = std::get<ValidDraw>(scene->plan->steps[0]);
            const Attribute& pointer = valid.attributes[0].pointer;
            const Draw& draw = valid.draw;
            for (qint64 i = 0; i < draw.count && draw.instances > 0; ++i) {
                qint64 vertex = draw.first + i;
                if (draw.indexType) {
                    const int size = sizeOf(dataTypeOf(*draw.indexType));
                    QVERIFY(draw.offset + (i + 1) * size <= valid.indices.size());
                    vertex = qint64(readElement(dataTypeOf(*draw.indexType),
                                                valid.indices.bytes().constData() + draw.offset + i * size));
                    if (vertex == (1LL << 8 * size) - 1)
                        continue;
                }
                const qint64 element = pointer.divisor ? (draw.instances - 1) / pointer.divisor : vertex;
                QVERIFY(!pointer.enabled ||
                        pointer.offset + element * pointer.step() + pointer.bytes() <= valid.attributes[0].data.size());
            }
            if (++accepted % 4 == 0)
                QVERIFY2(!m_painter.paint(session).ids().contains("driver"), qPrintable(fill("seed %1", seed)));
        }
        QVERIFY(accepted > 500);
    }

    void aBrokenEditKeepsTheLastGoodPlan()
    {
        SceneBuilder builder;
        Session session = indexed();
        const ScenePtr good = builder.build(session);
        session.programs[0].fragment.source += "oops";
        const ScenePtr broken = builder.build(session);
        QVERIFY(!good->stale && broken->stale && hasErrors(broken->findings));
        QCOMPARE(broken->plan.get(), good->plan.get());
    }
};

SHADERSCOPE_TEST(ValidationTest);
#include "ValidationTest.moc"
