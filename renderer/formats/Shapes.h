// The built-in meshes, each with positions, normals, tangents, texture coordinates and colors.
#pragma once

#include "Geometry.h"

namespace shaderscope {

enum class Shape { Triangle, Quad, Grid, Cube, Sphere, Torus };
constexpr auto namesOf(Shape)
{
    using enum Shape;
    return std::to_array<Named<Shape>>(
        {{Triangle, "triangle"}, {Quad, "quad"}, {Grid, "grid"}, {Cube, "cube"}, {Sphere, "sphere"}, {Torus, "torus"}});
}

/// Its vertex array has the shape's name.
Geometry shapeGeometry(Shape shape);

} // namespace shaderscope
