#include "Harness.h"
#include "HeapSize.h"
#include "Sessions.h"
#include "WindowDriver.h"

#include <QDockWidget>
#include <QScrollBar>
#include <QTableView>

using namespace shaderscope;
using namespace shaderscope::test;

class MemoryTest : public QObject {
    Q_OBJECT

    /// Its buffer and its texture each take 4 × side² bytes.
    static Session sceneOfSide(int side)
    {
        Session session = coveredBy(es3Fragment("uniform sampler2D image; void main() { color = texture(image, "
                                                "gl_FragCoord.xy / 16.0); }"));
        const qsizetype bytes = qsizetype(4) * side * side;
        session.buffers[0].data = Blob(session.buffers[0].data.bytes().leftJustified(bytes, 0));
        session.textures = {{.name = "image", .width = side, .height = side, .data = Blob(QByteArray(bytes, 'x'))}};
        firstDraw(session).count = side * side / 64;
        firstDraw(session).textures = {{0, "image"}};
        return session;
    }

    /// It has a draw, since a driver keeps what its last one read.
    static Session sceneWithoutData()
    {
        Session session = coveredBy(es3Fragment("void main() { color = vec4(1); }"));
        session.buffers.clear();
        session.vertexArrays[0].attributes.clear();
        session.programs[0].vertex.source =
            es3Vertex("void main() { gl_Position = vec4(gl_VertexID / 2, gl_VertexID % 2, 0, 1); }");
        return session;
    }

    /// The scene is built, and the render thread has had time for what the panels ask of it.
    static void letItWork(const WindowDriver& app)
    {
        Preview& preview = app.window->preview();
        QTRY_VERIFY_WITH_TIMEOUT(preview.scene() && preview.scene()->session == app.document().session(), 60'000);
        for (int round = 0; round < 3; ++round) {
            QTest::qWait(50);
            bool answered = false;
            preview.renderThread().inspect(app.window.get(), [&](gl::Lab&) { return [&] { answered = true; }; });
            QTRY_VERIFY_WITH_TIMEOUT(answered, 60'000);
        }
    }

private slots:
    void panelsLetGoOfWhatTheSessionNoLongerHas_data()
    {
        QTest::addColumn<QString>("panels");
        QTest::addColumn<bool>("areHidden");
        QTest::newRow("hidden") << "buffer attributes texture vertices geometry pixel trace calls state properties"
                                << true;
        QTest::newRow("buffer in view") << "buffer" << false;
        QTest::newRow("texture in view") << "texture" << false;
    }

    void panelsLetGoOfWhatTheSessionNoLongerHas()
    {
        QFETCH(const QString, panels);
        QFETCH(const bool, areHidden);
        const WindowDriver app(QStringList{"example:hello-triangle"});
        const auto visit = [&](int side) {
            app.document().edit("Fill", [&](Session& session) { session = sceneOfSide(side); });
            app.clickRow("draw");
            for (const QString& panel : panels.split(' ')) {
                app.raise(panel + "Dock");
                if (panel == "pixel")
                    QTest::mouseClick(app.viewport(), Qt::LeftButton);
                letItWork(app);
                app.find<QDockWidget>(panel + "Dock")->setHidden(areHidden);
            }
            app.document().edit("Empty", [](Session& session) { session = sceneWithoutData(); });
            app.document().undoStack().clear();
            letItWork(app);
        };
        visit(16);
        const double before = heapMebibytes();
        visit(2560); // 25 MiB each.
        QVERIFY2(QTest::qWaitFor([&] { return heapMebibytes() < before + 12; }),
                 qPrintable(fill("%1 MiB stay", heapMebibytes() - before)));
    }

    void aPanelThatIsHiddenRightAfterAnEditLetsGoToo()
    {
        const WindowDriver app(QStringList{"example:hello-triangle"});
        const auto visit = [&](int side) {
            app.document().reset({sceneOfSide(side)});
            app.raise("textureDock");
            letItWork(app);
            app.document().reset({sceneOfSide(16)});
            app.find<QDockWidget>("textureDock")->hide();
            letItWork(app);
        };
        visit(16);
        const double before = heapMebibytes();
        visit(2560);
        QVERIFY(QTest::qWaitFor([&] { return heapMebibytes() < before + 12; }));
    }

    void theEarlierTextsOfAVeryLongShaderAreNotKept()
    {
        SceneBuilder builder;
        builder.build(sceneWithoutData());
        const double before = heapMebibytes();
        for (int version = 0; version < 12; ++version) {
            Session session = sceneWithoutData();
            session.programs[0].fragment.source += "//" + QString((1 << 20) + version, 'x');
            builder.build(session);
        }
        QVERIFY2(heapMebibytes() < before + 24, qPrintable(fill("%1 MiB stay", heapMebibytes() - before)));
    }

    void aTableKeepsItsPlaceThroughAnEditWhileItIsHidden()
    {
        const WindowDriver app(QStringList{"example:hello-triangle"});
        app.document().reset({sceneOfSide(256)});
        for (const auto& [dock, name] : {std::pair("verticesDock", "vertexTable"), {"bufferDock", "bufferCells"}}) {
            app.raise(dock);
            const auto* table = app.visible<QTableView>(name);
            QTRY_VERIFY(table->verticalScrollBar()->maximum() > 500);
            table->verticalScrollBar()->setValue(500);
            const int top = table->rowAt(0);
            app.raise("attributesDock");
            QVERIFY(!table->isVisible());
            app.document().edit("Shorten", [](Session& session) { firstDraw(session).count -= 3; });
            app.raise(dock);
            letItWork(app);
            QCOMPARE(table->rowAt(0), top);
        }
    }
};

SHADERSCOPE_TEST(MemoryTest);
#include "MemoryTest.moc"
