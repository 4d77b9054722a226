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

class Painter {
public:
    Painted paint(Session session, double time = 0, gl::Pacer* pacer = nullptr);

    /// All that `shaderscope check` would report.
    Findings check(const Session& session);

    template <class Inspection>
    auto inspect(const Session& session, Inspection inspection)
    {
        m_builder.forgetLastGood();
        const ScenePtr scene = m_builder.build(session);
        gl::Lab lab(m_renderer);
        return inspection(Subject{*scene, {{session.canvas.width, session.canvas.height}}, lab});
    }

    gl::ObjectCache& objects() { return m_renderer.objects(); }

private:
    std::unique_ptr<gl::HeadlessContext> m_context = gl::HeadlessContext::create().value();
    gl::Renderer m_renderer;
    gl::Picture m_picture;
    SceneBuilder m_builder;
};

} // namespace shaderscope::test
