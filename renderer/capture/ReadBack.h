// Takes from the browser the textures that a frame reads and that no session could make, such as mip levels drawn to.
#pragma once

#include "Frames.h"

namespace shaderscope::capture {

/// Gives the recorder's texelsOf() its argument, and returns its answer.
using TexelSource = std::function<QJsonArray(const QJsonObject&)>;

/// The last frame, with those textures as they are now. It is of no use once `proceed` has said no.
KeptFrame keepLastFrameReadingBack(Replay& replay, const TexelSource& source, const std::function<bool()>& proceed);

} // namespace shaderscope::capture
