// Edits of a shader's text that mend a finding, where there is only one thing to do.
#pragma once

#include "Finding.h"

namespace shaderscope {

std::optional<Fix> shaderFixFor(const Finding& finding, const Session& session);

} // namespace shaderscope
