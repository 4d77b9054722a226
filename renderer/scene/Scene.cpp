#include "Scene.h"

#include "Conventions.h"
#include "Limits.h"

namespace shaderscope {

qint64 ValidDraw::verticesHeld() const
{
    std::optional<qint64> least;
    for (const BoundAttribute& attribute : attributes) {
        const qint64 held = attribute.pointer.elementsIn(attribute.data.size());
        if (attribute.pointer.enabled && !attribute.pointer.divisor)
            least = std::min(least.value_or(held), held);
    }
    return least.value_or(0);
}

const ValidDraw* Plan::draw(int step) const
{
    const auto found = std::ranges::lower_bound(steps, step, {}, indexOf);
    return found != steps.end() && indexOf(*found) == step ? std::get_if<ValidDraw>(&*found) : nullptr;
}

QList<PlanStep> Plan::before(int step) const
{
    return steps.first(std::ranges::lower_bound(steps, step, {}, indexOf) - steps.begin());
}

QString Scene::whyNotDrawn(int step) const
{
    const Draw& draw = *drawAt(session, step);
    const auto cause = std::ranges::find_if(findings, [&](const Finding& finding) {
        return finding.step == step || (finding.shader && finding.shader->program == draw.program);
    });
    return draw.hidden || cause == findings.end() ? Text::tr("The draw is hidden.") : cause->message;
}

Output Scene::outputOf(int step, const Output& preferred) const
{
    const Step any = session.steps.value(step);
    const QStringList attachments = resources.targets.value(targetOf(any)).attachments();
    if (attachments.isEmpty())
        return {};
    return {attachments.contains(preferred.texture) ? preferred.texture : attachments.first(), layerOf(any)};
}

Output Scene::outputOfProgram(const QString& program, const Output& preferred) const
{
    for (int step = 0; step < session.steps.size(); ++step) {
        if (const Draw* draw = drawAt(session, step);
            draw && draw->program == program && outputOf(step, preferred) == preferred)
            return preferred;
    }
    return outputOf(firstDrawOf(session, program));
}

QList<ShaderRef> Scene::usersOf(const ShaderRef& file) const
{
    QList<ShaderRef> users = shadersOf(session);
    users.removeIf([&](const ShaderRef& shader) {
        const auto form = forms.value(shader.program)[size_t(shader.stage)];
        return !form || (file.include.isEmpty() ? shader != file
                                                : std::ranges::count(form->assembly.runs, file.include,
                                                                     &glsl::Assembly::Run::include) == 0);
    });
    return users;
}

UniformSource sourceOf(const Draw& draw, const glsl::Variable& uniform)
{
    if (const Uniform* entry = named(draw.uniforms, uniform.name))
        return entry->source;
    if (const std::optional<int> unit =
            draw.matchNames && uniform.sampler ? conventionalUnit(uniform.name) : std::nullopt)
        return Numbers{double(*unit)};
    if (draw.matchNames && uniform.initial.isEmpty() && !uniform.sampler && uniform.scalar != glsl::Scalar::Bool) {
        if (const std::optional<UniformSource> fact = conventionalTextureFact(uniform.name))
            return *fact;
        if (const std::optional<BuiltIn> builtIn = conventionalUniform(uniform.name, uniform.shape()))
            return *builtIn;
    }
    return uniform.initial;
}

UniformSource sourceOf(const Draw& draw, const glsl::Variable& uniform, const Resources& resources)
{
    UniformSource source = sourceOf(draw, uniform);
    auto* sizes = std::get_if<TextureSize>(&source);
    for (int i = 0; sizes && i < std::min(uniform.shape().elements, limits::textureUnits); ++i) {
        const auto bound = std::ranges::find(draw.textures, sizes->unit + i, &TextureBinding::unit);
        const DecodedTexture texture =
            resources.textures.value(bound == draw.textures.end() ? QString() : bound->texture);
        const std::shared_ptr<const Texels> texels = texture.texels.value_or(nullptr);
        auto& size = sizes->found.emplaceBack();
        if (texels)
            size = {texture.live && texture.live->followsCanvas ? TextureSize::ofCanvas : texels->width, texels->height,
                    texels->kind == TextureKind::Cube ? 1 : texels->layers};
    }
    return source;
}

QList<int> unitsOf(const UniformSource& source, const glsl::Variable& uniform)
{
    const auto* numbers = std::get_if<Numbers>(&source);
    QList<int> units(uniform.sampler ? uniform.shape().elements : 0);
    for (qsizetype i = 0; numbers && i < units.size(); ++i)
        units[i] = int(std::floor(std::clamp(numbers->value(i), -1e9, 1e9)));
    return units;
}

qsizetype attributeFor(const Draw& draw, const VertexArray& array, const glsl::Variable& input, int column)
{
    const auto indexOf = [&](const QString& name) -> qsizetype {
        const auto found = std::ranges::find_if(
            array.attributes, [&](const Attribute& a) { return a.name == name && a.column == column; });
        return found == array.attributes.end() || name.isEmpty() ? -1 : found - array.attributes.begin();
    };
    const qsizetype exact = indexOf(input.name);
    return exact < 0 && draw.matchNames && input.scalar == glsl::Scalar::Float
               ? indexOf(conventionalAttribute(input.name))
               : exact;
}

} // namespace shaderscope
