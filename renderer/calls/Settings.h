// The calls that give the context a step's fixed state.
#pragma once

#include "Call.h"

namespace shaderscope::calls {

/// A later one of the same key undoes an earlier one.
struct Setting {
    QString key;
    Call call;
};

/// All that the step depends on, defaults too.
QList<Setting> settingsOf(const Draw& draw);
QList<Setting> settingsOf(const Clear& clear);

/// The call that draws or clears.
Call actionOf(const Draw& draw);
Call actionOf(const Clear& clear);

Call uniformCall(const glsl::Variable& uniform, const QString& location, const UniformSource& source);

} // namespace shaderscope::calls
