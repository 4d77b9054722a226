#include "Pass.h"

#include "DrawState.h"
#include "Rewriter.h"
#include "Storage.h"
#include "Variants.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {
namespace {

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

} // namespace

QRect areaOf(const std::optional<PixelRect>& scissor, QSize canvas)
{
    if (!scissor)
        return {{}, canvas};
    const auto [x, y, width, height] = *scissor;
    const auto within = [](qint64 value, int side) { return int(std::clamp<qint64>(value, 0, side)); };
    const QPoint corner(within(x, canvas.width()), within(y, canvas.height()));
    return {corner, QSize(std::max(within(qint64(x) + width, canvas.width()) - corner.x(), 0),
                          std::max(within(qint64(y) + height, canvas.height()) - corner.y(), 0))};
}

Pass::Pass(const Tools& tools, const Plan& plan, const FrameInputs& inputs, QRect area, Precision precision)
    : m_tools(tools), m_plan(plan), m_inputs(inputs), m_area(area & QRect({}, inputs.size)),
      m_prepared(tools.surface.prepare(
          plan, precision != Precision::Bytes ? QSize(m_area.right() + 1, m_area.bottom() + 1) : inputs.size,
          tools.picture, precision))
{
    if (!m_prepared) {
        tools.report.findings.append({"driver", Severity::Error,
                                      fill(Text::tr("The graphics driver cannot make a canvas of %1 × %2."),
                                           inputs.size.width(), inputs.size.height())});
    }
    runStep(ValidClear{-1, {.color = Rgba{}, .depth = 1, .stencil = 0}}, 0);
    const Plan::Ground ground = plan.ground.value_or(Plan::Ground());
    for (const SnapshotPtr& kept : {precision == Precision::Floats ? SnapshotPtr() : ground.color, ground.depth}) {
        if (kept && m_prepared)
            blitLayer(*kept, ground.layer);
    }
}

Pass::Pass(const Tools& tools, const Plan& plan, const FrameInputs& inputs)
    : m_tools(tools), m_plan(plan), m_inputs(inputs), m_area({}, inputs.size), m_prepared(true)
{
}

void Pass::timed(int step, const std::function<void()>& calls)
{
    if (std::optional<QMap<int, double>>& milliseconds = m_tools.report.milliseconds)
        (*milliseconds)[step] += timeOnDriver(calls);
    else
        calls();
}

void Pass::submit(const Pacer::Job& job, const Pacer::Work& work)
{
    const auto scissored = [&](QRect area) {
        setScissor(area);
        bool goesOn = true;
        timed(job.step, [&] { goesOn = work(area); });
        return goesOn;
    };
    if (!m_tools.pacer)
        scissored(job.area);
    else if (!m_tools.report.abandoned)
        m_tools.report.abandoned = !m_tools.pacer->run(job, scissored);
}

Result<> Pass::draw(const ValidDraw& valid, double share)
{
    ObjectCache& cache = m_tools.cache;
    Result<DriverProgram>& program = cache.program(*valid.program);
    if (!program)
        return failure(program.error());
    const QRect area = areaOf(valid.draw.scissor, m_inputs.size) & m_area;
    if (valid.draw.count == 0 || valid.draw.instances == 0)
        return {};
    const Canvas& canvas = m_plan.canvas;
    applyFixedState(valid.draw, canvas, m_inputs.size);
    applyUniforms(valid, *program, m_plan.camera, m_inputs);
    if (Result<> bound = applyBindings(valid, cache); !bound)
        return bound;

    const QList<DrawPart> parts =
        m_tools.pacer ? partsOf(valid, m_tools.pacer->settings().verticesPerPart) : QList{wholeOf(valid.draw)};
    const bool fenced = canvas.antialias && !canvas.stencil && cornersOf(valid.draw.mode) != 2;
    for (int index = 0; index < parts.size() && !isStopped(); ++index) {
        const DrawPart& part = parts[index];
        const int firstInstance = valid.firstInstance + part.firstInstance;
        if (Result<> pointed = applyAttributes(valid, firstInstance, cache); !pointed)
            return pointed;
        glUniform1i(program->location(glsl::firstInstanceUniform.toString()), firstInstance);
        Pacer::Job job{valid.step, index, valid.program, area, share / double(parts.size())};
        if (canvas.antialias && !fenced)
            job.grid = binSide;
        submit(job, [&](QRect tile) {
            const auto run = [&] {
                if (valid.runtime.asked)
                    ask(valid, *program, [&] { runPart(valid.draw, part); });
                else
                    runPart(valid.draw, part);
            };
            if (fenced)
                drawFenced(tile, {{}, m_inputs.size}, run);
            else
                run();
            if (valid.program->isGuarded() && tile != area) { // The pacer waits for each tile anyway.
                hearGuards();
                cache.loops().expect(valid);
            }
            return !isStopped();
        });
    }
    return {};
}

