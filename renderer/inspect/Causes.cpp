#include "Causes.h"

#include "DrawFixes.h"

namespace shaderscope {

QList<PlanStep> clearsOf(QList<PlanStep> steps)
{
    steps.removeIf([](const PlanStep& step) { return std::holds_alternative<ValidDraw>(step); });
    return steps;
}

FieldRef Suspect::attributeField(int location, const char* key) const
{
    const int array = indexNamed(session().vertexArrays, valid.draw.vertexArray);
    for (const glsl::Variable& input : valid.program->attributes) {
        const int column = location - input.location;
        const qsizetype index = input.active && column >= 0 && column < input.columns
                                    ? attributeFor(valid.draw, session().vertexArrays.value(array), input, column)
                                    : -1;
        if (index >= 0)
            return fieldOfAttribute(array, index, key);
    }
    return {};
}

Finding Suspect::mendable(Finding found, const QString& description, const QString& value) const
{
    found.fix = makeFix(session(), description, {{found.fields.first(), value}});
    return found;
}

Finding Suspect::blamingMisspelling(Finding found, const QStringList& names) const
{
    for (const Remark& remark : session().remarks) {
        if (names.contains(remark.nearest)) {
            found.message += ' ' + remark.message;
            found.quoted = remark.message;
            found.script = remark.script;
            found.fix.reset();
            break;
        }
    }
    return found;
}

ValidDraw Suspect::withOtherConstant(qsizetype index) const
{
    ValidDraw changed = valid;
    const std::array offsets{1.37, 0.61, 0.23, 0.83};
    std::ranges::transform(valid.attributes[index].pointer.constant, offsets,
                           changed.attributes[index].pointer.constant.begin(),
                           [](double now, double by) { return now > 0.5 ? now - by : now + by; });
    return changed;
}

Finding Suspect::disabledAttribute(qsizetype index) const
{
    const Attribute& pointer = valid.attributes[index].pointer;
    const FieldRef enabled = attributeField(valid.attributes[index].location, "enabled");
    const QString constant = shortText(Numbers(pointer.constant.begin(), pointer.constant.end()));
    if (pointer.buffer.isEmpty()) {
        QString message = fill(Text::tr("Nothing feeds %1, so every vertex gets (%2)."), pointer.name, constant);
        const VertexArray array =
            session().vertexArrays.value(indexNamed(session().vertexArrays, valid.draw.vertexArray));
        const auto stray = std::ranges::find_if(
            array.attributes, [&](const Attribute& entry) { return !named(valid.program->attributes, entry.name); });
        if (stray != array.attributes.end())
            message += ' ' + fill(Text::tr("The vertex array has %1, which the shader does not."), stray->name);
        return blamingMisspelling(
            finding("attribute-disabled", message, {enabled.path.isEmpty() ? field("vertexArray") : enabled}),
            {pointer.name});
    }
    const QString inPage =
        valid.draw.script.isEmpty() ? QString() : ' ' + Text::tr("The page must call enableVertexAttribArray for it.");
    return mendable(finding("attribute-disabled",
                            fill(Text::tr("%1 points to '%2' but is not enabled, so every vertex gets (%3)."),
                                 pointer.name, pointer.buffer, constant) +
                                inPage,
                            {enabled}),
                    fill(Text::tr("Enable %1"), pointer.name), "true");
}

std::optional<ValidDraw> Suspect::whatIf(const Fix& fix) const
{
    IndexRanges ranges;
    Findings ignored;
    return validateWith(fix, session(), valid.step, valid.program, subject.scene.resources, ranges, ignored);
}

std::optional<Finding> Suspect::blameUnsetUniform(Finding found,
                                                  const std::function<bool(const ValidDraw&)>& helps) const
{
    constexpr int mostTried = 8;
    int tried = 0;
    for (qsizetype i = 0; i < valid.uniforms.size() && tried < mostTried; ++i) {
        const glsl::Variable& uniform = valid.program->uniforms[valid.uniforms[i].index];
        if (uniform.sampler || valid.uniforms[i].source != UniformSource() || named(valid.draw.uniforms, uniform.name))
            continue;
        ValidDraw variant = valid;
        variant.uniforms[i].source =
            Numbers(uniform.shape().components(), uniform.scalar == glsl::Scalar::Float ? 0.7 : 1);
        if (++tried; !helps(variant))
            continue;
        found.message += ' ' + fill(Text::tr("%1 was never set, so it is 0."), uniform.name) + strayUniform();
        found.fields = {field("uniforms." + uniform.name)};
        return found;
    }
    return std::nullopt;
}

const ValidClear* Suspect::lastClear(const std::function<bool(const Clear&)>& fills) const
{
    const ValidClear* last = nullptr;
    for (const PlanStep& step : subject.plan().steps) {
        if (const auto* clear = std::get_if<ValidClear>(&step);
            clear && clear->step < valid.step && !clear->clear.scissor && fills(clear->clear))
            last = clear;
    }
    return last;
}

QString Suspect::strayUniform() const
{
    const auto stray = std::ranges::find_if(
        valid.draw.uniforms, [&](const Uniform& entry) { return !named(valid.program->uniforms, entry.name); });
    return stray == valid.draw.uniforms.end()
               ? QString()
               : ' ' + fill(Text::tr("The draw sets %1, which the shaders do not have."), stray->name);
}

} // namespace shaderscope
