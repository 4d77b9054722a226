#include "Llvmpipe.h"

#include "Storage.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {
namespace {

bool isLlvmpipe()
{
    thread_local const bool is = QByteArrayView(glGetString(GL_RENDERER)).startsWith("llvmpipe");
    return is;
}

} // namespace

void compileFragmentsOnce(bool blends)
{
    if (isLlvmpipe())
        (blends ? glDisable : glEnable)(GL_COLOR_LOGIC_OP); // It would take the place of blending.
}

void releaseFinishedBatches()
{
    // Such a clear takes longer to run than to queue, so the queue fills.
    constexpr int side = 512;
    constexpr int batches = 128;
    const Texels shape{.width = side, .height = side};
    const Result<Object> texture = isLlvmpipe() ? makeTexture(shape) : failure({});
    if (!texture)
        return;
    const Object framebuffer(Kind::Framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    attach(GL_FRAMEBUFFER, {texture->id(), shape}, 0);
    for (int batch = 0; batch < batches; ++batch) {
        clearToStart();
        glFlush();
    }
    glFinish();
}

} // namespace shaderscope::gl
