#include "Model.h"
#include "GeometryValues.h"
#include "Harness.h"
#include "ModelProcess.h"
#include "Painter.h"
#include "Program.h"
#include "Sessions.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace shaderscope;
using namespace shaderscope::test;

namespace {

const QByteArray squareObj = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
const QByteArray squareFace = "f 1/1 2/2 3/3 4/4\n";

QByteArray redOverBluePng()
{
    QImage image(16, 16, QImage::Format_RGB32);
    for (int i = 0; i < 256; ++i)
        image.setPixel(i % 16, i / 16, i < 128 ? 0xFFFF0000 : 0xFF0000FF);
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

/// A square from (0, 0) to (1, 1) in one mesh, with the image's top row at its top.
QByteArray squareGltf(const QByteArray& node, const QByteArray& imageUri)
{
    const Blob data = blobOf(DataType::Float, {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0});
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [)" + node + R"(],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}], "textures": [{"source": 0}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": 80}], "images": [{"uri": ")" +
           imageUri + R"("}], "buffers": [{"byteLength": 80, "uri": "data:application/octet-stream;base64,)" +
           data.bytes().toBase64() + "\"}]}";
}

QByteArray asciiPly(int vertices, int faces, const QByteArray& body)
{
    return "ply\nformat ascii 1.0\nelement vertex " + QByteArray::number(vertices) +
           "\nproperty float x\nproperty float y\nproperty float z\n"
           "property uchar red\nproperty uchar green\nproperty uchar blue\n" +
           (faces ? "element face " + QByteArray::number(faces) + "\nproperty list uchar int vertex_indices\n"
                  : QByteArray()) +
           "end_header\n" + body;
}

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

    Painter m_painter;
    Folder m_folder;

    Opened open(const QString& name, const QByteArray& bytes)
    {
        return openSources({m_folder.write(name, bytes)}).value();
    }

    /// Which of r, g and b are lit above and below the middle of the picture.
    QString hues(const Session& session)
    {
        const Painted painted = m_painter.paint(session);
        QString lit = painted.ids();
        for (const int y : {380, 220}) {
            const QStringList channels = painted.at(400, y).split(' ');
            for (int i = 0; i < 3; ++i)
                lit += channels.value(i).toInt() > 70 ? "rgb"[i] : '-';
        }
        return lit;
    }

private slots:
    void eachMaterialIsOneDrawAndNothingIsLinked()
    {
        m_folder.write("two.mtl", "newmtl glass\nKd 0 0 1\nd 0.5\nnewmtl paint\nKd 1 0.2 0\n");
        Opened opened = open("Two.OBJ", "mtllib two.mtl\n" + squareObj +
                                            "o a\nusemtl glass\nf 1 2 3\no b\nusemtl paint\nf 1 3 4\no c\nf 1 2 4\n");
        QCOMPARE(opened.session.title, "Two.OBJ");
        QVERIFY(opened.files.isEmpty() && opened.sessionFile.isEmpty() && opened.notes.isEmpty());
        QCOMPARE(opened.session.steps.size(), 3);
        const Draw& paint = *drawAt(opened.session, 1);
        QCOMPARE(paint.name, "paint");
        QCOMPARE(paint.count, 6);
        QCOMPARE(std::get<Numbers>(named(paint.uniforms, "u_baseColor")->source), Numbers({1, 0.2, 0, 1}));
        QVERIFY(!paint.blend.enabled && drawAt(opened.session, 2)->blend.enabled);
        QVERIFY(readSession(writeSession(opened.session), {}).value().session == opened.session);
    }

    void aTextureIsFoundAndUpright_data()
    {
        QTest::addColumn<QByteArray>("reference");
        for (const char* name : {"Maps/My Wood.png", "maps\\my wood.PNG", "C:\\Users\\me\\Maps\\My Wood.png",
                                 "Maps/My%20Wood.png", "My Wood.png"})
            QTest::newRow(name) << QByteArray(name);
    }

    void aTextureIsFoundAndUpright()
    {
        QFETCH(QByteArray, reference);
        QDir(m_folder.path()).mkdir("Maps");
        m_folder.write("Maps/My Wood.png", redOverBluePng());
        m_folder.write("Maps/Wood Work.mtl", "newmtl wood\nKd 0 0 0\nmap_Kd " + reference);
        const Opened opened = open("wood.obj", "mtllib maps\\wood work.mtl\nusemtl wood\n" + squareObj + squareFace);
        QVERIFY(opened.notes.isEmpty());
        QCOMPARE(hues(opened.session), "r----b");
        QVERIFY(opened.session.textures.first().images.first().file.isEmpty());
    }

    void nodesPlaceTheirMeshesAndTheCameraFollows()
    {
        const Opened opened =
            open("nodes.gltf",
                 squareGltf(R"({"translation": [100, 0, 7], "children": [1]}, {"scale": [4, 6, 1], "mesh": 0})",
                            "data:image/png;base64," + redOverBluePng().toBase64()));
        QCOMPARE(opened.session.camera.target, Vector3({102, 3, 7}));
        QCOMPARE(hues(opened.session), "r----b");
    }

    void aMirroredMeshKeepsItsFrontAndFitsTheUnitCube()
    {
        const QString path = m_folder.write("mirror.gltf", squareGltf(R"({"scale": [-8, 4, 1], "mesh": 0})", "a.png"));
        const Geometry geometry = readModelGeometry(path).value();
        QCOMPARE(geometry.array.name, "mirror");
        const QList<glm::dvec3> at = cornerValues(geometry, "position");
        QCOMPARE(at.size(), 6);
        QVERIFY(glm::cross(at[1] - at[0], at[2] - at[0]).z > 0);
        for (const glm::dvec3& corner : at)
            QVERIFY(glm::abs(corner) == glm::dvec3(1, 0.5, 0));
    }

    void madeNormalsAreSmoothOverABendAndSplitAtAnEdge()
    {
        // Two faces of a roof that meet along the y axis, each falling by `drop` over a width of 1.
        const auto ridgeNormal = [&](const QByteArray& drop) {
            const QByteArray obj = "v 0 0 0\nv 0 1 0\nv 1 0 -" + drop + "\nv -1 0 -" + drop + "\nf 1 3 2\nf 1 2 4\n";
            return cornerValues(readModelGeometry(m_folder.write("roof.obj", obj)).value(), "normal").first();
        };
        QVERIFY(glm::distance(ridgeNormal("0.1"), glm::dvec3(0, 0, 1)) < 1e-6);
        QVERIFY(glm::distance(ridgeNormal("0.75"), glm::dvec3(0.6, 0, 0.8)) < 1e-6);
    }

    void cornersOfAnObjShareTheirVertices()
    {
        constexpr int quads = 2000;
        QByteArray obj;
        for (int i = 0; i <= quads; ++i)
            obj += fill("v %1 0 0\nv %1 1 0\n", i).toLatin1();
        for (int i = 1; i < 2 * quads; i += 2)
            obj += fill("f %1 %2 %3 %4\n", i, i + 2, i + 3, i + 1).toLatin1();
        const Session session = open("strip.obj", obj).session;
        QCOMPARE(named(session.buffers, "positions")->data.size(), 2 * (quads + 1) * 12);
        QCOMPARE(drawAt(session, 1)->count, 6 * quads);
    }

    void zeroNormalsInAnStlAreMade()
    {
        const QString path = m_folder.write("zero.stl", "solid s\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\n"
                                                        "vertex 0 1 0\nvertex 0 0 1\nendloop\nendfacet\nendsolid s\n");
        QVERIFY(cornerValues(readModelGeometry(path).value(), "normal") == QList<glm::dvec3>(3, glm::dvec3(1, 0, 0)));
    }

    void pointsAndLinesAreDrawn()
    {
        const Opened cloud = open("cloud.ply", asciiPly(3, 0, "4 5 5 255 0 0\n5 5 5 0 255 51\n6 5 5 255 0 0\n"));
        QCOMPARE(m_painter.paint(cloud.session).at(400, 300), "0 255 51 255");
        Opened wire = open("wire.obj", squareObj + "l 1 2 3 4\n");
        QCOMPARE(drawAt(wire.session, 1)->mode, Mode::Lines);
        QCOMPARE(drawAt(wire.session, 1)->count, 6);
    }

    void missingFilesAreNamedAndTheRestOpens()
    {
        m_folder.write("lost.mtl", "newmtl a\nKd 0 1 0\nmap_Kd gone.png\nnewmtl b\nmap_Kd lost.mtl\n");
        const Opened opened = open("holes.obj", "mtllib absent.mtl\nmtllib lost.mtl\n" + squareObj + "usemtl a\n" +
                                                    squareFace + "usemtl b\nf 1 1 1\n");
        QCOMPARE(opened.notes.size(), 3);
        VERIFY_CONTAINS(opened.notes[0].message, "\"absent.mtl\" is missing");
        VERIFY_CONTAINS(opened.notes[1].message, "\"gone.png\" is missing");
        VERIFY_CONTAINS(opened.notes[2].message, "no image");
        QCOMPARE(hues(opened.session), "-g--g-");
    }

    void theCommandsPrintTheNotes()
    {
        m_folder.write("bare.obj", "mtllib absent.mtl\n" + squareObj + squareFace);
        for (const QString command :
             {"render bare.obj -o a.png", "check bare.obj", "convert bare.obj -o a.shaderscope"}) {
            const Ran ran = runProgram(command.split(' '), m_folder.path());
            QCOMPARE(ran.status, 0);
            VERIFY_CONTAINS(ran.err, "bare.obj: note: The material file \"absent.mtl\"");
        }
        const Ran ran = runProgram({"check", "--json", "bare.obj"}, m_folder.path());
        QCOMPARE(QJsonDocument::fromJson(ran.out.toUtf8())["findings"][0]["id"].toString(), "input-unavailable");
    }

    void aModelIsNeverHalfOfAPairOfShaders()
    {
        QCOMPARE(groupSources({m_folder.write("a.vert", ""), m_folder.write("a.obj", squareObj)}).size(), 2);
    }

    void whatCannotBeOpenedSaysWhy()
    {
        const auto refusal = [](const QString& path) {
            const Result<Opened> opened = openModel(path);
            return opened ? QString() : opened.error();
        };
        VERIFY_CONTAINS(refusal(m_folder.path("none.glb")), "no such file");
        VERIFY_CONTAINS(refusal(m_folder.write("text.glb", "not a model")), "Cannot open");
        VERIFY_CONTAINS(refusal(m_folder.write("empty.obj", "# nothing but a comment\n")), "no triangles");
        for (const QByteArray face : {"3 0 0 9\n", "4 0 0 0 9\n"})
            VERIFY_CONTAINS(refusal(m_folder.write("bad.ply", asciiPly(1, 1, "0 0 0 0 0 0\n" + face))),
                            "names a vertex");
    }
};

SHADERSCOPE_TEST(ModelTest);
#include "ModelTest.moc"
