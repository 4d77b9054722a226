#include "Harness.h"
#include "Painter.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

class GeometryTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    /// Green when the input arrives as expected, else red.
    QString fetch(Attribute attribute, const Blob& data, const QString& type, const QString& expected)
    {
        Session session =
            coveredBy(es3Fragment("flat in float good; void main() { color = vec4(1. - good, good, 0, 1); }"));
        session.programs[0].vertex.source =
            es3Vertex(fill("in vec4 position; in %1 a; flat out float good; void main() { gl_Position = position; good "
                           "= float(distance(vec4(a), vec4(%2)) < 1e-4); }",
                           type, expected));
        session.buffers.append({"data", DataType::UnsignedByte, data});
        attribute.name = "a";
        attribute.buffer = "data";
        attribute.divisor = 1;
        session.vertexArrays[0].attributes.append(attribute);
        return m_painter.paint(session).at();
    }

    /// On a canvas of 4 x 4; positions are in pixels. Returns the rows from the top, with # for a pixel that was drawn.
    QString cover(Mode mode, const Numbers& pixels, const std::function<void(Session&)>& change = {})
    {
        Session session = coveredBy(es3Fragment("void main() { color = vec4(1); }"));
        session.canvas.width = session.canvas.height = 4;
        session.programs[0].vertex.source =
            es3Vertex("in vec2 position, shift; void main() { gl_Position = vec4((position + shift + vec2(0, "
                      "gl_InstanceID)) / 2. - 1., 0, 1); gl_PointSize = 1.; }");
        session.buffers[0].data = blobOf(DataType::Float, pixels);
        firstDraw(session).mode = mode;
        firstDraw(session).count = int(pixels.size()) / 2;
        if (change)
            change(session);
        const QImage image = m_painter.paint(session).image;
        QString rows;
        for (int i = 0; i < 16; ++i)
            rows += QString(i > 0 && i % 4 == 0 ? " " : "") + (image.pixelColor(i % 4, i / 4).alpha() ? '#' : '.');
        return rows;
    }

