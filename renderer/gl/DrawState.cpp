#include "DrawState.h"

#include "Limits.h"
#include "Llvmpipe.h"
#include "Rewriter.h"

#include <QVarLengthArray>
#include <epoxy/gl.h>

#include <bit>

namespace shaderscope::gl {
namespace {

void setEnabled(GLenum capability, bool enabled)
{
    (enabled ? glEnable : glDisable)(capability);
}

void applyColorMask(const ColorMask& mask)
{
    glColorMask(mask[0], mask[1], mask[2], mask[3]);
}

/// Integers wrap, as they do on their way into WebGL.
template <class Component, class List>
QVarLengthArray<Component, 16> converted(const List& numbers)
{
    QVarLengthArray<Component, 16> components;
    for (const double number : numbers) {
        if constexpr (std::is_integral_v<Component>)
            components.append(std::isfinite(number) ? Component(qint64(std::fmod(number, 4294967296.0))) : 0);
        else
            components.append(Component(number));
    }
    return components;
}

void setUniformValue(GLint location, const glsl::Variable& uniform, const Numbers& numbers)
{
    const int count = uniform.shape().elements;
    const int row = uniform.rows - 1;
    if (uniform.columns > 1) {
        const std::array setters{glUniformMatrix2fv,   glUniformMatrix2x3fv, glUniformMatrix2x4fv,
                                 glUniformMatrix3x2fv, glUniformMatrix3fv,   glUniformMatrix3x4fv,
                                 glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv};
        setters[(uniform.columns - 2) * 3 + row - 1](location, count, GL_FALSE, converted<GLfloat>(numbers).data());
    } else if (uniform.sampler || uniform.scalar == glsl::Scalar::Int) {
        std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}[row](location, count,
                                                                                converted<GLint>(numbers).data());
    } else if (uniform.scalar == glsl::Scalar::Uint) {
        std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}[row](location, count,
                                                                                    converted<GLuint>(numbers).data());
    } else {
        std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}[row](location, count,
                                                                                converted<GLfloat>(numbers).data());
    }
}

void applyConstant(const BoundAttribute& attribute)
{
    const auto& constant = attribute.pointer.constant;
    if (attribute.scalar == glsl::Scalar::Int)
        glVertexAttribI4iv(attribute.location, converted<GLint>(constant).data());
    else if (attribute.scalar == glsl::Scalar::Uint)
        glVertexAttribI4uiv(attribute.location, converted<GLuint>(constant).data());
    else
        glVertexAttrib4fv(attribute.location, converted<GLfloat>(constant).data());
}

const void* bufferOffset(qint64 bytes)
{
    return reinterpret_cast<const void*>(std::intptr_t(bytes));
}

Result<> applyTexture(const BoundTexture& bound, ObjectCache& cache)
{
    glActiveTexture(GL_TEXTURE0 + bound.unit);
    const Result<unsigned> texture = bound.snapshot                         ? bound.snapshot->id
                                     : bound.texels && bound.live.isEmpty() ? cache.texture(bound.texels)
                                                                            : 0U;
    if (!texture)
        return failure(texture.error());
    const GLenum target = toGl(bound.kind);
    glBindTexture(target, *texture);
    const Sampler& sampler = bound.sampler;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GLint(sampler.minFilter));
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GLint(sampler.magFilter));
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GLint(sampler.wrapS));
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GLint(sampler.wrapT));
    glTexParameteri(target, GL_TEXTURE_WRAP_R, GLint(sampler.wrapR));
    glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, sampler.compare ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
    glTexParameteri(target, GL_TEXTURE_COMPARE_FUNC, GLint(sampler.compare.value_or(Comparison::LessOrEqual)));
    return {};
}

} // namespace

void applyFixedState(const Draw& draw, const Canvas& canvas, QSize size)
{
    const PixelRect viewport = draw.viewport.value_or(PixelRect{0, 0, size.width(), size.height()});
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    applyColorMask(draw.colorMask);
    glEnable(GL_PROGRAM_POINT_SIZE);
    setEnabled(GL_TEXTURE_CUBE_MAP_SEAMLESS, canvas.webgl == 2);

    setEnabled(GL_CULL_FACE, draw.cull.enabled);
    glCullFace(toGl(draw.cull.face));
    glFrontFace(toGl(draw.cull.frontFace));

    const DepthState& depth = draw.depth;
    setEnabled(GL_DEPTH_TEST, depth.enabled && canvas.depth);
    glDepthFunc(toGl(depth.func));
    glDepthMask(depth.mask);
    glDepthRange(depth.range[0], depth.range[1]);
    setEnabled(GL_POLYGON_OFFSET_FILL, depth.polygonOffset != DepthState().polygonOffset);
    glPolygonOffset(float(depth.polygonOffset[0]), float(depth.polygonOffset[1]));

    const StencilState& stencil = draw.stencil;
    setEnabled(GL_STENCIL_TEST, stencil.enabled && canvas.stencil);
    glStencilMask(stencil.writeMask);
    for (const GLenum side : {GL_FRONT, GL_BACK}) {
        const StencilFace face = stencil.face(side == GL_BACK);
        glStencilFuncSeparate(side, toGl(face.func), stencil.ref, stencil.valueMask);
        glStencilOpSeparate(side, toGl(face.fail), toGl(face.depthFail), toGl(face.pass));
    }

    const BlendState& blend = draw.blend;
    const BlendFunction alpha = blend.alpha.value_or(blend.rgb);
    const auto color = converted<GLfloat>(blend.color);
    setEnabled(GL_BLEND, blend.enabled);
    compileFragmentsOnce(blend.enabled);
    glBlendEquationSeparate(toGl(blend.rgb.equation), toGl(alpha.equation));
    glBlendFuncSeparate(toGl(blend.rgb.src), toGl(blend.rgb.dst), toGl(alpha.src), toGl(alpha.dst));
    glBlendColor(color[0], color[1], color[2], color[3]);
    setEnabled(GL_SAMPLE_ALPHA_TO_COVERAGE, blend.alphaToCoverage);
}

