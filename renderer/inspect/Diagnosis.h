// Why a legal frame looks wrong, from evidence: the picture, the vertices read back, and counts of fragments.
#pragma once

#include "Primitives.h"

namespace shaderscope {

enum class Notes { Wanted, Skipped };

/// `picture` is the subject's own frame, opaque. The scene's findings are not repeated, nor what follows from them.
Findings diagnose(const Subject& subject, const QImage& picture, Notes notes = Notes::Wanted);

} // namespace shaderscope
