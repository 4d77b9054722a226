#include "ShaderSessions.h"

#include "Mesh.h"
#include "ShadertoyHeader.h"
#include "Shapes.h"
#include "ToyPasses.h"

namespace shaderscope {
namespace {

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
    Session session = coveredCanvas();
    session.canvas.alpha = !glsl::isShadertoy(program);
    session.programs = {program};
    session.steps = {Draw{.name = glsl::isShadertoy(program) ? program.name : "canvas",
                          .program = program.name,
                          .vertexArray = "canvas",
                          .count = 3}};
    return session;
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
