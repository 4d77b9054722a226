// Draws sessions on a real context without a display.
#pragma once

#include "HeadlessContext.h"
#include "Primitives.h"
#include "SceneBuilder.h"

namespace shaderscope::test {

struct Painted {
    QImage image; ///< With the alpha and the colors as they were drawn.
    Findings findings;

    /// "r g b a" of a pixel counted from the bottom left; with any error, that error.
    QString at(int x = 8, int y = 8) const;
    QString ids() const;
};

/// "error compile, note unused-input", of those that are at least so grave.
QString summaryOf(const Findings& findings, Severity least);

/// The share of the pixels that agree within 8 levels on red, green and blue.
double agreement(const QImage& one, const QImage& other);

class Painter {
public:
    Painted paint(const Session& session, double time = 0, gl::Pacer* pacer = nullptr)
    {
        return paint(session, FrameInputs{.time = time}, pacer);
    }

    /// At the size of the session's canvas.
    Painted paint(Session session, const FrameInputs& inputs, gl::Pacer* pacer = nullptr);
    const gl::Picture& picture() const { return m_picture; }
    /// All that `shaderscope check` would report.
    Findings check(const Session& session);

    template <class Inspection>
    auto inspect(const Session& session, Inspection inspection, FrameInputs inputs = {})
    {
        inputs.size = {session.canvas.width, session.canvas.height};
        m_builder.forgetLastGood();
        const ScenePtr scene = m_builder.build(session);
        gl::Lab lab(m_renderer);
        return inspection(Subject{*scene, inputs, lab});
    }

    gl::ObjectCache& objects() { return m_renderer.objects(); }

private:
    std::unique_ptr<gl::HeadlessContext> m_context = gl::HeadlessContext::create().value();
    gl::Renderer m_renderer;
    gl::Picture m_picture;
    SceneBuilder m_builder;
};

} // namespace shaderscope::test
