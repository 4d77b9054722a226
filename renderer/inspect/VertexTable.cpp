#include "VertexTable.h"

#include "Limits.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace shaderscope {
namespace {

Result<gl::Captured> readBack(const VertexTable& table, const Scene& scene, const FrameInputs& inputs,
                              gl::ObjectCache& cache)
{
    const auto valid = std::ranges::find_if(scene.plan->steps, [&](const auto& step) {
        return std::holds_alternative<ValidDraw>(step) && std::get<ValidDraw>(step).step == table.step;
    });
    if (valid == scene.plan->steps.end()) {
        // A draw's last finding is the one that stopped it; those before it are warnings.
        const auto cause = std::find_if(scene.findings.rbegin(), scene.findings.rend(), [&](const Finding& finding) {
            return finding.step == table.step || (finding.shader && finding.shader->program == table.draw.program);
        });
        return failure(table.draw.hidden || cause == scene.findings.rend() ? Text::tr("The draw is hidden.")
                                                                           : cause->message);
    }
    const qint64 count = table.order.highest() - table.order.lowest() + 1;
    if (table.order.highest() < 0 || table.instance >= table.draw.instances)
        return failure(Text::tr("The draw has no vertices."));
    if (count > limits::inspectedVertices || table.order.highest() > std::numeric_limits<int>::max())
        return failure(fill(Text::tr("The draw spans more than the %1 vertices that can be read back."),
                            limits::inspectedVertices));
    return gl::capture(std::get<ValidDraw>(*valid), {int(table.order.lowest()), int(count), table.instance},
                       scene.plan->camera, inputs, cache);
}

} // namespace

qint64 VertexTable::byteOffset(const VertexInput& input, qint64 vertex) const
{
    const Attribute& pointer = input.pointer;
    return pointer.offset + (pointer.divisor ? instance / pointer.divisor : vertex) * pointer.step();
}

Numbers VertexTable::stored(const VertexInput& input, qint64 vertex) const
{
    const qint64 offset = byteOffset(input, vertex);
    if (!input.pointer.enabled || offset + input.pointer.bytes() > input.data.size())
        return {};
    return readComponents(input.pointer.type, input.pointer.size, input.data.bytes().constData() + offset);
}

Numbers VertexTable::valueOf(const gl::Channel& channel, qint64 vertex) const
{
    Numbers values(channel.components);
    for (int component = 0; component < channel.components; ++component)
        values[component] = channel.at(vertex - order.lowest(), component);
    return values;
}

glm::dvec4 VertexTable::position(qint64 vertex) const
{
    const gl::Channel& channel = captured->outputs.first();
    const qint64 index = vertex - order.lowest();
    return {channel.at(index, 0), channel.at(index, 1), channel.at(index, 2), channel.at(index, 3)};
}

glm::dvec3 VertexTable::ndc(qint64 vertex) const
{
    const glm::dvec4 clip = position(vertex);
    return glm::dvec3(clip) / clip.w;
}

glm::dvec3 VertexTable::windowPosition(const glm::dvec4& clip) const
{
    const PixelRect box = draw.viewport.value_or(PixelRect{0, 0, canvas.width(), canvas.height()});
    const glm::dvec3 unit = glm::dvec3(clip) / clip.w * 0.5 + 0.5;
    return {box[0] + unit.x * box[2], box[1] + unit.y * box[3],
            std::lerp(draw.depth.range[0], draw.depth.range[1], unit.z)};
}

QStringList VertexTable::clippedSides(qint64 vertex) const
{
    const glm::dvec4 clip = position(vertex);
    if (clip.w <= 0)
        return {QT_TRANSLATE_NOOP("Text", "behind")};
    constexpr std::array sides{QT_TRANSLATE_NOOP("Text", "left"),   QT_TRANSLATE_NOOP("Text", "right"),
                               QT_TRANSLATE_NOOP("Text", "bottom"), QT_TRANSLATE_NOOP("Text", "top"),
                               QT_TRANSLATE_NOOP("Text", "near"),   QT_TRANSLATE_NOOP("Text", "far")};
    QStringList outside;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(clip[axis]) > clip.w)
            outside.append(sides[2 * axis + (clip[axis] > 0 ? 1 : 0)]);
    }
    return outside;
}

bool VertexTable::hasBadNumber(qint64 vertex) const
{
    return std::ranges::any_of(captured->outputs, [&](const gl::Channel& channel) {
        return !std::ranges::all_of(valueOf(channel, vertex), [](double value) { return std::isfinite(value); });
    });
}

Facing VertexTable::facingOf(const std::array<qint64, 3>& vertices) const
{
    // In x, y and w the sign holds for a triangle that reaches behind the camera too. Differences keep a zero exact.
    glm::dmat3 corners;
    for (int i = 0; i < 3; ++i) {
        const glm::dvec4 clip = position(vertices[i]);
        corners[i] = glm::dvec3(clip.x, clip.y, clip.w) - (i > 0 ? corners[0] : glm::dvec3(0));
    }
    const double area = glm::dot(corners[0], glm::cross(corners[1], corners[2]));
    if (area == 0 || !std::isfinite(area))
        return Facing::Degenerate;
    return (area > 0) == (draw.cull.frontFace == Winding::CounterClockwise) ? Facing::Front : Facing::Back;
}

std::optional<Facing> VertexTable::facingAt(int row) const
{
    const std::optional<DrawOrder::Corners> rows =
        cornersOf(draw.mode) == 3 ? order.primitiveEndingAt(row) : std::nullopt;
    if (!rows)
        return std::nullopt;
    return facingOf({order.vertexAt((*rows)[0]), order.vertexAt((*rows)[1]), order.vertexAt((*rows)[2])});
}

VertexTable inspectVertices(const Scene& scene, int step, int instance, const FrameInputs& inputs,
                            gl::ObjectCache& cache)
{
    const Session& session = scene.session;
    const Draw& draw = *drawAt(session, step);
    VertexTable table{step, instance, draw, inputs.size, DrawOrder(session, draw)};
    const VertexArray* found = named(session.vertexArrays, draw.vertexArray);
    const VertexArray array = found ? *found : VertexArray();
    const ProgramPtr program = scene.programs.value(draw.program);
    for (const glsl::Variable& input : program ? program->attributes : QList<glsl::Variable>()) {
        for (int column = 0; input.active && column < input.columns; ++column) {
            const qsizetype index = attributeFor(draw, array, input, column);
            const Attribute pointer = array.attributes.value(index, {input.name, column, false});
            const Buffer* buffer = named(session.buffers, pointer.buffer);
            table.inputs.append({input, column, index, pointer, buffer ? buffer->data : Blob()});
        }
    }
    table.captured = readBack(table, scene, inputs, cache);
    return table;
}

} // namespace shaderscope
