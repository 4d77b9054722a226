// Pages in a real Chromium: the session must draw what the browser drew, and say what is wrong with a broken one.
#include "Examples.h"
#include "Harness.h"
#include "Page.h"
#include "PageCapture.h"
#include "Pages.h"
#include "Painter.h"
#include "PngFile.h"
#include "Program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace shaderscope;
using namespace shaderscope::test;

class CapturedFramesTest : public QObject {
    Q_OBJECT

    Painter m_painter;
    Folder m_folder;

    /// As it comes back from a file.
    static Captured captured(const CaptureRequest& request)
    {
        Result<Captured> result = capturePage(request, [](double) { return true; });
        if (!result)
            qFatal("%s", qPrintable(result.error()));
        result->session = readSession(writeSession(result->session), {}).value().session;
        return *result;
    }

    QImage pictureOf(const Session& session)
    {
        return m_painter.inspect(session, [](const Subject& subject) { return subject.paint(); });
    }

private slots:
    void initTestCase()
    {
        QImage image(2, 2, QImage::Format_ARGB32);
        image.fill(qRgba(200, 100, 50, 128));
        image.setPixel(0, 0, qRgb(10, 20, 30));
        QVERIFY(writePng(m_folder.path("the image.png"), image));
        m_folder.write("color.mjs", "export const color = '0.2, 0.4, 0.6, 1';");
        QCOMPARE(QProcess::execute("ffmpeg", {"-loglevel", "error", "-f", "lavfi", "-i", "color=white:32x32:d=2",
                                              m_folder.path("film.webm")}),
                 0);
    }

    void theTutorialsMatchTheirReferences()
    {
        for (const QString name :
             {"hello-triangle", "varyings", "byte-colors", "color-cube", "textured-cube", "two-models"}) {
            const Session session = captured({QFINDTESTDATA("../pages/" + name + ".html")}).session;
            QVERIFY2(agreement(pictureOf(session), QImage(QFINDTESTDATA("../references/" + name + ".png"))) > 0.99,
                     qPrintable(name));
            QCOMPARE(summaryOf(m_painter.check(session), Severity::Warning), "");
        }
    }