private slots:
    void everyAttributeTypeArrivesAsTheSpecificationSays()
    {
        using enum DataType;
        const QString good = "0 255 0 255";
        QCOMPARE(fetch({.size = 2, .type = Byte}, blobOf(Byte, {-128, 5}), "vec4", "-128, 5, 0, 1"), good);
        QCOMPARE(
            fetch({.size = 3, .type = Byte, .normalized = true}, blobOf(Byte, {-127, 127, 0}), "vec4", "-1, 1, 0, 1"),
            good);
        QCOMPARE(fetch({.type = UnsignedByte, .normalized = true}, blobOf(UnsignedByte, {255, 51, 0, 0}), "vec4",
                       "1, .2, 0, 0"),
                 good);
        QCOMPARE(fetch({.size = 1, .type = Short, .normalized = true, .offset = 2}, blobOf(Short, {9, -32767}), "vec4",
                       "-1, 0, 0, 1"),
                 good);
        QCOMPARE(fetch({.size = 1, .type = UnsignedShort}, blobOf(UnsignedShort, {65535}), "vec4", "65535, 0, 0, 1"),
                 good);
        QCOMPARE(fetch({.size = 1, .type = Int}, blobOf(Int, {-70000}), "vec4", "-70000, 0, 0, 1"), good);
        QCOMPARE(fetch({.size = 1, .type = UnsignedInt, .normalized = true}, blobOf(UnsignedInt, {4294967295}), "vec4",
                       "1, 0, 0, 1"),
                 good);
        QCOMPARE(fetch({.size = 2, .type = HalfFloat}, Blob(QByteArray::fromHex("003e00c0")), "vec4", "1.5, -2, 0, 1"),
                 good);
        QCOMPARE(fetch({.type = PackedInt}, blobOf(UnsignedInt, {1023 + (2 << 10) + (3 << 20) + (1 << 30)}), "vec4",
                       "-1, 2, 3, 1"),
                 good);
        QCOMPARE(fetch({.type = PackedUnsignedInt, .normalized = true}, blobOf(UnsignedInt, {1023 + (3LL << 30)}),
                       "vec4", "1, 0, 0, 1"),
                 good);
        QCOMPARE(fetch({.size = 1, .type = Short, .integer = true}, blobOf(Short, {-3}), "ivec4", "-3, 0, 0, 1"), good);
        QCOMPARE(fetch({.size = 1, .type = UnsignedByte, .integer = true}, blobOf(UnsignedByte, {200}), "uvec4",
                       "200, 0, 0, 1"),
                 good);
        QCOMPARE(fetch({.enabled = false, .constant = {1, 2, 3, 4}}, {}, "vec4", "1, 2, 3, 4"), good);
        QCOMPARE(fetch({.enabled = false, .constant = {-1, 2, 3, 4}}, {}, "ivec4", "-1, 2, 3, 4"), good);
        QCOMPARE(fetch({.size = 2}, blobOf(Float, {5, 6}), "mat2", "5, 6, 0, 0"), good);
        QCOMPARE(fetch({.size = 2}, blobOf(Float, {5, 6}), "vec4", "5, 7, 0, 1"), "255 0 0 255");
    }

    void allSevenModesCoverTheirPixels()
    {
        const Numbers square{0.5, 0.5, 3.5, 0.5, 3.5, 3.5, 0.5, 3.5};
        QCOMPARE(cover(Mode::Points, square), "#..# .... .... #..#");
        QCOMPARE(cover(Mode::Lines, {-1, 0.5, 5, 0.5, -1, 2.5, 5, 2.5}), ".... #### .... ####");
        const Numbers tall{0.5, 5, 3.5, 5, 3.5, -1, 0.5, -1}; // Corners lie outside, since drivers may differ there.
        QCOMPARE(cover(Mode::LineStrip, tall), "...# ...# ...# ...#");
        QCOMPARE(cover(Mode::LineLoop, tall), "#..# #..# #..# #..#");
        QCOMPARE(cover(Mode::Triangles, {0, 0, 4.2, 0, 0, 4.2, 4, 4}), "#... ##.. ###. ####");
        QCOMPARE(cover(Mode::TriangleStrip, {0, 0, 0, 2, 3, 0, 3, 2}), ".... .... ###. ###.");
        QCOMPARE(cover(Mode::TriangleFan, {1, 1, 4, 1, 4, 3, 1, 3}), ".... .### .### ....");
    }

    void indicesOfEachSizeChooseVerticesAndRestartStrips()
    {
        for (const Named<IndexType>& entry : namesOf(IndexType{})) {
            const DataType type = dataTypeOf(entry.value);
            const auto useIndices = [&](Session& session) {
                session.buffers.append(
                    {"indices", type, blobOf(type, {3, 0, 1, std::pow(256, sizeOf(type)) - 1, 2, 3})});
                session.vertexArrays[0].indexBuffer = "indices";
                firstDraw(session).indexType = entry.value;
                firstDraw(session).offset = sizeOf(type);
                firstDraw(session).count = 5;
            };
            QCOMPARE(cover(Mode::LineStrip, {-1, 0.5, 5, 0.5, -1, 2.5, 5, 2.5}, useIndices), ".... #### .... ####");
        }
    }

    void instancesAdvanceByTheirDivisor()
    {
        const auto instanced = [](Session& session) {
            session.buffers.append({"shifts", DataType::Float, blobOf(DataType::Float, {0, 3})});
            session.vertexArrays[0].attributes.append({.name = "shift", .buffer = "shifts", .size = 1, .divisor = 2});
            firstDraw(session).instances = 4;
        };
        QCOMPARE(cover(Mode::Points, {0.5, 0.5}, instanced), "...# ...# #... #...");
    }

    void firstSkipsVertices()
    {
        QCOMPARE(cover(Mode::Points, {0.5, 0.5, 1.5, 1.5},
                       [](Session& session) { firstDraw(session).first = firstDraw(session).count = 1; }),
                 ".... .... .#.. ....");
    }
};

SHADERSCOPE_TEST(GeometryTest);
#include "GeometryTest.moc"
