#include "Lab.h"

#include "Storage.h"

namespace shaderscope::gl {

Lab::Lab(Renderer& renderer, const Pacer::Checkpoint& checkpoint)
    : m_renderer(renderer), m_checkpoint(checkpoint), m_pacer(checkpoint, {})
{
}

Pass::Tools Lab::tools(Precision precision)
{
    const bool floats = precision == Precision::Floats;
    return {objects(), floats ? m_floatSurface : m_renderer.surface(), floats ? m_floats : m_bytes,
            m_checkpoint ? &m_pacer : nullptr, m_report};
}

const TargetFrame& Lab::targetsOf(const Plan& plan, const FrameInputs& inputs)
{
    if (!m_targets || !m_targets->serves(plan, inputs))
        m_targets = m_renderer.targetsOf(plan, inputs, tools(Precision::Bytes));
    return *m_targets;
}

std::shared_ptr<const Plan> Lab::focus(const Plan& plan, const FrameInputs& inputs)
{
    return plan.live.isEmpty() ? nullptr
                               : std::make_shared<const Plan>(targetsOf(plan, inputs).focusedOn(inputs.shown));
}

Result<Texels> Lab::readLive(const Plan& plan, const FrameInputs& inputs, const QString& texture, int level)
{
    const SnapshotPtr snapshot = targetsOf(plan, inputs).endOf(texture);
    if (!snapshot)
        return failure(m_report.findings.isEmpty() ? Text::tr("No draw reads it, so it is not made.")
                                                   : m_report.findings.first().message);
    return readTexture(snapshot->id, snapshot->shape, std::min(level, snapshot->shape.levels() - 1));
}

QImage Lab::thumbnailOf(const Plan& plan, const FrameInputs& inputs, const QString& texture, QSize size)
{
    const SnapshotPtr snapshot = targetsOf(plan, inputs).endOf(texture);
    if (!snapshot)
        return {};
    Picture small;
    small.show(*snapshot, 0, size);
    return small.read().scaled(size); // Depths come at their own size.
}

Pass Lab::begin(const Plan& plan, const FrameInputs& inputs, Precision precision, std::optional<QRect> area)
{
    return {tools(precision), plan, inputs, area.value_or(QRect({}, inputs.size)), precision};
}

QImage Lab::paint(const Plan& plan, const FrameInputs& inputs, const QList<PlanStep>& steps)
{
    Pass pass = begin(plan, inputs);
    pass.run(steps);
    return pass.picture().read();
}

QMap<int, double> Lab::timeSteps(const Plan& plan, const FrameInputs& inputs)
{
    const FrameInputs onCanvas = inputs.drawingTo({});
    m_report.milliseconds.emplace();
    const auto targets = m_renderer.drawTargets(plan, onCanvas, tools(Precision::Bytes));
    Pass pass = begin(plan, onCanvas);
    pass.run(targets->focusedOn({}).steps);
    pass.picture();
    return std::exchange(m_report.milliseconds, {}).value_or(QMap<int, double>());
}

void Lab::rehearse(const Plan& plan, const FrameInputs& inputs)
{
    const FrameInputs onCanvas = inputs.drawingTo({});
    const QList<PlanStep> steps = targetsOf(plan, onCanvas).focusedOn({}).steps;
    begin(plan, onCanvas, Precision::Bytes, QRect(0, 0, 1, 1)).run(steps);
}

bool Lab::proceed()
{
    m_report.abandoned = m_report.abandoned || (m_checkpoint && !m_checkpoint(0));
    return !m_report.abandoned;
}

} // namespace shaderscope::gl
