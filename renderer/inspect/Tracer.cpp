#include "Tracer.h"

#include "Limits.h"
#include "Variants.h"

namespace shaderscope {
namespace {

constexpr int headerWords = 3; // The count of records, the guard's report, and how many lanes are needed.

/// What follows a stopped loop is not what the shader computes. The records are cut inside the loop, a little before
/// the last visit of the busiest site, since a few visits may come after it.
QList<quint32> cutInsideRunaway(const QList<quint32>& words)
{
    QHash<quint32, QList<qsizetype>> visits;
    for (qsizetype at = 0; at < words.size(); at += Trace::wordsPerRecord)
        visits[words[at]].append(at);
    const QList<qsizetype> busiest = *std::ranges::max_element(std::as_const(visits), {}, &QList<qsizetype>::size);
    return words.first(busiest[busiest.size() - 1 - busiest.size() / 50]);
}

/// `single` runs the stage for one vertex or one primitive.
Result<TracePtr> record(const Subject& subject, const ValidDraw& single, Stage stage, QRect area,
                        glsl::Operations operations)
{
    if (!subject.lab.objects().loops().listens())
        return failure(
            Text::tr("Tracing needs OpenGL 4.3, which this graphics driver does not offer. Probes work without it."));
    const ShaderRef shader{single.draw.program, stage};
    const Result<glsl::TracedShader> traced = formOf(subject.scene, shader).and_then([&](const auto& form) {
        return glsl::traced(*form, operations, subject.lab.isUnasked ? limits::unaskedTraceNotes : limits::traceNotes);
    });
    if (!traced)
        return failure(traced.error());
    ValidDraw noting = withoutGuards(shadedBy(untested(single), traced->code, stage));
    noting.draw.cull.enabled = noting.draw.depth.enabled = false;
    gl::Pass pass = subject.lab.begin(subject.plan(), subject.inputs, gl::Precision::Bytes, area);
    const auto run = [&](int lanes, int capacity) {
        const gl::StorageBuffer buffer(headerWords + qsizetype(capacity) * Trace::wordsPerRecord);
        noting.runtime.lanes = lanes;
        noting.runtime.capacity = capacity;
        for (noting.runtime.lane = 0; noting.runtime.lane < lanes && subject.lab.proceed(); ++noting.runtime.lane)
            pass.run({noting});
        return buffer.read(headerWords + qsizetype(capacity) * Trace::wordsPerRecord);
    };
    const QList<quint32> header = run(1, 0);
    if (!subject.lab.report().findings.isEmpty())
        return failure(subject.lab.report().findings.first().message);
    const int records = int(std::min<quint32>(header[0], limits::traceRecords));
    const QList<quint32> words = run(std::min(int(header[2]), records), records).sliced(headerWords);
    QString whyCut = header[1] ? Text::tr("The trace was cut: a loop ran past the limit of loop turns.") : QString();
    if (header[0] > quint32(records))
        whyCut = fill(Text::tr("The trace was cut after %1 values."), limits::traceRecords);
    if (records == 0)
        return failure(Text::tr("The shader did not run there."));
    return std::make_shared<const Trace>(shader, *traced, header[1] ? cutInsideRunaway(words) : words, whyCut,
                                         header[1] != 0);
}

} // namespace

Result<std::shared_ptr<const glsl::DebugForm>> formOf(const Scene& scene, const ShaderRef& shader)
{
    if (const auto form = scene.forms.value(shader.program)[size_t(shader.stage)])
        return form;
    return failure(fill(Text::tr("The program '%1' has errors."), shader.program));
}

Result<TracePtr> traceFragment(const Subject& subject, const FragmentId& fragment, QPoint pixel,
                               glsl::Operations operations)
{
    const ValidDraw* valid = subject.plan().draw(fragment.step);
    if (!valid)
        return failure(subject.scene.whyNotDrawn(fragment.step));
    ValidDraw single = onlyVertices(*valid, fragment.vertices, fragment.instance);
    single.runtime.x = pixel.x();
    single.runtime.y = pixel.y();
    const int margin = subject.plan().canvas.antialias ? 1 : 0; // llvmpipe's scissor is not exact under multisampling.
    return record(subject, single, Stage::Fragment,
                  QRect(pixel, QSize(1, 1)).adjusted(-margin, -margin, margin, margin), operations);
}

Result<TracePtr> traceVertex(const Subject& subject, int step, qint64 vertex, int instance, glsl::Operations operations)
{
    const ValidDraw* valid = subject.plan().draw(step);
    if (!valid)
        return failure(subject.scene.whyNotDrawn(step));
    if (DrawOrder(subject.scene.session, valid->draw).rowOf(vertex) < 0 || instance >= valid->draw.instances)
        return failure(
            fill(Text::tr("The draw '%1' has no vertex %2 in instance %3."), valid->draw.name, vertex, instance));
    return record(subject, onlyVertices(silhouetteOf(*valid), {double(vertex)}, instance), Stage::Vertex, {0, 0, 1, 1},
                  operations);
}

Result<FragmentId> fragmentAt(const Subject& subject, QPoint pixel, std::optional<int> step)
{
    // With one candidate the history is not needed, and neither is the compile that it takes.
    QList<FragmentId> candidates = candidatesAt(subject, pixel, step, 2);
    if (candidates.size() > 1) {
        candidates.clear();
        int best = 0;
        for (const PixelEvent& event : historyOf(subject, pixel).events) {
            const int rank = !event.fragment || (step && event.step != step) ? -1
                             : event.fragment->outcome == Outcome::Written   ? 2
                             : event.fragment->outcome >= Outcome::Discarded ? 1
                                                                             : 0;
            if (rank >= best) {
                best = rank;
                candidates = {idOf(event.step, event.fragment.value_or(Fragment()).primitive)};
            }
        }
    }
    if (candidates.isEmpty())
        return failure(fill(Text::tr("No primitive covers the pixel (%1, %2)."), pixel.x(), pixel.y()));
    return candidates.first();
}

} // namespace shaderscope
