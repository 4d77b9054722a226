#include "Harness.h"
#include "UniformRow.h"
#include "WindowDriver.h"

#include <QClipboard>

using namespace shaderscope;
using namespace shaderscope::test;

class BuildFromNothingTest : public QObject {
    Q_OBJECT

    /// The six faces of a cube as a page would list them. `rest` gives what follows each corner.
    static QString cubeArray(bool withCorners, const std::function<QString(int, int)>& rest)
    {
        const QStringList faces{"-1,-1,1 1,-1,1 1,1,1 -1,1,1", "1,-1,-1 -1,-1,-1 -1,1,-1 1,1,-1",
                                "-1,1,1 1,1,1 1,1,-1 -1,1,-1", "-1,-1,-1 1,-1,-1 1,-1,1 -1,-1,1",
                                "1,-1,1 1,-1,-1 1,1,-1 1,1,1", "-1,-1,-1 -1,-1,1 -1,1,1 -1,1,-1"};
        QString text = "const data = new Float32Array([\n";
        for (int face = 0; face < 6; ++face) {
            text += fill("  // Face %1\n", face);
            for (int corner = 0; corner < 4; ++corner)
                text += (withCorners ? faces[face].section(' ', corner, corner) + ", " : QString()) +
                        rest(face, corner) + '\n';
        }
        return text + "]);";
    }

    static void paste(const WindowDriver& app, const QString& text)
    {
        QApplication::clipboard()->setText(text);
        app.click("Paste");
    }

    static void add(const WindowDriver& app, const QString& what) { choose(app.find<QMenu>("addMenu"), what); }

    static void writeShaders(const WindowDriver& app, const QString& vertex, const QString& fragment)
    {
        add(app, "Program");
        for (const QString& source : {fragment, vertex}) {
            app.activate();
            app.editor()->setFocus();
            app.press("Ctrl+A");
            app.type(source);
            app.press("Ctrl+Tab");
        }
    }

    /// Starts an empty session that looks like the example's page, and leaves its draw selected.
    static void startScene(const WindowDriver& app, const QString& vertex, const QString& fragment, const QString& gray)
    {
        app.press("Ctrl+2");
        app.find<QAction>("newEmpty")->trigger();
        choose(app.find<QMenu>("canvasMenu"), "Antialiasing");
        choose(app.find<QMenu>("canvasMenu"), "256 × 256");
        writeShaders(app, vertex, fragment);
        add(app, "Clear");
        for (const char* channel : {"color.0", "color.1", "color.2"})
            enter(app.field(channel), gray);
        add(app, "Draw");
    }

    static void addIndices(const WindowDriver& app, const QString& type)
    {
        add(app, "Buffer");
        app.pick("Element type", type);
        QString cells;
        for (int first = 0; first < 24; first += 4)
            cells += fill("%1\t%2\t%3\n%1\t%3\t%4\n", first, first + 1, first + 2, first + 3);
        paste(app, cells);
        app.activate();
        app.find<QAction>("renameObject")->trigger();
        app.type("indices\n");
        QTRY_VERIFY(named(app.document().session().buffers, "indices"));
        app.clickRow("array");
        app.pick("indexBuffer", "indices");
        app.clickRow("draw");
        app.pick("indexType", type);
        enter(app.field("count"), "36");
        app.click("depth.enabled");
    }

    static void addTransform(const WindowDriver& app, const QString& uniform, const QString& operation,
                             const QList<std::pair<int, QString>>& numbers)
    {
        app.raise("uniformsDock");
        const auto* row = app.visible<UniformRow>(uniform);
        choose(row->findChild<QToolButton*>("source")->menu(), "Transform stack");
        choose(app.visible<QToolButton>("addTransform", row)->menu(), operation);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QList<NumberField*> fields = row->findChildren<NumberField*>();
        fields.removeIf([&](const NumberField* field) { return !field->accessibleName().startsWith(operation); });
        for (const auto& [index, text] : numbers)
            enter(fields[index], text);
    }

