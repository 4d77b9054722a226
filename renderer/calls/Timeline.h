// A script with the state after any of its calls.
#pragma once

#include "GlState.h"
#include "Script.h"

namespace shaderscope::calls {

/// Immutable. Making one folds over all the calls, so it belongs on a worker.
class Timeline {
public:
    explicit Timeline(const ScenePtr& scene);

    const Script& script() const { return m_script; }
    /// -1 is before the first call.
    GlState stateAfter(qsizetype call) const;

private:
    Script m_script;
    qsizetype m_interval;
    QList<GlState> m_checkpoints; ///< Before every m_interval calls.
};

} // namespace shaderscope::calls
