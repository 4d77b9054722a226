// What an inspection looks at: one picture of one frame, and the means to draw variants of it.
#pragma once

#include "Lab.h"

namespace shaderscope {

/// A target is inspected as if it were the canvas: plan() has only the steps that draw on it, and `inputs` its size.
struct Subject {
    /// The picture is the one that the inputs show.
    Subject(const Scene& whole, const FrameInputs& asked, gl::Lab& bench)
        : scene(whole), inputs(gl::inputsShowing(*whole.plan, asked)), lab(bench),
          m_focused(bench.focus(*whole.plan, inputs))
    {
    }

    const Scene& scene;
    const FrameInputs inputs;
    gl::Lab& lab;

    const Plan& plan() const { return m_focused ? *m_focused : *scene.plan; }
    QImage paint() const { return lab.paint(plan(), inputs, plan().steps); }

    /// Another picture of the same frame.
    Subject on(const Output& output) const
    {
        FrameInputs other = inputs;
        other.shown = output;
        return output == inputs.shown ? *this : Subject(scene, other, lab);
    }
    /// One that a step draws on.
    Subject at(int step) const { return on(scene.outputOf(step, inputs.shown)); }

private:
    std::shared_ptr<const Plan> m_focused;
};

} // namespace shaderscope
