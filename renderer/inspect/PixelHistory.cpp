#include "PixelHistory.h"

#include "Capture.h"
#include "Limits.h"
#include "Variants.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace shaderscope {
namespace {

template <class T>
bool compares(Comparison func, T incoming, T stored)
{
    const unsigned relation = incoming < stored ? 1 : incoming == stored ? 2 : 4; // GL numbers them by these bits.
    return (toGl(func) & relation) != 0;
}

/// Errs on the side of yes; the driver has the last word.
bool mayCover(const Primitive& primitive, const WindowMapping& mapping, glm::dvec2 centre)
{
    const bool isPoint = primitive.corners.size() == 1;
    const double margin = 1.5 + (isPoint ? primitive.pointSize / 2 : 0);
    unsigned sides = 0;
    for (const glm::dvec4& corner : primitive.corners)
        sides |= sidesOutside(corner);
    QVarLengthArray<glm::dvec2, 9> outline;
    glm::dvec2 lowest(std::numeric_limits<double>::infinity());
    glm::dvec2 highest = -lowest;
    for (const glm::dvec4& corner : isPoint || !sides ? primitive.corners : clipped(primitive.corners)) {
        outline.append(glm::dvec2(mapping.toWindow(corner)) - centre);
        lowest = glm::min(lowest, outline.last());
        highest = glm::max(highest, outline.last());
    }
    if (!(lowest.x <= margin && lowest.y <= margin && highest.x >= -margin && highest.y >= -margin))
        return false;
    std::array<bool, 2> farOutside{}; // Of some edge, for each way round.
    for (qsizetype i = 0; i < outline.size(); ++i) {
        const glm::dvec2 from = outline[i];
        const glm::dvec2 to = outline[(i + 1) % outline.size()];
        const double area = from.x * to.y - from.y * to.x;
        farOutside[area > 0 ? 1 : 0] |= std::abs(area) > margin * glm::distance(from, to);
    }
    return !farOutside[0] || !farOutside[1];
}

ValidDraw onlyPrimitive(const ValidDraw& valid, const Primitive& primitive)
{
    return onlyVertices(valid, idOf(valid.step, primitive).vertices, primitive.instance);
}

/// The frame is replayed on a canvas like its own, while a float canvas shows what each primitive gives by itself.
class Replay {
public:
    Replay(const Subject& subject, QPoint pixel)
        : m_subject(subject), m_history{pixel, subject.inputs.size},
          // Wider than the pixel, since llvmpipe's scissor is not exact under multisampling.
          m_area(QRect(pixel, QSize(1, 1)).adjusted(-4, -4, 4, 4)), m_alonePlan(subject.plan())
    {
        m_alonePlan.canvas.depth = true;
    }

    PixelHistory run()
    {
        gl::Lab& lab = m_subject.lab;
        const Plan& plan = m_subject.plan();
        {
            gl::Pass whole = lab.begin(plan, m_subject.inputs, gl::Precision::Bytes, m_area);
            whole.run(plan.steps);
            m_history.color = whole.picture().at(m_history.pixel);
        }
        gl::Pass real = lab.begin(plan, m_subject.inputs, gl::Precision::Bytes, m_area);
        gl::Pass alone = lab.begin(m_alonePlan, m_subject.inputs, gl::Precision::Floats, m_area);
        m_history.samples = real.surface().samples();
        m_color = real.picture().at(m_history.pixel);
        for (const PlanStep& step : plan.steps) {
            if (!m_history.whyCut.isEmpty() || !lab.report().findings.isEmpty() || !lab.proceed())
                break;
            if (const auto* valid = std::get_if<ValidDraw>(&step))
                replayDraw(*valid, real, alone);
            else if (gl::areaOf(std::get<ValidClear>(step).clear.scissor, m_history.canvas).contains(m_history.pixel))
                record(real, step, std::nullopt);
        }
        if (!lab.report().findings.isEmpty())
            m_history.whyCut = lab.report().findings.first().message;
        return m_history;
    }

private:
    glm::dvec2 centre() const { return {m_history.pixel.x() + 0.5, m_history.pixel.y() + 0.5}; }

