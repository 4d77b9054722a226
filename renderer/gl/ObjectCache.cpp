#include "ObjectCache.h"

#include "Translator.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {
namespace {

constexpr long recentPrograms = 16;

Result<> driverVerdict(GLuint object, GLenum status, PFNGLGETSHADERIVPROC query, PFNGLGETSHADERINFOLOGPROC readLog)
{
    GLint good = GL_FALSE;
    query(object, status, &good);
    if (good)
        return {};
    std::array<char, 1024> log{};
    readLog(object, GLsizei(log.size()), nullptr, log.data());
    return failure(
        fill(Text::tr("The graphics driver refuses the program: %1"), QString::fromUtf8(log.data()).simplified()));
}

Result<Object> compileOnDriver(Kind kind, const QByteArray& code)
{
    Object shader(kind);
    const char* text = code.constData();
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    return driverVerdict(shader.id(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog).map([&] {
        return std::move(shader);
    });
}

Result<Object> unlessRefused(Object object, qsizetype bytes)
{
    if (takeError())
        return failure(fill(Text::tr("The graphics driver has no room for a buffer or texture of %1 bytes."), bytes));
    return object;
}

Result<Object> uploadBuffer(const Blob& data)
{
    Object buffer(Kind::Buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.id());
    glBufferData(GL_COPY_WRITE_BUFFER, data.size(), data.bytes().constData(), GL_STATIC_DRAW);
    return unlessRefused(std::move(buffer), data.size());
}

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
    return std::array<GLenum, 4>{GL_RED, GL_RG, GL_RGB, GL_RGBA}[channelsOf(texels.format) - 1];
}

Result<Object> uploadTexture(const Texels& texels)
{
    Object texture(Kind::Texture);
    const GLenum target = toGl(texels.kind);
    glBindTexture(target, texture.id());
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    const GLint stored = storageFormat(target, texels.format);
    const GLenum channels = channelLayoutOf(texels);
    const char* bytes = texels.bytes.constData();
    if (texels.kind == TextureKind::Volume || texels.kind == TextureKind::Array) {
        glTexImage3D(target, 0, stored, texels.width, texels.height, texels.layers, 0, channels, toGl(texels.type),
                     bytes);
    } else {
        const GLenum first = texels.kind == TextureKind::Cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : target;
        for (int face = 0; face < texels.layers; ++face)
            glTexImage2D(first + face, 0, stored, texels.width, texels.height, 0, channels, toGl(texels.type),
                         bytes + face * texels.layerBytes());
    }
    if (texels.mipmaps)
        glGenerateMipmap(target);
    return unlessRefused(std::move(texture), texels.bytes.size());
}

} // namespace

DriverProgram::DriverProgram(Object program)
    : m_program(std::move(program)), m_runtime(glGetUniformLocation(id(), glsl::argumentsUniform))
{
}

int DriverProgram::location(const QString& uniform)
{
    auto found = m_locations.find(uniform);
    if (found == m_locations.end())
        found = m_locations.insert(uniform, glGetUniformLocation(id(), glsl::driverName(uniform).constData()));
    return *found;
}

Result<DriverProgram> ObjectCache::linkOnDriver(const glsl::LinkedProgram& linked, const QByteArrayList& captured)
{
    m_linkedSinceSweep = true;
    Object program(Kind::Program);
    for (const Kind kind : {Kind::VertexShader, Kind::FragmentShader}) {
        if (kind == Kind::FragmentShader && !captured.isEmpty())
            break;
        const QByteArray& code = kind == Kind::VertexShader ? linked.vertexCode : linked.fragmentCode;
        const Result<Object>& shader = m_shaders.get(code, [&] { return compileOnDriver(kind, code); });
        if (!shader)
            return failure(shader.error());
        glAttachShader(program.id(), shader->id());
    }
    for (const glsl::Variable& attribute : linked.attributes) {
        if (attribute.active)
            glBindAttribLocation(program.id(), attribute.location, glsl::driverName(attribute.name).constData());
    }
    QList<const char*> outputs;
    for (const QByteArray& name : captured)
        outputs.append(name.constData());
    glTransformFeedbackVaryings(program.id(), GLsizei(outputs.size()), outputs.constData(), GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program.id());
    if (const Result<> verdict = driverVerdict(program.id(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
        !verdict)
        return failure(verdict.error());
    for (int binding = 0; binding < linked.blocks.size(); ++binding) {
        const GLuint index =
            glGetUniformBlockIndex(program.id(), glsl::driverName(linked.blocks[binding].name).constData());
        if (index != GL_INVALID_INDEX)
            glUniformBlockBinding(program.id(), index, binding);
    }
    return DriverProgram(std::move(program));
}

Result<DriverProgram>& ObjectCache::program(const glsl::LinkedProgram& linked, const QByteArrayList& captured)
{
    return m_programs.get({linked.vertexCode, captured.isEmpty() ? linked.fragmentCode : captured.join(' ')},
                          [&] { return linkOnDriver(linked, captured); });
}

Result<unsigned> ObjectCache::buffer(const Blob& data)
{
    return m_buffers.get(data.identity(), [&] { return std::pair(data, uploadBuffer(data)); }).second.map(&Object::id);
}

Result<unsigned> ObjectCache::texture(const std::shared_ptr<const Texels>& texels)
{
    return m_textures.get(texels, [&] { return uploadTexture(*texels); }).map(&Object::id);
}

Result<Texels> ObjectCache::readLevel(const std::shared_ptr<const Texels>& texels, int level)
{
    return texture(texels).map([&](unsigned id) {
        Texels read = *texels;
        read.width = std::max(read.width >> level, 1);
        read.height = std::max(read.height >> level, 1);
        if (read.kind == TextureKind::Volume)
            read.layers = std::max(read.layers >> level, 1);
        read.bytes = QByteArray(read.layerBytes() * read.layers, 0);
        const bool cube = read.kind == TextureKind::Cube;
        glBindTexture(toGl(read.kind), id);
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        for (int face = 0; face < (cube ? read.layers : 1); ++face) {
            glGetTexImage(cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : toGl(read.kind), level, channelLayoutOf(read),
                          toGl(read.type), read.bytes.data() + face * read.layerBytes());
        }
        return read;
    });
}

void ObjectCache::sweep(long rounds)
{
    m_buffers.sweep(rounds);
    m_textures.sweep(rounds);
    if (std::exchange(m_linkedSinceSweep, false)) {
        m_programs.sweep(recentPrograms);
        m_shaders.sweep(2);
    }
}

} // namespace shaderscope::gl
