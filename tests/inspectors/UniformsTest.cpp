#include "Harness.h"
#include "Sessions.h"
#include "UniformRow.h"
#include "WindowDriver.h"

#include <QColorDialog>
#include <QSlider>

using namespace shaderscope;
using namespace shaderscope::test;

class UniformsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    QStringList file(const QByteArray& uniforms, const QByteArray& rgb) const
    {
        return {m_folder.write("a.frag", uniforms + flatShader(rgb))};
    }

private slots:
    void aDeclaredUniformGetsAControlAndKeepsItsValue()
    {
        const WindowDriver app(file("", "0.0, 0.0, 0.0"));
        app.type("uniform float amount;\n");
        app.retype("0.0", "amount");
        enter(app.field("amount"), "0,2");
        QTRY_COMPARE(app.shown(), QColor(51, 0, 0));

        app.retype("amount", "other");
        app.retype("amount", "other");
        QTRY_COMPARE(app.shown(), QColor(0, 0, 0));
        app.retype("other", "amount");
        app.retype("other", "amount");
        QTRY_COMPARE(app.shown(), QColor(51, 0, 0));
        QTRY_VERIFY(app.find<UniformRow>("amount") && app.find<UniformRow>("amount")->uniform().active);
        QTest::keyClick(app.find<UniformRow>("amount")->findChild<QSlider*>(), Qt::Key_End);
        QTRY_COMPARE(app.shown(), QColor(255, 0, 0));
    }

    void vectorsArraysMatricesAndBoolsHaveTheirControls()
    {
        const WindowDriver app(
            file("uniform ivec2 steps[3]; uniform bool on; uniform mat2 m;", "float(steps[2].y) / 255.0, on, m[0][0]"));
        enter(app.field("index"), "2");
        enter(app.field("steps y"), "7.4");
        app.click("on ");
        drag(app.field("m"), {40, 0});
        QTRY_COMPARE(app.shown(), QColor(7, 255, 102));
        QCOMPARE(app.document().undoStack().count(), 3);
    }

    void aColorFollowsThePickerAndCancelTakesItBack()
    {
        const WindowDriver app(file("uniform vec3 u_color;", "u_color"));
        app.click("Pick a color");
        app.find<QColorDialog>()->setCurrentColor({10, 20, 30});
        QTRY_COMPARE(app.shown(), QColor(10, 20, 30));
        app.find<QColorDialog>()->reject();
        QTRY_COMPARE(app.shown(), QColor(0, 0, 0));
    }

    void aStackIsDraggedExtendedAndUndone()
    {
        const WindowDriver app({"example:varyings"});
        const auto stack = [&] {
            return std::get<TransformStack>(drawAt(app.document().session(), 1)->uniforms[0].source).transforms;
        };
        QTRY_VERIFY(app.window->preview().lastFrame());
        const QImage before = app.viewport()->picture();
        drag(app.field("translate x"), {-50, 0});
        QCOMPARE(stack()[1].arguments, Numbers({150, 150, 0}));
        QTRY_VERIFY(app.viewport()->picture() != before);
        choose(app.find<QToolButton>("addTransform")->menu(), "scale");
        QCOMPARE(stack().size(), 5);
        app.press("Ctrl+Z,Ctrl+Z");
        QCOMPARE(app.field("translate x")->value(), 200);
        QTRY_COMPARE(app.viewport()->picture(), before);
    }

    void tabGoesToTheNextNumberAndSaveTakesTheOneBeingTyped()
    {
        const WindowDriver app({"example:varyings"});
        QTest::mouseClick(app.field("translate x"), Qt::LeftButton);
        app.type("10\t77");
        const Answers answers({m_folder.path("typed")});
        app.press("Ctrl+S");
        VERIFY_CONTAINS(m_folder.read("typed.shaderscope"), R"("translate": [10, 77, 0])");
    }

    void aUniformCanBeFedByABuiltIn()
    {
        const WindowDriver app(file("uniform vec2 size;", "size.x > 0.0, 0.0, 0.0"));
        app.field("size x");
        choose(app.find<QToolButton>("source")->menu(), "Canvas size");
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
    }

    void theOutlineChoosesWhoseUniformsShow()
    {
        const WindowDriver app({"example:two-models"});
        QCOMPARE(app.field("translate x")->value(), 1.5);
        app.clickRow("left");
        QCOMPARE(app.field("translate x")->value(), -1.5);
    }
};

SHADERSCOPE_TEST(UniformsTest);
#include "UniformsTest.moc"
