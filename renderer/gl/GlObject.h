// Ownership of one GL object. Made and destroyed with a context of its share group current.
#pragma once

#include <functional>
#include <utility>

namespace shaderscope::gl {

enum class Kind {
    Buffer,
    Texture,
    Renderbuffer,
    Framebuffer,
    VertexArray,
    VertexShader,
    FragmentShader,
    Program,
    Query
};

class Object {
public:
    Object() = default;
    explicit Object(Kind kind);
    Object(Object&& other) noexcept { *this = std::move(other); }
    Object& operator=(Object&& other) noexcept
    {
        std::swap(m_kind, other.m_kind);
        std::swap(m_id, other.m_id);
        return *this;
    }
    ~Object();

    unsigned id() const { return m_id; }

private:
    Kind m_kind = Kind::Buffer;
    unsigned m_id = 0;
};

/// Counts the samples that pass all tests while some draws are made. Only one counts at a time.
class SampleQuery {
public:
    explicit SampleQuery(const std::function<void()>& draw);
    /// Waits for the driver.
    long long result() const;

private:
    Object m_query{Kind::Query};
};

/// Milliseconds on GL's own clock, from an idle driver until it has finished these calls.
double timeOnDriver(const std::function<void()>& calls);

/// Whether GL recorded an error since the last call.
bool takeError();

/// As after a reset of the GPU. Only a context that asked for reset notification can tell.
bool isContextLost();

} // namespace shaderscope::gl
