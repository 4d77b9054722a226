#include "Harness.h"
#include "Painter.h"
#include "Sessions.h"

#include <QBuffer>

using namespace shaderscope;
using namespace shaderscope::test;

class TextureTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    Painted sample(const Texture& texture, const QString& call, int webgl = 2, const QString& sampler = "sampler2D")
    {
        Session session =
            coveredBy(webgl == 2 ? es3Fragment(fill("uniform highp %1 s; void main() { color = %2; }", sampler, call))
                                 : fill("uniform sampler2D s; void main() { gl_FragColor = %1; }", call));
        session.canvas.webgl = webgl;
        session.textures = {texture};
        firstDraw(session).textures = {{3, texture.name}};
        firstDraw(session).uniforms = {{"s", Numbers{3}}};
        return m_painter.paint(session);
    }

    static Texture row(const Numbers& levels)
    {
        return {.name = "t",
                .format = TextureFormat::Luminance,
                .width = int(levels.size()),
                .data = blobOf(DataType::UnsignedByte, levels),
                .sampler = {MinFilter::Nearest, MagFilter::Nearest}};
    }

private slots:
    void anImageUploadsTopRowFirstUnlessFlipped()
    {
        QImage image(1, 2, QImage::Format_ARGB32);
        image.setPixel(0, 0, qRgba(255, 0, 0, 255));
        image.setPixel(0, 1, qRgba(0, 0, 200, 51));
        QBuffer png;
        image.save(&png, "png");
        Texture texture{
            .name = "t", .images = {{Blob(png.data())}}, .sampler = {MinFilter::Nearest, MagFilter::Nearest}};
        QCOMPARE(sample(texture, "texture(s, vec2(.5, .25))").at(), "255 0 0 255");
        texture.flipY = true;
        QCOMPARE(sample(texture, "texture(s, vec2(.5, .25))").at(), "0 0 200 51");
        texture.premultiplyAlpha = true;
        QCOMPARE(sample(texture, "texture(s, vec2(.5, .25))").at(), "0 0 40 51");
    }

    void theDataMayHoldTheMipLevels()
    {
        Texture texture = row({1, 2, 3, 4, 50, 60, 70});
        texture.width = 4;
        texture.levels = 3;
        texture.sampler.minFilter = MinFilter::NearestMipmapNearest;
        QCOMPARE(sample(texture, "textureLod(s, vec2(.9), 1.)").at(), "60 60 60 255");
        QCOMPARE(sample(texture, "textureLod(s, vec2(.9), 9.)").at(), "70 70 70 255");
        texture.levels = 2;
        QCOMPARE(sample(texture, "textureLod(s, vec2(.9), 9.)").at(), "60 60 60 255");
        QCOMPARE(sample(texture, "texture2D(s, vec2(.9))", 1).at(), "0 0 0 255");
        texture.levels = 4;
        VERIFY_CONTAINS(decodeTexels(texture).error(), "3 mip levels, not 4");
    }

    void integersAreReadWholeByTheirOwnSampler()
    {
        Texture texture = row({0});
        texture.format = TextureFormat::R32ui;
        texture.type = DataType::UnsignedInt;
        texture.data = blobOf(texture.type, {4000000051.0});
        const QString call = "vec4(texture(s, vec2(0)).r - 4000000000u) / 255.";
        QCOMPARE(sample(texture, call, 2, "usampler2D").at(), "51 51 51 51");
        VERIFY_CONTAINS(sample(texture, "texture(s, vec2(0))").findings.value(0).message, "a texture of R32UI");
        texture.sampler.magFilter = MagFilter::Linear;
        VERIFY_CONTAINS(sample(texture, call, 2, "usampler2D").findings.value(0).message, "NEAREST");
    }

    void filtersWrapsAndMipmapsChooseTheTexel()
    {
        Texture texture = row({0, 40, 80, 200});
        const QString past = "texture(s, vec2(1.375, .5))";
        QCOMPARE(sample(texture, past).at(), "40 40 40 255");
        texture.sampler.wrapS = Wrap::MirroredRepeat;
        QCOMPARE(sample(texture, past).at(), "80 80 80 255");
        texture.sampler.wrapS = Wrap::ClampToEdge;
        QCOMPARE(sample(texture, past).at(), "200 200 200 255");
        texture.sampler = {MinFilter::NearestMipmapNearest, MagFilter::Linear};
        texture.mipmaps = true;
        QCOMPARE(sample(texture, "texture(s, vec2(.5, .5))").at(), "60 60 60 255");
        QCOMPARE(sample(texture, "textureLod(s, vec2(.5), 2.)").at(), "80 80 80 255");
    }

    void anIncompleteTextureSamplesOpaqueBlackAndSaysWhy()
    {
        Texture noMipmaps = row({9, 9});
        noMipmaps.sampler = {};
        Texture tooShort = row({9, 9});
        tooShort.height = 2;
        Texture damaged = row({});
        damaged.images = {{Blob("no image")}};
        for (const Texture& texture : {noMipmaps, tooShort, damaged, row({9, 9, 9})}) {
            const Painted painted = sample(texture, "texture2D(s, vec2(.5))", 1);
            QCOMPARE(painted.at(), "0 0 0 255");
            QCOMPARE(painted.ids(), "texture-incomplete");
        }
        QCOMPARE(sample(row({9, 9, 9}), "texture(s, vec2(.5))").at(), "9 9 9 255");
    }

    void cubesAndVolumesKeepTheOrderOfTheirLayers()
    {
        Texture texture = row({10, 20, 30, 40, 50, 60});
        texture.width = 1;
        texture.depth = 6;
        texture.kind = TextureKind::Cube;
        QCOMPARE(sample(texture, "texture(s, vec3(0, -1, 0))", 2, "samplerCube").at(), "40 40 40 255");
        texture.kind = TextureKind::Array;
        QCOMPARE(sample(texture, "texture(s, vec3(0, 0, 4))", 2, "sampler2DArray").at(), "50 50 50 255");
    }
};

SHADERSCOPE_TEST(TextureTest);
#include "TextureTest.moc"
