#include "GlObject.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {

Object::Object(Kind kind) : m_kind(kind)
{
    switch (kind) {
    case Kind::Buffer: glGenBuffers(1, &m_id); break;
    case Kind::Texture: glGenTextures(1, &m_id); break;
    case Kind::Renderbuffer: glGenRenderbuffers(1, &m_id); break;
    case Kind::Framebuffer: glGenFramebuffers(1, &m_id); break;
    case Kind::VertexArray: glGenVertexArrays(1, &m_id); break;
    case Kind::VertexShader: m_id = glCreateShader(GL_VERTEX_SHADER); break;
    case Kind::FragmentShader: m_id = glCreateShader(GL_FRAGMENT_SHADER); break;
    case Kind::Program: m_id = glCreateProgram(); break;
    case Kind::Query: glGenQueries(1, &m_id); break;
    }
}

Object::~Object()
{
    if (!m_id)
        return;
    switch (m_kind) {
    case Kind::Buffer: glDeleteBuffers(1, &m_id); break;
    case Kind::Texture: glDeleteTextures(1, &m_id); break;
    case Kind::Renderbuffer: glDeleteRenderbuffers(1, &m_id); break;
    case Kind::Framebuffer: glDeleteFramebuffers(1, &m_id); break;
    case Kind::VertexArray: glDeleteVertexArrays(1, &m_id); break;
    case Kind::VertexShader:
    case Kind::FragmentShader: glDeleteShader(m_id); break;
    case Kind::Program: glDeleteProgram(m_id); break;
    case Kind::Query: glDeleteQueries(1, &m_id); break;
    }
}

SampleQuery::SampleQuery(const std::function<void()>& draw)
{
    glBeginQuery(GL_SAMPLES_PASSED, m_query.id());
    draw();
    glEndQuery(GL_SAMPLES_PASSED);
}

long long SampleQuery::result() const
{
    GLint64 samples = 0;
    glGetQueryObjecti64v(m_query.id(), GL_QUERY_RESULT, &samples);
    return samples;
}

bool isContextLost()
{
    thread_local const bool canTell = epoxy_has_gl_extension("GL_ARB_robustness");
    return canTell && glGetGraphicsResetStatusARB() != GL_NO_ERROR;
}

// A GL_TIME_ELAPSED query would miss the vertex work that a software driver does within the call.
double timeOnDriver(const std::function<void()>& calls)
{
    const Object query(Kind::Query);
    GLint64 start = 0;
    GLint64 end = 0;
    glFinish();
    glGetInteger64v(GL_TIMESTAMP, &start);
    calls();
    glQueryCounter(query.id(), GL_TIMESTAMP);
    glGetQueryObjecti64v(query.id(), GL_QUERY_RESULT, &end);
    return double(std::max<GLint64>(end - start, 0)) * 1e-6;
}

bool takeError()
{
    constexpr int errorKinds = 8; // GL keeps a flag for each, and a lost context reports one for ever.
    int found = 0;
    while (found < errorKinds && glGetError() != GL_NO_ERROR)
        ++found;
    return found > 0;
}

} // namespace shaderscope::gl
