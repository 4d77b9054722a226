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

    /// The steps on the picture that the inputs ask for, with all that they read drawn. Null when that is the plan.
    std::shared_ptr<const Plan> focus(const Plan& plan, const FrameInputs& inputs);
    /// One mip level of what a live texture holds at the end of the frame.
    Result<Texels> readLive(const Plan& plan, const FrameInputs& inputs, const QString& texture, int level);

    /// Of its first layer; null where readLive() fails.
    QImage thumbnailOf(const Plan& plan, const FrameInputs& inputs, const QString& texture, QSize size);

    /// On a canvas like the plan's; its steps are not run. It ends the last pass of the same precision.
    Pass begin(const Plan& plan, const FrameInputs& inputs, Precision precision = Precision::Bytes,
               std::optional<QRect> area = {});
    /// The opaque picture of these steps.
    QImage paint(const Plan& plan, const FrameInputs& inputs, const QList<PlanStep>& steps);

    /// Draws a whole frame, and gives the milliseconds of each step by its index. -1 has those of the canvas itself:
    /// its first clear and its antialiasing.
    QMap<int, double> timeSteps(const Plan& plan, const FrameInputs& inputs);
    /// Has the driver compile all that a frame of this plan needs.
    void rehearse(const Plan& plan, const FrameInputs& inputs);

    /// For long work that does not draw. False once the inspection is abandoned; its results then mean nothing.
    bool proceed();
    const FrameReport& report() const { return m_report; }

    bool isUnasked = false; ///< Nobody waits for the result, so it must not hold up the picture for long.

    /// The frame that was finished last, where the caller has one of the canvas.
    struct Frame {
        const Plan* plan = nullptr;
        FrameInputs inputs;
        const Picture* picture = nullptr;
    } lastFrame;

private:
    Pass::Tools tools(Precision precision);
    const TargetFrame& targetsOf(const Plan& plan, const FrameInputs& inputs);

    Renderer& m_renderer;
    std::shared_ptr<const TargetFrame> m_targets;
    Pacer::Checkpoint m_checkpoint;
    Pacer m_pacer;
    FrameReport m_report;
    Picture m_bytes;
    Picture m_floats;
    Surface m_floatSurface;
};

} // namespace shaderscope::gl
