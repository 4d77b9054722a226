#include "ContextLoss.h"

// Only the pointer that libepoxy calls through: its header cannot stand beside Qt's.
extern "C" unsigned (*epoxy_glGetGraphicsResetStatusARB)(); // NOLINT(readability-identifier-naming)

namespace shaderscope::test {

void reportContextLossOnce()
{
    epoxy_glGetGraphicsResetStatusARB = [] {
        constexpr unsigned unknownReset = 0x8255;
        epoxy_glGetGraphicsResetStatusARB = [] { return 0U; };
        return unknownReset;
    };
}

} // namespace shaderscope::test
