#include "Picture.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {

void Picture::allocate(QSize size, bool hasAlpha, bool premultiplied, Precision precision)
{
    const unsigned format = precision == Precision::Floats ? GL_RGBA32F : hasAlpha ? GL_RGBA8 : GL_RGB8;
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

// Framebuffers are not shared between contexts, so each use makes its own.
Object Picture::readFramebuffer() const
{
    Object framebuffer(Kind::Framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.id());
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_texture.id(), 0);
    return framebuffer;
}

QImage Picture::read(bool withAlpha) const
{
    QImage image(m_size, QImage::Format_RGBA8888);
    if (image.isNull())
        return image;
    const Object framebuffer = readFramebuffer();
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

QList<float> Picture::readFloats(QRect area) const
{
    QList<float> values(qsizetype(4) * area.width() * area.height());
    const Object framebuffer = readFramebuffer();
    glReadPixels(area.x(), area.y(), area.width(), area.height(), GL_RGBA, GL_FLOAT, values.data());
    return values;
}

std::array<double, 4> Picture::at(QPoint pixel) const
{
    const QList<float> values = readFloats({pixel, QSize(1, 1)});
    return {values[0], values[1], values[2], values[3]};
}

void Picture::blit(QRect from, QRect to) const
{
    const Object framebuffer = readFramebuffer();
    glBlitFramebuffer(from.x(), from.y(), from.x() + from.width(), from.y() + from.height(), to.x(), to.y(),
                      to.x() + to.width(), to.y() + to.height(), GL_COLOR_BUFFER_BIT,
                      to.width() < from.width() ? GL_LINEAR : GL_NEAREST);
}

} // namespace shaderscope::gl
