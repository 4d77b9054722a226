#include "ObjectCache.h"

#include "Storage.h"

#include "Translator.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {
namespace {

constexpr size_t recentPrograms = 24;    // So that undo needs no compile.
constexpr size_t variantsOfAProgram = 4; // Itself, its stand-in, and what inspections make of it.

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

Result<Object> uploadBuffer(const Blob& data)
{
    Object buffer(Kind::Buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.id());
    glBufferData(GL_COPY_WRITE_BUFFER, data.size(), data.bytes().constData(), GL_STATIC_DRAW);
    if (takeError())
        return failure(fill(Text::tr("The graphics driver has no room for a buffer of %1 bytes."), data.size()));
    return buffer;
}

} // namespace

DriverProgram::DriverProgram(Object program)
    : m_program(std::move(program)), m_runtime(glGetUniformLocation(id(), glsl::argumentsUniform)),
      m_numbers(glGetUniformLocation(id(), glsl::numbersUniform))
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
    QList<GLuint> shaders;
    for (const Kind kind : {Kind::VertexShader, Kind::FragmentShader}) {
        if (kind == Kind::FragmentShader && !captured.isEmpty())
            break;
        const QByteArray& code = kind == Kind::VertexShader ? linked.vertexCode : linked.fragmentCode;
        const Result<Object>& shader = m_shaders.get(code, [&] { return compileOnDriver(kind, code); });
        if (!shader)
            return failure(shader.error());
        glAttachShader(program.id(), shaders.emplaceBack(shader->id()));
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
    for (const GLuint shader : std::as_const(shaders)) // Or they would last as long as the program.
        glDetachShader(program.id(), shader);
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
    return m_textures.get(texels, [&] { return makeTexture(*texels); }).map(&Object::id);
}

qsizetype ObjectCache::textureBytes() const
{
    qsizetype bytes = 0;
    m_textures.forEachKey([&](const std::shared_ptr<const Texels>& texels) { bytes += texels->storedBytes(); });
    return bytes;
}

Result<Texels> ObjectCache::readLevel(const std::shared_ptr<const Texels>& texels, int level)
{
    return texture(texels).map([&](unsigned id) { return readTexture(id, *texels, level); });
}

void ObjectCache::sweep()
{
    m_programsOfFrame = m_programs.usedInRound();
    sweepAfter(1);
}

void ObjectCache::sweepAfter(long rounds)
{
    m_buffers.sweep(rounds);
    m_textures.sweep(rounds);
    m_programs.keepLatest(recentPrograms + variantsOfAProgram * m_programsOfFrame);
    if (std::exchange(m_linkedSinceSweep, false))
        m_shaders.sweep(2);
}

} // namespace shaderscope::gl
