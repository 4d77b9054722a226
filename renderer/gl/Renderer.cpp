#include "Renderer.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {

FrameReport Renderer::render(const Plan& plan, const FrameInputs& inputs, Picture& picture, Pacer* pacer)
{
    FrameReport report;
    if (pacer)
        pacer->beginFrame();
    Pass pass({m_cache, m_surface, picture, pacer, report}, plan, inputs, {{}, inputs.size}, Precision::Bytes);
    pass.run(plan.steps);
    pass.picture();
    if (report.abandoned)
        return report;
    if (pacer)
        pacer->endFrame();
    glFinish();
    if (takeError())
        report.findings.append(
            {"driver", Severity::Error, Text::tr("The graphics driver reported an error while it drew the frame.")});
    m_cache.sweep();
    return report;
}

} // namespace shaderscope::gl
