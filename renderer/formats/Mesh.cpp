#include "Mesh.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>
#include <vector>

namespace shaderscope {
namespace {

/// Whether a face is within 40 degrees of the mean of the faces that share a normal so far.
bool joinsSmoothly(glm::vec3 sum, glm::vec3 face)
{
    constexpr float cosine = 0.766F;
    const float along = glm::dot(sum, face);
    return along >= 0 && along * along >= cosine * cosine * glm::dot(sum, sum);
}

quint32 appendCopyOfVertex(Mesh& mesh, quint32 vertex)
{
    const auto copy = [&](auto& column) {
        if (!column.isEmpty())
            column.append(column.values()[vertex]);
    };
    copy(mesh.positions);
    copy(mesh.tangents);
    copy(mesh.texcoords);
    copy(mesh.colors);
    mesh.normals.append(glm::vec3(0));
    return quint32(mesh.positions.size() - 1);
}

bool countsUp(std::span<const quint32> indices)
{
    quint32 next = 0;
    return std::ranges::all_of(indices, [&](quint32 index) { return index == next++; });
}

} // namespace

void Bounds::add(std::span<const glm::vec3> points)
{
    Bounds box = *this; // A local cannot alias the points, so it stays in registers.
    for (const glm::vec3& point : points) {
        if (std::isfinite(point.x + point.y + point.z)) {
            box.low = glm::min(box.low, point);
            box.high = glm::max(box.high, point);
        }
    }
    *this = box;
}

void makeNormals(Mesh& mesh)
{
    if (mesh.mode != Mode::Triangles)
        return;
    std::ranges::fill(mesh.normals.grow(mesh.positions.size() - mesh.normals.size()), glm::vec3(0));
    std::span<glm::vec3> normals = mesh.normals.values();
    if (std::ranges::find(normals, glm::vec3(0)) == normals.end())
        return;

    // For each vertex: that its normal is given, or else the next of the copies that it was split into.
    constexpr quint32 given = ~0U;
    constexpr quint32 last = 0;
    std::vector<quint32> next(normals.size());
    std::ranges::transform(normals, next.begin(), [&](glm::vec3 n) { return n == glm::vec3(0) ? last : given; });

    std::span<glm::vec3> positions = mesh.positions.values();
    const std::span<quint32> indices = mesh.indices.values();
    for (size_t i = 0; i < indices.size(); i += 3) {
        const glm::dvec3 origin = positions[indices[i]];
        const glm::dvec3 across =
            glm::cross(glm::dvec3(positions[indices[i + 1]]) - origin, glm::dvec3(positions[indices[i + 2]]) - origin);
        const double length = glm::length(across);
        if (length == 0 || !std::isfinite(length))
            continue;
        const glm::vec3 face = across * (1 / length);
        for (quint32& vertex : indices.subspan(i, 3)) {
            if (next[vertex] == given)
                continue;
            while (!joinsSmoothly(normals[vertex], face)) {
                if (next[vertex] == last) {
                    next[vertex] = appendCopyOfVertex(mesh, vertex);
                    next.push_back(last);
                    positions = mesh.positions.values();
                    normals = mesh.normals.values();
                }
                vertex = next[vertex];
            }
            normals[vertex] += face;
        }
    }
    for (size_t i = 0; i < normals.size(); ++i) {
        if (next[i] != given)
            normals[i] = normals[i] == glm::vec3(0) ? glm::vec3(0, 0, 1) : glm::normalize(normals[i]);
    }
}

Geometry geometryOf(Mesh mesh, const QString& name, const QString& prefix)
{
    Geometry geometry{.array = {name}, .mode = mesh.mode, .count = int(mesh.indices.size())};
    const bool fitsShorts = mesh.positions.size() <= 0xFFFF; // The index 0xFFFF itself restarts a primitive.
    const auto addAttribute = [&](const QString& attribute, int size, const Blob& data) {
        if (data.isEmpty())
            return;
        geometry.buffers.append({prefix + attribute + 's', DataType::Float, data});
        geometry.array.attributes.append({.name = attribute, .buffer = geometry.buffers.last().name, .size = size});
    };
    addAttribute("position", 3, mesh.positions.take());
    addAttribute("normal", 3, mesh.normals.take());
    addAttribute("tangent", 3, mesh.tangents.take());
    addAttribute("texcoord", 2, mesh.texcoords.take());
    addAttribute("color", 3, mesh.colors.take());
    if (countsUp(mesh.indices.values()))
        return geometry;

    Column<quint16> shorts;
    if (fitsShorts)
        std::ranges::copy(mesh.indices.values(), shorts.grow(mesh.indices.size()).begin());
    geometry.indexType = fitsShorts ? IndexType::UnsignedShort : IndexType::UnsignedInt;
    geometry.array.indexBuffer = prefix + "indices";
    geometry.buffers.append({geometry.array.indexBuffer, dataTypeOf(*geometry.indexType),
                             fitsShorts ? shorts.take() : mesh.indices.take()});
    return geometry;
}

Draw addMeshTo(Session& session, const Geometry& geometry)
{
    session.buffers += geometry.buffers;
    session.vertexArrays.append(geometry.array);
    return {.name = geometry.array.name,
            .vertexArray = geometry.array.name,
            .mode = geometry.mode,
            .count = geometry.count,
            .indexType = geometry.indexType,
            .depth = {.enabled = true}};
}

Clear meshBackground()
{
    return {.name = "background", .color = Rgba{0.1, 0.11, 0.13, 1}, .depth = 1};
}

} // namespace shaderscope
