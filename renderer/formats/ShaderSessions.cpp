#include "ShaderSessions.h"

#include "Mesh.h"
#include "Shapes.h"

namespace shaderscope {
namespace {

Buffer bufferOf(const QString& name, DataType type, const Numbers& numbers)
{
    return {name, type, Blob(packElements(type, numbers).value())};
}

Texture checkerTexture()
{
    constexpr int side = 8;
    QByteArray texels;
    for (int i = 0; i < side * side; ++i)
        texels.append(char((i + i / side) % 2 ? 160 : 255));
    return {.name = "checker",
            .format = TextureFormat::Luminance,
            .width = side,
            .height = side,
            .data = Blob(texels),
            .mipmaps = true,
            .sampler = {MinFilter::LinearMipmapLinear, MagFilter::Nearest}};
}

} // namespace

Session fragmentSession(Program program)
{
    program.dialect = Dialect::Fragment;
    return {.canvas = {.fill = true, .antialias = false, .depth = false},
            .buffers = {bufferOf("corners", DataType::Float, {-1, -1, 3, -1, -1, 3})},
            .vertexArrays = {{"canvas", {{.name = "position", .buffer = "corners", .size = 2}}}},
            .programs = {program},
            .steps = {Draw{.name = "canvas", .program = program.name, .vertexArray = "canvas", .count = 3}}};
}

Session meshSession(const Program& program)
{
    Session session{.canvas = {.fill = true}, .programs = {program}, .textures = {checkerTexture()}};
    Draw draw = addMeshTo(session, shapeGeometry(Shape::Cube));
    draw.program = program.name;
    draw.textures = {{0, "checker"}};
    session.steps = {meshBackground(), draw};
    return session;
}

} // namespace shaderscope
