#include "Passes.h"

#include "Geometry.h"

namespace shaderscope {
namespace {

bool isCoveringTriangle(const ValidDraw& valid)
{
    const BoundAttribute corners = valid.attributes.value(0);
    const Attribute plain{.name = corners.pointer.name, .buffer = corners.pointer.buffer, .size = 2};
    const Draw& draw = valid.draw;
    return corners.pointer == plain &&
           corners.data.bytes() == packElements(DataType::Float, coveringTriangle()).value() &&
           draw.mode == Mode::Triangles && draw.first == 0 && draw.count == 3 && !draw.indexType && draw.instances > 0;
}

} // namespace

QList<QList<PlanStep>> passesOf(const Plan& plan)
{
    QList<QList<PlanStep>> passes;
    QString last;
    for (const PlanStep& step : plan.steps) {
        const QString target = destinationOf(step).first;
        if (std::exchange(last, target) != target && !target.isEmpty())
            passes.emplaceBack();
        if (!target.isEmpty())
            passes.last().append(step);
    }
    return passes;
}

bool overwrites(const QList<PlanStep>& pass, const Plan& plan, const QString& texture, int layer)
{
    const ValidTarget target = plan.targets[destinationOf(pass.first()).first];
    const auto first =
        plan.live[texture].shape->kind == TextureKind::Flat
            ? pass.begin()
            : std::ranges::find(pass, layer, [](const PlanStep& step) { return destinationOf(step).second; });
    if (first == pass.end())
        return false;
    if (const auto* valid = std::get_if<ValidDraw>(&*first))
        return valid->replacesAll && target.depth.isEmpty();
    const Clear& clear = std::get<ValidClear>(*first).clear;
    return !clear.scissor && (texture == target.depth ? clear.depth && (clear.stencil || !target.hasStencil)
                                                      : clear.color && clear.colorMask == Clear().colorMask);
}

bool reads(const QList<PlanStep>& pass, const QString& texture)
{
    return std::ranges::any_of(pass, [&](const PlanStep& step) {
        const auto* valid = std::get_if<ValidDraw>(&step);
        return valid && std::ranges::count(valid->textures, texture, &BoundTexture::live) > 0;
    });
}

bool startMatters(const Plan& plan, const QString& texture)
{
    for (const QList<PlanStep>& pass : passesOf(plan)) {
        const ValidTarget& target = plan.targets[destinationOf(pass.first()).first];
        if (!target.attachments().contains(texture))
            continue;
        for (int layer = 0; layer < plan.live[texture].shape->layers; ++layer) {
            if (!overwrites(pass, plan, texture, layer))
                return true;
        }
        return reads(plan.before(indexOf(pass.last()) + 1), texture);
    }
    return plan.live[texture].content == Content::LastFrame && reads(plan.steps, texture);
}

bool replacesAll(const ValidDraw& valid, Dialect dialect)
{
    const Draw& draw = valid.draw;
    return dialect != Dialect::WebGl && !valid.program->discards && isCoveringTriangle(valid) && !draw.viewport &&
           !draw.scissor && !draw.cull.enabled && !draw.blend.enabled && draw.colorMask == Draw().colorMask;
}

void addLiveTextures(Plan& plan, const Resources& resources)
{
    plan.targets = resources.targets;
    for (auto texture = resources.textures.cbegin(); texture != resources.textures.cend(); ++texture) {
        if (const std::optional<LiveTexture>& live = texture->live)
            plan.live.insert(texture.key(), *live);
    }
    for (auto live = plan.live.cbegin(); live != plan.live.cend(); ++live) {
        plan.dependsOn.keys |= live->content == Content::Keyboard && reads(plan.steps, live.key());
        plan.carriesOver = plan.carriesOver || (live->lasts && startMatters(plan, live.key()));
    }
    plan.dependsOn.time |= plan.carriesOver;
}

} // namespace shaderscope
