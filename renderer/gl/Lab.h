// Where inspections draw between frames: variants of a plan, on buffers that nobody is shown.
#pragma once

#include "Renderer.h"

namespace shaderscope::gl {

/// It lives for one inspection, with the renderer's context current.
class Lab {
public:
    /// With a checkpoint, drawing is paced as a frame is, and can be abandoned.
    explicit Lab(Renderer& renderer, const Pacer::Checkpoint& checkpoint = {});

    ObjectCache& objects() { return m_renderer.objects(); }

    /// On a canvas like the plan's; its steps are not run. It ends the last pass of the same precision.
    Pass begin(const Plan& plan, const FrameInputs& inputs, Precision precision = Precision::Bytes,
               std::optional<QRect> area = {});
    /// The opaque picture of these steps.
    QImage paint(const Plan& plan, const FrameInputs& inputs, const QList<PlanStep>& steps);

    /// For long work that does not draw. False once the inspection is abandoned; its results then mean nothing.
    bool proceed();
    const FrameReport& report() const { return m_report; }

    /// The frame that was finished last, where the caller has one.
    struct Frame {
        const Plan* plan = nullptr;
        FrameInputs inputs;
        const Picture* picture = nullptr;
    } lastFrame;

private:
    Renderer& m_renderer;
    Pacer::Checkpoint m_checkpoint;
    Pacer m_pacer;
    FrameReport m_report;
    Picture m_bytes;
    Picture m_floats;
    Surface m_floatSurface;
};

} // namespace shaderscope::gl
