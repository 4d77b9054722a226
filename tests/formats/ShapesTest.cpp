#include "Shapes.h"
#include "GeometryValues.h"
#include "Harness.h"

#include <numbers>

using namespace shaderscope;
using namespace shaderscope::test;

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void eachShapeHasItsAreaAndVolumeAndFacesOutward_data()
    {
        constexpr double pi = std::numbers::pi;
        QTest::addColumn<double>("area");
        QTest::addColumn<double>("volume");
        QTest::newRow("triangle") << 2.0 << 0.0;
        QTest::newRow("quad") << 4.0 << 0.0;
        QTest::newRow("grid") << 4.0 << 0.0;
        QTest::newRow("cube") << 24.0 << 8.0;
        QTest::newRow("sphere") << 4 * pi << 4 * pi / 3;
        QTest::newRow("torus") << 4 * pi * pi * 0.7 * 0.3 << 2 * pi * pi * 0.7 * 0.3 * 0.3;
    }

    /// The volume is signed, so it is positive only where triangles are counter-clockwise from outside.
    void eachShapeHasItsAreaAndVolumeAndFacesOutward()
    {
        QFETCH(double, area);
        QFETCH(double, volume);
        const Geometry shape = shapeGeometry(fromName<Shape>(QString(QTest::currentDataTag())).value());
        QCOMPARE(shape.array.name, QTest::currentDataTag());
        const QList<glm::dvec3> at = cornerValues(shape, "position");
        const QList<glm::dvec3> normals = cornerValues(shape, "normal");
        const QList<glm::dvec3> tangents = cornerValues(shape, "tangent");
        const QList<glm::dvec3> st = cornerValues(shape, "texcoord");
        QCOMPARE(cornerValues(shape, "color").size(), at.size());
        double areaSum = 0;
        double volumeSum = 0;
        for (qsizetype i = 0; i < at.size(); i += 3) {
            const glm::dvec3 across = glm::cross(at[i + 1] - at[i], at[i + 2] - at[i]);
            areaSum += glm::length(across) / 2;
            volumeSum += glm::dot(at[i], across) / 6;
            QVERIFY(volume > 0 || across.z > 0);
            QVERIFY(glm::cross(st[i + 1] - st[i], st[i + 2] - st[i]).z > 0); // The texture is not mirrored.
            const glm::dvec3 alongS =
                (at[i + 1] - at[i]) * (st[i + 2].y - st[i].y) - (at[i + 2] - at[i]) * (st[i + 1].y - st[i].y);
            for (const qsizetype corner : {i, i + 1, i + 2}) {
                QVERIFY(glm::dot(normals[corner], glm::normalize(across)) > 0.95);
                QVERIFY(glm::dot(tangents[corner], glm::normalize(alongS)) > 0.95);
                QVERIFY(std::abs(glm::length(normals[corner]) - 1) < 1e-5);
                QVERIFY(glm::all(glm::lessThanEqual(glm::abs(at[corner]), glm::dvec3(1))));
            }
        }
        QVERIFY2(std::abs(areaSum - area) <= 0.02 * area, qPrintable(QString::number(areaSum)));
        QVERIFY2(std::abs(volumeSum - volume) <= 0.04 * volume, qPrintable(QString::number(volumeSum)));
    }
};

SHADERSCOPE_TEST(ShapesTest);
#include "ShapesTest.moc"
