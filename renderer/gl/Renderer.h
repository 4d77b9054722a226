// Draws plans on whichever OpenGL 3.3 context is current, and owns the GL objects for that.
#pragma once

#include "TargetFrame.h"

namespace shaderscope::gl {

/// The same context is current at every call, and at destruction.
class Renderer {
public:
    using SketchUse = std::function<void(const Picture&)>;

    /// Returns when the picture is finished. Without a pacer, each draw is one GL call.
    /// Textures that last start anew at frame 0, and move on with a frame of a higher number than the last one's. Any
    /// other starts from where the last one did.
    /// With a pacer and `showSketch`, a canvas that will take long is first drawn small and handed to that.
    FrameReport render(const Plan& plan, const FrameInputs& inputs, Picture& picture, Pacer* pacer = nullptr,
                       const SketchUse& showSketch = {});

    /// Frees the data that only the last frame used.
    void dropLastFrame();

    // For inspections between frames.
    ObjectCache& objects() { return m_cache; }
    Surface& surface() { return m_surface; }

    /// To no effect on later frames.
    std::shared_ptr<const TargetFrame> drawTargets(const Plan& plan, const FrameInputs& inputs,
                                                   const Pass::Tools& tools);
    /// The last frame's where that serves; else they are drawn.
    std::shared_ptr<const TargetFrame> targetsOf(const Plan& plan, const FrameInputs& inputs, const Pass::Tools& tools);

private:
    static constexpr int framesBetweenTrims = 256;
    static constexpr double slowFrameSeconds = 0.05;

    Contents startOf(int frame) const;
    /// False when the canvas turns out to need none, or fails.
    bool sketch(const Plan& onCanvas, const FrameInputs& inputs, Pacer& pacer, FrameReport& report);
    void keepForNextFrame(const Plan& plan, const Picture& canvas);
    void releaseWhatWasFreed();

    ObjectCache m_cache;
    Surface m_surface;
    Picture m_unseenCanvas; ///< While a target is shown.
    Picture m_sketch;
    SnapshotPool m_pool;
    std::shared_ptr<const TargetFrame> m_frame; ///< The last, unless it failed.
    Contents m_start;                           ///< Of the frame m_number.
    Contents m_end;
    int m_number = 0;
    long m_frames = 0;
    QSize m_size;
    qsizetype m_mostBytes = 0; ///< Of textures, since the driver was last made to let go.
};

} // namespace shaderscope::gl
