#include "TargetFrame.h"

#include "Limits.h"
#include "Passes.h"

namespace shaderscope::gl {
namespace {

Canvas canvasLike(const ValidTarget& target, Canvas canvas)
{
    canvas.antialias = canvas.premultipliedAlpha = false;
    canvas.alpha = true;
    canvas.depth = !target.depth.isEmpty();
    canvas.stencil = target.hasStencil;
    return canvas;
}

/// One that lasts is there twice.
qint64 bytesOf(const Plan& plan, QSize canvas)
{
    qint64 bytes = 0;
    for (const LiveTexture& live : plan.live)
        bytes += shapeOn(live, canvas).storedBytes() * (live.lasts ? 2 : 1);
    return bytes;
}

} // namespace

FrameInputs inputsShowing(const Plan& plan, const FrameInputs& inputs)
{
    const LiveTexture live = plan.live.value(inputs.shown.texture);
    const bool exists = live.shape && live.content == Content::Own && inputs.shown.layer < live.shape->layers;
    FrameInputs showing = inputs.drawingTo(exists ? live.fixedSize() : QSize());
    showing.shown = exists ? inputs.shown : Output();
    return showing;
}

TargetFrame::TargetFrame(const Plan& plan, const FrameInputs& inputs, Contents start, const Pass::Tools& tools,
                         SnapshotPool& pool)
    : m_plan(plan), m_inputs(inputs.drawingTo({})), m_steps(plan.steps), m_contents(std::move(start))
{
    m_inputs.shown = {};
    if (const qint64 bytes = bytesOf(plan, m_inputs.size); bytes > limits::targetBytes) {
        tools.report.findings.append(
            {"limit", Severity::Error,
             fill(Text::tr("At %1 × %2 its targets need %3 MiB, which is past the limit of %4."), m_inputs.size.width(),
                  m_inputs.size.height(), bytes >> 20, limits::targetBytes >> 20)});
        m_steps.clear();
        return;
    }
    Result<> ran;
    for (qsizetype first = 0, end = 0; first < m_steps.size() && ran && !plan.live.isEmpty(); first = end) {
        const QString target = destinationOf(m_steps[first]).first;
        for (; end < m_steps.size() && ran && destinationOf(m_steps[end]).first == target; ++end)
            ran = bindSnapshots(m_steps[end], pool);
        if (ran && !target.isEmpty())
            ran = runPass(m_steps.sliced(first, end - first), tools, pool);
    }
    for (const QString& name : ran ? plan.live.keys() : QStringList()) { // So that each can be shown.
        if (plan.live[name].content == Content::Own)
            ran = ran.and_then([&] { return current(name, pool).map([](const auto&) {}); });
    }
    if (!ran)
        tools.report.findings.append({"driver", Severity::Error, ran.error()});
}

Result<SnapshotPtr> TargetFrame::current(const QString& texture, SnapshotPool& pool)
{
    return fitted(m_plan.live.value(texture), m_contents.value(texture), m_inputs, pool)
        .map([&](const SnapshotPtr& now) { return m_contents[texture] = now; });
}

Result<> TargetFrame::bindSnapshots(PlanStep& step, SnapshotPool& pool)
{
    auto* valid = std::get_if<ValidDraw>(&step);
    for (qsizetype i = 0; valid && i < valid->textures.size(); ++i) {
        if (const QString name = valid->textures.at(i).live; !name.isEmpty()) {
            const Result<SnapshotPtr> snapshot = current(name, pool);
            if (!snapshot)
                return failure(snapshot.error());
            valid->textures[i].snapshot = *snapshot;
        }
    }
    return {};
}

Result<> TargetFrame::runPass(const QList<PlanStep>& pass, const Pass::Tools& tools, SnapshotPool& pool)
{
    const ValidTarget target = m_plan.targets.value(destinationOf(pass.first()).first);
    Contents& ground = m_grounds[indexOf(pass.first())];
    QList<SnapshotPtr> attachments;
    for (const QString& name : target.attachments()) {
        const Result<SnapshotPtr> fresh = pool.take(shapeOn(m_plan.live.value(name), m_inputs.size));
        if (!fresh)
            return failure(fresh.error());
        for (int layer = 0; layer < (*fresh)->shape.layers; ++layer) {
            const bool isOverwritten = overwrites(pass, m_plan, name, layer);
            if (isOverwritten && !m_plan.live.value(name).lasts) // Else a pixel's history starts from it.
                continue;
            const bool hasContent = m_contents.contains(name) || m_plan.live.value(name).lasts;
            const Result<SnapshotPtr> before = hasContent ? current(name, pool) : SnapshotPtr();
            if (!before)
                return failure(before.error());
            ground[name] = *before;
            if (!isOverwritten)
                fillLayer(**fresh, before->get(), layer);
        }
        attachments.append(*fresh);
    }

    Plan onTarget = m_plan;
    onTarget.canvas = canvasLike(target, m_plan.canvas);
    const FrameInputs inputs = m_inputs.drawingTo(target.size);
    for (qsizetype first = 0, end = 0; first < pass.size(); first = end) {
        const int layer = destinationOf(pass[first]).second;
        while (end < pass.size() && destinationOf(pass[end]).second == layer)
            ++end;
        Surface surface;
        if (!surface.attachAll(attachments, layer))
            return failure(fill(Text::tr("The graphics driver cannot draw to the target '%1'."),
                                destinationOf(pass.first()).first));
        Pass({tools.cache, surface, tools.picture, tools.pacer, tools.report}, onTarget, inputs)
            .run(pass.sliced(first, end - first));
    }
    for (qsizetype i = 0; i < attachments.size(); ++i) {
        renewMipmaps(*attachments[i]);
        m_contents[target.attachments()[i]] = attachments[i];
    }
    return {};
}

bool TargetFrame::serves(const Plan& plan, const FrameInputs& inputs) const
{
    FrameInputs whole = inputs.drawingTo({});
    whole.shown = {};
    return plan == m_plan && whole.size == m_inputs.size && (plan.carriesOver || whole == m_inputs);
}

Plan TargetFrame::focusedOn(const Output& output) const
{
    Plan plan = m_plan;
    plan.steps = m_steps;
    const auto isElsewhere = [&](const PlanStep& step) {
        const auto [name, layer] = destinationOf(step);
        return output.texture.isEmpty()
                   ? !name.isEmpty()
                   : !m_plan.targets.value(name).attachments().contains(output.texture) ||
                         (layer != output.layer && m_plan.live[output.texture].shape->kind != TextureKind::Flat);
    };
    if (!plan.targets.isEmpty())
        plan.steps.removeIf(isElsewhere);
    if (output.texture.isEmpty())
        return plan;

    for (PlanStep& step : plan.steps) {
        if (auto* valid = std::get_if<ValidDraw>(&step))
            valid->output = std::max(int(plan.targets.value(valid->draw.target).colors.indexOf(output.texture)), 0);
    }
    const bool isDrawn = !plan.steps.isEmpty();
    const ValidTarget target =
        isDrawn ? plan.targets.value(destinationOf(plan.steps.first()).first) : ValidTarget{{output.texture}};
    const auto pass = isDrawn ? m_grounds.upperBound(indexOf(plan.steps.first())) : m_grounds.end();
    const Contents kept = isDrawn && pass != m_grounds.begin() ? *std::prev(pass) : m_contents;
    const QString color = output.texture == target.depth ? target.colors.value(0) : output.texture;
    const auto formatOf = [&](const QString& name) {
        return plan.live.contains(name) ? std::optional(plan.live.value(name).shape->format) : std::nullopt;
    };
    plan.canvas = canvasLike(target, plan.canvas);
    plan.ground = {isDepth(formatOf(color).value_or(TextureFormat::Depth16)) ? std::nullopt : formatOf(color),
                   formatOf(target.depth), kept.value(color), kept.value(target.depth), output.layer};
    return plan;
}

Contents TargetFrame::lasting() const
{
    Contents contents = m_contents;
    contents.removeIf([&](const Contents::iterator entry) { return !m_plan.live.value(entry.key()).lasts; });
    return contents;
}

} // namespace shaderscope::gl
