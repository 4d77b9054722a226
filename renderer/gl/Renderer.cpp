#include "Renderer.h"

#include "DrawState.h"
#include "Rewriter.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {
namespace {

constexpr int antialiasSamples = 4; // As browsers use, and the least that GL 3.3 guarantees.

QRect clipped(const std::optional<PixelRect>& scissor, QSize size)
{
    if (!scissor)
        return {{}, size};
    const auto [x, y, width, height] = *scissor;
    const auto within = [](qint64 value, int side) { return int(std::clamp<qint64>(value, 0, side)); };
    const QPoint corner(within(x, size.width()), within(y, size.height()));
    return {corner, QSize(std::max(within(qint64(x) + width, size.width()) - corner.x(), 0),
                          std::max(within(qint64(y) + height, size.height()) - corner.y(), 0))};
}

void setScissor(QRect area)
{
    glScissor(area.x(), area.y(), area.width(), area.height());
}

// Under multisampling, llvmpipe also draws the samples just left of and below a scissor box, so tiles would overlap.
// A fence in the stencil buffer keeps them apart. Where that buffer is the session's, and for lines, which lose samples
// at a scissor's edge, tiles meet only at the edges of llvmpipe's bins, which nothing crosses.
constexpr int binSide = 64;

void fillStencil(QRect area, GLint value)
{
    setScissor(area);
    glClearBufferiv(GL_STENCIL, 0, &value);
}

void drawFenced(QRect tile, QRect canvas, const std::function<void()>& draw)
{
    // The test is on for a whole draw too, or the driver would compile the program once for each way.
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, ~0U);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glStencilMask(~0U);
    const QRect fenced = tile.adjusted(-1, -1, 0, 0) & canvas;
    if (fenced != tile) {
        fillStencil(fenced, 1);
        fillStencil(tile, 0);
    }
    draw();
    if (fenced != tile)
        fillStencil(fenced, 0);
}

Object newRenderbuffer(GLenum format, QSize size, int samples)
{
    Object renderbuffer(Kind::Renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width(), size.height());
    return renderbuffer;
}

} // namespace

void Renderer::Frame::run(const Pacer::Job& job, const Pacer::Work& work)
{
    const auto scissored = [&](QRect area) {
        setScissor(area);
        work(area);
    };
    if (!pacer)
        scissored(job.area);
    else if (!report.abandoned)
        report.abandoned = !pacer->run(job, scissored);
}

bool Renderer::prepareCanvas(const Canvas& canvas, QSize size, Picture& picture)
{
    picture.allocate(size, canvas.alpha, canvas.premultipliedAlpha);
    const bool hasDepthStencil = canvas.depth || canvas.stencil || canvas.antialias;
    const std::tuple layout(size, picture.format(), canvas.antialias, hasDepthStencil);
    if (std::exchange(m_canvasLayout, layout) != layout) {
        const int samples = canvas.antialias ? antialiasSamples : 0;
        m_multisampled = canvas.antialias ? newRenderbuffer(picture.format(), size, samples) : Object();
        m_depthStencil = hasDepthStencil ? newRenderbuffer(GL_DEPTH24_STENCIL8, size, samples) : Object();
    }
    glBindFramebuffer(GL_FRAMEBUFFER, m_resolved.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture.texture(), 0);
    glBindFramebuffer(GL_FRAMEBUFFER, m_canvas.id());
    if (canvas.antialias)
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, m_multisampled.id());
    else
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture.texture(), 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, m_depthStencil.id());
    return !takeError() && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

Result<> Renderer::draw(const ValidDraw& valid, Frame& frame)
{
    Result<DriverProgram>& program = m_cache.program(*valid.program);
    if (!program)
        return failure(program.error());
    if (valid.draw.count == 0 || valid.draw.instances == 0)
        return {};
    applyFixedState(valid.draw, frame.plan.canvas, frame.inputs.size);
    applyUniforms(valid, *program, frame.plan.camera, frame.inputs);
    if (Result<> bound = applyBindings(valid, m_cache); !bound)
        return bound;

    const QList<DrawPart> parts =
        frame.pacer ? partsOf(valid, frame.pacer->settings().verticesPerPart) : QList{wholeOf(valid.draw)};
    const QRect area = clipped(valid.draw.scissor, frame.inputs.size);
    const Canvas& canvas = frame.plan.canvas;
    const bool fenced = canvas.antialias && !canvas.stencil && cornersOf(valid.draw.mode) != 2;
    const double share = 1.0 / double(frame.plan.steps.size() * parts.size());
    for (int index = 0; index < parts.size() && !frame.report.abandoned; ++index) {
        const DrawPart& part = parts[index];
        if (Result<> pointed = applyAttributes(valid, part.firstInstance, m_cache); !pointed)
            return pointed;
        glUniform1i(program->location(glsl::firstInstanceUniform.toString()), part.firstInstance);
        Pacer::Job job{valid.step, index, valid.program, area, share};
        if (canvas.antialias && !fenced)
            job.grid = binSide;
        frame.run(job, [&](QRect tile) {
            if (fenced)
                drawFenced(tile, {{}, frame.inputs.size}, [&] { runPart(valid.draw, part); });
            else
                runPart(valid.draw, part);
        });
    }
    return {};
}

FrameReport Renderer::render(const Plan& plan, const FrameInputs& inputs, Picture& picture, Pacer* pacer)
{
    const QRect whole({}, inputs.size);
    takeError();
    if (!prepareCanvas(plan.canvas, inputs.size, picture)) {
        const QString why =
            fill(Text::tr("The graphics driver cannot make a canvas of %1 × %2."), whole.width(), whole.height());
        return {false, {{"driver", Severity::Error, why}}};
    }
    Frame frame{plan, inputs, pacer};
    if (pacer)
        pacer->beginFrame();
    glBindVertexArray(m_vertexArray.id());
    glDisable(GL_DITHER);
    glEnable(GL_SCISSOR_TEST);
    setScissor(whole);
    runClear({.color = Rgba{}, .depth = 1, .stencil = 0}); // As a browser does before each frame.

    for (const auto& step : plan.steps) {
        if (frame.report.abandoned)
            break;
        if (const auto* clear = std::get_if<Clear>(&step)) {
            setScissor(clipped(clear->scissor, inputs.size));
            runClear(*clear);
        } else if (const Result<> drawn = draw(std::get<ValidDraw>(step), frame); !drawn) {
            frame.report.findings.append(
                {"driver", Severity::Error, drawn.error(), std::nullopt, {}, std::get<ValidDraw>(step).step});
        }
    }
    if (plan.canvas.antialias) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_resolved.id());
        frame.run({-1, 0, {}, whole}, [](QRect area) {
            const QPoint end = area.bottomRight() + QPoint(1, 1);
            glBlitFramebuffer(area.x(), area.y(), end.x(), end.y(), area.x(), area.y(), end.x(), end.y(),
                              GL_COLOR_BUFFER_BIT, GL_NEAREST);
        });
    }
    if (frame.report.abandoned)
        return frame.report;
    if (pacer)
        pacer->endFrame();
    glFinish();
    if (takeError())
        frame.report.findings.append(
            {"driver", Severity::Error, Text::tr("The graphics driver reported an error while it drew the frame.")});
    m_cache.sweep();
    return frame.report;
}

} // namespace shaderscope::gl