    /// At 2 seconds, beside the example at the same size; then all of it is undone.
    static void compareWithExample(const WindowDriver& app, const QString& name)
    {
        const auto pictureOf = [](const WindowDriver& driver) {
            driver.window->preview().playback().setPlaying(false);
            driver.window->preview().playback().seek(2);
            QTest::qWait(300);
            return driver.viewport()->picture();
        };
        const WindowDriver example({"example:" + name});
        choose(example.find<QMenu>("canvasMenu"), "256 × 256");
        QTRY_COMPARE(pictureOf(example).size(), QSize(256, 256));
        QVERIFY(example.viewport()->picture().pixel(128, 128) != example.viewport()->picture().pixel(0, 0));
        QTRY_COMPARE(pictureOf(app), pictureOf(example));
        QVERIFY(app.window->preview().findings().isEmpty());
        app.document().undoStack().setIndex(0);
        QVERIFY(app.document().session() == Session());
    }

private slots:
    void colorCube()
    {
        const WindowDriver app({"example:varyings"});
        startScene(app,
                   "attribute vec3 aPosition, aColor; uniform mat4 uView, uLens; varying vec3 v; void main() { "
                   "gl_Position = uLens * uView * vec4(aPosition, 1); v = aColor; }",
                   "precision mediump float; varying vec3 v; void main() { gl_FragColor = vec4(v, 1); }", "0");
        add(app, "Buffer");
        const QStringList colors{"0, 0.8, 0,", "0.6, 0.9, 0,", "1, 1, 0,",
                                 "1, 0.5, 0,", "0.9, 0, 0.2,", "0.6, 0, 0.6,"};
        paste(app, cubeArray(true, [&](int face, int) { return colors[face]; }));
        app.raise("attributesDock");
        for (const auto& [input, offset] : {std::pair("aPosition", "0"), {"aColor", "12"}}) {
            const auto* card = app.visible<QFrame>(input);
            app.click("Set by Hand");
            enter(app.field("stride", card), "24");
            enter(app.field("offset", card), offset);
        }
        QCOMPARE(app.visible<QLabel>("calls", app.visible<QFrame>("aColor"))->text(),
                 "gl.vertexAttribPointer(1, 3, gl.FLOAT, false, 24, 12);");
        addIndices(app, "UNSIGNED_BYTE");
        app.click("cull.enabled");
        addTransform(app, "uView", "lookAt", {{0, "4"}, {1, "4"}, {2, "8"}});
        addTransform(app, "uLens", "perspective", {{0, "30"}});
        compareWithExample(app, "color-cube");
    }

    void aPastedSolidIsOfferedItsCountAndTheDepthTest()
    {
        const WindowDriver app({"example:varyings"});
        startScene(
            app,
            "attribute vec3 aPosition; uniform mat4 uView; void main() { gl_Position = uView * vec4(aPosition, 1); }",
            "void main() { gl_FragColor = vec4(1); }", "0");
        add(app, "Buffer");
        paste(app, cubeArray(true, [](int, int) { return QString(); }));
        app.raise("attributesDock");
        app.click("Set by Hand");
        app.click("Draw Them All");
        app.click("Turn It On");
        const Draw* draw = drawAt(app.document().session(), 1);
        QCOMPARE(draw->count, 24);
        QVERIFY(draw->depth.enabled);
        QTRY_VERIFY(!app.find<QFrame>("feed"));
    }

    void texturedCube()
    {
        const WindowDriver app({"example:varyings"});
        startScene(app,
                   "attribute vec3 aPosition; attribute vec2 aTexCoord; uniform mat4 uProjection, uModel; varying vec2 "
                   "v; void main() { gl_Position = uProjection * uModel * vec4(aPosition, 1); v = aTexCoord; }",
                   "precision highp float; uniform sampler2D uSampler; varying vec2 v; void main() { gl_FragColor = "
                   "texture2D(uSampler, v); }",
                   "1");
        app.click("Give It a Buffer");
        QApplication::clipboard()->setText(cubeArray(true, [](int, int) { return QString(); }));
        QTRY_COMPARE(QApplication::focusWidget(), app.visible<QWidget>("bufferCells"));
        app.press("Ctrl+V");
        app.click("Give It a Buffer");
        paste(app, cubeArray(false, [](int, int corner) {
                  return QStringList{"0, 0,", "1, 0,", "1, 1,", "0, 1,"}[corner];
              }));
        addIndices(app, "UNSIGNED_SHORT");
        app.pick("depth.func", "LEQUAL");

        const Folder folder;
        QImage board(256, 256, QImage::Format_RGB32);
        for (int i = 0; i < 256 * 256; ++i)
            board.setPixel(i % 256, i / 256,
                           qRgb(i % 256 / 32 * 32, i / 256 / 32 * 32, (i % 256 / 32 + i / 256 / 32) % 2 ? 224 : 64));
        QVERIFY(board.save(folder.path("board.png")));
        const Answers answers({folder.path("board.png")});
        app.click("Image…");
        app.clickRow("board");
        app.pick("sampler.minFilter", "LINEAR_MIPMAP_NEAREST");

        addTransform(app, "uProjection", "perspective", {{2, "1"}, {3, "10000"}});
        addTransform(app, "uModel", "translate", {{2, "-6"}});
        addTransform(app, "uModel", "rotate", {{2, "1"}, {3, "0"}});
        const auto* model = app.visible<UniformRow>("uModel");
        const auto isRotate = [](const QWidget* widget) { return widget->property("text") == "rotate"; };
        choose(static_cast<QToolButton*>(awaitVisible(*model, "rotate", isRotate))->menu(), "Change with Time");
        enter(app.field("rotate angle each second"), "9");
        compareWithExample(app, "textured-cube");
    }
};

SHADERSCOPE_TEST(BuildFromNothingTest);
#include "BuildFromNothingTest.moc"
