#include "HeadlessContext.h"

#include <epoxy/egl.h>

#include <array>

namespace shaderscope::gl {
namespace {

EGLContext currentContextOn(EGLDisplay display)
{
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
        return EGL_NO_CONTEXT;
    // Robust access, as browsers ask for, gives a texelFetch outside its texture a safe result.
    const EGLint robust = epoxy_has_egl_extension(display, "EGL_EXT_create_context_robustness") ? EGL_TRUE : EGL_FALSE;
    const std::array<EGLint, 9> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                       3,
                                       EGL_CONTEXT_MINOR_VERSION,
                                       3,
                                       EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                       EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                       EGL_CONTEXT_OPENGL_ROBUST_ACCESS,
                                       robust,
                                       EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
    const bool current = context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
    return current ? context : EGL_NO_CONTEXT;
}

} // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create()
{
    // libepoxy aborts on a function that is missing, so each is asked for first.
    if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
        if (EGLContext context = currentContextOn(display))
            return std::make_unique<HeadlessContext>(display, context);
    }
    // NVIDIA's driver has no such platform, and offers its devices.
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device"))
        eglQueryDevicesEXT(EGLint(devices.size()), devices.data(), &count);
    for (EGLint i = 0; i < count; ++i) {
        EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr);
        if (EGLContext context = currentContextOn(display))
            return std::make_unique<HeadlessContext>(display, context);
    }
    return failure(
        Text::tr("OpenGL 3.3 is not available through EGL. Install a graphics driver; on Debian, the packages "
                 "libegl-mesa0 and libgl1-mesa-dri work without a GPU."));
}

HeadlessContext::~HeadlessContext()
{
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_display, m_context);
}

} // namespace shaderscope::gl
