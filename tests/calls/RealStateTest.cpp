// The state that the calls lead to, beside what the driver reports at the moment of each real draw.
#include <epoxy/gl.h>

#include "Examples.h"
#include "GeneratedScenes.h"
#include "Harness.h"
#include "Limits.h"
#include "Painter.h"
#include "Timeline.h"
#include "Translator.h"

using namespace shaderscope;
using namespace shaderscope::test;

namespace {

using Facts = QMap<QString, Numbers>;

std::function<void(const Numbers&)> atRealDraw;

Numbers driverNumbers(GLenum name, int count = 1)
{
    std::array<GLdouble, 4> values{};
    glGetDoublev(name, values.data());
    return {values.begin(), values.begin() + count};
}

template <class List>
Numbers numbersIn(const List& list)
{
    return {list.begin(), list.end()};
}

Numbers bytesOfBuffer(GLuint buffer)
{
    GLint size = 0;
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    glGetBufferParameteriv(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
    QByteArray bytes(size, 0);
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, size, bytes.data());
    return numbersIn(bytes);
}

/// Notes each fact twice: as the driver has it, and as the folded calls have it.
class Comparer {
public:
    Facts real;
    Facts folded;

    Comparer(const calls::GlState& gl, const Scene& scene, const ValidDraw& valid, const FrameInputs& inputs,
             const Numbers& arguments)
        : m_gl(gl), m_valid(valid), m_canvasSize(inputs.size)
    {
        const Draw& draw = gl.fixed;
        note("draw", arguments,
             {double(draw.mode), double(draw.count), double(draw.instances),
              draw.indexType ? double(*draw.indexType) : 0, double(draw.indexType ? draw.offset : draw.first)});
        Canvas canvas = scene.session.canvas;
        QSize size = inputs.size;
        if (!gl.framebuffer.isEmpty()) {
            const QMap<QString, QString> attached = gl.framebuffers.value(gl.framebuffer);
            canvas.stencil = attached.contains("DEPTH_STENCIL_ATTACHMENT");
            canvas.depth = canvas.stencil || attached.contains("DEPTH_ATTACHMENT");
            size = sizeOf(gl.textures.value(attached.first()));
        }
        fixedState(canvas, size);
        attributes();
        uniforms(scene.session.camera, inputs);
        textures();
    }

private:
    QSize sizeOf(const calls::TextureState& texture) const
    {
        return texture.followsCanvas ? m_canvasSize
               : texture.texels      ? QSize(texture.texels->width, texture.texels->height)
                                     : QSize(0, 0);
    }

    void note(const QString& name, const Numbers& fromDriver, const Numbers& fromCalls)
    {
        for (const double value : fromDriver)
            real[name] << float(value);
        for (const double value : fromCalls)
            folded[name] << float(value);
    }

    template <class T>
    void state(GLenum name, T value)
    {
        if constexpr (std::is_scalar_v<T>)
            note(QString::number(name, 16), driverNumbers(name), {double(value)});
        else
            note(QString::number(name, 16), driverNumbers(name, int(value.size())), numbersIn(value));
    }

