// Draws frames at fixed steps of time, for pictures of any size and for films.
#pragma once

#include "Renderer.h"

namespace shaderscope {

/// Frames 0 to frames - 1; frame k is at first.time + k / fps.
struct Take {
    FrameInputs first;
    int frames = 1;
    double fps = 60;
    bool withAlpha = false;

    FrameInputs inputsOf(int frame) const;
};

/// Is told the share of the work that is done, every few milliseconds. Returning false cancels it.
using Progress = std::function<bool(double share)>;

/// It needs a current context.
class TakeDrawer {
public:
    TakeDrawer(const Plan& plan, const Take& take, gl::Renderer& renderer, Progress progress, double sliceSeconds);

    /// Draws the frames that the last one follows from, if any. False as for draw().
    bool runUpToLast();
    /// The frames come in order. A null picture when it was cancelled, or when there are findings.
    QImage draw(int frame);
    /// For a wait between frames. False once it is cancelled.
    bool proceed() const { return m_checkpoint(1); }
    /// What the driver refused, or a guard stopped.
    const Findings& findings() const { return m_findings; }

private:
    bool render(int frame);
    QImage drawInBands(const FrameInputs& inputs);

    const Plan& m_plan;
    Take m_take;
    gl::Renderer& m_renderer;
    gl::Pacer::Checkpoint m_checkpoint;
    gl::Pacer m_pacer;
    gl::Picture m_picture;
    Findings m_findings;
    double m_done = 0; ///< In frames.
    double m_partShare = 1;
};

/// Whether a canvas is too large to be drawn in one piece.
bool needsBands(QSize canvas);

} // namespace shaderscope
