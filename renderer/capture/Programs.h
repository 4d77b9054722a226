// Follows a page's shaders, programs and uniforms.
#pragma once

#include "GlState.h"
#include "Log.h"
#include "LoggedStep.h"

namespace shaderscope::capture {

class Programs {
public:
    /// A name that the browser did not find.
    struct Miss {
        LoggedProgramPtr program;
        QString name;
        bool isUniform = false;
        int stack = -1;
    };

    explicit Programs(calls::GlState& gl) : m_gl(gl) {}

    /// False for a call that is about something else.
    bool apply(const Entry& entry);
    /// Null when there is none, or it was never linked.
    LoggedProgramPtr current() const { return m_linked.value(m_gl.program); }
    /// Those that failed to link, and shaders that failed before they came that far.
    QList<LoggedProgramPtr> failed() const;
    QList<LoggedProgramPtr> all() const { return m_order; }
    const QList<Miss>& misses() const { return m_misses; }

private:
    void link(const Entry& entry);
    void setUniform(const Entry& entry);

    calls::GlState& m_gl;
    QHash<QString, LoggedProgramPtr> m_linked;
    QList<LoggedProgramPtr> m_order;
    QStringList m_loose; ///< Shaders that were compiled and never linked, in that order.
    QSet<QString> m_failedShaders;
    QList<Miss> m_misses;
};

} // namespace shaderscope::capture
