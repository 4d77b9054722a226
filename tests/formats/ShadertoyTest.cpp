#include "Harness.h"
#include "Open.h"
#include "Painter.h"
#include "Sessions.h"
#include "StockMedia.h"
#include "Toys.h"

#include <QDir>
#include <QTest>

using namespace shaderscope;
using namespace shaderscope::test;

class ShadertoyTest : public QObject {
    Q_OBJECT

    Painter m_painter;
    Folder m_folder;

    Session opened(const QByteArray& bytes, const QString& name = "toy.json")
    {
        Session session = openSources({m_folder.write(name, bytes)}).value().session;
        session.canvas.width = 32;
        session.canvas.height = 16;
        return session;
    }

    Painted drawn(const QString& color, const QJsonArray& inputs = {}, const FrameInputs& moment = {})
    {
        return m_painter.paint(opened(jsonOf(toyOf({toyPass("image", imageCode(color), inputs)}))), moment);
    }

private slots:
    void everyFormOfExportDrawsTheSame()
    {
        const QJsonObject toy = countingToy();
        for (const QByteArray& bytes : {jsonOf(toy), apiForm(toy), QJsonDocument(QJsonArray{toy}).toJson(),
                                        "\xef\xbb\xbf" + jsonOf({{"shaders", QJsonArray{toy}}})}) {
            const Session session = opened(bytes);
            m_painter.paint(session);
            QCOMPARE(m_painter.paint(session, FrameInputs{.frame = 1}).at(), "2 4 77 255");
            VERIFY_CONTAINS(session.credit, "by author, https://www.shadertoy.com/view/abc123");
            QCOMPARE(named(session.programs, "Buffer B")->fragment.source, imageCode("at(iChannel0) * 2."));
            QCOMPARE(readSession(writeSession(session), {})->session, session);
        }
    }

    void anAccountsExportAsksWhichShader()
    {
        const QString path = m_folder.write(
            "all.json",
            jsonOf({{"shaders", QJsonArray{countingToy(), toyOf({toyPass("image", imageCode("1"))}, "xyz789")}}}));
        VERIFY_CONTAINS(openSources({path}).error(), "2  xyz789  Toy <xyz789>");
        QCOMPARE(openSources({path + "#xyz789"})->session.programs.size(), 1);
        QCOMPARE(openSources({path + "#1"})->session.programs.size(), 3);
    }

    void whatIsNoShaderIsRefusedWithTheReason()
    {
        VERIFY_CONTAINS(openSources({m_folder.write("a.json", R"({"Error": "Shader not found"})")}).error(),
                        "Shader not found");
        VERIFY_CONTAINS(openSources({m_folder.write("a.json", jsonOf(countingToy()).chopped(9))}).error(), "damaged");
        VERIFY_CONTAINS(openSources({m_folder.write("a.json", jsonOf(toyOf({toyPass("common", "")})))}).error(),
                        "no image pass");
    }

    void theBuiltInUniformsAreFed()
    {
        FrameInputs moment{.time = 3,
                           .timeDelta = 0.02,
                           .frame = 9,
                           .date = QDateTime({2020, 2, 5}, {0, 1, 1}),
                           .drag = {1, 2, -3, -4}};
        const auto bytes = [&](const QString& three, const QJsonArray& inputs = {}) {
            return drawn("vec3(" + three + ") / 255., 0", inputs, moment).at();
        };
        QCOMPARE(bytes("iResolution"), "32 16 1 255");
        QCOMPARE(bytes("iTime, iTimeDelta * 100., iFrameRate"), "3 2 50 255");
        QCOMPARE(bytes("iFrame, iSampleRate / 441., HW_PERFORMANCE"), "9 100 1 255");
        QCOMPARE(bytes("iMouse.y, -iMouse.zw"), "2 3 4 255");
        QCOMPARE(bytes("iDate.yzw"), "1 5 61 255");
        const QJsonArray noise{toyInput(2, "texture", "", "/media/a/0a405623.png")};
        QCOMPARE(bytes("iChannelResolution[2].x, iChannelResolution[1].x, iChannelTime[2]", noise), "64 0 0 255");
        QCOMPARE(bytes("iCh2.size.x, iCh2.loaded, textureSize(iCh2.sampler, 0).y", noise), "64 1 64 255");
    }

