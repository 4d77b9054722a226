#include "Controls.h"
#include "Harness.h"
#include "Sessions.h"
#include "UniformRow.h"
#include "WindowDriver.h"

#include <QRandomGenerator>
#include <QTreeWidget>

using namespace shaderscope;
using namespace shaderscope::test;

class SceneEditingTest : public QObject {
    Q_OBJECT

    static QString stepNames(const WindowDriver& app)
    {
        return objectNames(app.document().session(), ObjectKind::Steps).join(' ');
    }

private slots:
    void drawsAreDuplicatedOrderedHiddenAndRemoved()
    {
        const WindowDriver app({"example:hello-triangle"});
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        const Session first = app.document().session();
        auto* menu = app.find<QMenu>("sceneMenu");
        choose(menu, "Hide");
        QTRY_COMPARE(app.shown(), QColor(Qt::black));
        choose(menu, "Duplicate");
        choose(menu, "Hide");
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        choose(menu, "Move Up");
        choose(menu, "Move Up");
        QCOMPARE(stepNames(app), "triangle2 background triangle");
        QTRY_COMPARE(app.shown(), QColor(Qt::black));
        app.clickRow("background");
        QTest::keyClick(app.find<QTreeWidget>("outline"), Qt::Key_Delete);
        QCOMPARE(stepNames(app), "triangle2 triangle");
        QTRY_COMPARE(app.shown(), QColor(Qt::red));
        app.document().undoStack().setIndex(0);
        QVERIFY(app.document().session() == first);
    }

    void everyControlOfADrawSaysWhatItDoesAndOptionalsSwitchOn()
    {
        const WindowDriver app({"example:hello-triangle"});
        app.raise("propertiesDock");
        const QWidget* form = app.field("count")->parentWidget()->parentWidget();
        for (const NumberField* field : form->findChildren<NumberField*>())
            QVERIFY2(field->accessibleDescription().size() > 10, qPrintable(field->accessibleName()));
        app.click("scissor");
        enter(app.field("scissor.2"), "10");
        QCOMPARE(drawAt(app.document().session(), 1)->scissor, PixelRect({0, 0, 10, 300}));
        QTRY_COMPARE(app.shown(), QColor(Qt::black));
        app.click("textures.add");
        enter(app.field("textures.0.unit"), "3");
        QCOMPARE(drawAt(app.document().session(), 1)->textures.value(0).unit, 3);
        app.click("textures.0.remove");
        QVERIFY(drawAt(app.document().session(), 1)->textures.isEmpty());
    }

    void theEditedDrawIsTheOneThatTheOutlineShows()
    {
        const WindowDriver app({"example:two-models"});
        app.clickRow("left");
        choose(app.find<QMenu>("sceneMenu"), "Duplicate");
        choose(app.find<QMenu>("sceneMenu"), "Remove");
        QCOMPARE(app.field("translate x")->value(), -1.5);
    }

    /// Whatever the panels show is taken away under them, with a number half typed.
    void thePanelsSurviveRandomRemovalsAndUndo()
    {
        const WindowDriver app({"example:textured-cube"});
        app.press("Ctrl+2");
        const Session first = app.document().session();
        const QStringList docks{"bufferDock",  "attributesDock", "verticesDock",
                                "textureDock", "propertiesDock", "uniformsDock"};
        const QStringList actions{"removeObject", "removeObject", "duplicateObject", "moveUp", "hideObject"};
        auto* outline = app.find<QTreeWidget>("outline");
        QRandomGenerator random(11);
        for (int round = 0; round < 120; ++round) {
            const QList<QTreeWidgetItem*> items = outline->findItems("", Qt::MatchRecursive | Qt::MatchContains);
            outline->setCurrentItem(items[random.bounded(items.size())]);
            app.raise(docks[random.bounded(docks.size())]);
            QList<NumberField*> fields = app.window->findChildren<NumberField*>();
            fields.removeIf([](const NumberField* field) { return !field->isVisible(); });
            if (!fields.isEmpty())
                QTest::keyClick(fields[random.bounded(fields.size())], Qt::Key_2);
            if (random.bounded(3) == 0)
                app.document().undoStack().setIndex(random.bounded(app.document().undoStack().count() + 1));
            else
                app.find<QAction>(actions[random.bounded(actions.size())])->trigger();
        }
        commitTyping();
        app.document().undoStack().setIndex(0);
        QVERIFY(app.document().session() == first);
        app.clickRow("indices");
        app.find<QAction>("newEmpty")->trigger();
        QVERIFY(app.document().session() == Session());
    }

    void aShapeOrAModelReplacesTheGeometry()
    {
        const Folder folder;
        const WindowDriver app({"example:textured-cube"});
        choose(app.find<QMenu>("geometryMenu"), "Sphere");
        QCOMPARE(objectNames(app.document().session(), ObjectKind::VertexArrays), {"sphere"});
        QVERIFY(!named(app.document().session().buffers, "texCoords"));
        const Answers answers({folder.write("one.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")});
        choose(app.find<QMenu>("geometryMenu"), "From a Model");
        QCOMPARE(drawAt(app.document().session(), 1)->count, 3);
        QTRY_VERIFY(app.window->preview().scene()->session == app.document().session());
        QVERIFY(app.window->preview().findings().isEmpty());
    }

    void aDroppedModelOpensAndNamesWhatIsMissing()
    {
        const Folder folder;
        const WindowDriver app({"example:varyings"});
        app.drop(app.viewport(), {folder.write("one.obj", "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")});
        VERIFY_CONTAINS(app.visible<QFrame>("import")->accessibleName(), "gone.mtl");
        QVERIFY(app.document().state().sources().isEmpty());
    }

    void anImageDroppedOnASamplerIsDrawnAndFollowedOnceLinked()
    {
        const Folder folder;
        const auto paintFile = [&](Qt::GlobalColor color) {
            QImage image(4, 2, QImage::Format_RGB32);
            image.fill(color);
            return image.save(folder.path("a.png"));
        };
        const WindowDriver app(
            {folder.write("a.frag", "uniform sampler2D unused, s;" + flatShader("texture2D(s, vec2(0.5)).rgb"))});
        QVERIFY(paintFile(Qt::green));
        app.drop(app.visible<UniformRow>("s"), {folder.path("a.png")});
        QTRY_COMPARE(app.shown(), QColor(Qt::green));
        app.clickRow("a");
        app.click("Linked");
        QVERIFY(paintFile(Qt::blue));
        QTRY_COMPARE(app.shown(), QColor(Qt::blue));
        QCOMPARE(app.document().state().sources(), {folder.path("a.frag")});
    }
};

SHADERSCOPE_TEST(SceneEditingTest);
#include "SceneEditingTest.moc"
