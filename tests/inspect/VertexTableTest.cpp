#include "Examples.h"
#include "Harness.h"
#include "Painter.h"
#include "Sessions.h"
#include "VertexColumns.h"

#include <QRandomGenerator>

using namespace shaderscope;
using namespace shaderscope::test;

class VertexTableTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    VertexTable inspect(const Session& session, int step = 0, int instance = 0, double time = 0)
    {
        return m_painter.inspect(
            session, [&](const Subject& subject) { return inspectVertices(subject, step, instance); }, {.time = time});
    }

    static QString cell(const VertexTable& table, const QString& title, qint64 vertex)
    {
        const QList<VertexColumn> columns = columnsOf(table);
        const auto column = std::ranges::find(columns, title, &VertexColumn::title);
        return column == columns.end() ? "no such column" : shortText(column->valuesAt(table, vertex), column->type);
    }

    static QString marks(const VertexTable& table)
    {
        QStringList rows;
        for (int row = 0; row < table.order.rows(); ++row)
            rows.append(marksAt(table, row).join('+'));
        return rows.join('|');
    }

    static Session withPositions(Mode mode, const Numbers& xyzw)
    {
        Session session = coveredBy(es3Fragment("void main() { color = vec4(1); }"));
        session.buffers[0].data = blobOf(DataType::Float, xyzw);
        firstAttribute(session).size = 4;
        firstDraw(session).mode = mode;
        firstDraw(session).count = int(xyzw.size()) / 4;
        return session;
    }

private slots:
    void theTutorialsTriangleLandsWhereArithmeticSays()
    {
        const VertexTable table = inspect(openExample("varyings").value(), 1);
        QCOMPARE(cell(table, "gl_Position", 0), "0, 0.667, 0, 1");
        QCOMPARE(cell(table, "gl_Position", 1), "0.75, -0.833, 0, 1");
        QCOMPARE(cell(table, "gl_Position", 2), "-0.875, -0.667, 0, 1");
        QCOMPARE(cell(table, "window", 1), "350, 25, 0.5");
        QCOMPARE(cell(table, "v_color", 1), "0.875, 0.083, 0.5, 1");
    }

    void bytesAreNormalizedAndPaddedOnTheirWayIn()
    {
        Session session = openExample("byte-colors").value();
        session.vertexArrays[0].attributes[1].size = 2;
        const VertexTable table = inspect(session, 1);
        QCOMPARE(cell(table, "a_color stored", 0), "230, 40");
        QCOMPARE(cell(table, "a_color", 0), "0.902, 0.157, 0, 1");
    }

    void timeInstancesAndWideOutputsAreReadBack()
    {
        Session session = coveredBy(es3Fragment("void main() { color = vec4(1); }"));
        session.programs[0].vertex.source = es3Vertex(
            R"(in vec4 position; in float each; uniform float u_time; out mat4 wide[5]; flat out ivec2 ids; out float last;
            void main() { gl_Position = position; wide[3][3][3] = 7.; ids = ivec2(gl_VertexID, gl_InstanceID); last = each + u_time; })");
        session.vertexArrays[0].attributes.append({.name = "each", .buffer = "corners", .size = 1, .divisor = 2});
        firstDraw(session).instances = 6;
        firstDraw(session).first = 1;
        firstDraw(session).count = 2;
        const VertexTable table = inspect(session, 0, 5, 0.25);
        QCOMPARE(cell(table, "ids", 2), "2, 5");
        QCOMPARE(cell(table, "each stored", 2), "3");
        QCOMPARE(cell(table, "last", 2), "3.25");
        QVERIFY(cell(table, "wide[3]", 1).endsWith("0, 7"));
    }

    void trianglesAndVerticesAreMarked()
    {
        QCOMPARE(marks(inspect(withPositions(Mode::TriangleStrip, {0, 0, 0, 1, 1, 0, 0, 1, 0,  1,   0, 1,
                                                                   1, 1, 0, 1, 1, 1, 0, 1, -1, 0.5, 0, 1}))),
                 "||front|front|degenerate|degenerate");
        QCOMPARE(marks(inspect(withPositions(Mode::TriangleFan, {0, 0, 0, 1, 0, 1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1}))),
                 "||back|front");
        QCOMPARE(
            marks(inspect(withPositions(Mode::Points, {-2, 3, 0, 1, 0, 0, 0, -1, 0, 0, 2, 1, std::nan(""), 0, 0, 1}))),
            "clipped: left top|clipped: behind|clipped: far|NaN or infinite");
    }

    void aFaceIsFrontExactlyWhenCullingKeepsIt()
    {
        QRandomGenerator random(3);
        int visible = 0;
        for (int round = 0; round < 200; ++round) {
            Numbers corners;
            for (int i = 0; i < 3; ++i) // Some lie behind the camera.
                corners << random.bounded(2.0) - 1 << random.bounded(2.0) - 1 << 0 << random.bounded(2.5) - 0.5;
            Session session = withPositions(Mode::Triangles, corners);
            firstDraw(session).cull.frontFace = round % 2 ? Winding::Clockwise : Winding::CounterClockwise;
            const QImage unculled = m_painter.paint(session).image;
            firstDraw(session).cull.enabled = true;
            const QImage culled = m_painter.paint(session).image;
            firstDraw(session).hidden = true;
            if (unculled == m_painter.paint(session).image)
                continue;
            firstDraw(session).hidden = false;
            ++visible;
            QCOMPARE(inspect(session).facingAt(2) == Facing::Front, culled == unculled);
        }
        QVERIFY(visible > 100);
    }

    void aRefusedDrawStillShowsWhatIsStored()
    {
        Session session = withPositions(Mode::LineStrip, {1, 2, 3, 4});
        session.buffers.append({"indices", DataType::UnsignedByte, blobOf(DataType::UnsignedByte, {0, 255, 1})});
        session.vertexArrays[0].indexBuffer = "indices";
        firstDraw(session).indexType = IndexType::UnsignedByte;
        firstDraw(session).count = 3;
        const VertexTable table = inspect(session);
        VERIFY_CONTAINS(table.captured.error(), "reads bytes 16 to 31");
        QCOMPARE(cell(table, "position stored", 0), "1, 2, 3, 4");
        QCOMPARE(marks(table), "|restart|past the end");
    }
};

SHADERSCOPE_TEST(VertexTableTest);
#include "VertexTableTest.moc"
