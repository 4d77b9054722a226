#include "Script.h"

#include "JavaScript.h"
#include "Limits.h"
#include "PassCalls.h"
#include "Settings.h"

namespace shaderscope::calls {
namespace {

/// What each setting was last given, in a form that can be compared.
using Known = QHash<QString, Argument>;

Argument essenceOf(const Call& call)
{
    const auto* value = std::get_if<UniformValue>(&call.arguments.last());
    return value ? Argument(*value) : Argument(textOf(call, {}));
}

bool isSame(const Argument& one, const Argument& other)
{
    const auto* text = std::get_if<QString>(&one);
    return one.index() == other.index() &&
           (text ? *text == std::get<QString>(other)
                 : std::get<UniformValue>(one).source == std::get<UniformValue>(other).source &&
                       std::get<UniformValue>(one).size == std::get<UniformValue>(other).size);
}

Setting samplerSetting(int unit, const QString& variable)
{
    return {fill("sampler %1", unit), {"bindSampler", {double(unit), Handle{variable}}}};
}

QList<Setting> textureSettings(const Draw& draw, const glsl::LinkedProgram& linked, const Session& session,
                               SetUp& setUp)
{
    QMap<QString, Setting> byKey;
    // What an earlier draw left on a unit must not show through.
    for (const glsl::Variable& uniform : linked.uniforms) {
        for (const int unit : uniform.active ? unitsOf(sourceOf(draw, uniform), uniform) : QList<int>()) {
            const Setting none = textureSetting(unit, uniform.sampler->kind.value_or(TextureKind::Flat), {});
            if (unit >= 0 && unit < limits::textureUnits)
                byKey.insert(none.key, none);
        }
    }
    QSet<QString> taken;
    const Target target = session.targets.value(setUp.indexOf(ObjectKind::Targets, draw.target));
    for (const auto& binding : draw.textures) {
        const Texture texture = session.textures.value(setUp.indexOf(ObjectKind::Textures, binding.texture));
        const auto copy =
            target.feedback && target.colors.contains(binding.texture) ? SetUp::Copy::Yes : SetUp::Copy::No;
        const Setting bound =
            textureSetting(binding.unit, texture.kind, setUp.texture(binding.texture, binding.unit, copy));
        if (!taken.contains(bound.key) && session.canvas.webgl == 2)
            byKey.insert(bound.key + " sampler", samplerSetting(binding.unit, setUp.sampler(binding.sampler)));
        if (!taken.contains(bound.key)) // The first one counts.
            byKey.insert(bound.key, bound);
        taken.insert(bound.key);
    }
    return byKey.values();
}

Needs needsOf(const Draw& draw, int step, Script& script, SetUp& setUp)
{
    const Session& session = script.scene->session;
    const ProgramPtr found = script.scene->programs.value(draw.program);
    const glsl::LinkedProgram linked = found ? *found : glsl::LinkedProgram();
    Cast& cast = script.casts[step];
    setUp.program(draw.program, cast);
    cast.vertexArray = setUp.vertexArray(draw, found.get());
    setUp.extension("OES_vertex_array_object");
    if (draw.instances != 1)
        setUp.extension("ANGLE_instanced_arrays");
    if (draw.indexType == IndexType::UnsignedInt)
        setUp.extension("OES_element_index_uint");
    if (nameOf(draw.blend.rgb.equation).startsWith('M') ||
        (draw.blend.alpha && nameOf(draw.blend.alpha->equation).startsWith('M')))
        setUp.extension("EXT_blend_minmax");

    const QSize size = script.scene->resources.targets.value(draw.target).size;
    Needs needs{step, settingsOf(draw, size), actionOf(draw)};
    needs.settings.append({"program", {"useProgram", {Handle{cast.program}}}});
    needs.settings.append({"array", {"bindVertexArray", {Handle{cast.vertexArray}}}});
    const VertexArray array = session.vertexArrays.value(setUp.indexOf(ObjectKind::VertexArrays, draw.vertexArray));
    for (const glsl::Variable& input : linked.attributes) {
        for (int column = 0; input.active && column < input.columns; ++column) {
            const Attribute pointer =
                array.attributes.value(attributeFor(draw, array, input, column), {{}, column, false});
            if (!pointer.enabled)
                needs.settings.append({fill("constant %1", input.location + column),
                                       callsFor(pointer, input.location + column, input.scalar).first()});
        }
    }
    needs.settings += textureSettings(draw, linked, session, setUp);
    for (int point = 0; point < linked.blocks.size(); ++point) {
        const int index = cast.bindings[point] = indexNamed(draw.uniformBlocks, linked.blocks[point].name);
        const BlockBinding binding = draw.uniformBlocks.value(index);
        needs.settings.append(
            {fill("block %1", point),
             {"bindBufferRange",
              {constant("UNIFORM_BUFFER"), double(point), Handle{setUp.buffer(binding.buffer, "UNIFORM_BUFFER")},
               double(binding.offset), double(linked.blocks[point].size)}}});
    }
    for (const glsl::Variable& uniform : linked.uniforms) {
        if (const QString location = setUp.location(cast.program, uniform.name); uniform.active)
            needs.settings.append(
                {location, uniformCall(uniform, location, sourceOf(draw, uniform, script.scene->resources), size)});
    }
    return needs;
}

/// What holds at the start of every frame: the defaults that the frame ends on too.
Known knownAtStart(const QList<Needs>& frame)
{
    Known known;
    QList<Setting> defaults = settingsOf(Draw()) << framebufferSetting({});
    for (int unit = 0; unit < limits::textureUnits; ++unit)
        defaults.append(samplerSetting(unit, {}));
    for (const Setting& setting : std::as_const(defaults))
        known.insert(setting.key, essenceOf(setting.call));
    known.remove("viewport"); // It does not follow the canvas's size by itself.
    QHash<QString, const Call*> last;
    for (const Needs& needs : frame) {
        for (const Setting& setting : needs.settings)
            last.insert(setting.key, &setting.call);
    }
    known.removeIf([&](const Known::iterator entry) {
        return last.contains(entry.key()) && !isSame(entry.value(), essenceOf(*last[entry.key()]));
    });
    return known;
}

} // namespace

Script scriptOf(const ScenePtr& scene)
{
    Script script{scene};
    SetUp setUp(script);
    QList<Needs> frame;
    for (int step = 0; step < scene->session.steps.size(); ++step) {
        setUp.beginStep(step);
        const Step& any = scene->session.steps[step];
        const Clear* clear = std::get_if<Clear>(&any);
        if (isHidden(any))
            continue;
        frame.append(clear ? Needs{step, settingsOf(*clear), actionOf(*clear)}
                           : needsOf(std::get<Draw>(any), step, script, setUp));
        frame.last().settings.prepend(
            framebufferSetting(script.casts[step].framebuffer = setUp.framebuffer(targetOf(any), layerOf(any))));
    }
    frame = withPassCalls(frame, *scene, setUp);
    script.frameStart = script.calls.size();

    Known known = knownAtStart(frame);
    QString activeUnit;
    for (const Needs& needs : std::as_const(frame)) {
        const auto append = [&](Call call) {
            call.step = needs.step;
            script.calls.append(call);
        };
        const auto activate = [&](const QString& unit) {
            if (std::exchange(activeUnit, unit) != unit)
                append({"activeTexture", {constant(unit)}});
        };
        for (const Setting& setting : needs.settings) {
            const Argument essence = essenceOf(setting.call);
            if (const auto before = known.constFind(setting.key); before != known.cend() && isSame(*before, essence))
                continue;
            known.insert(setting.key, essence);
            if (setting.call.function == "bindTexture")
                activate(setting.key.section(' ', 0, 0));
            append(setting.call);
        }
        if (!needs.isStep && needs.settings.last().call.function == "bindTexture")
            activate("TEXTURE0");
        append(needs.action);
        if (needs.isStep)
            script.casts[needs.step].call = script.calls.size() - 1;
    }
    return script;
}

} // namespace shaderscope::calls