    void aFrameComesWithAllThatItNeeds_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("color"); // At the bottom left.
        const auto row = [](const char* name, const QByteArray& script, const char* color) {
            QTest::newRow(name) << (script.contains("start") ? script : "const gl = start(32, 32);" + script) << color;
        };
        const QByteArray reading = "cover(gl, 'uniform sampler2D s;', 'texture2D(s, uv).rgb, 1'); plainTexture(gl);";
        const QByteArray taking =
            "gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source); draw(gl);";
        const QByteArray loading =
            "const source = new Image(); source.src = 'the image.png?v=2'; source.onload = () => {" + taking + "};";
        row("an image that loads later", reading + loading, "10 20 30 255");
        row("flipped and premultiplied",
            reading +
                "gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, 1); gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);" +
                loading,
            "100 50 25 255");
        row("a 2D canvas",
            reading +
                "const source = document.createElement('canvas'), c = source.getContext('2d'); c.fillStyle = "
                "'#123456'; c.fillRect(0, 0, 99, 99);" +
                taking,
            "18 52 86 255");
        row("a video",
            reading +
                "const source = Object.assign(document.createElement('video'), {src: 'film.webm', muted: true, loop: "
                "true}); source.play().then(() => eachFrame(() => {" +
                taking + "}));",
            "255 255 255 255");
        row("a module", "import('./color.mjs').then(({color}) => { cover(gl, '', color); draw(gl); });",
            "51 102 153 255");
        row("padded rows and a part", reading + R"js(
            gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB, 2, 2, 0, gl.RGB, gl.UNSIGNED_BYTE, new Uint8Array([1,2,3, 0,99,0, 7,7, 0,0,99, 99,0,0]));
            gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 1, 1, gl.RGB, gl.UNSIGNED_BYTE, new Uint8Array([40, 50, 60])); draw(gl);)js",
            "40 50 60 255");
        row("packed texels",
            reading + "gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB, 1, 1, 0, gl.RGB, gl.UNSIGNED_SHORT_5_6_5, new "
                      "Uint16Array([0xF81F])); draw(gl);",
            "255 0 255 255");
        row("gray floats",
            reading + "gl.getExtension('OES_texture_float'); gl.texImage2D(gl.TEXTURE_2D, 0, gl.LUMINANCE, 2, 1, 0, "
                      "gl.LUMINANCE, gl.FLOAT, new Float32Array([0.2, 1])); draw(gl);",
            "51 51 51 255");
        row("a cube map",
            R"js(cover(gl, 'uniform samplerCube s;', 'textureCube(s, vec3(uv * 9. - 4.5, 1))'); plainTexture(gl, gl.TEXTURE_CUBE_MAP);
            for (let i = 5; i >= 0; i--) gl.texImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X + i, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array([40 * i, 9, 9, 255]));
            gl.useProgram(cover(gl, 'uniform samplerCube s;', 'textureCube(s, vec3(uv * 9. - vec2(3, 6), 1))')); draw(gl);)js",
            "120 9 9 255");
        row("a buffer and a texture that change between draws", reading + R"js(
            const fill = (r) => gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB, 1, 1, 0, gl.RGB, gl.UNSIGNED_BYTE, new Uint8Array([r, 0, 0]));
            fill(70); draw(gl); gl.bufferSubData(gl.ARRAY_BUFFER, 0, new Float32Array([0, 0])); fill(200); draw(gl);)js",
            "70 0 0 255");
        row("a texture from an earlier frame",
            R"js(const {texture} = target(gl); cover(gl, '', '1, 0.4, uv.x * 0., 1'); draw(gl);
            gl.bindFramebuffer(gl.FRAMEBUFFER, null); cover(gl, 'uniform sampler2D s;', 'texture2D(s, uv).bgra'); draw(gl); eachFrame(() => draw(gl));)js",
            "0 102 255 255");
        row("a target that starts with texels",
            R"js(const {texture} = target(gl); gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 32, 32, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4096).fill(51));
            cover(gl, '', '0.2, 0, 0, 1'); gl.enable(gl.BLEND); gl.blendFunc(gl.ONE, gl.ONE); draw(gl);
            gl.bindFramebuffer(gl.FRAMEBUFFER, null); cover(gl, 'uniform sampler2D s;', 'texture2D(s, uv)'); draw(gl);)js",
            "102 51 51 255");
        row("targets in turn",
            R"js(const pair = [target(gl), target(gl)]; cover(gl, 'uniform sampler2D s;', 'texture2D(s, uv).rgb + 0.2, 1'); let turns = 0;
            eachFrame(() => { if (turns++ < 2) { gl.bindFramebuffer(gl.FRAMEBUFFER, pair[0].framebuffer); gl.bindTexture(gl.TEXTURE_2D, pair[1].texture); draw(gl);
              gl.bindFramebuffer(gl.FRAMEBUFFER, null); gl.bindTexture(gl.TEXTURE_2D, pair.reverse()[1].texture); draw(gl); } });)js",
            "153 153 153 255");
        row("a canvas that is preserved",
            R"js(const gl = start(32, 32, {preserveDrawingBuffer: true}); cover(gl, '', '0.2, 0, 0, 1'); gl.enable(gl.BLEND); gl.blendFunc(gl.ONE, gl.ONE);
            let turns = 0; eachFrame(() => turns++ < 2 && draw(gl));)js",
            "102 0 0 255");
        row("a canvas outside the document",
            R"js(const gl = start(32, 32); gl.canvas.remove(); cover(gl, '', '0.2, 0, 0, 1'); gl.enable(gl.BLEND); gl.blendFunc(gl.ONE, gl.ONE);
            let turns = 0; eachFrame(() => turns++ < 2 && draw(gl));)js",
            "102 0 0 255");
        row("an element of an array", R"js(const p = cover(gl, 'uniform vec2 a[3];', 'a[0].y, a[2], 1');
            gl.uniform2fv(gl.getUniformLocation(p, 'a'), [0, 0.2]); gl.uniform2f(gl.getUniformLocation(p, 'a[2]'), '0.4', true); draw(gl);)js",
            "51 102 255 255");
        row("a query that fails",
            "const p = cover(gl, 'uniform vec4 c;', 'c'), c = gl.getUniformLocation(p, 'c'); gl.getParameter(1); "
            "gl.uniform4f(c, 1, 0, 0, 1); draw(gl); if (!gl.getError()) throw 'lost';",
            "255 0 0 255");
        row("a part of a plain array, and a toJSON",
            "const gl = start2(), p = cover(gl, 'uniform vec4 c;', 'c'); Array.prototype.toJSON = () => 0; "
            "gl.uniform4fv(gl.getUniformLocation(p, 'c'), [0, 1, 0, 1, 1, 0, 0, 1], 4, 4); draw(gl);",
            "255 0 0 255");
        row("colors switched off, and a pack buffer",
            "const gl = start2(); cover(gl, '', '1'); draw(gl); gl.drawBuffers([gl.NONE]); cover(gl, '', '0'); "
            "draw(gl); gl.bindBuffer(gl.PIXEL_PACK_BUFFER, gl.createBuffer());",
            "255 255 255 255");
        row("a draw long after a clear",
            "gl.clear(gl.COLOR_BUFFER_BIT); setTimeout(() => { cover(gl, '', '1'); draw(gl); }, 800);",
            "255 255 255 255");
        row("stencil and scissor",
            R"js(const gl = start(32, 32, {stencil: true}); gl.enable(gl.SCISSOR_TEST); gl.scissor(0, 0, 9, 9); gl.clearStencil(3); gl.clear(gl.STENCIL_BUFFER_BIT);
            gl.disable(gl.SCISSOR_TEST); gl.enable(gl.STENCIL_TEST); gl.stencilFunc(gl.EQUAL, 3, -1); cover(gl, '', '0, 1, 0, 1'); draw(gl);)js",
            "0 255 0 255");
        row("extensions",
            R"js(const arrays = gl.getExtension('OES_vertex_array_object'), many = gl.getExtension('ANGLE_instanced_arrays'), array = arrays.createVertexArrayOES();
            arrays.bindVertexArrayOES(array); cover(gl, '', '0.2, 0, 0, 1'); arrays.bindVertexArrayOES(null); gl.disableVertexAttribArray(0); arrays.bindVertexArrayOES(array);
            gl.enable(gl.BLEND); gl.blendFunc(gl.ONE, gl.ONE); many.drawArraysInstancedANGLE(gl.TRIANGLES, 0, 3, 3);)js",
            "153 0 0 255");
        row("WebGL 2", R"js(const gl = start2(), p = useShaders(gl, `#version 300 es
              in int shade; flat out int s; void main() { s = shade; gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`, `#version 300 es
              precision highp float; uniform highp sampler2DArray layers; uniform Block { vec4 v; }; uniform mat3x2 m; flat in int s; out vec4 c;
              void main() { c = vec4(v.y + m[1].x, texture(layers, vec3(0, 0, 1)).r, float(s) / 255., 1); }`);
            upload(gl, gl.ARRAY_BUFFER, new Int16Array([77, 77, 77])); gl.vertexAttribIPointer(0, 1, gl.SHORT, 0, 0); gl.enableVertexAttribArray(0);
            gl.bindBufferBase(gl.UNIFORM_BUFFER, 2, gl.createBuffer()); gl.bufferData(gl.UNIFORM_BUFFER, new Float32Array([9, 9, 0.2, 9, 9, 9]), gl.STATIC_DRAW, 1, 4); gl.uniformBlockBinding(p, 0, 2);
            gl.uniformMatrix3x2fv(gl.getUniformLocation(p, 'm'), true, [0, 0.2, 0, 0, 0, 0]);
            gl.bindTexture(gl.TEXTURE_2D_ARRAY, gl.createTexture()); gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.R8, 1, 1, 2);
            gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, 0, 1, 1, 1, 1, gl.RED, gl.UNSIGNED_BYTE, new Uint8Array([5, 66]), 1); draw(gl);)js",
            "102 66 77 255");
        const QByteArray levels =
            R"js(plainTexture(gl); gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST_MIPMAP_NEAREST);
            const fill = (level, side, value) => gl.texImage2D(gl.TEXTURE_2D, level, gl.RGBA, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4 * side * side).fill(value));
            cover(gl, 'uniform sampler2D s;', 'texture2D(s, uv * 16.).rgb, 1');)js";
        row("mip levels of its own", levels + "fill(2, 1, 30); fill(1, 2, 20); fill(0, 4, 10); draw(gl);",
            "20 20 20 255");
        row("a part of the mip levels",
            "const gl = start2();" + levels +
                "fill(0, 16, 10); fill(1, 8, 20); gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, 1); draw(gl);",
            "20 20 20 255");
        row("one level under a mipmap filter",
            "const gl = start2();" + levels +
                "gl.texStorage2D(gl.TEXTURE_2D, 1, gl.R8, 4, 4); gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 4, 4, "
                "gl.RED, gl.UNSIGNED_BYTE, Uint8Array.from({length: 16}, (_, i) => i == 15 ? 200 : 0)); cover(gl, "
                "'uniform sampler2D s;', 'texture2D(s, uv * 16. + .125).rgb, 1'); draw(gl);",
            "200 0 0 255");
        row("mip levels that are incomplete",
            "const gl = start2();" + levels + "fill(0, 4, 10); fill(1, 2, 20); draw(gl);", "0 0 0 255");
        row("a texture of integers",
            R"js(const gl = start2(); plainTexture(gl); cover3(gl, 'uniform highp isampler2D s;', 'vec3(texture(s, uv).rgb + 1000) / 255., 1');
            gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB16I, 1, 1, 0, gl.RGB_INTEGER, gl.SHORT, new Int16Array([-990, -980, -970])); draw(gl);)js",
            "10 20 30 255");
        row("multi-draw, where it is offered",
            R"js(cover(gl, '', '1'); const many = gl.getExtension('WEBGL_multi_draw');
            many ? many.multiDrawArraysWEBGL(gl.TRIANGLES, [0], 0, [3], 0, 1) : draw(gl);)js",
            "255 255 255 255");
        row("a blit",
            R"js(const gl = start2(), {framebuffer} = target(gl); cover(gl, '', 'step(0.5, uv), 0.2, 1'); draw(gl); gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
            gl.blitFramebuffer(0, 0, 32, 32, 32, 0, 0, 32, gl.COLOR_BUFFER_BIT, gl.NEAREST);)js",
            "255 0 51 255");
    }

    void aFrameComesWithAllThatItNeeds()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, color);
        const Captured page = captured({writePage(m_folder, script)});
        QCOMPARE(m_painter.paint(page.session).at(1, 1), color);
        QVERIFY(agreement(pictureOf(page.session), page.picture) >= 0.99);
        QCOMPARE(page.session.remarks.value(0).message, "");
    }

    void whatNoSessionCouldMakeIsReadFromTheBrowser_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* words, const QByteArray& script) {
            QTest::newRow(words)
                << R"js(const gl = start2(), to = gl.FRAMEBUFFER, color = gl.COLOR_ATTACHMENT0, texture = gl.createTexture();
                const show = (sampler, color) => { gl.bindFramebuffer(to, null); cover3(gl, `uniform highp ${sampler} s; uniform float t;`, color + ', 1. + t');
                    eachFrame((time) => { gl.uniform1f(gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), 't'), time); draw(gl); }); };
                const paint = () => { gl.clearColor(0.2, 0.4, 0.6, 1); gl.clear(gl.COLOR_BUFFER_BIT); };)js" +
                       script
                << words;
        };
        row("a mip level as a target",
            R"js(gl.bindTexture(gl.TEXTURE_CUBE_MAP, texture); gl.getExtension('EXT_color_buffer_float'); gl.texStorage2D(gl.TEXTURE_CUBE_MAP, 2, gl.RG16F, 8, 8);
            gl.bindFramebuffer(to, gl.createFramebuffer()); gl.framebufferTexture2D(to, color, gl.TEXTURE_CUBE_MAP_NEGATIVE_Y, texture, 1); paint();
            show('samplerCube', 'textureLod(s, vec3(0, -1, 0), 5.).rg, 0.6');)js");
        row("integers as a target",
            R"js(const kept = plainTexture(gl); gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RG16UI, 2, 2); gl.bindFramebuffer(to, gl.createFramebuffer());
            gl.framebufferTexture2D(to, color, gl.TEXTURE_2D, kept, 0); gl.clearBufferuiv(gl.COLOR, 0, [5100, 10200, 0, 0]);
            show('usampler2D', 'vec2(texture(s, uv)) / 25500., 0.6');)js");
        row("both fills and draws to",
            R"js(gl.bindTexture(gl.TEXTURE_2D_ARRAY, texture); gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.RGBA8, 1, 1, 2);
            gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, 0, 0, 1, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array([51, 0, 0, 0]));
            gl.bindFramebuffer(to, gl.createFramebuffer()); gl.framebufferTextureLayer(to, color, texture, 0, 1); paint();
            show('sampler2DArray', 'texture(s, vec3(0)).r, texture(s, vec3(1)).gb');)js");
        row("copyTexImage2D with the canvas", "plainTexture(gl); paint(); gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGB, "
                                              "0, 0, 4, 4, 0); show('sampler2D', 'texture(s, uv).rgb');");
        row("a target",
            R"js(const {texture: shown} = target(gl), ids = plainTexture(gl); gl.texStorage2D(gl.TEXTURE_2D, 1, gl.R8UI, 32, 32);
            gl.framebufferTexture2D(to, color + 1, gl.TEXTURE_2D, ids, 0); gl.drawBuffers([color, color + 1]); gl.clearBufferfv(gl.COLOR, 0, [0.2, 0.4, 0.6, 1]);
            const copy = plainTexture(gl); gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 0, 0, 32, 32, 0); show('sampler2D', 'texture(s, uv).rgb');)js");
        row("texImage2D from a buffer",
            R"js(plainTexture(gl); upload(gl, gl.PIXEL_UNPACK_BUFFER, new Uint8Array([124, 170, 203, 255]));
            gl.texImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, 0); show('sampler2D', 'round(texture(s, uv).rgb * 5.) / 5.');)js");
    }

    void whatNoSessionCouldMakeIsReadFromTheBrowser()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, words);
        const Captured page = captured({.page = writePage(m_folder, script), .record = 1});
        QCOMPARE(m_painter.paint(page.session).at(1, 1), "51 102 153 255");
        QCOMPARE(page.session.remarks.size(), 1);
        VERIFY_CONTAINS(page.session.remarks[0].message, words);
        VERIFY_CONTAINS(page.summary, "recorded");
        const Captured exported = captured({m_folder.write("export.html", pageOf(page.session).value())});
        QCOMPARE(exported.picture.pixelColor(1, 1), QColor(51, 102, 153));
    }

    void aTextureThatChangedAfterItWasReadIsNamed()
    {
        const Session session =
            captured(
                {writePage(
                    m_folder,
                    R"js(const gl = start(32, 32); plainTexture(gl); cover(gl, 'uniform sampler2D s;', 'texture2D(s, uv) + 0.2');
            for (const turn of [0, 1]) { gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGB, 0, 0, 32, 32, 0); draw(gl); })js")})
                .session;
        VERIFY_CONTAINS(session.remarks.value(1).message, "a draw read it earlier");
    }

    void aBrokenPageGetsItsFirstCause_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* from, const char* to, const char* finding, const char* words) {
            QTest::newRow(*to ? to : from) << QByteArray(from) << QByteArray(to) << finding << words;
        };
        row("\"aPosition\", 3)", "\"aPosition\", 3, {stride: 3})", "attribute-layout kit.js:31",
            "stride of aPosition is 3");
        row("TRIANGLES, 36", "TRIANGLES, 72", "index-range page.html:43", "'index buffer' holds 72");
        row("upload(gl, gl.ARRAY_BUFFER, new Float32Array(cubeCorners.flat(2)));", "",
            "attribute-without-buffer kit.js:31", "aPosition");
        row("point(gl, program, \"aPosition\", 3);", "", "attribute-disabled page.html:43", "aPosition");
        row("aPosition, 1.0)", "aPosition)", "compile ", "constructor");
        row("varying vec2 vTexCoord;\nvoid main() {\n  gl_FragColor = texture2D(uSampler, vTexCoord",
            "varying vec2 other; void main() { gl_FragColor = texture2D(uSampler, other", "link ", "other");
        row("gl.generateMipmap(gl.TEXTURE_2D);", "", "texture-incomplete page.html:43", "no mipmaps");
        row("gl.texImage2D(", "void (", "texture-incomplete page.html:43", "given no image");
        row("\"uModel\"", "\"uModle\"", "zero-matrix kit.js:35", "nearest name is \"uModel\"");
        row("\"uSampler\"", "\"uSamplr\"", "name-not-found page.html:36", "nearest name is \"uSampler\"");
        row("\"uProjection\"", "\"uprojection\"", "zero-matrix kit.js:35", "nearest name is \"uProjection\"");
        row("\"aPosition\", 3)", "\"aPositon\", 3)", "attribute-disabled kit.js:29", "nearest name is \"aPosition\"");
        row("translation(0, 0, -6)", "translation(0, 0)", "nan-output ", "NaN");
        row("gl.uniform1i(", "gl.uniform1f(", "page-error page.html:36", "refused uniform1f");
        row("gl.enable(gl.DEPTH_TEST);", "gl.enableVertexAttribArray(5);", "page-error page.html:43",
            "no buffer is bound");
        row("gl.depthFunc", "gl.depthFun", "page-error page.html:40", "gl.depthFun is not a function");
        row("const seconds = 4;", "const seconds = ;", "page-error page.html:7", "SyntaxError");
        row("UNSIGNED_SHORT, 0);", "UNSIGNED_SHORT, 0); gl.canvas.width = 720;", "all-masked page.html:43",
            "canvas size set");
        row("gl.TRIANGLES", "gl.TRIANGLE", "page-error page.html:43", "undefined for a constant");
        row("\"aPosition\", 3)", "\"aPosition\", 3, {type: 7})", "page-error kit.js:31", "refused vertexAttribPointer");
        row("new Uint16Array(cubeIndices)", "cubeIndices", "page-error kit.js:25", "plain array");
        row("start(720, 480)", "document.createElement('canvas').getContext('WebGL')", "page-error ", "The names are");
        row("texture2D(uSampler, vTexCoord)", "vec4(1, 0, 0, 0)", "same-as-background page.html:43", "an alpha of 0");
        row("kit.js", "kid.js", "page-file-missing ", "kid.js");
        row("kit.js", "kid.js", "nothing-to-draw ", "does not get kid.js");
        row("gl.depthFunc(gl.LEQUAL)", "gl.enable(gl.SAMPLE_COVERAGE)", "unsupported-call ", "SAMPLE_COVERAGE");
    }

    void aBrokenPageGetsItsFirstCause()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, finding);
        QFETCH(QString, words);
        m_folder.write("kit.js", tutorialFile("kit.js"));
        const Session session =
            captured({m_folder.write("page.html", tutorialFile("textured-cube.html").replace(from, to))}).session;
        const Findings findings = m_painter.check(session);
        QStringList said;
        for (const Finding& each : findings)
            said << fill("%1 %2 %3", each.id, scriptOf(each, session), each.message);
        QVERIFY2(!said.filter(finding).filter(words).isEmpty(), qPrintable(said.join('\n')));
        QVERIFY(said.filter("nearest name").size() <= 1);
        QVERIFY(std::ranges::count(findings, Severity::Error, &Finding::severity) <=
                (finding.startsWith("compile") ? 3 : 1));
    }

    void aShaderThatFailedIsKeptThoughThePageGaveUp()
    {
        const Session session =
            captured({writePage(m_folder, R"js(const gl = start(32, 32), shader = gl.createShader(gl.FRAGMENT_SHADER);
            gl.shaderSource(shader, "void main() { nope; }"); gl.compileShader(shader); gl.deleteShader(shader); alert("failed");)js")})
                .session;
        VERIFY_CONTAINS(m_painter.check(session).value(0).message, "'nope'");
    }

    void aPageThatWorksWithoutColorsOnItsCanvasGetsNoWarning()
    {
        for (const QByteArray script :
             {"cover(gl, '', '0, 0, 0, uv.x'); draw(gl);", "target(gl); cover(gl, '', '1'); draw(gl); gl.readPixels(0, "
                                                           "0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));"}) {
            const Findings findings =
                m_painter.check(captured({writePage(m_folder, "const gl = start(32, 32);" + script)}).session);
            QCOMPARE(summaryOf(findings, Severity::Warning), "");
            QVERIFY(!findings.isEmpty());
        }
    }

    void uniformsAreRecordedWhereNothingElseChanges()
    {
        const QByteArray start = "const gl = start(32, 32), p = cover(gl, 'uniform vec3 t;', 't / 1e9 + 0.5, 1'), t = "
                                 "gl.getUniformLocation(p, 't');"
                                 "const first = Date.now(); eachFrame((time) => { gl.uniform3f(t, time, "
                                 "performance.now(), new Date() - first);";
        const Captured turning =
            captured({.page = writePage(
                          m_folder, start + "upload(gl, gl.ELEMENT_ARRAY_BUFFER, new Uint8Array(3)); draw(gl); });"),
                      .record = 2});
        const auto series = std::get<Series>(drawAt(turning.session, 0)->uniforms[0].source);
        QCOMPARE(series.fps, 60);
        QCOMPARE(series.frames.size(), 120);
        for (int clock = 0; clock < 3; ++clock)
            QVERIFY(std::abs(series.frames[61][clock] - series.frames[1][clock] - 1000) <= 1);
        const Captured ending = captured(
            {.page = writePage(m_folder, start + "draw(gl); if (Date.now() > first + 2500) throw Error('late'); });"),
             .record = 4});
        QCOMPARE(std::get<Series>(drawAt(ending.session, 0)->uniforms[0].source).fps, 60);
        QCOMPARE(ending.session.remarks.value(0).message, "Error: late");
        const Captured waving = captured(
            {.page = writePage(
                 m_folder, start + "gl.bufferSubData(gl.ARRAY_BUFFER, 0, new Float32Array([-time])); draw(gl); });"),
             .record = 2});
        VERIFY_CONTAINS(waving.summary, "one frame");
        QVERIFY(std::holds_alternative<Numbers>(drawAt(waving.session, 0)->uniforms[0].source));
    }

    void aMomentAndACanvasCanBeChosen()
    {
        const QString page = writePage(
            m_folder,
            R"js(const paint = (gl, color) => { cover(gl, '', color); draw(gl); }, unused = start(99, 99), small = start(16, 16), large = start(32, 32);
            paint(small, '0, 0, 1, 1'); paint(large, '1, 0, 0, 1'); setTimeout(() => paint(large, '0, 1, 0, 1'), 1500);)js");
        QCOMPARE(m_painter.paint(captured({page}).session).at(), "255 0 0 255");
        QCOMPARE(m_painter.paint(captured({.page = page, .wait = 1.6}).session).at(), "0 255 0 255");
        QCOMPARE(m_painter.paint(captured({.page = page, .canvas = 1}).session).at(), "0 0 255 255");
    }

    void anExportedExampleComesBackWithItsPictureAndVertices()
    {
        const auto numbersOf = [&](const QString& name, const QString& time) {
            Numbers numbers;
            const Ran ran = runProgram({"vertices", name, "--json", "--time", time}, m_folder.path());
            for (const auto& vertex : QJsonDocument::fromJson(ran.out.toUtf8())["vertices"].toArray()) {
                for (const QVariant& number :
                     vertex.toObject()["outputs"].toObject()["gl_Position"].toVariant().toList())
                    numbers << number.toDouble();
            }
            return numbers;
        };
        m_folder.write("frame.html", "<iframe src='export.html?time=2'></iframe>");
        for (const QString& name : exampleNames()) {
            Session original = openExample(name).value();
            original.canvas.fill = false;
            m_folder.write("export.html", pageOf(original).value());
            const Session session = captured({m_folder.path("frame.html")}).session;
            QVERIFY2(agreement(m_painter.paint(session).image, m_painter.paint(original, 2).image) > 0.999,
                     qPrintable(name));
            m_folder.write("back.shaderscope", writeSession(session));
            const Numbers before = numbersOf("example:" + name, "2");
            QVERIFY(!before.isEmpty());
            QVERIFY2(std::ranges::equal(before, numbersOf("back.shaderscope", "0"),
                                        [](double a, double b) { return std::abs(a - b) < 1e-4; }),
                     qPrintable(name));
        }
    }
};

SHADERSCOPE_TEST(CapturedFramesTest);
#include "CapturedFramesTest.moc"
