#include "Renderer.h"

#include "Llvmpipe.h"
#include "Sketch.h"
#include "Storage.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {

Contents Renderer::startOf(int frame) const
{
    return frame == 0 ? Contents() : frame > m_number ? m_end : m_start;
}

std::shared_ptr<const TargetFrame> Renderer::targetsOf(const Plan& plan, const FrameInputs& inputs,
                                                       const Pass::Tools& tools)
{
    return m_frame && m_frame->serves(plan, inputs) ? m_frame : drawTargets(plan, inputs, tools);
}

std::shared_ptr<const TargetFrame> Renderer::drawTargets(const Plan& plan, const FrameInputs& inputs,
                                                         const Pass::Tools& tools)
{
    return std::make_shared<const TargetFrame>(plan, inputs, startOf(inputs.frame), tools, m_pool);
}

bool Renderer::sketch(const Plan& onCanvas, const FrameInputs& inputs, Pacer& pacer, FrameReport& report)
{
    const auto isSlow = [&](bool mayBe) {
        double seconds = 0;
        for (const PlanStep& step : onCanvas.steps) {
            const auto* valid = std::get_if<ValidDraw>(&step);
            if (valid && mayBe && pacer.isUntried(valid->step, valid->program))
                return true;
            const QRect area = valid ? areaOf(valid->draw.scissor, inputs.size) : QRect();
            seconds += pacer.secondsPerPixel(indexOf(step)) * area.width() * area.height();
        }
        return seconds > slowFrameSeconds;
    };
    const std::optional<QList<PlanStep>> steps =
        isSlow(true) ? sketchedSteps(onCanvas.steps, onCanvas.camera, inputs) : std::nullopt;
    if (!steps)
        return false;
    const FrameInputs small{sketchSizeOf(inputs.size)};
    FrameReport own;
    Surface surface;
    Pass pass({m_cache, surface, m_sketch, &pacer, own}, onCanvas, small, {{}, small.size}, Precision::Bytes);
    pass.run(*steps);
    pass.picture();
    pacer.settle();
    pacer.beginFrame();
    if (own.abandoned || own.ranAway) // The whole frame reports any other trouble.
        report = own;
    return !own.abandoned && own.findings.isEmpty() && isSlow(false);
}

void Renderer::keepForNextFrame(const Plan& plan, const Picture& canvas)
{
    m_end = m_frame->lasting();
    for (auto live = plan.live.cbegin(); live != plan.live.cend(); ++live) {
        const Result<SnapshotPtr> copy =
            live->content == Content::LastFrame ? m_pool.take(shapeOn(*live, canvas.size())) : failure({});
        if (!copy)
            continue;
        const Snapshot drawn{canvas.texture(), (*copy)->shape};
        fillLayer(**copy, &drawn, 0);
        renewMipmaps(**copy);
        m_end[live.key()] = *copy;
    }
}

FrameReport Renderer::render(const Plan& plan, const FrameInputs& inputs, Picture& picture, Pacer* pacer,
                             const SketchUse& showSketch)
{
    FrameReport report;
    if (pacer)
        pacer->beginFrame();
    m_frame.reset();
    m_start = startOf(inputs.frame);
    if (std::exchange(m_number, inputs.frame) != inputs.frame) // A frame that is not finished changes nothing.
        m_end = m_start;

    const Output shown = inputsShowing(plan, inputs).shown;
    const Pass::Tools tools{m_cache, m_surface, shown.texture.isEmpty() ? picture : m_unseenCanvas, pacer, report};
    const FrameInputs onCanvas = inputs.drawingTo({});
    const auto frame = targetsOf(plan, onCanvas, tools);
    const Plan canvas = frame->focusedOn({});
    if (pacer && showSketch && shown.texture.isEmpty() && !report.abandoned && report.findings.isEmpty() &&
        sketch(canvas, onCanvas, *pacer, report))
        showSketch(m_sketch);
    Pass pass(tools, plan, onCanvas, {{}, onCanvas.size}, Precision::Bytes);
    pass.run(canvas.steps);
    pass.picture();
    if (report.abandoned)
        return report;
    if (report.findings.isEmpty()) {
        m_frame = frame;
        keepForNextFrame(plan, tools.picture);
        if (const SnapshotPtr texture = frame->endOf(shown.texture))
            picture.show(*texture, shown.layer);
    }
    if (pacer)
        pacer->endFrame();
    glFinish();
    if (takeError())
        report.findings.append(
            {"driver", Severity::Error, Text::tr("The graphics driver reported an error while it drew the frame.")});
    m_cache.sweep();
    if (++m_frames % framesBetweenTrims == 0 || !plan.carriesOver ||
        std::exchange(m_size, onCanvas.size) != onCanvas.size)
        m_pool.trim();
    releaseWhatWasFreed();
    return report;
}

void Renderer::dropLastFrame()
{
    m_frame.reset();
    m_surface.bind(); // Only the vertex array that is bound lets go of a deleted buffer.
    m_cache.sweep();
    m_pool.trim();
    releaseWhatWasFreed();
}

void Renderer::releaseWhatWasFreed()
{
    constexpr qsizetype muchFreed = 8 << 20;
    const qsizetype bytes = m_pool.bytes() + m_cache.textureBytes();
    if (m_mostBytes - bytes > muchFreed) {
        releaseFinishedBatches();
        m_mostBytes = 0;
    }
    m_mostBytes = std::max(m_mostBytes, bytes);
}

} // namespace shaderscope::gl
