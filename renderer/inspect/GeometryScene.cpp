#include "GeometryScene.h"

#include "Conventions.h"

#include <glm/glm.hpp>

namespace shaderscope {
namespace {

constexpr int mostRowsWithWires = 60'000; // Beyond that, edges would only blacken the surface.

constexpr auto vertexShader = R"(#version 300 es
in vec4 point, clip, tint;
uniform mat4 u_modelViewProjection;
uniform vec2 tintScale, u_resolution;
uniform float pen, strokes;
out vec3 place, color;
out vec4 clipped;
void main() {
  place = point.xyz;
  gl_Position = u_modelViewProjection * vec4(place, 1);
  // WebGL has no wide lines, so each instance is a stroke beside the others.
  vec2 stroke = vec2(gl_InstanceID % int(strokes), gl_InstanceID / int(strokes)) - (strokes - 1.) / 2.;
  gl_Position.xy += stroke * 2. / u_resolution * gl_Position.w;
  gl_PointSize = 4. * pen;
  color = tint.rgb * tintScale.x + tintScale.y;
  clipped = clip;
})";

constexpr auto fragmentShader = R"(#version 300 es
precision highp float;
in vec3 place, color;
in vec4 clipped;
uniform vec3 u_camera;
uniform bool lit;
uniform float pen;
out vec4 result;
void main() {
  vec3 normal = cross(dFdx(place), dFdy(place));
  float light = lit ? .45 + .55 * abs(dot(normalize(normal), normalize(u_camera - place))) : 1.;
  bool outside = any(greaterThan(abs(clipped.xyz), vec3(clipped.w * 1.00001)));
  bool stripe = mod((gl_FragCoord.x + gl_FragCoord.y) / pen, 8.) < 4.;
  result = vec4((outside && (stripe || !lit) ? vec3(.95, .25, .25) : color) * light, 1);
})";

qsizetype positionInput(const VertexTable& table)
{
    const auto found = std::ranges::find_if(table.inputs, [](const VertexInput& input) {
        return conventionalAttribute(input.variable.name) == "position";
    });
    return found != table.inputs.end() ? found - table.inputs.begin() : table.inputs.isEmpty() ? -1 : 0;
}

Blob floatsOf(const QList<glm::dvec3>& points)
{
    QByteArray bytes;
    for (const glm::vec3 point : points)
        bytes.append(reinterpret_cast<const char*>(&point), sizeof point);
    return Blob(bytes);
}

