#include "Takes.h"

#include "Lab.h"
#include "Limits.h"
#include "Variants.h"

namespace shaderscope {
namespace {

constexpr qint64 pixelsInOnePiece = 40'000'000; // With four samples and depth, that takes 1.4 GB.
constexpr int bandRows = 512;

/// The same step on a canvas that starts `rows` higher up.
PlanStep lowered(PlanStep step, int rows, QSize canvas)
{
    const auto lower = [rows](std::optional<PixelRect>& box) {
        if (box)
            (*box)[1] = std::max((*box)[1], -limits::pictureSide) - rows;
    };
    if (auto* clear = std::get_if<ValidClear>(&step)) {
        lower(clear->clear.scissor);
        return step;
    }
    auto& valid = std::get<ValidDraw>(step);
    valid.draw.viewport = valid.draw.viewport.value_or(PixelRect{0, 0, canvas.width(), canvas.height()});
    lower(valid.draw.viewport);
    lower(valid.draw.scissor);
    valid.runtime.y = rows;
    return shadedBy(
        valid,
        QByteArray(valid.program->fragmentCode).replace("gl_FragCoord", "(gl_FragCoord + vec4(webgl_pixel, 0, 0))"));
}

} // namespace

bool needsBands(QSize canvas)
{
    return qint64(canvas.width()) * canvas.height() > pixelsInOnePiece;
}

FrameInputs Take::inputsOf(int frame) const
{
    FrameInputs inputs = first;
    inputs.frame = frame;
    inputs.timeDelta = 1 / fps;
    inputs.time += frame / fps;
    inputs.date = first.date.addMSecs(qint64(1000 * frame / fps));
    return inputs;
}

TakeDrawer::TakeDrawer(const Plan& plan, const Take& take, gl::Renderer& renderer, Progress progress,
                       double sliceSeconds)
    : m_plan(plan), m_take(take), m_renderer(renderer), m_checkpoint([this, tell = std::move(progress)](double share) {
          return tell((m_done + std::min(share, 1.0) * m_partShare) / m_take.frames);
      }),
      m_pacer(m_checkpoint, {.sliceSeconds = sliceSeconds})
{
}

bool TakeDrawer::render(int frame)
{
    m_done = frame;
    const gl::FrameReport report = m_renderer.render(m_plan, m_take.inputsOf(frame), m_picture, &m_pacer);
    m_findings = report.findings;
    return !report.abandoned && m_findings.isEmpty() && m_checkpoint(1);
}

bool TakeDrawer::runUpToLast()
{
    for (int frame = 0; m_plan.carriesOver && frame + 1 < m_take.frames; ++frame) {
        if (!render(frame))
            return false;
    }
    return true;
}

QImage TakeDrawer::draw(int frame)
{
    const FrameInputs inputs = m_take.inputsOf(frame);
    m_done = frame;
    if (needsBands(inputs.size) && inputs.shown == Output() && !m_plan.carriesOver)
        return drawInBands(inputs);
    return render(frame) ? m_picture.read(m_take.withAlpha) : QImage();
}

QImage TakeDrawer::drawInBands(const FrameInputs& inputs)
{
    const QSize size = inputs.size;
    QImage whole(size, m_take.withAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
    if (whole.isNull())
        m_findings.append(
            {"limit", Severity::Error,
             fill(Text::tr("There is not enough memory for a picture of %1 × %2."), size.width(), size.height())});
    m_partShare = double(bandRows) / size.height();
    std::shared_ptr<const Plan> focused;
    for (int bottom = 0; bottom < whole.height(); bottom += bandRows, m_done += m_partShare) {
        gl::Lab lab(m_renderer, m_checkpoint);
        focused = bottom == 0 ? lab.focus(m_plan, inputs) : focused;
        QList<PlanStep> steps = focused ? focused->steps : m_plan.steps;
        for (PlanStep& step : steps)
            step = lowered(step, bottom, size);
        gl::Pass pass = lab.begin(m_plan, inputs, gl::Precision::Band,
                                  QRect(0, 0, size.width(), std::min(bandRows, size.height() - bottom)));
        pass.run(steps);
        const QImage band = pass.picture().read(m_take.withAlpha);
        m_findings = lab.report().findings;
        if (!lab.proceed() || !m_findings.isEmpty())
            return {};
        std::memcpy(whole.scanLine(size.height() - bottom - band.height()), band.constBits(), band.sizeInBytes());
    }
    return whole;
}

} // namespace shaderscope