    void errorsHaveTheAuthorsTabAndLine()
    {
        Session session = opened(jsonOf(countingToy()));
        session.includes[0].code.source += "\nfloat f() { return q; }";
        const Findings findings = m_painter.check(session);
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0].place, (SourcePlace{3, 20, 1, "Common"}));
        QCOMPARE(drawn("q").findings.value(0).place, (SourcePlace{2, 12, 1}));
    }

    void aCubeMapPassIsReadInTheDirectionsThatItWasGiven()
    {
        const QJsonObject cube =
            toyPass("cubemap", "void mainCubemap(out vec4 c, vec2 p, vec3 o, vec3 d) { c = vec4(d, iResolution.x); }");
        const QString check = "void mainImage(out vec4 c, vec2 p) { vec3 d = normalize(sin(p.x * vec3(1, 2.3, 3.1) + "
                              "p.y)); vec4 t = texture(iChannel0, d);\n"
                              "c = vec4(distance(t.xyz, d) < 0.01, t.w == 1024., 0, 1); }";
        const QImage image =
            m_painter
                .paint(opened(jsonOf(
                    toyOf({toyPass("image", check, {toyInput(0, "cubemap", "4dX3Rr", "/media/previz/cubemap00.png")}),
                           cube}))))
                .image;
        QImage yellow = image;
        yellow.fill(Qt::yellow);
        QCOMPARE(image, yellow);
    }

    void aRealFileBesideTheExportTakesTheStandInsPlace()
    {
        const auto input = [](bool flipped) {
            return QJsonArray{toyInput(0, "texture", "", "/media/a/8de3a392ff.png", flipped)};
        };
        const Painted standIn = drawn("iChannelResolution[0].x / 2048., texture(iChannel0, p).a, 0, 1", input(true));
        QCOMPARE(standIn.at(), "64 255 0 255");
        QCOMPARE(standIn.ids(), "input-unavailable");
        QImage image(1, 2, QImage::Format_RGB32);
        image.fill(Qt::blue);
        image.setPixelColor(0, 0, Qt::red);
        QVERIFY(QDir().mkpath(m_folder.path("media/a")) && image.save(m_folder.path("media/a/8de3a392ff.png")));
        const Painted real = drawn("texture(iChannel0, vec2(0.1))", input(true));
        QCOMPARE(real.at() + real.ids(), "0 0 255 255");
        QCOMPARE(drawn("texture(iChannel0, vec2(0.1))", input(false)).at(), "255 0 0 255");
    }

    void standInsHaveTheirMediumsSizeAndNoiseItsProperties()
    {
        for (const StockMedium& medium : stockMedia()) {
            const Texels texels = decodeTexels(standInFor(medium, medium.hash)).value();
            QCOMPARE(QSize(texels.width, texels.height), QSize(medium.width, medium.height));
            QVERIFY2(QSet(texels.bytes.cbegin(), texels.bytes.cend()).size() > 3, medium.title);
        }
        const Texels noise = decodeTexels(standInFor(stockMediumOf("f735bee5", TextureKind::Flat), "f735bee5")).value();
        double sum = 0;
        for (int i = 0; i < 256 * 256; ++i) {
            sum += noise.at(i % 256, i / 256, 0)[0];
            QCOMPARE(noise.at(i % 256, i / 256, 0)[0], noise.at((i + 37) % 256, (i / 256 + 17) % 256, 0)[1]);
        }
        QVERIFY(std::abs(sum / (256 * 256) - 127.5) < 1.5);
    }

    void soundIsKeptAndReadsAsSilence()
    {
        const QString code =
            imageCode("texture(iChannel0, vec2(0.3, 0.25)).r, texture(iChannel0, vec2(0.3, 0.75)).r, 0, 1");
        const Session session =
            opened(jsonOf(toyOf({toyPass("image", code, {toyInput(0, "music", "", "/media/a/1.mp3")}),
                                 toyPass("sound", "vec2 mainSound")})));
        const Painted painted = m_painter.paint(session);
        QCOMPARE(painted.at(), "0 128 0 255");
        QCOMPARE(painted.ids(), "input-unavailable input-unavailable");
        QCOMPARE(readSession(writeSession(session), {})->session.programs.last().fragment.source, "vec2 mainSound");
    }

    void loneShadersOfOtherHabitsDraw()
    {
        QCOMPARE(m_painter.paint(opened(imageCode("iResolution / 255., 0").toUtf8(), "toy.glsl")).at(), "32 16 1 255");
        const FrameInputs pointing{.mouse = {8, 12}};
        const QByteArray sandbox =
            "uniform vec2 mouse; varying vec2 surfacePosition;\n" + flatShader("mouse, surfacePosition.x");
        QCOMPARE(m_painter.paint(opened(sandbox, "a.frag"), pointing).at(31, 0), "64 191 247 255");

        QImage image(5, 3, QImage::Format_RGB32);
        image.fill(QColor(0, 0, 99));
        QVERIFY(image.save(m_folder.path("my photo.png")));
        const QByteArray reading =
            "\nuniform vec2 u_tex0Resolution;\n" + flatShader("u_tex0Resolution / 255.0, texture2D(u_tex0, vec2(0)).b");
        QCOMPARE(m_painter.paint(opened("uniform sampler2D u_tex0; // my photo.png" + reading, "a.frag")).at(),
                 "5 3 99 255");
        const QString plain = m_folder.write("b.frag", "uniform sampler2D u_tex0;" + reading);
        QCOMPARE(m_painter.paint(openSources({plain, m_folder.path("my photo.png")})->session).at(), "5 3 99 255");
        QCOMPARE(m_painter.paint(openSources({plain})->session).ids(), "input-unavailable");
    }
};

SHADERSCOPE_TEST(ShadertoyTest);
#include "ShadertoyTest.moc"
