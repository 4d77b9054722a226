#include "Shapes.h"

#include "Mesh.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace shaderscope {
namespace {

struct SurfacePoint {
    glm::dvec3 position;
    glm::dvec3 normal{0, 0, 1};
    glm::dvec3 tangent{1, 0, 0}; ///< The way that the texture's s runs.
};

/// To six decimals and without -0, so that the numbers read well in a table and seams close exactly.
glm::vec3 tidy(glm::dvec3 v)
{
    return glm::round(v * 1e6) / 1e6 + 0.0;
}

void addSurfacePoint(Mesh& mesh, const SurfacePoint& point, glm::dvec2 texcoord)
{
    mesh.positions.append(tidy(point.position));
    mesh.normals.append(tidy(point.normal));
    mesh.tangents.append(tidy(point.tangent));
    mesh.texcoords.append(texcoord);
    mesh.colors.append(tidy(point.position * 0.5 + 0.5));
}

/// Leaves out a triangle with two corners in one place, as at a sphere's poles.
void addTriangle(Mesh& mesh, int a, int b, int c)
{
    const std::span<glm::vec3> at = mesh.positions.values();
    if (at[a] != at[b] && at[b] != at[c] && at[c] != at[a])
        std::ranges::copy(std::array{a, b, c}, mesh.indices.grow(3).begin());
}

void addSquare(Mesh& mesh, glm::dvec3 center, glm::dvec3 normal, glm::dvec3 tangent)
{
    const int first = int(mesh.positions.size());
    for (const glm::dvec2 st : {glm::dvec2(0, 0), {1, 0}, {1, 1}, {0, 1}}) {
        const glm::dvec3 position = center + (2 * st.x - 1) * tangent + (2 * st.y - 1) * glm::cross(normal, tangent);
        addSurfacePoint(mesh, {position, normal, tangent}, st);
    }
    addTriangle(mesh, first, first + 1, first + 2);
    addTriangle(mesh, first, first + 2, first + 3);
}

/// Samples a surface over s and t from 0 to 1. Seen from outside, s runs to the right and t runs up.
void addSurface(Mesh& mesh, int columns, int rows, SurfacePoint (*pointAt)(glm::dvec2))
{
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const glm::dvec2 st(double(column) / columns, double(row) / rows);
            addSurfacePoint(mesh, pointAt(st), st);
            if (row == 0 || column == 0)
                continue;
            const int here = int(mesh.positions.size()) - 1;
            const int below = here - columns - 1;
            addTriangle(mesh, below - 1, below, here);
            addTriangle(mesh, below - 1, here, here - 1);
        }
    }
}

SurfacePoint onPlane(glm::dvec2 st)
{
    return {glm::dvec3(2.0 * st - 1.0, 0)};
}

/// A circle of radius `tube`, swept around the y axis at a distance of `ring`. The seam is at the back.
SurfacePoint swept(double s, double latitude, double ring, double tube)
{
    const double longitude = (2 * s - 1) * std::numbers::pi;
    const glm::dvec3 outward(std::sin(longitude), 0, std::cos(longitude));
    const glm::dvec3 normal = std::cos(latitude) * outward + glm::dvec3(0, std::sin(latitude), 0);
    return {ring * outward + tube * normal, normal, {outward.z, 0, -outward.x}};
}

SurfacePoint onSphere(glm::dvec2 st)
{
    return swept(st.x, (st.y - 0.5) * std::numbers::pi, 0, 1);
}

SurfacePoint onTorus(glm::dvec2 st)
{
    return swept(st.x, (2 * st.y - 1) * std::numbers::pi, 0.7, 0.3);
}

void addCube(Mesh& mesh)
{
    // Front, back, top, bottom, right, left: the way each faces, and its tangent.
    const std::array<std::pair<glm::dvec3, glm::dvec3>, 6> faces{{{{0, 0, 1}, {1, 0, 0}},
                                                                  {{0, 0, -1}, {-1, 0, 0}},
                                                                  {{0, 1, 0}, {1, 0, 0}},
                                                                  {{0, -1, 0}, {1, 0, 0}},
                                                                  {{1, 0, 0}, {0, 0, -1}},
                                                                  {{-1, 0, 0}, {0, 0, 1}}}};
    for (const auto& [normal, tangent] : faces)
        addSquare(mesh, normal, normal, tangent);
}

} // namespace

Geometry shapeGeometry(Shape shape)
{
    Mesh mesh;
    switch (shape) {
    case Shape::Triangle:
        for (const glm::dvec2 st : {glm::dvec2(0, 0), {1, 0}, {0.5, 1}})
            addSurfacePoint(mesh, onPlane(st), st);
        addTriangle(mesh, 0, 1, 2);
        break;
    case Shape::Quad: addSquare(mesh, {0, 0, 0}, {0, 0, 1}, {1, 0, 0}); break;
    case Shape::Grid: addSurface(mesh, 16, 16, onPlane); break;
    case Shape::Cube: addCube(mesh); break;
    case Shape::Sphere: addSurface(mesh, 32, 16, onSphere); break;
    case Shape::Torus: addSurface(mesh, 32, 16, onTorus); break;
    }
    return geometryOf(std::move(mesh), nameOf(shape));
}

} // namespace shaderscope
