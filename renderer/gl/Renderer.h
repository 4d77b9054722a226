// Draws plans on whichever OpenGL 3.3 context is current, and owns the GL objects for that.
#pragma once

#include "ObjectCache.h"
#include "Pacer.h"
#include "Picture.h"

namespace shaderscope::gl {

struct FrameReport {
    bool abandoned = false; ///< By the pacer's checkpoint.
    Findings findings;      ///< What the driver refused. The picture is only right when there are none.
};

/// The same context is current at every call, and at destruction.
class Renderer {
public:
    /// Returns when the picture is finished. Without a pacer, each draw is one GL call.
    FrameReport render(const Plan& plan, const FrameInputs& inputs, Picture& picture, Pacer* pacer = nullptr);

    /// For inspections between frames.
    ObjectCache& objects() { return m_cache; }

private:
    struct Frame {
        const Plan& plan;
        const FrameInputs& inputs;
        Pacer* pacer;
        FrameReport report;
        void run(const Pacer::Job& job, const Pacer::Work& work);
    };

    bool prepareCanvas(const Canvas& canvas, QSize size, Picture& picture);
    Result<> draw(const ValidDraw& valid, Frame& frame);

    ObjectCache m_cache;
    Object m_vertexArray{Kind::VertexArray};
    Object m_canvas{Kind::Framebuffer};
    Object m_resolved{Kind::Framebuffer};
    Object m_multisampled;
    Object m_depthStencil;
    std::tuple<QSize, unsigned, bool, bool> m_canvasLayout;
};

} // namespace shaderscope::gl
