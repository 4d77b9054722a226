// Draws plans on whichever OpenGL 3.3 context is current, and owns the GL objects for that.
#pragma once

#include "Pass.h"

namespace shaderscope::gl {

/// The same context is current at every call, and at destruction.
class Renderer {
public:
    /// Returns when the picture is finished. Without a pacer, each draw is one GL call.
    FrameReport render(const Plan& plan, const FrameInputs& inputs, Picture& picture, Pacer* pacer = nullptr);

    // For inspections between frames.
    ObjectCache& objects() { return m_cache; }
    Surface& surface() { return m_surface; }

private:
    ObjectCache m_cache;
    Surface m_surface;
};

} // namespace shaderscope::gl
