#include "Cells.h"
#include "Examples.h"
#include "Feeding.h"
#include "Harness.h"
#include "Layouts.h"
#include "Objects.h"
#include "Painter.h"
#include "Sessions.h"

#include <QBuffer>

using namespace shaderscope;
using namespace shaderscope::test;

class EditsTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    QImage picture(const Session& session)
    {
        const Painted painted = m_painter.paint(session, 1);
        return painted.findings.isEmpty() ? painted.image : QImage();
    }

private slots:
    void renamingInterleavingAndSplittingKeepEveryExamplesPicture()
    {
        for (const QString& name : exampleNames()) {
            Session session = openExample(name).value();
            const QImage before = picture(session);
            QVERIFY(!before.isNull());
            for (const ObjectKind kind :
                 {ObjectKind::Programs, ObjectKind::VertexArrays, ObjectKind::Buffers, ObjectKind::Textures}) {
                for (int index = 0; index < objectNames(session, kind).size(); ++index)
                    QVERIFY(renameObject(session, {kind, index}, fill("object %1", index)));
            }
            QVERIFY2(picture(session) == before, qPrintable(name));
            for (const auto rearrange : {interleave, split, interleave}) {
                for (const VertexArray& array : QList(session.vertexArrays))
                    QVERIFY(array.attributes.isEmpty() || rearrange(session, array.name));
                QVERIFY2(picture(session) == before, qPrintable(name));
            }
        }
    }

    void interleavingAlignsMixedTypesAndDropsTheOldBuffers()
    {
        Session session = openExample("byte-colors").value();
        QVERIFY(interleave(session, "rectangle"));
        QCOMPARE(session.buffers.size(), 1);
        QCOMPARE(session.buffers[0].data.size(), 6 * (8 + 4));
        const CellLayout layout = layoutOf(session.buffers[0], session.vertexArrays[0], nullptr, 4);
        QCOMPARE(layout.columns.size(), 6);
        QCOMPARE(layout.read(session.buffers[0].data, 6 + 1), -100);
        QCOMPARE(layout.read(session.buffers[0].data, 6 + 3), 200);
    }

    void repackingSavesBytesAndRefusesWhatWouldNotFit()
    {
        Session session = openExample("color-cube").value();
        const QImage before = picture(session);
        const Repacking done = repack(session, "cube", 1).value();
        QCOMPARE(done.bytesBefore, 24 * 24);
        QCOMPARE(done.bytesAfter, 24 * 16);
        QVERIFY(done.largestError <= 0.5 / 255 + 1e-7);
        const QColor front = picture(session).pixelColor(170, 170);
        QVERIFY(front.green() > 0 && std::abs(front.green() - before.pixelColor(170, 170).green()) <= 1);
        Session pixels = openExample("varyings").value();
        VERIFY_CONTAINS(repack(pixels, "triangle", 0).error(), "holds -100");
    }

    void convertingABufferKeepsThePictureOrIsRefused()
    {
        Session session = openExample("textured-cube").value();
        const QImage before = picture(session);
        QVERIFY(interleave(session, "cube") && convertBuffer(session, "vertices", DataType::Short) &&
                convertBuffer(session, "indices", DataType::UnsignedInt));
        QCOMPARE(named(session.buffers, "vertices")->data.size(), 24 * 5 * 2);
        QCOMPARE(picture(session), before);
        Session mixed = openExample("byte-colors").value();
        QVERIFY(interleave(mixed, "rectangle"));
        VERIFY_CONTAINS(convertBuffer(mixed, "vertices", DataType::HalfFloat).error(), "several types");
    }

    void attributesThatLieInBlocksEndWhereTheNextBegins()
    {
        Session session = openExample("two-models").value();
        session.buffers[1].data =
            Blob(session.buffers[1].data.bytes() + blobOf(DataType::Float, {0, 9, 0, 9, 0, 0, -9, 0, 0}).bytes());
        firstAttribute(session).buffer = "colors";
        firstAttribute(session).offset = 48;
        QCOMPARE(repack(session, "triangle", 1).value().bytesAfter, 3 * (12 + 4));
    }

    void aNameMustBeFreeAndNotEmpty()
    {
        Session session = openExample("two-models").value();
        QVERIFY(!renameObject(session, {ObjectKind::Buffers, 0}, "colors"));
        QVERIFY(!renameObject(session, {ObjectKind::Buffers, 0}, ""));
        duplicateObject(session, {ObjectKind::Buffers, 0});
        QCOMPARE(objectNames(session, ObjectKind::Buffers), QStringList({"positions", "positions2", "colors"}));
    }

    void cellsGrowTheBytesAndRefuseWhatDoesNotFit()
    {
        const CellLayout layout = CellLayout::of(DataType::UnsignedByte, 3);
        QCOMPARE(withCells(Blob("abc"), layout, 1, {1, 2, 3, 4}, 2).value().bytes(), QByteArray("a\1\2\0\3\4", 6));
        QCOMPARE(withCells({}, layout, 0, {0, 0, 0, 0, 256}).error(),
                 "Row 1, column 1: 256 does not fit UNSIGNED_BYTE, which holds whole numbers from 0 to 255.");
    }

    void aSecondSamplerGetsAUnitOfItsOwn()
    {
        Session session = coveredBy(
            es3Fragment("uniform sampler2D a, b; void main() { color = texture(a, vec2(0)) + texture(b, vec2(0)); }"));
        const ProgramPtr program = SceneBuilder().build(session)->programs["program"];
        for (const glsl::Variable& sampler : program->uniforms) {
            QCOMPARE(unfedInputs(session, firstDraw(session), *program).value(0).name, sampler.name);
            feedSampler(session, 0, *program, sampler, "for " + sampler.name);
        }
        QVERIFY(unfedInputs(session, firstDraw(session), *program).isEmpty());
        QCOMPARE(textureOf(firstDraw(session), program->uniforms[0]), "for a");
        QCOMPARE(textureOf(firstDraw(session), program->uniforms[1]), "for b");
    }

    void cubeFacesAreOrderedByTheirNames()
    {
        QBuffer png;
        QImage(1, 1, QImage::Format_Mono).save(&png, "png");
        for (const char* names :
             {"sky_posx negx posy negy posz negz", "px nx py ny pz nz", "right left top bottom front back"}) {
            QList<Image> faces;
            for (const QString& name : QString(names).split(' '))
                faces.append({Blob(png.data()), "/up/" + name + ".png"});
            QList<Image> sorted = faces;
            std::ranges::sort(sorted, {}, &Image::file);
            QVERIFY(textureFrom(sorted).value().images == faces);
        }
    }
};

SHADERSCOPE_TEST(EditsTest);
#include "EditsTest.moc"
