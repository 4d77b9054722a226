#include "VertexTable.h"

namespace shaderscope {
namespace {

Result<gl::Captured> readBack(const VertexTable& table, const Subject& subject)
{
    const ValidDraw* valid = subject.plan().draw(table.step);
    if (!valid)
        return failure(subject.scene.whyNotDrawn(table.step));
    return gl::runOver(table.instance < table.draw.instances ? table.order : DrawOrder(), table.instance)
        .and_then([&](gl::VertexRun run) {
            return gl::capture(*valid, run, subject.plan().camera, subject.inputs, subject.lab.objects());
        });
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
    return channel.valuesAt(vertex - order.lowest());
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
    return WindowMapping(draw, canvas).toWindow(clip);
}

QStringList VertexTable::clippedSides(qint64 vertex) const
{
    const unsigned sides = sidesOutside(position(vertex));
    QStringList outside;
    for (size_t side = 0; side < sideNames.size(); ++side) {
        if ((sides & behindCamera ? behindCamera : sides) & 1U << side)
            outside.append(sideNames[side]);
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
    return shaderscope::facingOf({position(vertices[0]), position(vertices[1]), position(vertices[2])},
                                 draw.cull.frontFace);
}

std::optional<Facing> VertexTable::facingAt(int row) const
{
    const std::optional<DrawOrder::Corners> rows =
        cornersOf(draw.mode) == 3 ? order.primitiveEndingAt(row) : std::nullopt;
    if (!rows)
        return std::nullopt;
    return facingOf({order.vertexAt((*rows)[0]), order.vertexAt((*rows)[1]), order.vertexAt((*rows)[2])});
}

VertexTable inspectVertices(const Subject& frame, int step, int instance)
{
    const Subject subject = frame.at(step);
    const Scene& scene = subject.scene;
    const Session& session = scene.session;
    const Draw& draw = *drawAt(session, step);
    VertexTable table{step, instance, draw, subject.inputs.size, DrawOrder(session, draw)};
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
    table.captured = readBack(table, subject);
    return table;
}

} // namespace shaderscope
