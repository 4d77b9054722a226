// A mesh while it is being built. Its arrays become a session's buffers without a copy.
#pragma once

#include "Geometry.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <span>

namespace shaderscope {

/// Values of one type, kept as the bytes of a buffer.
template <class T>
class Column {
public:
    qsizetype size() const { return m_bytes.size() / qsizetype(sizeof(T)); }
    bool isEmpty() const { return m_bytes.isEmpty(); }
    std::span<T> values() { return {reinterpret_cast<T*>(m_bytes.data()), size_t(size())}; }

    /// The new values are not initialised.
    std::span<T> grow(qsizetype count)
    {
        resize(size() + count);
        return values().last(count);
    }
    void resize(qsizetype count) { m_bytes.resize(count * qsizetype(sizeof(T))); }
    void append(T value) { grow(1)[0] = value; }

    Blob take()
    {
        m_bytes.squeeze();
        return Blob(std::exchange(m_bytes, {}));
    }

private:
    QByteArray m_bytes;
};

/// A column beside the positions is empty, or has a value for each of them.
struct Mesh {
    Mode mode = Mode::Triangles;
    Column<glm::vec3> positions;
    Column<glm::vec3> normals;
    Column<glm::vec3> tangents;
    Column<glm::vec2> texcoords;
    Column<glm::vec3> colors;
    Column<quint32> indices;
};

/// The box around points, leaving out those that are not finite.
struct Bounds {
    glm::vec3 low{std::numeric_limits<float>::max()};
    glm::vec3 high{std::numeric_limits<float>::lowest()};

    void add(std::span<const glm::vec3> points);
    bool isEmpty() const { return low.x > high.x; }
    glm::dvec3 center() const { return isEmpty() ? glm::dvec3(0) : (glm::dvec3(low) + glm::dvec3(high)) / 2.0; }
    /// Half of each side. The box around a single point counts as the cube from -1 to 1.
    glm::dvec3 reach() const { return isEmpty() || low == high ? glm::dvec3(1) : glm::dvec3(high) - center(); }
};

/// Gives a normal to each vertex of a triangle that has none, or a zero one. Vertices on a sharp edge are split.
void makeNormals(Mesh& mesh);

/// The buffers are named `prefix` and "positions", "normals"... Indices that only count up are left out.
Geometry geometryOf(Mesh mesh, const QString& name, const QString& prefix = {});

/// Adds the buffers and the vertex array, and returns a draw of them with the depth test on and no program.
Draw addMeshTo(Session& session, const Geometry& geometry);

/// The step that comes before such draws.
Clear meshBackground();

} // namespace shaderscope
