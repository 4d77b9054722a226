#include "Lab.h"

namespace shaderscope::gl {

Lab::Lab(Renderer& renderer, const Pacer::Checkpoint& checkpoint)
    : m_renderer(renderer), m_checkpoint(checkpoint), m_pacer(checkpoint, {})
{
}

Pass Lab::begin(const Plan& plan, const FrameInputs& inputs, Precision precision, std::optional<QRect> area)
{
    const bool floats = precision == Precision::Floats;
    return {{objects(), floats ? m_floatSurface : m_renderer.surface(), floats ? m_floats : m_bytes,
             m_checkpoint ? &m_pacer : nullptr, m_report},
            plan,
            inputs,
            area.value_or(QRect({}, inputs.size)),
            precision};
}

QImage Lab::paint(const Plan& plan, const FrameInputs& inputs, const QList<PlanStep>& steps)
{
    Pass pass = begin(plan, inputs);
    pass.run(steps);
    return pass.picture().read();
}

bool Lab::proceed()
{
    m_report.abandoned = m_report.abandoned || (m_checkpoint && !m_checkpoint(0));
    return !m_report.abandoned;
}

} // namespace shaderscope::gl
