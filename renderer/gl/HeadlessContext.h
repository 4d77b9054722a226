// An OpenGL 3.3 context that needs no display, made with EGL.
#pragma once

#include "Result.h"

#include <memory>

namespace shaderscope::gl {

/// Current on the thread that made it, for as long as it lives.
class HeadlessContext {
public:
    static Result<std::unique_ptr<HeadlessContext>> create();
    HeadlessContext(void* display, void* context) : m_display(display), m_context(context) {}
    ~HeadlessContext();
    Q_DISABLE_COPY_MOVE(HeadlessContext)

private:
    void* m_display;
    void* m_context;
};

} // namespace shaderscope::gl
