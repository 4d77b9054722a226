#include "Examples.h"
#include "Harness.h"
#include "JavaScript.h"
#include "PageScript.h"
#include "SceneBuilder.h"
#include "Sessions.h"
#include "Timeline.h"

using namespace shaderscope;
using namespace shaderscope::test;

class CallsTest : public QObject {
    Q_OBJECT

    static QStringList textsOf(const Session& session)
    {
        const calls::Script script = calls::scriptOf(SceneBuilder().build(session));
        QStringList texts;
        for (const calls::Call& call : script.calls)
            texts << calls::textOf(call, calls::printingOf(script, {{16, 16}}, true));
        return texts;
    }

private slots:
    void aPointerRemembersTheBufferThatWasBound()
    {
        const Session session = openExample("color-cube").value();
        const calls::Timeline timeline(SceneBuilder().build(session));
        const QStringList texts = textsOf(session);
        const qsizetype pointer = texts.indexOf("gl.vertexAttribPointer(1, 3, gl.FLOAT, false, 24, 12);");
        const auto slot = [&](qsizetype call) {
            return timeline.stateAfter(call).vertexArrays.value("cubeArray").at(1);
        };
        QCOMPARE(timeline.stateAfter(pointer - 1).arrayBuffer, "verticesBuffer");
        QCOMPARE(slot(pointer - 1).buffer, "");
        QCOMPARE(slot(pointer).buffer, "verticesBuffer");
        QVERIFY(!slot(pointer).enabled && slot(pointer + 1).enabled);
        QCOMPARE(timeline.stateAfter(texts.size() - 1).arrayBuffer, "");
        QCOMPARE(slot(texts.size() - 1).buffer, "verticesBuffer");
        QCOMPARE(texts.last(), "gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_BYTE, 0);");
    }

    void everyCallIsExplained()
    {
        for (const QString& name : exampleNames()) {
            for (const calls::Call& call : calls::scriptOf(SceneBuilder().build(openExample(name).value())).calls)
                QVERIFY2(calls::explain(call).endsWith('.'), qPrintable(call.function));
        }
    }

    void webGl1CallsItsExtensions()
    {
        Session session = coveredBy("void main() { gl_FragColor = vec4(1); }");
        session.canvas.webgl = 1;
        firstDraw(session).instances = 2;
        const QStringList texts = textsOf(session);
        QVERIFY(texts.contains("const arrayArray = OES_vertex_array_object.createVertexArrayOES();"));
        QVERIFY(texts.contains(R"(const ANGLE_instanced_arrays = gl.getExtension("ANGLE_instanced_arrays");)"));
        QCOMPARE(texts.last(), "ANGLE_instanced_arrays.drawArraysInstancedANGLE(gl.TRIANGLES, 0, 3, 2);");
    }

    void aRefusedDrawIsCalledAsItWasAskedFor()
    {
        Session session = coveredBy("void main() { gl_FragColor = vec4(1); }");
        firstAttribute(session).stride = 2;
        QVERIFY(textsOf(session).contains("gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 2, 0);"));
        firstDraw(session).hidden = true;
        QCOMPARE(textsOf(session), {});
    }

    void namesAndShadersStayText()
    {
        Session session = coveredBy("// `${alert(1)}` </script> \\\n\nvoid main() { gl_FragColor = vec4(1); }");
        session.buffers[0].name = firstAttribute(session).buffer = "1; alert(\"色\")";
        const QString code = calls::programOf(calls::scriptOf(SceneBuilder().build(session)), {{16, 16}});
        VERIFY_CONTAINS(code, R"(`// \`\${alert(1)}\` <\/script> \\)");
        VERIFY_CONTAINS(code, "const the1AlertBuffer = gl.createBuffer();");
    }
};

SHADERSCOPE_TEST(CallsTest);
#include "CallsTest.moc"
#include "PageScript.h"