    void fixedState(const Canvas& canvas, QSize size)
    {
        const Draw& draw = m_gl.fixed;
        // The renderer always scissors, and switches off the tests that the canvas has no buffer for.
        const QRect area = gl::areaOf(m_gl.scissorTest ? draw.scissor : std::nullopt, size);
        state(GL_SCISSOR_BOX, std::array{area.x(), area.y(), area.width(), area.height()});
        state(GL_VIEWPORT, draw.viewport.value_or(PixelRect{0, 0, size.width(), size.height()}));
        state(GL_COLOR_WRITEMASK, draw.colorMask);
        state(GL_CULL_FACE, draw.cull.enabled);
        state(GL_CULL_FACE_MODE, draw.cull.face);
        state(GL_FRONT_FACE, draw.cull.frontFace);
        state(GL_DEPTH_TEST, draw.depth.enabled && canvas.depth);
        state(GL_DEPTH_FUNC, draw.depth.func);
        state(GL_DEPTH_WRITEMASK, draw.depth.mask);
        state(GL_DEPTH_RANGE, draw.depth.range);
        state(GL_POLYGON_OFFSET_FILL, m_gl.polygonOffsetFill);
        state(GL_POLYGON_OFFSET_FACTOR, draw.depth.polygonOffset[0]);
        state(GL_POLYGON_OFFSET_UNITS, draw.depth.polygonOffset[1]);
        const BlendFunction alpha = draw.blend.alpha.value_or(draw.blend.rgb);
        state(GL_BLEND, draw.blend.enabled);
        state(GL_BLEND_EQUATION_RGB, draw.blend.rgb.equation);
        state(GL_BLEND_SRC_RGB, draw.blend.rgb.src);
        state(GL_BLEND_DST_RGB, draw.blend.rgb.dst);
        state(GL_BLEND_EQUATION_ALPHA, alpha.equation);
        state(GL_BLEND_SRC_ALPHA, alpha.src);
        state(GL_BLEND_DST_ALPHA, alpha.dst);
        state(GL_BLEND_COLOR, draw.blend.color);
        state(GL_SAMPLE_ALPHA_TO_COVERAGE, draw.blend.alphaToCoverage);
        if (canvas.antialias && !canvas.stencil) // The renderer then uses the stencil buffer itself, between tiles.
            return;
        const StencilState& stencil = draw.stencil;
        const StencilFace back = stencil.back.value_or(stencil.front);
        state(GL_STENCIL_TEST, stencil.enabled && canvas.stencil);
        if (canvas.stencil) // GL reports it clamped to the bits that there are.
            state(GL_STENCIL_REF, stencil.ref);
        state(GL_STENCIL_VALUE_MASK, stencil.valueMask);
        state(GL_STENCIL_WRITEMASK, stencil.writeMask);
        state(GL_STENCIL_FUNC, stencil.front.func);
        state(GL_STENCIL_FAIL, stencil.front.fail);
        state(GL_STENCIL_PASS_DEPTH_FAIL, stencil.front.depthFail);
        state(GL_STENCIL_PASS_DEPTH_PASS, stencil.front.pass);
        state(GL_STENCIL_BACK_FUNC, back.func);
        state(GL_STENCIL_BACK_FAIL, back.fail);
        state(GL_STENCIL_BACK_PASS_DEPTH_FAIL, back.depthFail);
        state(GL_STENCIL_BACK_PASS_DEPTH_PASS, back.pass);
    }

    void attributes()
    {
        const calls::VertexArrayState array = m_gl.vertexArrays.value(m_gl.vertexArray);
        for (int location = 0; location < limits::attributes; ++location) {
            const Attribute slot = array.at(location);
            const auto ask = [&](GLenum name) {
                GLint value = 0;
                glGetVertexAttribiv(location, name, &value);
                return double(value);
            };
            const QString name = fill("attribute %1", location);
            note(name, {ask(GL_VERTEX_ATTRIB_ARRAY_ENABLED)}, {double(slot.enabled)});
            if (slot.enabled) {
                void* offset = nullptr;
                glGetVertexAttribPointerv(location, GL_VERTEX_ATTRIB_ARRAY_POINTER, &offset);
                note(name,
                     {ask(GL_VERTEX_ATTRIB_ARRAY_SIZE), ask(GL_VERTEX_ATTRIB_ARRAY_TYPE),
                      ask(GL_VERTEX_ATTRIB_ARRAY_NORMALIZED), ask(GL_VERTEX_ATTRIB_ARRAY_INTEGER),
                      ask(GL_VERTEX_ATTRIB_ARRAY_STRIDE), ask(GL_VERTEX_ATTRIB_ARRAY_DIVISOR),
                      double(reinterpret_cast<std::intptr_t>(offset))},
                     {double(slot.size), double(slot.type), double(slot.normalized), double(slot.integer),
                      double(slot.stride), double(slot.divisor), double(slot.offset)});
                note(name + " bytes", bytesOfBuffer(GLuint(ask(GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING))),
                     numbersIn(m_gl.buffers.value(slot.buffer).data.bytes()));
            } else if (std::ranges::count(m_valid.attributes, location, &BoundAttribute::location)) {
                Rgba constant{};
                glGetVertexAttribdv(location, GL_CURRENT_VERTEX_ATTRIB, constant.data());
                note(name, numbersIn(constant), numbersIn(m_gl.constants.value(location)));
            }
        }
        if (m_valid.draw.indexType)
            note("indices", bytesOfBuffer(GLuint(driverNumbers(GL_ELEMENT_ARRAY_BUFFER_BINDING)[0])),
                 numbersIn(m_gl.buffers.value(array.indexBuffer).data.bytes()));
    }

    void uniforms(const Camera& camera, const FrameInputs& inputs)
    {
        const auto program = GLuint(driverNumbers(GL_CURRENT_PROGRAM)[0]);
        for (const glsl::Variable& uniform : m_valid.program->uniforms) {
            const GLint location = glGetUniformLocation(program, glsl::driverName(uniform.name).constData());
            if (location < 0)
                continue;
            std::array<GLfloat, 16> values{};
            glGetUniformfv(program, location, values.data());
            const UniformShape first{uniform.rows, uniform.columns};
            note(uniform.name, numbersIn(values).first(first.components()),
                 evaluate(m_gl.programs.value(m_gl.program).uniforms.value(uniform.name), first, camera, inputs));
        }
    }

