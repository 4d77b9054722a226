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
/// `size` is the target's, or invalid for the canvas's.
QList<Setting> settingsOf(const Draw& draw, QSize size = {});
QList<Setting> settingsOf(const Clear& clear);

/// The call that draws or clears.
Call actionOf(const Draw& draw);
Call actionOf(const Clear& clear);

Call uniformCall(const glsl::Variable& uniform, const QString& location, const UniformSource& source, QSize size);

/// x, y, width and height of all of such a size.
QList<Argument> wholeBox(QSize size);
/// What names a face of a cube map, or else the kind.
Constant faceConstant(TextureKind kind, int face);

} // namespace shaderscope::calls
