// Runs a frame's passes on their targets. Since each leaves snapshots, the canvas's steps can come afterwards.
#pragma once

#include "Pass.h"
#include "Snapshots.h"

namespace shaderscope::gl {

class TargetFrame {
public:
    /// `start` is what the frames before left. The tools' surface and picture are not used.
    TargetFrame(const Plan& plan, const FrameInputs& inputs, Contents start, const Pass::Tools& tools,
                SnapshotPool& pool);

    /// Whether an inspection with these inputs can use it. A frame that follows from others is never drawn again.
    bool serves(const Plan& plan, const FrameInputs& inputs) const;
    /// The steps that draw on one picture, as a plan of their own whose canvas is like that picture.
    Plan focusedOn(const Output& output) const;
    /// At the end of the frame. Null for a name that is not a live texture's, or that no step uses.
    SnapshotPtr endOf(const QString& texture) const { return m_contents.value(texture); }
    /// Those that last into the next frame.
    Contents lasting() const;

private:
    Result<SnapshotPtr> current(const QString& texture, SnapshotPool& pool);
    Result<> bindSnapshots(PlanStep& step, SnapshotPool& pool);
    Result<> runPass(const QList<PlanStep>& pass, const Pass::Tools& tools, SnapshotPool& pool);

    Plan m_plan;
    FrameInputs m_inputs;
    QList<PlanStep> m_steps; ///< The plan's, with their snapshots.
    Contents m_contents;
    QMap<int, Contents> m_grounds; ///< By a pass's first step: what it kept of its attachments.
};

/// With the size of the picture that they ask for. One that the plan does not have becomes the canvas.
FrameInputs inputsShowing(const Plan& plan, const FrameInputs& inputs);

} // namespace shaderscope::gl