    void textures()
    {
        for (const BoundTexture& bound : m_valid.textures) {
            const calls::TextureState texture = m_gl.textures.value(m_gl.units.value({bound.unit, bound.kind}));
            glActiveTexture(GL_TEXTURE0 + bound.unit);
            std::array<GLint, 6> values{};
            for (const auto& [i, name] : {std::pair(0, GL_TEXTURE_MIN_FILTER),
                                          {1, GL_TEXTURE_MAG_FILTER},
                                          {2, GL_TEXTURE_WRAP_S},
                                          {3, GL_TEXTURE_WRAP_T}})
                glGetTexParameteriv(toGl(bound.kind), name, &values[i]);
            const GLenum face = bound.kind == TextureKind::Cube ? GL_TEXTURE_CUBE_MAP_NEGATIVE_Z : toGl(bound.kind);
            glGetTexLevelParameteriv(face, 0, GL_TEXTURE_WIDTH, &values[4]);
            glGetTexLevelParameteriv(face, 1, GL_TEXTURE_WIDTH, &values[5]);
            const Sampler sampler = m_gl.samplers.value(m_gl.unitSamplers.value(bound.unit), texture.sampler);
            const int width = sizeOf(texture).width();
            note(fill("unit %1", bound.unit), numbersIn(values),
                 {double(sampler.minFilter), double(sampler.magFilter), double(sampler.wrapS), double(sampler.wrapT),
                  double(width), double(texture.mipmaps ? width >> 1 : 0)});
        }
    }

    const calls::GlState& m_gl;
    const ValidDraw& m_valid;
    QSize m_canvasSize;
};

} // namespace

class RealStateTest : public QObject {
    Q_OBJECT

    std::unique_ptr<gl::HeadlessContext> m_context = gl::HeadlessContext::create().value();
    gl::Renderer m_renderer;
    SceneBuilder m_builder;

    /// In the first frame, and in a second that starts from what the first left.
    void compareEveryDraw(const Session& session)
    {
        const ScenePtr scene = m_builder.build(session);
        QVERIFY(!hasErrors(scene->findings));
        const calls::Timeline timeline(scene);
        const calls::Script& script = timeline.script();
        const FrameInputs inputs{{session.canvas.width, session.canvas.height}, 1.25};
        calls::GlState again = timeline.stateAfter(script.calls.size() - 1);
        qsizetype next = script.frameStart;
        QList<PlanStep> draws = scene->plan->steps;
        draws.removeIf([](const PlanStep& step) { return std::holds_alternative<ValidClear>(step); });
        QStringList differences;
        atRealDraw = [&](const Numbers& arguments) {
            const ValidDraw valid = std::get<ValidDraw>(draws.takeFirst());
            const qsizetype call = script.casts[valid.step].call;
            for (; next <= call; ++next)
                again.apply(script.calls[next]);
            for (const calls::GlState& state : {timeline.stateAfter(call), again}) {
                const Comparer facts(state, *scene, valid, inputs, arguments);
                for (const QString& name : facts.real.keys()) {
                    if (facts.real[name] != facts.folded[name])
                        differences << fill("step %1, %2: %3 is not %4", valid.step, name,
                                            shortText(facts.folded[name]), shortText(facts.real[name]));
                }
            }
        };
        gl::Picture picture;
        QVERIFY(m_renderer.render(*scene->plan, inputs, picture).findings.isEmpty());
        QVERIFY(draws.isEmpty());
        QCOMPARE(differences.join('\n'), "");
    }

private slots:
    void initTestCase()
    {
        epoxy_glDrawArraysInstanced = [](GLenum mode, GLint first, GLsizei count, GLsizei instances) {
            atRealDraw({double(mode), double(count), double(instances), 0, double(first)});
        };
        epoxy_glDrawElementsInstanced = [](GLenum mode, GLsizei count, GLenum type, const void* offset,
                                           GLsizei instances) {
            atRealDraw({double(mode), double(count), double(instances), double(type),
                        double(reinterpret_cast<std::intptr_t>(offset))});
        };
    }

    void inEveryExample()
    {
        for (const QString& name : exampleNames())
            compareEveryDraw(openExample(name).value());
    }

    void inGeneratedScenes()
    {
        for (quint32 seed = 0; seed < 100; ++seed)
            compareEveryDraw(seed < 4 ? crowdedScene(seed, seed % 2) : tangledScene(seed));
        compareEveryDraw(sceneOfDraws(300));
    }
};

SHADERSCOPE_TEST(RealStateTest);
#include "RealStateTest.moc"
