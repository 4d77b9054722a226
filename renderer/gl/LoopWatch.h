// Hears from the guards in shaders, whose side is in resources/runtime/guard.glsl.
#pragma once

#include "Scene.h"
#include "StorageBuffer.h"

namespace shaderscope::gl {

class LoopWatch {
public:
    /// Without this, guards cannot report by themselves, and must be asked.
    bool listens();

    /// Before a draw with a guard.
    void expect(const ValidDraw& valid);
    /// Whether one of the draws since the last call was stopped. Waits for the driver if there were any.
    std::optional<Finding> takeReport();

private:
    std::optional<bool> m_listens;
    std::optional<StorageBuffer> m_buffer;
    QHash<int, ValidDraw> m_expected; ///< By step.
};

Finding runawayFinding(const ValidDraw& valid, int report);

} // namespace shaderscope::gl
