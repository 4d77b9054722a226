#include "Examples.h"
#include "Harness.h"
#include "Painter.h"
#include "Pipeline.h"
#include "Sessions.h"

using namespace shaderscope;
using namespace shaderscope::test;

namespace {

/// The parts of an example that a case damages.
struct Parts {
    Session& session;
    Draw& draw = firstDraw(session);
    Clear& clear = std::get<Clear>(session.steps[0]);
    Attribute& first = session.vertexArrays[0].attributes.first();
    Attribute& last = session.vertexArrays[0].attributes.last();
    QString& vertex = session.programs[0].vertex.source;
    QString& fragment = session.programs[0].fragment.source;
};

using Damage = std::function<void(Parts)>;

Session damaged(const QString& example, const Damage& damage)
{
    Session session = openExample(example).value();
    damage({session});
    return session;
}

Session withBlock(int floats)
{
    Session session = coveredBy(es3Fragment(
        "uniform Light { vec3 tint; float power; vec2 place; }; void main() { color = vec4(tint * power, 1); }"));
    session.buffers.append({"light", DataType::Float, blobOf(DataType::Float, Numbers(floats, 1))});
    firstDraw(session).uniformBlocks = {{"Light", "light"}};
    return session;
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    /// It is the only error or warning, and says these words.
    Finding expect(const Session& session, const QString& what, const QString& words)
    {
        const Findings findings = m_painter.check(session);
        [&] {
            QCOMPARE(summaryOf(findings, what.startsWith("note") ? Severity::Note : Severity::Warning), what);
            VERIFY_CONTAINS(findings.value(0).message, words);
        }();
        return findings.value(0);
    }

    void expectMended(const Session& broken, const Session& right, const QString& what, const QString& words)
    {
        const Finding finding = expect(broken, what, words);
        QVERIFY2(finding.fix, qPrintable(finding.message));
        const Session mended = withFix(broken, finding.fix.value_or(Fix())).value();
        QCOMPARE(summaryOf(m_painter.check(mended), Severity::Warning), "");
        QVERIFY2(m_painter.paint(mended).image == m_painter.paint(right).image,
                 qPrintable(finding.fix.value_or(Fix()).description));
    }

    /// Its fix brings back the example's picture.
    void mends(const QString& example, const QString& what, const QString& words, const Damage& damage)
    {
        expectMended(damaged(example, damage), openExample(example).value(), what, words);
    }

    /// There is more than one thing that the user may have meant.
    void names(const QString& example, const QString& what, const QString& words, const Damage& damage)
    {
        QVERIFY(!expect(damaged(example, damage), what, words).fix);
    }

    void silent(const QString& example, const Damage& damage)
    {
        QCOMPARE(summaryOf(m_painter.check(damaged(example, damage)), Severity::Warning), "");
    }

private slots:
    void compile()
    {
        mends("hello-triangle", "error compile", "1.0 for 1",
              [](Parts p) { p.vertex.replace("vec4(position,", "vec4(position * 1,"); });
        mends("color-cube", "error compile", "precision highp",
              [](Parts p) { p.fragment.remove("precision mediump float;"); });
        mends("points-and-lines", "error compile", "very first line", [](Parts p) { p.vertex.prepend("\n"); });
        mends("points-and-lines", "error compile", "in and out",
              [](Parts p) { p.vertex.replace("in vec2", "attribute vec2"); });
        silent("hello-triangle", [](Parts p) { p.vertex.replace("1.0, 1.0)", "1, 1)"); });
    }

    void link()
    {
        names("color-cube", "error link", R"("vec3" here, but "vec4" on line 10)",
              [](Parts p) { p.vertex.replace("varying vec3", "varying vec4").replace("= aColor", "= aColor.rgbb"); });
        silent("color-cube", [](Parts p) { p.fragment.replace("varying vec3", "varying lowp vec3"); });
    }

    void aMissingPositionComesBeforeABlackTexture()
    {
        const Session session = damaged("textured-cube", [](Parts p) {
            p.first.enabled = false;
            p.draw.textures.clear();
        });
        QCOMPARE(summaryOf(m_painter.check(session), Severity::Warning),
                 "warning attribute-disabled, warning texture-incomplete");
    }

    void attributeWithoutBuffer()
    {
        mends("byte-colors", "error attribute-without-buffer", "a_color is enabled",
              [](Parts p) { p.last.buffer.clear(); });
        silent("byte-colors", [](Parts p) { p.last = {.name = "a_color", .enabled = false}; });
    }

    void attributeLayout()
    {
        mends("color-cube", "error attribute-layout", "multiple of 4",
              [](Parts p) { p.first.stride = p.last.stride = 6, p.last.offset = 3; });
        mends("color-cube", "error attribute-layout", "offset of aColor is 3", [](Parts p) { p.last.offset = 3; });
        mends("color-cube", "error attribute-layout", "at most 255", [](Parts p) { p.last.stride = 576; });
        silent("byte-colors", [](Parts p) { p.last.size = p.last.stride = 3, p.last.offset = 1; });
    }

    void attributeType()
    {
        mends("byte-colors", "error attribute-type", "integer pointer", [](Parts p) { p.last.integer = true; });
        silent("hello-triangle", [](Parts p) {
            p.session.buffers[0].data = blobOf(p.first.type = DataType::Short, {-1, -1, 0, 1, 1, -1});
        });
    }

    void vertexRange()
    {
        mends("textured-cube", "error vertex-range", "bytes 552 to 563 for vertex 23, but 'positions' holds 288",
              [](Parts p) { p.first.stride = 24; });
        mends("hello-triangle", "error vertex-range", "for vertex 5", [](Parts p) { p.draw.count = 6; });
        mends("hello-triangle", "error vertex-range", "for vertex 2", [](Parts p) { p.first.size = 3; });
        mends("hello-triangle", "error vertex-range", "for vertex 2", [](Parts p) { p.first.offset = 8; });
        mends("byte-colors", "error vertex-range", "a_color reads", [](Parts p) { p.last.type = DataType::Float; });
        silent("color-cube", [](Parts p) { p.last.size = 1, p.last.offset = 20; }); // It ends on the last byte.
    }

    void indexRange()
    {
        mends("color-cube", "error index-range", "need 72 bytes",
              [](Parts p) { p.draw.indexType = IndexType::UnsignedShort; });
        mends("color-cube", "error index-range", "108 indices", [](Parts p) { p.draw.count = 108; });
        mends("color-cube", "error index-range", "no index buffer",
              [](Parts p) { p.session.vertexArrays[0].indexBuffer.clear(); });
        silent("color-cube", [](Parts p) { p.draw.offset = 6, p.draw.count = 30; });
    }

    void uniformBlock()
    {
        QVERIFY(!expect(withBlock(6), "error uniform-block",
                        "needs 32 bytes from offset 0, but 'light' holds 24. Under std140 its members start at: tint "
                        "0, power 12, place 16")
                     .fix);
        Session shifted = withBlock(8);
        firstDraw(shifted).uniformBlocks[0].offset = 16;
        expectMended(shifted, withBlock(8), "error uniform-block", "multiple of 256");
        QCOMPARE(summaryOf(m_painter.check(withBlock(8)), Severity::Note), "");
    }

    void samplerType()
    {
        const auto addCube = [](Parts p) { p.session.textures.append({.name = "sky", .kind = TextureKind::Cube}); };
        mends("textured-cube", "error sampler-type", "only 'sky', which is a TEXTURE_CUBE_MAP",
              [&](Parts p) { addCube(p), p.draw.textures[0].texture = "sky"; });
        mends("textured-cube", "error sampler-type", "names unit 40",
              [](Parts p) { setUniform(p.draw, "uSampler", Numbers{40}); });
        silent("textured-cube", [&](Parts p) { addCube(p), p.draw.textures.prepend({0, "sky"}); });
    }

    void textureIncomplete()
    {
        mends("textured-cube", "warning texture-incomplete", "no mipmaps",
              [](Parts p) { p.session.textures[0].mipmaps = false; });
        mends("textured-cube", "warning texture-incomplete", "bound to unit 0",
              [](Parts p) { p.draw.textures[0].unit = 2; });
        mends("textured-cube", "warning texture-incomplete", "bound to unit 0",
              [](Parts p) { p.draw.textures.clear(); });
        const auto odd = [](Wrap wrap) {
            return [=](Parts p) {
                p.session.canvas.webgl = 1;
                p.session.textures[0] = {.name = "board",
                                         .width = 3,
                                         .data = Blob(QByteArray(12, 'x')),
                                         .sampler = {MinFilter::Linear, MagFilter::Linear, wrap, wrap}};
            };
        };
        expectMended(damaged("textured-cube", odd(Wrap::Repeat)), damaged("textured-cube", odd(Wrap::ClampToEdge)),
                     "warning texture-incomplete", "no power of two");
        silent("textured-cube", [](Parts p) {
            p.session.textures[0].mipmaps = false, p.session.textures[0].sampler.minFilter = MinFilter::Linear;
        });
        // Black on black is its consequence, and is not reported.
        expect(damaged("textured-cube",
                       [](Parts p) {
                           p.draw.textures.clear(), p.clear.color = {0, 0, 0, 1};
                       }),
               "warning texture-incomplete", "samples black");
    }

    void unnormalizedColor()
    {
        mends("byte-colors", "warning unnormalized-color", "colors reach 240",
              [](Parts p) { p.last.normalized = false; });
        silent("byte-colors",
               [](Parts p) { p.last.normalized = false, p.vertex.replace("= a_color", "= a_color / 255.0"); });
        silent("hello-triangle", [](Parts p) { // Bright by itself, with positions in bytes.
            p.session.buffers[0].data = blobOf(p.first.type = DataType::Byte, {-1, -1, 0, 1, 1, -1});
            p.fragment.replace("vec4(1.0,", "vec4(200.0,");
        });
    }

    void zeroMatrix()
    {
        const auto scaled = [](Parts p) {
            p.vertex.replace("void main", "uniform mat4 uScale, uOther; varying vec4 v; void main")
                .replace("gl_Position = ", "v = uOther[0]; gl_Position = uScale * ");
        };
        mends("hello-triangle", "warning zero-matrix", "depends on uScale: never set", scaled);
        silent("color-cube", [](Parts p) {
            p.vertex.replace("void main", "uniform mat3 uTint; void main")
                .replace("= aColor", "= aColor + uTint * aColor");
        });
    }

    void attributeDisabled()
    {
        mends("color-cube", "warning attribute-disabled", "aPosition points to 'vertices'",
              [](Parts p) { p.first.enabled = false; });
        mends("color-cube", "warning attribute-disabled", "aColor points to 'vertices'",
              [](Parts p) { p.last.enabled = false; });
        names("hello-triangle", "warning attribute-disabled", "Nothing feeds position",
              [](Parts p) { p.first.name = "misspelled"; });
        mends("byte-colors", "note attribute-disabled", "every vertex gets (0, 0, 0, 1)",
              [](Parts p) { p.last.enabled = false; });
        expect(damaged("color-cube", [](Parts p) { p.last.enabled = false, p.draw.cull.face = Face::FrontAndBack; }),
               "warning all-culled", "FRONT_AND_BACK");
    }

    void nothingToDraw()
    {
        mends("color-cube", "warning nothing-to-draw", "count is 0", [](Parts p) { p.draw.count = 0; });
        mends("hello-triangle", "warning nothing-to-draw", "needs at least 3", [](Parts p) { p.draw.count = 1; });
        mends("color-cube", "warning nothing-to-draw", "0 instances", [](Parts p) { p.draw.instances = 0; });
        mends("color-cube", "warning nothing-to-draw", "hidden", [](Parts p) { p.draw.hidden = true; });
        silent("hello-triangle", [](Parts p) { p.draw.count = 2, p.draw.mode = Mode::Lines; });
    }

    void allClipped()
    {
        const auto at = [](const char* position) {
            return [=](Parts p) { p.vertex.replace("vec4(position, 1.0, 1.0)", position); };
        };
        names("hello-triangle", "warning all-clipped", "right side: x is 2 to 4",
              at("vec4(position + vec2(3, 0), 0, 1)"));
        names("hello-triangle", "warning all-clipped", "far plane", at("vec4(position, 1.5, 1)"));
        names("hello-triangle", "warning all-clipped", "w is 0", at("vec4(position, 0, 0)"));
        names("hello-triangle", "warning all-clipped", "behind the camera", at("vec4(position, 0, -2)"));
        names("hello-triangle", "warning all-clipped", "look like pixels", at("vec4(position * 50.0 + 100.0, 0, 1)"));
        silent("hello-triangle", at("vec4(position + vec2(1.9, 0), 0, 1)"));
    }

    void allDegenerate()
    {
        const auto holding = [](const Numbers& numbers) {
            return [=](Parts p) { p.session.buffers[0].data = blobOf(DataType::Float, numbers); };
        };
        names("hello-triangle", "warning all-degenerate", "one line", holding({-1, -1, 0, 0, 1, 1}));
        names("hello-triangle", "warning all-degenerate", "same point", holding(Numbers(6, 0)));
        names("hello-triangle", "warning all-degenerate", "too small", holding({0, 0, 0.001, 0, 0, 0.001}));
        silent("hello-triangle", holding({0, 0, 0.02, 0, 0, 0.02}));
    }

    void allCulled()
    {
        mends("hello-triangle", "warning all-culled", "run clockwise", [](Parts p) { p.draw.cull.enabled = true; });
        mends("color-cube", "warning all-culled", "FRONT_AND_BACK",
              [](Parts p) { p.draw.cull.face = Face::FrontAndBack; });
        silent("color-cube", [](Parts p) { p.draw.cull.frontFace = Winding::Clockwise; });
    }

    void allDepthFailed()
    {
        mends("hello-triangle", "warning all-depth-failed",
              "nearest is at 1, the buffer is cleared to 1, and depthFunc is LESS",
              [](Parts p) { p.draw.depth.enabled = true; });
        mends("color-cube", "warning all-depth-failed", "cleared to 0", [](Parts p) { p.clear.depth = 0; });
        mends("color-cube", "warning all-depth-failed", "GREATER",
              [](Parts p) { p.draw.depth.func = Comparison::Greater; });
        silent("color-cube", [](Parts p) { p.draw.depth.func = Comparison::Greater, p.clear.depth = 0; });
    }

    void allMasked()
    {
        mends("color-cube", "warning all-masked", "viewport (0, 0, 0, 0)",
              [](Parts p) { p.draw.viewport = PixelRect{}; });
        mends("color-cube", "warning all-masked", "scissor box (0, 0, 9, 9)", [](Parts p) {
            p.draw.scissor = {0, 0, 9, 9};
        });
        mends("color-cube", "warning all-masked", "stencil test", [](Parts p) {
            p.session.canvas.stencil = true, p.draw.stencil = {true, 1, 255, 255, {Comparison::Equal}};
        });
        mends("hello-triangle", "warning all-masked", "color mask", [](Parts p) { p.draw.colorMask[0] = false; });
        mends("color-cube", "warning all-masked", "Blending", [](Parts p) {
            p.draw.blend = {true, {BlendEquation::Add, BlendFactor::Zero, BlendFactor::One}};
        });
        mends("color-cube", "warning all-masked", "wipes it out",
              [](Parts p) { p.session.steps.append(Step(p.clear)); });
        names("color-cube", "warning all-masked", "discards",
              [](Parts p) { p.fragment.replace("gl_FragColor", "if (vColor.r < 9.0) discard; gl_FragColor"); });
        silent("color-cube", [](Parts p) { p.draw.scissor = {200, 150, 1, 1}; });
        silent("color-cube", [](Parts p) {
            p.draw.stencil = {true, 1, 255, 255, {Comparison::Never}};
        }); // The canvas has no stencil.
    }

    void sameAsBackground()
    {
        const Damage onRed = [](Parts p) { p.clear.color = {1, 0, 0, 1}; };
        expectMended(damaged("hello-triangle", onRed),
                     damaged("hello-triangle",
                             [](Parts p) {
                                 p.clear.color = {0.1, 0.1, 0.1, 1};
                             }),
                     "warning same-as-background", "(1, 0, 0)");
        names("hello-triangle", "warning same-as-background", "uColor was never set", [](Parts p) {
            p.fragment = "precision mediump float; uniform vec4 uColor; void main() { gl_FragColor = uColor; }";
        });
        silent("hello-triangle", [](Parts p) { p.clear.color = {0.99, 0, 0, 1}; });
        silent("hello-triangle", [](Parts p) {
            p.fragment = "precision mediump float; uniform float u_time; void main() { gl_FragColor = vec4(u_time); }";
        });
    }

    void pointSizeUnset()
    {
        const auto points = [](const char* start) {
            return [=](Parts p) {
                p.draw.mode = Mode::Points,
                p.vertex.replace("gl_Position = vec4(position", QString(start) + "gl_Position = vec4(position * 0.5");
            };
        };
        expectMended(damaged("hello-triangle", points("")), damaged("hello-triangle", points("gl_PointSize = 8.0;")),
                     "warning point-size-unset", "gl_PointSize");
        silent("hello-triangle", points("gl_PointSize = 1.0;"));
    }

    void positionsThatAreNotNumbers()
    {
        names("hello-triangle", "warning nan-output", "/ (0, 0) gives", [](Parts p) {
            p.vertex.replace("void main", "uniform vec2 size; void main")
                .replace("vec4(position", "vec4(position / size");
        });
    }

    void unusedInput()
    {
        const Finding finding =
            expect(damaged("color-cube", [](Parts p) { p.vertex.replace("= aColor", "= aPosition"); }),
                   "note unused-input", "aColor is never used");
        QCOMPARE(finding.place.line, 5);
        expect(
            damaged("hello-triangle", [](Parts p) { p.fragment.replace("void main", "uniform float u; void main"); }),
            "note unused-input", "gives null");
        const Session usedInOneStage = damaged("color-cube", [](Parts p) {
            p.fragment.replace("void main", "uniform highp mat4 uModelViewMatrix; void main");
        });
        QCOMPARE(summaryOf(m_painter.check(usedInOneStage), Severity::Note), "");
    }

    void indexOverflow()
    {
        const auto holding = [](int vertices) {
            return damaged("color-cube", [=](Parts p) {
                p.session.buffers[0].data =
                    Blob(p.session.buffers[0].data.bytes().leftJustified(qsizetype(24) * vertices, 0));
            });
        };
        expect(holding(257), "note index-overflow", "hold 257 vertices");
        QCOMPARE(summaryOf(m_painter.check(holding(256)), Severity::Note), "");
    }

    void whatIsNormalInAFrameThatShowsSomethingIsOnlyANote()
    {
        Session session = openExample("color-cube").value();
        Draw culled = firstDraw(session);
        culled.cull.face = Face::FrontAndBack;
        session.steps << firstDraw(session) << culled;
        QCOMPARE(summaryOf(m_painter.check(session), Severity::Note), "note all-depth-failed, note all-culled");
    }

    void aRefusedDrawIsSkippedAndTheRestIsDrawn()
    {
        Session session = openExample("color-cube").value();
        Draw refused = firstDraw(session);
        refused.count = 99;
        session.steps.insert(1, refused);
        QCOMPARE(summaryOf(m_painter.check(session), Severity::Note), "error index-range");
        QVERIFY(m_painter.paint(session).image == m_painter.paint(openExample("color-cube").value()).image);
    }

    void aMisreadBufferIsBlamedWhenReadingItRightHelps()
    {
        const auto wide = [](IndexType type) {
            return [=](Parts p) {
                p.session.buffers.append({"indices", DataType::UnsignedInt, blobOf(DataType::UnsignedInt, {0, 1, 2})});
                p.session.vertexArrays[0].indexBuffer = "indices";
                p.draw.indexType = type;
            };
        };
        mends("hello-triangle", "warning all-degenerate", "written as UNSIGNED_INT, but is read as UNSIGNED_SHORT",
              wide(IndexType::UnsignedShort));
        mends("hello-triangle", "warning all-degenerate", "has a divisor", [](Parts p) { p.first.divisor = 1; });
        const auto twoColors = [](int divisor) {
            return damaged("byte-colors", [=](Parts p) {
                p.draw.instances = 2;
                p.last.divisor = divisor;
                p.session.buffers[1].data = Blob(p.session.buffers[1].data.bytes().left(8));
            });
        };
        expectMended(twoColors(0), twoColors(1), "error vertex-range", "a_color reads");
    }

    void onlyWhatMattersIsBlamed()
    {
        const auto shifted = [](Parts p) {
            p.vertex.replace("void main", "uniform vec2 uShift; void main")
                .replace("vec4(position", "vec4(position + uShift");
        };
        const Finding finding = expect(damaged("hello-triangle",
                                               [&](Parts p) {
                                                   shifted(p), p.clear.color = {1, 0, 0, 1};
                                               }),
                                       "warning same-as-background", "(1, 0, 0)");
        QVERIFY(finding.fix && !finding.message.contains("uShift"));
        names("hello-triangle", "warning all-degenerate", "uScale was never set, so it is 0. The draw sets uScael",
              [](Parts p) {
                  p.vertex.replace("void main", "uniform float uScale; void main")
                      .replace("vec4(position", "vec4(position * uScale");
                  setUniform(p.draw, "uScael", Numbers{1});
              });
        mends("color-cube", "warning all-masked", "the clear 'wipe'", [](Parts p) {
            const Clear wipe{.name = "wipe", .color = p.clear.color};
            p.session.steps << Clear{.name = "corner", .color = wipe.color, .scissor = PixelRect{0, 0, 4, 4}} << wipe;
        });
        expect(damaged("hello-triangle",
                       [](Parts p) {
                           p.draw.cull.enabled = true;
                           Draw hidden = p.draw;
                           hidden.hidden = true;
                           p.session.steps << hidden;
                           p.session.programs.append({"unused", Dialect::Fragment, {}, {"oops"}});
                       }),
               "error compile, warning all-culled", "");
        silent("byte-colors", [](Parts p) { // A flag in a byte, beside a glow that is too bright in one spot.
            p.last.normalized = false;
            p.session.buffers[1].data = Blob(QByteArray(24, 1));
            p.fragment.replace("= v_color;", "= v_color * 30.0 / distance(gl_FragCoord.xy, vec2(200, 150));");
        });
    }

    void aCauseIsFoundBehindManyDraws()
    {
        Session session = openExample("color-cube").value();
        Draw marking = firstDraw(session);
        marking.colorMask = {};
        marking.depth.func = Comparison::Always;
        firstDraw(session).cull.face = Face::FrontAndBack;
        session.steps.insert(1, 40, marking);
        expect(session, "warning all-culled", "FRONT_AND_BACK");
    }
};

SHADERSCOPE_TEST(FindingsTest);
#include "FindingsTest.moc"