/// The twelve edges between two squares that are centred on the z axis.
QList<glm::dvec3> boxEdges(double nearHalf, double nearZ, double farHalf, double farZ)
{
    QList<glm::dvec3> ends;
    constexpr std::array<std::array<double, 2>, 5> ring{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    const auto corner = [&](int i, double half, double z) {
        return glm::dvec3(ring[i][0] * half, ring[i][1] * half, z);
    };
    for (int i = 0; i < 4; ++i) {
        ends << corner(i, nearHalf, nearZ) << corner(i + 1, nearHalf, nearZ) << corner(i, farHalf, farZ)
             << corner(i + 1, farHalf, farZ) << corner(i, nearHalf, nearZ) << corner(i, farHalf, farZ);
    }
    return ends;
}

/// Each vertex as a point in space, and the lines that say where that is.
struct Space {
    QList<glm::dvec3> points;
    QList<glm::dvec3> guides;
};

/// Under perspective, dividing by w would mirror what is behind the camera, so w is shown as the distance instead.
Space outputSpace(const VertexTable& table)
{
    Space space;
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -lowest;
    for (qint64 vertex = table.order.lowest(); vertex <= table.order.highest(); ++vertex) {
        if (const double w = table.position(vertex).w; std::isfinite(w)) {
            lowest = std::min(lowest, w);
            highest = std::max(highest, w);
        }
    }
    const bool perspective = lowest != 1 || highest != 1;
    for (qint64 vertex = table.order.lowest(); vertex <= table.order.highest(); ++vertex) {
        const glm::dvec4 clip = table.position(vertex);
        space.points.append({clip.x, clip.y, perspective ? -clip.w : -clip.z});
    }
    const double reach = std::isfinite(highest) ? std::max({1.2 * highest, -0.5 * lowest, 1e-6}) : 1;
    space.guides = perspective ? boxEdges(0, 0, reach, -reach) : boxEdges(1, 1, 1, -1);
    return space;
}

Space inputSpace(const VertexTable& table)
{
    Space space;
    const qsizetype input = positionInput(table);
    double reach = 1e-6;
    for (qint64 index = 0; index <= table.order.highest() - table.order.lowest(); ++index) {
        const auto at = [&](int axis) { return input < 0 ? 0 : table.captured->inputs[input].at(index, axis); };
        const glm::dvec3 point = space.points.emplaceBack(at(0), at(1), at(2));
        reach = std::isfinite(glm::length(point)) ? std::max(reach, glm::length(point)) : reach;
    }
    reach *= 1.2; // Out of a ball too.
    space.guides = {{}, {reach, 0, 0}, {}, {0, reach, 0}, {}, {0, 0, reach}};
    return space;
}

Framing framingOf(const QList<glm::dvec3>& points, const Framing& last)
{
    glm::dvec3 low(std::numeric_limits<double>::infinity());
    glm::dvec3 high = -low;
    for (const glm::dvec3& point : points) {
        if (std::isfinite(point.x + point.y + point.z)) {
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
    }
    if (low.x > high.x)
        return {{}, 1};
    const Framing now{(low + high) / 2.0, low == high ? 1 : glm::distance(low, high) / 2};
    const bool stillFits =
        glm::distance(now.centre, last.centre) + now.radius < 1.25 * last.radius && now.radius > 0.6 * last.radius;
    return stillFits ? last : now;
}

Attribute addChannel(Session& session, const QString& name, const gl::Channel& channel)
{
    session.buffers.append({name, channel.type, channel.data});
    // A stride past WebGL's limit only comes with some sixty varyings; the color is then left plain.
    return {.name = name,
            .enabled = channel.stride < 256,
            .buffer = name,
            .size = std::min(channel.components, 4),
            .type = channel.type,
            .stride = channel.stride,
            .offset = channel.offset};
}

/// Shows values from 0 to 1 as they are, and scales others to that range.
Numbers tintScaleOf(const gl::Channel& channel, qint64 count)
{
    double low = 0;
    double high = 1;
    for (qint64 index = 0; index < count; ++index) {
        for (int component = 0; component < std::min(channel.components, 3); ++component) {
            const double value = channel.at(index, component);
            low = std::isfinite(value) ? std::min(low, value) : low;
            high = std::isfinite(value) ? std::max(high, value) : high;
        }
    }
    return {1 / (high - low), -low / (high - low)};
}

const gl::Channel* channelNamed(const VertexTable& table, const QString& name)
{
    const auto input = std::ranges::find(table.inputs, name, &VertexInput::label);
    return input != table.inputs.end() ? &table.captured->inputs[input - table.inputs.begin()]
                                       : named(table.captured->outputs, name);
}

/// Separate primitives that count from the first vertex that was captured, and their edges.
std::pair<Blob, Blob> indicesOf(const VertexTable& table)
{
    std::pair<QByteArray, QByteArray> lists;
    const int corners = cornersOf(table.draw.mode);
    const auto append = [&](QByteArray& list, qint64 vertex) {
        const auto index = quint32(vertex - table.order.lowest());
        list.append(reinterpret_cast<const char*>(&index), sizeof index);
    };
    table.order.forEachPrimitive([&](const std::array<qint64, 3>& vertices) {
        for (int i = 0; i < corners; ++i) {
            append(lists.first, vertices[i]);
            if (corners == 3 && table.order.rows() <= mostRowsWithWires) {
                append(lists.second, vertices[i]);
                append(lists.second, vertices[(i + 1) % 3]);
            }
        }
        return true;
    });
    return {Blob(lists.first), Blob(lists.second)};
}

} // namespace

GeometryScene geometrySceneOf(const VertexTable& table, const GeometryOptions& options, const Framing& last)
{
    Space space = options.output ? outputSpace(table) : inputSpace(table);
    const Framing framing = framingOf(options.output ? space.points + space.guides : space.points, last);
    for (QList<glm::dvec3>* list : {&space.points, &space.guides}) {
        for (glm::dvec3& point : *list)
            point = (point - framing.centre) / framing.radius * options.scale;
    }
    const auto [primitives, wires] = indicesOf(table);
    const Blob axisColors =
        floatsOf({{1, 0.3, 0.3}, {1, 0.3, 0.3}, {0.3, 0.8, 0.3}, {0.3, 0.8, 0.3}, {0.4, 0.5, 1}, {0.4, 0.5, 1}});
    Session session{.canvas = {.fill = true, .antialias = false, .alpha = false},
                    .buffers = {{"points", DataType::Float, floatsOf(space.points)},
                                {"guides", DataType::Float, floatsOf(space.guides)},
                                {"axisColors", DataType::Float, axisColors},
                                {"primitives", DataType::UnsignedInt, primitives},
                                {"wires", DataType::UnsignedInt, wires}},
                    .programs = {{"geometry", Dialect::WebGl, {vertexShader}, {fragmentShader}}},
                    .steps = {Clear{.color = options.background, .depth = 1}}};

    const Attribute points{.name = "point", .buffer = "points", .size = 3};
    const auto plain = [](const Rgba& color) { return Attribute{.name = "tint", .enabled = false, .constant = color}; };
    const Attribute clip = options.output ? addChannel(session, "clip", table.captured->outputs.first())
                                          : Attribute{.name = "clip", .enabled = false};
    const gl::Channel* tint = channelNamed(table, options.colorBy);
    const auto add = [&](const QString& name, const QList<Attribute>& attributes, Mode mode, qsizetype count) -> Draw& {
        const bool indexed = named(std::as_const(session.buffers), name) && name != "guides";
        const int strokes = mode == Mode::Lines && count <= qsizetype(2) * mostRowsWithWires ? options.lineWidth : 1;
        session.vertexArrays.append({name, attributes, indexed ? name : QString()});
        return std::get<Draw>(
            session.steps.emplaceBack(Draw{.program = "geometry",
                                           .vertexArray = name,
                                           .mode = mode,
                                           .count = int(count),
                                           .indexType = indexed ? std::optional(IndexType::UnsignedInt) : std::nullopt,
                                           .instances = strokes * strokes,
                                           .uniforms = {{"tintScale", Numbers{1, 0}},
                                                        {"pen", Numbers{double(options.lineWidth)}},
                                                        {"strokes", Numbers{double(strokes)}}},
                                           .depth = {.enabled = true, .func = Comparison::LessOrEqual}}));
    };

    const int corners = cornersOf(table.draw.mode);
    Draw& surface =
        add("primitives", {points, clip, tint ? addChannel(session, "tint", *tint) : plain({0.55, 0.68, 0.88, 1})},
            std::array{Mode::Points, Mode::Lines, Mode::Triangles}[corners - 1], primitives.size() / 4);
    surface.depth.polygonOffset = {1, 1};
    setUniform(surface, "lit", Numbers{corners == 3 ? 1.0 : 0.0});
    if (tint)
        setUniform(surface, "tintScale", tintScaleOf(*tint, space.points.size()));
    add("wires", {points, clip, plain(options.ink)}, Mode::Lines, wires.size() / 4);
    add("guides",
        {{.name = "point", .buffer = "guides", .size = 3},
         options.output ? plain(options.ink) : Attribute{.name = "tint", .buffer = "axisColors", .size = 3}},
        Mode::Lines, space.guides.size());
    return {session, framing,
            [all = space.points, lowest = table.order.lowest()](qint64 vertex) { return all[vertex - lowest]; }};
}

qint64 pickVertex(const VertexTable& table, const std::function<std::optional<glm::dvec3>(qint64)>& toPixels,
                  QPointF place)
{
    constexpr double reach = 14;
    qint64 best = -1;
    std::pair bestRank(reach, 0.0);
    std::vector<bool> seen(table.order.highest() - table.order.lowest() + 1);
    for (int row = 0; row < table.order.rows(); ++row) {
        const qint64 vertex = table.order.vertexAt(row);
        if (vertex < 0 || seen[vertex - table.order.lowest()])
            continue;
        seen[vertex - table.order.lowest()] = true;
        const std::optional<glm::dvec3> pixel = toPixels(vertex);
        const std::pair rank(pixel ? std::round(glm::length(glm::dvec2(pixel->x - place.x(), pixel->y - place.y())))
                                   : reach + 1,
                             pixel ? pixel->z : 0);
        if (rank < bestRank) {
            bestRank = rank;
            best = vertex;
        }
    }
    return best;
}

} // namespace shaderscope
