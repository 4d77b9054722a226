#include "Timeline.h"

namespace shaderscope::calls {

// Each checkpoint copies the tables of objects, so their number is bounded and not their distance.
Timeline::Timeline(const ScenePtr& scene)
    : m_script(scriptOf(scene)), m_interval(std::max<qsizetype>(256, m_script.calls.size() / 16)), m_checkpoints(1)
{
    GlState state;
    for (qsizetype call = 0; call < m_script.calls.size(); ++call) {
        state.apply(m_script.calls.at(call));
        if ((call + 1) % m_interval == 0)
            m_checkpoints.append(state);
    }
}

GlState Timeline::stateAfter(qsizetype call) const
{
    const qsizetype checkpoint = (call + 1) / m_interval;
    GlState state = m_checkpoints[checkpoint];
    for (qsizetype next = checkpoint * m_interval; next <= call; ++next)
        state.apply(m_script.calls[next]);
    return state;
}

} // namespace shaderscope::calls