    void record(gl::Pass& real, const PlanStep& step, const std::optional<Fragment>& fragment)
    {
        real.run({step});
        const Rgba before = std::exchange(m_color, real.picture().at(m_history.pixel));
        m_history.events.append({indexOf(step), fragment, before, m_color});
    }

    void replayDraw(const ValidDraw& valid, gl::Pass& real, gl::Pass& alone)
    {
        const WindowMapping mapping(valid.draw, m_history.canvas);
        const ValidDraw silhouette = silhouetteOf(valid);
        const Result<> visited = forEachPrimitive(m_subject, valid, [&](const Primitive& primitive) {
            if (!m_history.whyCut.isEmpty() || !mayCover(primitive, mapping, centre()) || !m_subject.lab.proceed())
                return;
            ValidDraw shape = onlyPrimitive(silhouette, primitive);
            shape.draw.cull.enabled = false;
            const QList<gl::Sample> covered = samplesOf(shape, alone);
            if (std::ranges::none_of(covered, isDrawn))
                return;
            if (m_fragments++ == limits::historyFragments) {
                m_history.whyCut = fill(Text::tr("Only the first %1 fragments are listed."), limits::historyFragments);
                return;
            }
            const ValidDraw single = onlyPrimitive(valid, primitive);
            Fragment fragment{primitive, varyingsOf(valid, primitive), weightsAt(primitive.corners, mapping, centre())};
            judge(fragment, single, covered, real, alone);
            record(real, single, fragment);
        });
        if (!visited)
            m_history.whyCut = visited.error();
    }

    static bool isDrawn(const gl::Sample& sample) { return sample.color[3] != untouched; }

    QList<gl::Sample> samplesOf(const ValidDraw& variant, gl::Pass& alone) const
    {
        alone.run({ValidClear{-1, {.color = Rgba{untouched, untouched, untouched, untouched}, .depth = 1}}, variant});
        return alone.surface().samplesAt(m_history.pixel, m_subject.lab.objects());
    }

    QList<CornerValues> varyingsOf(const ValidDraw& valid, const Primitive& primitive) const
    {
        QList<CornerValues> varyings;
        for (qsizetype corner = 0; corner < primitive.corners.size(); ++corner) {
            const gl::VertexRun run{int(primitive.vertices[corner]), 1, primitive.instance};
            QList<gl::Channel> channels =
                gl::capture(valid, run, m_subject.plan().camera, m_subject.inputs, m_subject.lab.objects())
                    .value_or(gl::Captured())
                    .outputs;
            channels.removeIf([](const gl::Channel& channel) { return channel.name.startsWith("gl_"); });
            if (channels.isEmpty())
                return {};
            varyings.resize(channels.size());
            for (qsizetype i = 0; i < channels.size(); ++i) {
                const gl::Channel& channel = channels[i];
                const glsl::Variable* declared = named(valid.program->varyings, channel.name);
                declared = declared ? declared : named(valid.program->varyings, channel.name.section('[', 0, -2));
                varyings[i] = {channel.name, channel.type, declared->interpolation,
                               varyings[i].atCorners << channel.valuesAt(0)};
            }
        }
        return varyings;
    }

