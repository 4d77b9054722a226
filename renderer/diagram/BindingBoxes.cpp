// The context's bindings, the vertex array, the texture units and the binding points of uniform blocks.
#include "FigureParts.h"

namespace shaderscope::diagram {
namespace {

Box contextBindings(const FigureSource& source, Figure& figure)
{
    const calls::GlState& gl = source.gl;
    const bool draws = drawAt(source.session(), source.moment.step);
    const auto field = [&](const char* path) { return draws ? std::optional(source.field(path)) : std::nullopt; };
    Box box{"bindings", Bindings, Text::tr("global"), Text::tr("Bindings"),
            Text::tr("Most calls name no object. They act on the one that is bound here.")};
    box.rows << bindingRow(figure,
                           {"program",
                            "CURRENT_PROGRAM",
                            {},
                            Text::tr("useProgram: the shaders that run."),
                            Look::Plain,
                            field("program")},
                           gl.program)
             << bindingRow(figure,
                           {"arrayBuffer",
                            "ARRAY_BUFFER",
                            {},
                            Text::tr("bindBuffer: the buffer that bufferData fills and vertexAttribPointer remembers. "
                                     "Drawing ignores it.")},
                           gl.arrayBuffer)
             << bindingRow(figure,
                           {"vertexArray",
                            "VERTEX_ARRAY",
                            {},
                            Text::tr("bindVertexArray: where the attributes and the indices come from."),
                            Look::Plain,
                            field("vertexArray")},
                           gl.vertexArray);
    return box;
}

void addSlot(const FigureSource& source, int location, const QString& input, Box& box, Figure& figure)
{
    const Attribute pointer = source.gl.vertexArrays.value(source.cast.vertexArray).at(location);
    const qsizetype index = source.attributeAt(location);
    const auto field = [&](const char* key) {
        return index < 0
                   ? std::nullopt
                   : std::optional(fieldOfAttribute(source.originOf(source.cast.vertexArray).object.index, index, key));
    };
    const QString key = slotKey(location);
    box.rows << bindingRow(figure,
                           {key,
                            fill("%1  %2", location, input),
                            {},
                            fieldOf(pointer, "buffer").help,
                            Look::Plain,
                            field("buffer"),
                            true,
                            {},
                            index},
                           pointer.buffer);
    const Attribute initial{.enabled = false};
    for (const char* path : {"enabled", "size", "type", "normalized", "integer", "stride", "offset", "divisor"}) {
        Row& row = box.rows.emplaceBack(fieldRow(key + ' ' + path, path, pointer, initial, path));
        row.field = field(path);
        row.parent = key;
        row.look = row.label == "enabled" && !pointer.enabled ? Look::Plain : row.look;
    }
    if (!source.atStep.vertexArrays.value(source.cast.vertexArray).at(location).enabled) {
        const Attribute constant{.constant = source.gl.constants.value(location, initial.constant)};
        Row& row = box.rows.emplaceBack(fieldRow(key + " constant", "constant", constant, initial, "constant"));
        row.field = field("constant");
        row.parent = key;
        row.look = row.look == Look::Default ? Look::Plain : row.look;
    }
}

void addVertexArray(const FigureSource& source, Figure& figure)
{
    const QString& variable = source.cast.vertexArray;
    QMap<int, QString> inputs; // By location.
    const VertexArray array = source.session().vertexArrays.value(source.originOf(variable).object.index);
    const QMap<int, qsizetype> attributes = source.originOf(variable).attributes;
    for (auto slot = attributes.cbegin(); slot != attributes.cend(); ++slot)
        inputs[slot.key()] = array.attributes[slot.value()].name;
    for (const glsl::Variable& input : source.program().attributes) {
        for (int column = 0; input.active && column < input.columns; ++column)
            inputs[input.location + column] = input.columns > 1 ? fill("%1[%2]", input.name, column) : input.name;
    }
    if (variable.isEmpty() && inputs.isEmpty())
        return;
    const QString help = Text::tr("A vertex array remembers how each slot reads its buffer, and the index buffer.");
    Box box = variable.isEmpty()
                  ? Box{"default array", Bindings, Text::tr("vertex array"), Text::tr("The default one"), help}
                  : source.boxOf(variable, Bindings, Text::tr("vertex array"), help,
                                 source.gl.vertexArrays.contains(variable));
    for (auto input = inputs.cbegin(); input != inputs.cend(); ++input)
        addSlot(source, input.key(), input.value(), box, figure);
    const bool indexed = source.atStep.fixed.indexType.has_value();
    box.rows << bindingRow(figure,
                           {"index buffer",
                            "ELEMENT_ARRAY_BUFFER",
                            {},
                            Text::tr("The buffer of indices that drawElements reads."),
                            indexed ? Look::Plain : Look::Default,
                            box.object ? std::optional(FieldRef{*box.object, "indexBuffer"}) : std::nullopt},
                           source.gl.vertexArrays.value(variable).indexBuffer);
    figure.boxes << box;
}

void addTextureUnits(const FigureSource& source, Figure& figure)
{
    const calls::GlState& gl = source.gl;
    const Draw* draw = drawAt(source.session(), source.moment.step);
    Box box{"units", Bindings, Text::tr("global"), Text::tr("Texture units"),
            Text::tr("A texture is bound to a unit, and a sampler holds the unit's number.")};
    box.rows << Row{"active unit", "ACTIVE_TEXTURE", fill("TEXTURE%1", gl.activeUnit),
                    Text::tr("activeTexture: the unit that bindTexture and texParameteri act on."),
                    gl.activeUnit ? Look::Changed : Look::Default};
    for (const char* flag : {"UNPACK_FLIP_Y_WEBGL", "UNPACK_PREMULTIPLY_ALPHA_WEBGL"}) {
        const bool on = gl.unpackFlags.contains(flag);
        box.rows << Row{flag, QString(flag).remove("_WEBGL"), on ? "true" : "false",
                        Text::tr("pixelStorei: how the next upload reads its pixels."),
                        on ? Look::Changed : Look::Default};
    }
    const auto units = source.units();
    for (const auto& unit : units) {
        const auto binding = std::ranges::find_if(draw->textures, [&](const TextureBinding& candidate) {
            const Texture* texture = named(source.session().textures, candidate.texture);
            return candidate.unit == unit.first && (texture ? texture->kind : TextureKind::Flat) == unit.second;
        });
        // One that is not bound yet is edited by adding a binding, which is left to the inspector.
        const bool bound = binding != draw->textures.end();
        box.rows << bindingRow(
            figure,
            {unitKey(unit.first, unit.second),
             fill("%1  %2", unit.first, nameOf(unit.second)),
             {},
             Text::tr("bindTexture: the texture on that unit."),
             Look::Plain,
             source.field(bound ? fill("textures.%1.texture", binding - draw->textures.begin()) : "textures"),
             bound},
            gl.units.value(unit));
        const QString sampler = gl.unitSamplers.value(unit.first);
        if (!bound || !binding->sampler || sampler.isEmpty())
            continue;
        const QString key = box.rows.last().key;
        box.rows << Row{.key = key + " sampler",
                        .label = "SAMPLER",
                        .value = sampler,
                        .help = Text::tr("bindSampler: its settings take the place of the texture's own."),
                        .parent = key};
        for (const auto& [parameter, path] : calls::samplerParameters) {
            Row& row = box.rows.emplaceBack(fieldRow(key + ' ' + path, QString(parameter).section('_', 1),
                                                     gl.samplers.value(sampler), Sampler(), path));
            row.field = source.field(fill("textures.%1.sampler.%2", binding - draw->textures.begin(), path));
            row.parent = key;
        }
    }
    if (!units.isEmpty())
        figure.boxes << box;
}

void addBindingPoints(const FigureSource& source, Figure& figure)
{
    Box box{"points", Bindings, Text::tr("global"), Text::tr("Uniform buffers"),
            Text::tr("A buffer is bound to a binding point, and a uniform block holds the point's number.")};
    for (auto point = source.cast.bindings.cbegin(); point != source.cast.bindings.cend(); ++point) {
        const BlockBinding bound = source.gl.blockBuffers.value(point.key());
        const QString key = pointKey(point.key());
        const bool listed = point.value() >= 0;
        const auto field = [&](const char* path) {
            return source.field(listed ? fill("uniformBlocks.%1.%2", point.value(), path) : "uniformBlocks");
        };
        box.rows << bindingRow(figure,
                               {key,
                                fill("%1  UNIFORM_BUFFER", point.key()),
                                {},
                                Text::tr("bindBufferRange: the buffer on that binding point."),
                                Look::Plain,
                                field("buffer"),
                                listed},
                               bound.buffer);
        if (listed)
            box.rows << Row{key + " offset",
                            "offset",
                            asText(bound.offset),
                            Text::tr("Bytes from the start of the buffer; a multiple of 256."),
                            bound.offset ? Look::Changed : Look::Default,
                            field("offset"),
                            true,
                            key};
    }
    if (!box.rows.isEmpty())
        figure.boxes << box;
}

} // namespace

void addBindingBoxes(const FigureSource& source, Figure& figure)
{
    figure.boxes << contextBindings(source, figure);
    addVertexArray(source, figure);
    addTextureUnits(source, figure);
    addBindingPoints(source, figure);
}

} // namespace shaderscope::diagram
