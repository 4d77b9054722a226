#include "FieldText.h"
#include "GeneratedScenes.h"
#include "Harness.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

class FieldTextTest : public QObject {
    Q_OBJECT

private slots:
    void writingWhatWasReadChangesNothing()
    {
        for (quint32 seed = 0; seed < 20; ++seed) {
            const Session original = tangledScene(seed);
            Session session = original;
            for (int step = 0; step < session.steps.size(); ++step) {
                for (const char* path : {"mode", "indexType", "viewport", "scissor", "colorMask", "depth.range",
                                         "blend.rgb.src", "stencil.ref", "uniforms.tint", "textures.0.unit"}) {
                    const FieldRef field = fieldOfStep(step, path);
                    if (drawAt(session, step))
                        QVERIFY2(writeField(session, field, readField(session, field).value_or(FieldText{"?"}).text),
                                 path);
                }
            }
            QVERIFY(session == original);
        }
    }

    void aPathReachesItsField()
    {
        Session session = coveredBy({});
        const FieldRef run{{ObjectKind::Buffers, 0}, "data.2.2"};
        QVERIFY(writeField(session, fieldOfAttribute(0, 0, "stride"), "12"));
        QVERIFY(writeField(session, fieldOfStep(0, "scissor"), "[1, 2 3,4]"));
        QVERIFY(writeField(session, fieldOfStep(0, "uniforms.lights[1].on"), "true"));
        QVERIFY(writeField(session, {{}, "canvas.webgl"}, "1"));
        QVERIFY(writeField(session, run, "0.5, 7"));
        QCOMPARE(firstAttribute(session).stride, 12);
        QVERIFY(firstDraw(session).scissor == PixelRect({1, 2, 3, 4}));
        QVERIFY(firstDraw(session).uniforms == QList<Uniform>({{"lights[1].on", Numbers{1}}}));
        QCOMPARE(session.canvas.webgl, 1);
        QVERIFY(session.buffers[0].data == blobOf(DataType::Float, {-1, -1, 0.5, 7, -1, 3}));
    }

    void whatDoesNotFitIsRefusedAndLeavesTheSession()
    {
        Session session = coveredBy({});
        VERIFY_CONTAINS(writeField(session, fieldOfAttribute(0, 0, "size"), "5").error(), "from 1 to 4");
        VERIFY_CONTAINS(writeField(session, fieldOfStep(0, "count"), "1.5").error(), "whole number");
        VERIFY_CONTAINS(writeField(session, fieldOfStep(0, "count"), "nan").error(), "not a number");
        VERIFY_CONTAINS(writeField(session, fieldOfStep(0, "viewport"), "1, 2").error(), "takes 4 values");
        VERIFY_CONTAINS(writeField(session, fieldOfStep(0, "mode"), "QUADS").error(), "TRIANGLE_FAN");
        VERIFY_CONTAINS(writeField(session, fieldOfStep(3, "count"), "1").error(), "no field");
        VERIFY_CONTAINS(writeField(session, {{ObjectKind::Buffers, 0}, "data.5.2"}, "1, 2").error(), "no field");
        QVERIFY(session == coveredBy({}));
    }

    void aFixOnlyAppliesToWhatItWasMadeFor()
    {
        Session session = coveredBy({});
        const Fix fix = makeFix(session, "Six", {{fieldOfStep(0, "count"), "6"}});
        QCOMPARE(std::get<Draw>(withFix(session, fix).value().steps[0]).count, 6);
        firstDraw(session).count = 4;
        QVERIFY(!withFix(session, fix));
    }
};

SHADERSCOPE_TEST(FieldTextTest);
#include "FieldTextTest.moc"
