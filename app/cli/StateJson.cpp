#include "StateJson.h"

#include "Arguments.h"
#include "Fields.h"
#include "JavaScript.h"

namespace shaderscope::cli {
namespace {

/// Every field that has a meaning, defaults too.
template <class T>
QJsonValue fieldsJson(const T& value)
{
    if constexpr (Described<T>) {
        QJsonObject object;
        forEachField<T>([&](const auto& field) {
            if (field.help)
                object.insert(field.key, fieldsJson(value.*field.member));
        });
        return object;
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? fieldsJson(*value) : QJsonValue();
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(item);
        return array;
    } else {
        return value;
    }
}

QJsonValue nameJson(const calls::Script& script, const QString& variable)
{
    return variable.isEmpty() ? QJsonValue() : script.origins.value(variable).name;
}

QJsonArray attributesJson(const calls::Script& script, const calls::GlState& gl, const glsl::LinkedProgram& program)
{
    QJsonArray attributes;
    for (const glsl::Variable& input : program.attributes) {
        for (int column = 0; column < (input.active ? input.columns : 1); ++column) {
            const int location = input.active ? input.location + column : -1;
            Attribute pointer = gl.vertexArrays.value(gl.vertexArray).at(location);
            pointer.name = input.name;
            pointer.column = column;
            pointer.constant = gl.constants.value(location, pointer.constant);
            QJsonObject json = fieldsJson(pointer).toObject();
            json["location"] = location;
            json["buffer"] = nameJson(script, pointer.buffer);
            attributes.append(json);
        }
    }
    return attributes;
}

QJsonArray texturesJson(const calls::Script& script, const calls::GlState& gl, QSize canvas)
{
    QJsonArray textures;
    for (auto unit = gl.units.cbegin(); unit != gl.units.cend(); ++unit) {
        const calls::TextureState texture = gl.textures.value(unit.value());
        QJsonObject json{
            {"unit", unit.key().first},
            {"target", nameOf(unit.key().second)},
            {"texture", nameJson(script, unit.value())},
            {"mipmaps", texture.mipmaps},
            {"sampler", fieldsJson(gl.samplers.value(gl.unitSamplers.value(unit.key().first), texture.sampler))}};
        if (texture.texels) {
            json["width"] = texture.followsCanvas ? canvas.width() : texture.texels->width;
            json["height"] = texture.followsCanvas ? canvas.height() : texture.texels->height;
            json["format"] = nameOf(texture.texels->format);
        }
        if (!unit.value().isEmpty())
            textures.append(json);
    }
    return textures;
}

QJsonObject pipelineJson(const Pipeline& pipeline)
{
    const Tally& tally = pipeline.primitives;
    return {{"vertices", pipeline.vertices},      {"shadedVertices", pipeline.shaded},
            {"primitives", tally.total()},        {"notANumber", tally.of(Fate::NotANumber)},
            {"clipped", tally.of(Fate::Clipped)}, {"degenerate", tally.of(Fate::Degenerate)},
            {"culled", tally.of(Fate::Culled)},   {"samplesPerPixel", pipeline.antialias ? 4 : 1},
            {"fragments", pipeline.rasterized},   {"discarded", pipeline.rasterized - pipeline.notDiscarded},
            {"passed", pipeline.passed},          {"pixelsChanged", pipeline.pixelsChanged}};
}

} // namespace

QJsonObject stateJson(const calls::Timeline& timeline, const diagram::Moment& moment, const Pipeline& pipeline)
{
    const calls::Script& script = timeline.script();
    const calls::GlState gl = timeline.stateAfter(moment.call);
    const Session& session = script.scene->session;
    const ProgramPtr program = script.scene->programs.value(pipeline.draw.program, ProgramPtr(glsl::LinkedProgram()));
    QJsonObject uniforms;
    for (const glsl::Variable& uniform : program->uniforms) {
        if (uniform.active)
            uniforms[uniform.name] =
                numbersJson(evaluate(gl.programs.value(gl.program).uniforms.value(uniform.name), uniform.shape(),
                                     session.camera, moment.inputs),
                            uniform.scalar == glsl::Scalar::Float ? DataType::Float : DataType::Int);
    }
    QJsonArray texts;
    for (qsizetype i = 0; i <= moment.call; ++i)
        texts.append(calls::textOf(script.calls[i], calls::printingOf(script, moment.inputs, true)).chopped(1));
    const Draw& fixed = gl.fixed;
    return {{"attributes", attributesJson(script, gl, *program)},
            {"calls", texts},
            {"frameStart", script.frameStart},
            {"program", nameJson(script, gl.program)},
            {"target", nameJson(script, gl.framebuffer)},
            {"vertexArray", nameJson(script, gl.vertexArray)},
            {"indexBuffer", nameJson(script, gl.vertexArrays.value(gl.vertexArray).indexBuffer)},
            {"uniforms", uniforms},
            {"textures", texturesJson(script, gl, moment.inputs.canvasSize())},
            {"viewport", fieldsJson(WindowMapping(fixed, moment.inputs.size).viewport)},
            {"scissor", gl.scissorTest ? fieldsJson(fixed.scissor) : QJsonValue()},
            {"cull", fieldsJson(fixed.cull)},
            {"depth", fieldsJson(fixed.depth)},
            {"stencil", fieldsJson(fixed.stencil)},
            {"blend", fieldsJson(fixed.blend)},
            {"colorMask", fieldsJson(fixed.colorMask)},
            {"clear", QJsonObject{{"color", fieldsJson(gl.clear.color)},
                                  {"depth", fieldsJson(gl.clear.depth)},
                                  {"stencil", fieldsJson(gl.clear.stencil)}}},
            {"pipeline", pipelineJson(pipeline)}};
}

} // namespace shaderscope::cli