    /// By the order of the pipeline. The tests are worked out here, from numbers that the driver stored.
    void judge(Fragment& fragment, const ValidDraw& single, const QList<gl::Sample>& covered, gl::Pass& real,
               gl::Pass& alone) const
    {
        const Draw& draw = single.draw;
        const gl::Sample& first = *std::ranges::find_if(covered, isDrawn);
        fragment.samplesCovered = int(std::ranges::count_if(covered, isDrawn));
        fragment.depth = first.depth;
        fragment.facing = first.color[3] > 0.75 ? Facing::Front : Facing::Back;
        fragment.outcome = draw.mode == Mode::Triangles && isCulled(fragment.facing, draw.cull)    ? Outcome::Culled
                           : !gl::areaOf(draw.scissor, m_history.canvas).contains(m_history.pixel) ? Outcome::Scissored
                                                                                                   : Outcome::Discarded;
        if (fragment.outcome != Outcome::Discarded)
            return;
        ValidDraw shaded = untested(single);
        shaded.draw.blend.alphaToCoverage = draw.blend.alphaToCoverage;
        const bool colors = single.program->floatOutputs & 1U << single.output;
        const QList<gl::Sample> outputs = samplesOf(colors ? shaded : showing(shaded, "1"), alone);
        const Canvas& canvas = m_subject.plan().canvas;
        const bool testsDepth = draw.depth.enabled && canvas.depth;
        const QList<gl::Sample> stored =
            testsDepth ? real.surface().samplesAt(m_history.pixel, m_subject.lab.objects()) : outputs;
        const StencilState& stencil = draw.stencil;
        const StencilFace face = stencil.face(fragment.facing == Facing::Back);
        for (int i = 0; i < outputs.size(); ++i) {
            if (!isDrawn(outputs[i]))
                continue;
            const std::optional<int> mark =
                stencil.enabled && canvas.stencil
                    ? std::optional(real.surface().stencilAt(m_history.pixel, i, m_subject.lab.objects()))
                    : std::nullopt;
            const Outcome outcome =
                mark && !compares(face.func, stencil.ref & stencil.valueMask, *mark & stencil.valueMask)
                    ? Outcome::Stencil
                : testsDepth && !compares(draw.depth.func, outputs[i].depth, stored[i].depth) ? Outcome::Depth
                                                                                              : Outcome::Written;
            fragment.samplesWritten += outcome == Outcome::Written ? 1 : 0;
            if (fragment.outcome == Outcome::Written || (outcome != Outcome::Written && outcome <= fragment.outcome))
                continue; // An earlier sample got as far.
            fragment.outcome = outcome;
            fragment.output = colors ? std::optional(outputs[i].color) : std::nullopt;
            fragment.depth = outputs[i].depth;
            fragment.storedStencil = mark;
            fragment.storedDepth =
                testsDepth && outcome != Outcome::Stencil ? std::optional(stored[i].depth) : std::nullopt;
        }
    }

    const Subject& m_subject;
    PixelHistory m_history;
    QRect m_area;
    Plan m_alonePlan;
    Rgba m_color{};
    int m_fragments = 0;
};

} // namespace

Numbers CornerValues::blended(const Weights& weights) const
{
    if (interpolation == "flat")
        return atCorners.last();
    const Numbers& shares = interpolation == "noperspective" ? weights.screen : weights.perspective;
    Numbers values(atCorners.first().size());
    for (qsizetype corner = 0; corner < atCorners.size(); ++corner) {
        for (qsizetype i = 0; i < values.size(); ++i)
            values[i] += shares[corner] * atCorners[corner][i];
    }
    return values;
}

FragmentId idOf(int step, const Primitive& primitive)
{
    return {step, primitive.instance,
            Numbers(primitive.vertices.begin(), primitive.vertices.begin() + primitive.corners.size())};
}

QList<FragmentId> candidatesAt(const Subject& subject, QPoint pixel, std::optional<int> step, qsizetype most)
{
    QList<FragmentId> found;
    for (const PlanStep& any : subject.plan().steps) {
        const auto* valid = std::get_if<ValidDraw>(&any);
        if (!valid || found.size() >= most || (step && valid->step != step))
            continue;
        const WindowMapping mapping(valid->draw, subject.inputs.size);
        static_cast<void>(forEachPrimitive(subject, *valid, [&](const Primitive& primitive) {
            if (found.size() < most && mayCover(primitive, mapping, {pixel.x() + 0.5, pixel.y() + 0.5}))
                found.append(idOf(valid->step, primitive));
        }));
    }
    return found;
}

PixelHistory historyOf(const Subject& subject, QPoint pixel)
{
    return Replay(subject, pixel).run();
}

} // namespace shaderscope
