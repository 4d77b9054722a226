#include "Picture.h"

#include "Storage.h"

#include <epoxy/gl.h>
#include <glm/glm.hpp>

namespace shaderscope::gl {

void Picture::allocate(QSize size, TextureFormat stored, bool premultiplied)
{
    const unsigned format = toGl(stored);
    m_premultiplied = premultiplied;
    if (size == m_size && format == m_format)
        return;
    m_size = size;
    m_format = format;
    m_texture = Object(Kind::Texture);
    glBindTexture(GL_TEXTURE_2D, m_texture.id());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GLint(format), size.width(), size.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
}

void Picture::show(const Snapshot& texture, int layer, QSize size)
{
    allocate(size.isValid() && !isDepth(texture.shape.format) ? size : QSize(texture.shape.width, texture.shape.height),
             TextureFormat::Rgba32f, false);
    if (isDepth(texture.shape.format)) { // GL copies no depths to colors.
        const Texels depths = readTexture(texture.id, texture.shape, 0);
        const auto* first = reinterpret_cast<const float*>(depths.bytes.constData() + layer * depths.layerBytes());
        QList<glm::vec3> greys(qsizetype(depths.width) * depths.height);
        std::transform(first, first + greys.size(), greys.begin(), [](float depth) { return glm::vec3(depth); });
        glBindTexture(GL_TEXTURE_2D, m_texture.id());
        return glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, depths.width, depths.height, GL_RGB, GL_FLOAT,
                               greys.constData());
    }
    const Object framebuffer = framebufferAs(GL_DRAW_FRAMEBUFFER);
    blitLayer(texture, layer, size);
}

void Picture::enlarge(const Picture& sketch, QSize size)
{
    allocate(size, TextureFormat(sketch.m_format), sketch.m_premultiplied);
    const Object from = sketch.framebufferAs(GL_READ_FRAMEBUFFER);
    const Object to = framebufferAs(GL_DRAW_FRAMEBUFFER);
    glDisable(GL_SCISSOR_TEST);
    glBlitFramebuffer(0, 0, sketch.m_size.width(), sketch.m_size.height(), 0, 0, size.width(), size.height(),
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glFinish();
}

// Framebuffers are not shared between contexts, so each use makes its own.
Object Picture::framebufferAs(unsigned target) const
{
    Object framebuffer(Kind::Framebuffer);
    glBindFramebuffer(target, framebuffer.id());
    glFramebufferTexture2D(target, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_texture.id(), 0);
    return framebuffer;
}

QImage Picture::read(bool withAlpha) const
{
    QImage image(m_size, QImage::Format_RGBA8888);
    if (image.isNull())
        return image;
    const Object framebuffer = framebufferAs(GL_READ_FRAMEBUFFER);
    glReadPixels(0, 0, m_size.width(), m_size.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    image.mirror();
    uchar* const end = image.bits() + image.sizeInBytes();
    for (uchar* pixel = image.bits(); pixel < end; pixel += 4) {
        const int alpha = pixel[3];
        // A shader may leave a color above its alpha, which QImage's own conversion does not allow for.
        for (int channel = 0; channel < 3 && withAlpha && m_premultiplied && alpha < 255; ++channel)
            pixel[channel] = uchar(alpha ? std::min((pixel[channel] * 255 + alpha / 2) / alpha, 255) : 0);
        pixel[3] = withAlpha ? pixel[3] : 255;
    }
    image.reinterpretAsFormat(withAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    return image;
}

QList<float> Picture::readFloats(QRect area, bool onlyRed) const
{
    QList<float> values(qsizetype(onlyRed ? 1 : 4) * area.width() * area.height());
    const Object framebuffer = framebufferAs(GL_READ_FRAMEBUFFER);
    glReadPixels(area.x(), area.y(), area.width(), area.height(), onlyRed ? GL_RED : GL_RGBA, GL_FLOAT, values.data());
    return values;
}

std::array<double, 4> Picture::at(QPoint pixel) const
{
    const QList<float> values = readFloats({pixel, QSize(1, 1)});
    return {values[0], values[1], values[2], values[3]};
}

void Picture::blit(QRect from, QRect to) const
{
    const Object framebuffer = framebufferAs(GL_READ_FRAMEBUFFER);
    glBlitFramebuffer(from.x(), from.y(), from.x() + from.width(), from.y() + from.height(), to.x(), to.y(),
                      to.x() + to.width(), to.y() + to.height(), GL_COLOR_BUFFER_BIT,
                      to.width() % std::max(from.width(), 1) != 0 ? GL_LINEAR : GL_NEAREST);
}

} // namespace shaderscope::gl
