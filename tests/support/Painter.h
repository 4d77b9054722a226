// Draws sessions on a real context without a display.
#pragma once

#include "HeadlessContext.h"
#include "Renderer.h"
#include "SceneBuilder.h"

namespace shaderscope::test {

struct Painted {
    QImage image; ///< With the alpha and the colors as they were drawn.
    Findings findings;

    /// "r g b a" of a pixel counted from the bottom left; with any error, that error.
    QString at(int x = 8, int y = 8) const;
    QString ids() const;
};

class Painter {
public:
    Painted paint(Session session, double time = 0, gl::Pacer* pacer = nullptr);

    gl::ObjectCache& objects() { return m_renderer.objects(); }

private:
    std::unique_ptr<gl::HeadlessContext> m_context = gl::HeadlessContext::create().value();
    gl::Renderer m_renderer;
    gl::Picture m_picture;
    SceneBuilder m_builder;
};

} // namespace shaderscope::test
