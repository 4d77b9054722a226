// The shaders in a page's script tags, for when there is no browser to run it.
#pragma once

#include "Session.h"

namespace shaderscope::capture {

/// The first pair on a cube, or a lone fragment shader on the canvas. Nothing when it has no fragment shader.
std::optional<Session> sessionOfScriptTags(const QString& html);

} // namespace shaderscope::capture
