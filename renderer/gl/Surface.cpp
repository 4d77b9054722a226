#include "Surface.h"

#include "DrawState.h"
#include "Limits.h"
#include "Storage.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {
namespace {

constexpr int antialiasSamples = 4; // As browsers use, and the least that GL 3.3 guarantees.

GLenum targetFor(int samples)
{
    return samples ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
}

Object newAttachment(GLenum format, QSize size, int samples)
{
    Object texture(Kind::Texture);
    glBindTexture(targetFor(samples), texture.id());
    if (samples) {
        glTexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, samples, format, size.width(), size.height(), GL_TRUE);
    } else { // Only depth and stencil: colors go straight to the picture.
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GLint(format), size.width(), size.height(), 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                     nullptr);
    }
    return texture;
}

/// Makes current a program that covers the viewport with three vertices, under no test. 0 when the driver refuses.
GLuint useCovering(const QByteArray& fragmentCode, QRect viewport, ObjectCache& cache)
{
    const Result<DriverProgram>& program =
        cache.program({.vertexCode = "#version 330 core\nvoid main() { gl_Position = "
                                     "vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }",
                       .fragmentCode = "#version 330 core\nout vec4 color;\n" + fragmentCode});
    applyFixedState({.viewport = PixelRect{viewport.x(), viewport.y(), viewport.width(), viewport.height()}}, {}, {});
    static_cast<void>(applyAttributes({}, 0, cache));
    glDisable(GL_SCISSOR_TEST);
    glUseProgram(program ? program->id() : 0);
    return program ? program->id() : 0;
}

} // namespace

bool Surface::prepare(const Plan& plan, QSize size, Picture& picture, Precision precision)
{
    using enum TextureFormat;
    const Canvas& canvas = plan.canvas;
    const Plan::Ground ground = plan.ground.value_or(Plan::Ground());
    takeError();
    picture.allocate(
        size, precision == Precision::Floats ? Rgba32f : ground.colorFormat.value_or(canvas.alpha ? Rgba8 : Rgb8),
        canvas.premultipliedAlpha);
    m_samples = canvas.antialias ? antialiasSamples : 0;
    const std::optional<TextureFormat> depth = canvas.depth || canvas.stencil || canvas.antialias
                                                   ? std::optional(ground.depthFormat.value_or(Depth24Stencil8))
                                                   : std::nullopt;
    const std::tuple layout(size, picture.format(), m_samples, depth);
    if (std::exchange(m_layout, layout) != layout) {
        m_multisampled = m_samples ? newAttachment(picture.format(), size, m_samples) : Object();
        m_depthStencil = depth ? newAttachment(toGl(*depth), size, m_samples) : Object();
    }
    m_color = m_samples ? m_multisampled.id() : picture.texture();
    glBindFramebuffer(GL_FRAMEBUFFER, m_resolved.id());
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, picture.texture(), 0);
    bind();
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, m_color, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, 0, 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, m_depthStencil.id(), 0);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, depth == Depth24Stencil8 ? m_depthStencil.id() : 0, 0);
    takeOutput(0);
    return !takeError() && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool Surface::attachAll(const QList<SnapshotPtr>& attachments, int layer)
{
    bind();
    QVarLengthArray<GLenum, limits::drawBuffers> buffers;
    for (const SnapshotPtr& attachment : attachments) {
        attach(GL_FRAMEBUFFER, *attachment, layer, int(buffers.size()));
        if (!isDepth(attachment->shape.format))
            buffers.append(GL_COLOR_ATTACHMENT0 + buffers.size());
    }
    glDrawBuffers(GLsizei(buffers.size()), buffers.constData());
    glReadBuffer(GL_NONE);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void Surface::addSecondOutput(const Picture& picture) const
{
    bind();
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, picture.texture(), 0);
    glDrawBuffers(2, std::array<GLenum, 2>{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1}.data());
}

void Surface::takeOutput(int location)
{
    std::array<GLenum, limits::drawBuffers> buffers{};
    buffers[location] = GL_COLOR_ATTACHMENT0;
    glDrawBuffers(location + 1, buffers.data());
}

void Surface::bind() const
{
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer.id());
    glBindVertexArray(m_vertexArray.id());
    glDisable(GL_DITHER);
    glEnable(GL_FRAMEBUFFER_SRGB); // As in WebGL, for the targets that have such a format.
    glEnable(GL_SCISSOR_TEST);
}

void Surface::resolve(QRect area) const
{
    const QPoint end = area.bottomRight() + QPoint(1, 1);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_resolved.id());
    glBlitFramebuffer(area.x(), area.y(), end.x(), end.y(), area.x(), area.y(), end.x(), end.y(), GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

// A shader copies each sample's color to one row of a small picture, and its depth to the next.
QList<Sample> Surface::samplesAt(QPoint pixel, ObjectCache& cache) const
{
    const QRect cells(0, 0, samples(), 2);
    Surface copy;
    Picture picture;
    copy.prepare({{.antialias = false, .depth = false}}, cells.size(), picture, Precision::Floats);
    const GLuint program =
        useCovering(QByteArray("uniform ivec2 pixel; uniform ") + (m_samples ? "sampler2DMS" : "sampler2D") +
                        " colors, depths;\nvoid main() { int i = int(gl_FragCoord.x); color = gl_FragCoord.y < 1.0 ? "
                        "texelFetch(colors, pixel, i) : texelFetch(depths, pixel, i); }",
                    cells, cache);
    glUniform2i(glGetUniformLocation(program, "pixel"), pixel.x(), pixel.y());
    glUniform1i(glGetUniformLocation(program, "depths"), 1);
    for (const int unit : {0, 1}) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(targetFor(m_samples), unit ? m_depthStencil.id() : m_color);
    }
    glDrawArrays(GL_TRIANGLES, 0, 3);
    const QList<float> values = picture.readFloats(cells);
    QList<Sample> found(samples());
    for (qsizetype i = 0; i < found.size(); ++i) {
        std::copy_n(values.begin() + 4 * i, 4, found[i].color.begin());
        found[i].depth = values[4 * (found.size() + i)];
    }
    return found;
}

// GL 3.3 cannot read a sample's stencil value, so the stencil test is asked about each bit.
int Surface::stencilAt(QPoint pixel, int sample, ObjectCache& cache) const
{
    bind();
    useCovering("void main() { color = vec4(0); }", {pixel, QSize(1, 1)}, cache);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glEnable(GL_STENCIL_TEST);
    glEnable(GL_SAMPLE_MASK);
    glSampleMaski(0, 1U << sample);
    int value = 0;
    for (int bit = 1; bit < 256; bit *= 2) {
        glStencilFunc(GL_EQUAL, bit, bit);
        value += SampleQuery([] { glDrawArrays(GL_TRIANGLES, 0, 3); }).result() > 0 ? bit : 0;
    }
    glDisable(GL_SAMPLE_MASK);
    return value;
}

} // namespace shaderscope::gl
