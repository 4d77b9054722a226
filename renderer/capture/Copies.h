// A session has no step that copies texels, so a draw does that.
#pragma once

#include "LoggedStep.h"

#include <glm/glm.hpp>

namespace shaderscope::capture {

/// `from` is two opposite corners in the source, in texels.
Played copyOf(const StorePtr& source, glm::dvec4 from, const Destination& destination, PixelRect to,
              bool isLinear = false, std::optional<PixelRect> scissor = {});

} // namespace shaderscope::capture
