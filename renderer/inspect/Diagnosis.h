// Why a legal frame looks wrong, from evidence: the picture, the vertices read back, and counts of fragments.
#pragma once

#include "Primitives.h"

namespace shaderscope {

/// How closely a frame that shows something is looked at. A blank one always gets all that it takes.
enum class Effort {
    Least,    ///< Not at all.
    Warnings, ///< About one more frame.
    Notes     ///< About three.
};

/// The subject is the canvas, and `picture` its own frame, opaque. The scene's findings are not repeated, nor what
/// follows from them.
Findings diagnose(const Subject& subject, const QImage& picture, Effort effort = Effort::Notes);

} // namespace shaderscope
