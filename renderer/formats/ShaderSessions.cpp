#include "ShaderSessions.h"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace shaderscope {
namespace {

Buffer bufferOf(const QString& name, DataType type, const Numbers& numbers)
{
    return {name, type, Blob(packElements(type, numbers).value())};
}

void addCube(Session& session)
{
    Numbers positions, normals, tangents, texcoords, colors, indices;
    const auto append = [](Numbers& numbers, glm::dvec3 v) { numbers << v.x + 0.0 << v.y + 0.0 << v.z + 0.0; };
    // Front, back, top, bottom, right, left: the way each faces, and the way its texture's s runs.
    const std::array<std::pair<glm::dvec3, glm::dvec3>, 6> faces{{{{0, 0, 1}, {1, 0, 0}},
                                                                  {{0, 0, -1}, {-1, 0, 0}},
                                                                  {{0, 1, 0}, {1, 0, 0}},
                                                                  {{0, -1, 0}, {1, 0, 0}},
                                                                  {{1, 0, 0}, {0, 0, -1}},
                                                                  {{-1, 0, 0}, {0, 0, 1}}}};
    for (const auto& [normal, tangent] : faces) {
        for (const int corner : {0, 1, 2, 0, 2, 3})
            indices << double(texcoords.size()) / 2 + corner;
        for (const auto& [s, t] : {std::pair(0.0, 0.0), {1, 0}, {1, 1}, {0, 1}}) {
            const glm::dvec3 position = normal + (2 * s - 1) * tangent + (2 * t - 1) * glm::cross(normal, tangent);
            append(positions, position);
            append(normals, normal);
            append(tangents, tangent);
            append(colors, position * 0.5 + 0.5);
            texcoords << s << t;
        }
    }
    VertexArray& array = session.vertexArrays.emplaceBack(VertexArray{"cube", {}, "indices"});
    const auto addAttribute = [&](const QString& name, int size, const Numbers& numbers) {
        session.buffers.append(bufferOf(name + 's', DataType::Float, numbers));
        array.attributes.append({.name = name, .buffer = name + 's', .size = size});
    };
    addAttribute("position", 3, positions);
    addAttribute("normal", 3, normals);
    addAttribute("tangent", 3, tangents);
    addAttribute("texcoord", 2, texcoords);
    addAttribute("color", 3, colors);
    session.buffers.append(bufferOf("indices", DataType::UnsignedShort, indices));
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
    addCube(session);
    session.steps = {Clear{.name = "background", .color = Rgba{0.1, 0.11, 0.13, 1}, .depth = 1},
                     Draw{.name = "cube",
                          .program = program.name,
                          .vertexArray = "cube",
                          .count = 36,
                          .indexType = IndexType::UnsignedShort,
                          .textures = {{0, "checker"}},
                          .depth = {.enabled = true}}};
    return session;
}

} // namespace shaderscope
