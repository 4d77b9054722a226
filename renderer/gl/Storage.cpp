#include "Storage.h"

#include "DrawState.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {
namespace {

/// Core GL has no LUMINANCE or ALPHA: they are stored as red and green, and read through a swizzle.
GLint storageFormat(GLenum target, TextureFormat format)
{
    const auto swizzled = [&](GLint stored, GLint rgb, GLint alpha) {
        glTexParameteriv(target, GL_TEXTURE_SWIZZLE_RGBA, std::array{rgb, rgb, rgb, alpha}.data());
        return stored;
    };
    switch (format) {
    case TextureFormat::Luminance: return swizzled(GL_R8, GL_RED, GL_ONE);
    case TextureFormat::LuminanceAlpha: return swizzled(GL_RG8, GL_RED, GL_GREEN);
    case TextureFormat::Alpha: return swizzled(GL_R8, GL_ZERO, GL_RED);
    default: return GLint(toGl(format));
    }
}

GLenum channelLayoutOf(const Texels& texels)
{
    constexpr std::array<GLenum, 4> colors{GL_RED, GL_RG, GL_RGB, GL_RGBA};
    constexpr std::array<GLenum, 4> integers{GL_RED_INTEGER, GL_RG_INTEGER, GL_RGB_INTEGER, GL_RGBA_INTEGER};
    return isDepth(texels.format) ? GL_DEPTH_COMPONENT
                                  : (isInteger(texels.format) ? integers : colors)[channelsOf(texels.format) - 1];
}

/// To the bound texture.
void uploadLevel(const Texels& texels, int index, GLint stored)
{
    const GLenum target = toGl(texels.kind);
    const GLenum channels = channelLayoutOf(texels);
    const auto bytesOf = [&](int layer) {
        return texels.bytes.isEmpty() ? nullptr : texels.bytes.constData() + layer * texels.layerBytes();
    };
    if (texels.kind == TextureKind::Volume || texels.kind == TextureKind::Array)
        return glTexImage3D(target, index, stored, texels.width, texels.height, texels.layers, 0, channels,
                            toGl(texels.type), bytesOf(0));
    const GLenum first = texels.kind == TextureKind::Cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : target;
    for (int face = 0; face < texels.layers; ++face)
        glTexImage2D(first + face, index, stored, texels.width, texels.height, 0, channels, toGl(texels.type),
                     bytesOf(face));
}

} // namespace

Result<Object> makeTexture(const Texels& texels)
{
    Object texture(Kind::Texture);
    const GLenum target = toGl(texels.kind);
    glBindTexture(target, texture.id());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    const GLint stored = storageFormat(target, texels.format);
    for (int index = 0; index <= texels.smaller.size(); ++index)
        uploadLevel(texels.level(index), index, stored);
    if (!texels.smaller.isEmpty())
        glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, GLint(texels.smaller.size()));
    else if (texels.mipmaps)
        glGenerateMipmap(target);
    if (takeError())
        return failure(fill(Text::tr("The graphics driver has no room for a texture of %1 × %2 in %3."), texels.width,
                            texels.height, nameOf(texels.format)));
    return texture;
}

Texels readTexture(unsigned id, const Texels& shape, int level)
{
    Texels read = shape.level(level);
    if (shape.bytes.isEmpty())
        read.type = naturalTypeOf(read.format);
    read.bytes = QByteArray(read.layerBytes() * read.layers, 0);
    const bool cube = read.kind == TextureKind::Cube;
    glBindTexture(toGl(read.kind), id);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    for (int face = 0; face < (cube ? read.layers : 1); ++face) {
        glGetTexImage(cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : toGl(read.kind), level, channelLayoutOf(read),
                      toGl(read.type), read.bytes.data() + face * read.layerBytes());
    }
    return read;
}

void attach(unsigned binding, const Snapshot& texture, int layer, int index)
{
    const Texels& shape = texture.shape;
    const GLenum point = shape.format == TextureFormat::Depth24Stencil8 ? GL_DEPTH_STENCIL_ATTACHMENT
                         : isDepth(shape.format)                        ? GL_DEPTH_ATTACHMENT
                                                                        : GL_COLOR_ATTACHMENT0 + index;
    if (shape.kind == TextureKind::Flat || shape.kind == TextureKind::Cube)
        glFramebufferTexture2D(binding, point,
                               shape.kind == TextureKind::Flat ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer,
                               texture.id, 0);
    else
        glFramebufferTextureLayer(binding, point, texture.id, 0, layer);
}

void blitLayer(const Snapshot& from, int layer, QSize size)
{
    const Texels& shape = from.shape;
    size = size.isValid() ? size : QSize(shape.width, shape.height);
    const Object framebuffer(Kind::Framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer.id());
    attach(GL_READ_FRAMEBUFFER, from, layer);
    glReadBuffer(isDepth(shape.format) ? GL_NONE : GL_COLOR_ATTACHMENT0);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_FRAMEBUFFER_SRGB);
    glBlitFramebuffer(0, 0, shape.width, shape.height, 0, 0, size.width(), size.height(),
                      isDepth(shape.format) ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

void clearToStart()
{
    glDisable(GL_SCISSOR_TEST);
    runClear({.color = Rgba{}, .depth = 1, .stencil = 0});
}

} // namespace shaderscope::gl