void applyRuntime(const glsl::RuntimeArguments& arguments, const DriverProgram& program)
{
    const auto numbers = std::bit_cast<std::array<GLint, sizeof arguments / sizeof(GLint)>>(arguments);
    glUniform1iv(program.runtimeLocation(), GLsizei(numbers.size()), numbers.data());
}

void applyUniforms(const ValidDraw& valid, DriverProgram& program, const Camera& camera, const FrameInputs& inputs)
{
    glUseProgram(program.id());
    applyRuntime(valid.runtime, program);
    if (!valid.numbers.isEmpty())
        glUniform4uiv(program.numbersLocation(), GLsizei(valid.numbers.size() / 4), valid.numbers.constData());
    for (const BoundUniform& bound : valid.uniforms) {
        const glsl::Variable& uniform = valid.program->uniforms[bound.index];
        setUniformValue(program.location(uniform.name), uniform,
                        evaluate(bound.source, uniform.shape(), camera, inputs));
    }
    if (valid.program->builtIns.contains("gl_DepthRange")) {
        const auto set = [&](const char* member, double value) {
            glUniform1f(program.location(glsl::depthRangeUniform.toString() + member), float(value));
        };
        const double near = std::clamp(valid.draw.depth.range[0], 0.0, 1.0);
        const double far = std::clamp(valid.draw.depth.range[1], 0.0, 1.0);
        set(".near", near);
        set(".far", far);
        set(".diff", far - near);
    }
}

Result<> applyBindings(const ValidDraw& valid, ObjectCache& cache)
{
    if (valid.program->isGuarded())
        cache.loops().expect(valid);
    for (const BoundTexture& bound : valid.textures) {
        if (Result<> applied = applyTexture(bound, cache); !applied)
            return applied;
    }
    for (int binding = 0; binding < valid.blocks.size(); ++binding) {
        const BoundBlock& block = valid.blocks[binding];
        const Result<unsigned> buffer = cache.buffer(block.data);
        if (!buffer)
            return failure(buffer.error());
        glBindBufferRange(GL_UNIFORM_BUFFER, binding, *buffer, block.offset, valid.program->blocks[binding].size);
    }
    setEnabled(GL_PRIMITIVE_RESTART, valid.restarts);
    if (!valid.draw.indexType)
        return {};
    glPrimitiveRestartIndex(~0U >> (32 - 8 * sizeOf(dataTypeOf(*valid.draw.indexType))));
    return cache.buffer(valid.indices).map([](unsigned buffer) { glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer); });
}

Result<> applyAttributes(const ValidDraw& valid, int firstInstance, ObjectCache& cache)
{
    for (int location = 0; location < limits::attributes; ++location)
        glDisableVertexAttribArray(location);
    for (const BoundAttribute& attribute : valid.attributes) {
        const Attribute& pointer = attribute.pointer;
        if (!pointer.enabled) {
            applyConstant(attribute);
            continue;
        }
        const Result<unsigned> buffer = cache.buffer(attribute.data);
        if (!buffer)
            return failure(buffer.error());
        const qint64 skipped = pointer.divisor ? firstInstance / pointer.divisor : 0;
        const void* offset = bufferOffset(pointer.offset + skipped * pointer.step());
        glBindBuffer(GL_ARRAY_BUFFER, *buffer);
        glEnableVertexAttribArray(attribute.location);
        glVertexAttribDivisor(attribute.location, pointer.divisor);
        if (pointer.integer)
            glVertexAttribIPointer(attribute.location, pointer.size, toGl(pointer.type), pointer.stride, offset);
        else
            glVertexAttribPointer(attribute.location, pointer.size, toGl(pointer.type), pointer.normalized,
                                  pointer.stride, offset);
    }
    return {};
}

void runClear(const Clear& clear)
{
    applyColorMask(clear.colorMask);
    glDepthMask(GL_TRUE);
    glStencilMask(~0U);
    const auto color = converted<GLfloat>(clear.color.value_or(Rgba{}));
    glClearColor(color[0], color[1], color[2], color[3]);
    glClearDepth(clear.depth.value_or(1));
    glClearStencil(clear.stencil.value_or(0));
    glClear((clear.color ? GL_COLOR_BUFFER_BIT : 0) | (clear.depth ? GL_DEPTH_BUFFER_BIT : 0) |
            (clear.stencil ? GL_STENCIL_BUFFER_BIT : 0));
}

void runPart(const Draw& draw, const DrawPart& part)
{
    if (draw.indexType) {
        const qint64 offset = draw.offset + qint64(part.skipped) * sizeOf(dataTypeOf(*draw.indexType));
        glDrawElementsInstanced(toGl(draw.mode), part.count, toGl(*draw.indexType), bufferOffset(offset),
                                part.instances);
    } else {
        glDrawArraysInstanced(toGl(draw.mode), draw.first + part.skipped, part.count, part.instances);
    }
}

} // namespace shaderscope::gl
