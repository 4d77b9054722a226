#include "UniformValues.h"
#include "Conventions.h"
#include "Harness.h"

using namespace shaderscope;
using namespace shaderscope::test;

class UniformValuesTest : public QObject {
    Q_OBJECT

    static bool near(const Numbers& one, const Numbers& other)
    {
        return std::ranges::equal(one, other, [](double a, double b) { return std::abs(a - b) < 1e-9; });
    }

private slots:
    void aStackMultipliesFromLeftToRightAndGrowsWithTime()
    {
        const TransformStack stack{{{Operation::Translate, {1, 2, 3}},
                                    {Operation::Rotate, {30, 0, 0, 1}, {30}},
                                    {Operation::Scale, {2, 2, 2}}}};
        QVERIFY(near(evaluate(stack, {4, 4}, {}, {{1, 1}, 2}), {0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 1, 2, 3, 1}));
    }

    void aPlanarMat3Translates()
    {
        const TransformStack stack{{{Operation::PixelsToClip}, {Operation::Translate, {100, 75}}}, true};
        QVERIFY(near(evaluate(stack, {3, 3}, {}, {{400, 300}}), {2.0 / 400, 0, 0, 0, -2.0 / 300, 0, -0.5, 0.5, 1}));
    }

    void perspectiveFollowsTheCanvas()
    {
        const TransformStack stack{{{Operation::Perspective, {90, 0, 1, 3}}}};
        QVERIFY(near(evaluate(stack, {4, 4}, {}, {{200, 100}}), {0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, -2, -1, 0, 0, -3, 0}));
    }

    void inverseTransposeUndoesAStretchForNormals()
    {
        const TransformStack stack{{{Operation::Scale, {2, 4, 1}}, {Operation::InverseTranspose}}};
        QVERIFY(near(evaluate(stack, {3, 3}, {}, {{1, 1}}), {0.5, 0, 0, 0, 0.25, 0, 0, 0, 1}));
    }

    void builtInsAndRecordingsGiveTheFramesValues()
    {
        const FrameInputs inputs{{4, 3}, 2.5, 0.1, 7, {1, 2}, true, QDateTime({2020, 3, 9}, {0, 1, 1})};
        QCOMPARE(evaluate(BuiltIn::Resolution, {2}, {}, inputs), Numbers({4, 3}));
        QCOMPARE(evaluate(BuiltIn::Mouse, {4}, {}, inputs), Numbers({1, 2, 1, 0}));
        QCOMPARE(evaluate(BuiltIn::Date, {4}, {}, inputs), Numbers({2020, 2, 9, 61}));
        QCOMPARE(evaluate(Series{2, {{10}, {20}, {30}}}, {}, {}, inputs), Numbers{30});
        QVERIFY(near(evaluate(BuiltIn::CameraPosition, {3}, {{0, 1, 0}, 90, 0, 5}, inputs), {5, 1, 0}));
    }

    void namesAreMatchedByConvention()
    {
        QCOMPARE(conventionalUniform("u_time", {}), BuiltIn::Time);
        QCOMPARE(conventionalUniform("uPMatrix", {4, 4}), BuiltIn::Projection);
        QCOMPARE(conventionalUniform("modelViewMatrix", {4, 4}), BuiltIn::ModelView);
        QCOMPARE(conventionalUniform("u_matrix", {4, 4}), BuiltIn::ModelViewProjection);
        QVERIFY(!conventionalUniform("u_time", {3}));
        QVERIFY(!conventionalUniform("lifetime", {}));
        QCOMPARE(conventionalAttribute("aVertexPosition"), "position");
        QCOMPARE(conventionalAttribute("a_texCoord0"), "texcoord");
        QCOMPARE(conventionalAttribute("offset"), "");
    }
};

SHADERSCOPE_TEST(UniformValuesTest);
#include "UniformValuesTest.moc"