void Pass::hearGuards()
{
    if (const std::optional<Finding> runaway = m_tools.cache.loops().takeReport();
        runaway && !std::exchange(m_tools.report.ranAway, true))
        m_tools.report.findings.append(*runaway);
}

/// Only the invocations whose report is at least the asked number leave a sample, so the greatest is found by halving.
void Pass::ask(const ValidDraw& valid, const DriverProgram& program, const std::function<void()>& draw)
{
    const auto answers = [&](int least) {
        glsl::RuntimeArguments arguments = valid.runtime;
        arguments.asked = valid.runtime.asked < 0 ? -least : least;
        applyRuntime(arguments, program);
        return SampleQuery(draw).result() > 0;
    };
    if (!answers(std::abs(valid.runtime.asked)))
        return;
    int report = 0;
    for (int bit = glsl::reportHighestBit; bit > 0; bit /= 2) {
        const bool isUsed = bit >= glsl::reportInVertexShader ||
                            bit <= valid.program->guardedLoops[valid.runtime.asked < 0 ? 0 : 1].size();
        report |= isUsed && answers(report | bit) ? bit : 0;
    }
    m_tools.report.findings.append(runawayFinding(valid, report));
    m_tools.report.ranAway = true;
}

void Pass::askGuards(const QList<PlanStep>& steps)
{
    for (const PlanStep& step : steps) {
        const auto* valid = std::get_if<ValidDraw>(&step);
        for (const Stage stage : stages) {
            if (!valid || valid->program->guardedLoops[size_t(stage)].isEmpty() || m_tools.cache.loops().listens())
                continue;
            ValidDraw question = *valid;
            Draw& draw = question.draw;
            question.runtime.asked = 1;
            draw.colorMask = {};
            draw.depth.enabled = draw.stencil.enabled = draw.blend.alphaToCoverage = false;
            if (stage == Stage::Vertex) { // Each vertex is a point on one pixel.
                question = shadedBy(question, "#version 330 core\nvoid main() {}");
                question.runtime.asked *= -1;
                draw.mode = Mode::Points;
                draw.viewport = draw.scissor = {m_area.x(), m_area.y(), 1, 1};
            }
            runStep(question, 0);
        }
    }
}

void Pass::runStep(const PlanStep& step, double share)
{
    if (!m_prepared || isStopped())
        return;
    if (const auto* clear = std::get_if<ValidClear>(&step)) {
        setScissor(areaOf(clear->clear.scissor, m_inputs.size) & m_area);
        Clear fitted = clear->clear;
        if (fitted.stencil && !m_plan.canvas.stencil) // The buffer is then the fence's, which needs it at 0.
            fitted.stencil = 0;
        timed(clear->step, [&] { runClear(fitted); });
        return;
    }
    const auto& valid = std::get<ValidDraw>(step);
    if (valid.output)
        Surface::takeOutput(valid.output);
    const Result<> drawn = draw(valid, share);
    if (valid.output)
        Surface::takeOutput(0);
    if (!drawn) {
        m_tools.report.findings.append({"driver", Severity::Error, drawn.error(), std::nullopt, {}, indexOf(step)});
    }
}

void Pass::run(const QList<PlanStep>& steps)
{
    m_tools.surface.bind();
    askGuards(steps);
    // Samples are counted here too, or llvmpipe would compile each program once more when an inspection counts them.
    const SampleQuery unread([&] {
        for (const PlanStep& step : steps)
            runStep(step, 1.0 / double(std::max(steps.size(), m_plan.steps.size())));
    });
    hearGuards();
}

QList<qint64> Pass::runCounting(const QList<PlanStep>& steps)
{
    m_tools.surface.bind();
    askGuards(steps);
    std::vector<SampleQuery> queries;
    queries.reserve(steps.size());
    for (const PlanStep& step : steps)
        queries.emplace_back([&] { runStep(step, 1.0 / double(std::max(steps.size(), m_plan.steps.size()))); });
    QList<qint64> counts;
    for (const SampleQuery& query : queries)
        counts.append(query.result());
    hearGuards();
    return counts;
}

const Picture& Pass::picture()
{
    m_tools.surface.bind();
    if (m_prepared && m_plan.canvas.antialias)
        submit({-1, 0, {}, m_area}, [this](QRect area) {
            m_tools.surface.resolve(area);
            return true;
        });
    return m_tools.picture;
}

} // namespace shaderscope::gl
