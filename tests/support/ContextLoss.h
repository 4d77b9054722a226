// Stands in for a reset of the GPU, which a test cannot bring about.
#pragma once

namespace shaderscope::test {

/// The driver says so when it is next asked.
void reportContextLossOnce();

} // namespace shaderscope::test
