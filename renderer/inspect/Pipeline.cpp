#include "Pipeline.h"

#include "Variants.h"

#include <QLocale>
#include <QPainter>

#include <numeric>

namespace shaderscope {
namespace {

constexpr QSize thumbnailSize(384, 256);
constexpr QSize sketchSize(96, 64);

qint64 distinctVertices(const DrawOrder& order)
{
    std::vector<bool> seen(size_t(order.highest() - order.lowest() + 1));
    for (int row = 0; row < order.rows(); ++row) {
        if (const qint64 vertex = order.vertexAt(row); vertex >= 0)
            seen[size_t(vertex - order.lowest())] = true;
    }
    return std::count(seen.begin(), seen.end(), true);
}

/// The edges of the primitives in the clip volume: all of them, or those that are kept.
QImage sketchOf(const Pipeline& pipeline, bool keptOnly)
{
    if (pipeline.target.isNull())
        return {};
    QImage image(pipeline.target.size().scaled(sketchSize, Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing, pipeline.primitives.sample.size() < 256);
    painter.setPen(QPen(Qt::white, 1));
    painter.setTransform({1, 0, 0, -1, 0, double(image.height())});
    const WindowMapping mapping({}, image.size());
    for (const auto& [corners, fate] : pipeline.primitives.sample) {
        if (fate != Fate::Kept && (keptOnly || fate <= Fate::Clipped))
            continue;
        const QPolygonF outline = outlineOf(corners, mapping);
        if (outline.size() == 1)
            painter.drawPoints(outline);
        else
            painter.drawPolygon(outline);
    }
    return image;
}

QString lossText(const QList<std::pair<qint64, QString>>& losses)
{
    QStringList texts;
    for (const auto& [count, pattern] : losses) {
        if (count > 0)
            texts.append(fill(pattern, QLocale(QLocale::English).toString(count)));
    }
    return texts.join(", ");
}

} // namespace

QImage thumbnailOf(const QImage& picture)
{
    const bool small = picture.width() <= thumbnailSize.width() && picture.height() <= thumbnailSize.height();
    return small ? picture : picture.scaled(thumbnailSize, Qt::KeepAspectRatio);
}

qint64 pixelsThatDiffer(const QImage& one, const QImage& other)
{
    const auto* a = reinterpret_cast<const quint32*>(one.constBits());
    const auto* b = reinterpret_cast<const quint32*>(other.constBits());
    const qsizetype pixels = std::min(one.sizeInBytes(), other.sizeInBytes()) / 4;
    return std::transform_reduce(a, a + pixels, b, qint64(0), std::plus(), std::not_equal_to());
}

Pipeline measurePipeline(const Subject& frame, int step)
{
    const Subject subject = frame.at(step);
    const Plan& plan = subject.plan();
    const Draw& draw = *drawAt(subject.scene.session, step);
    Pipeline pipeline{draw, plan.canvas.antialias, {}, qint64(draw.count) * draw.instances};
    const ValidDraw* valid = plan.draw(step);
    const Result<Tally> tally = valid ? tallyOf(subject, *valid) : failure(subject.scene.whyNotDrawn(step));
    if (tally) {
        pipeline.primitives = *tally;
        pipeline.shaded =
            draw.instances ? distinctVertices(DrawOrder(subject.scene.session, draw)) * draw.instances : 0;
        const auto alone = [&](const ValidDraw& variant, QImage& thumbnail) {
            gl::Pass pass = subject.lab.begin(plan, subject.inputs);
            const qint64 samples = pass.count(variant);
            thumbnail = thumbnailOf(pass.picture().read());
            return samples;
        };
        pipeline.rasterized = alone(silhouetteOf(*valid), pipeline.covered);
        ValidDraw shaded = untested(*valid);
        shaded.draw.depth = draw.depth; // So that the nearest of its own fragments shows.
        alone(shaded, pipeline.colored);
        QImage unused;
        pipeline.notDiscarded = valid->program->discards ? alone(untested(*valid), unused) : pipeline.rasterized;
    } else {
        pipeline.whyNotRun = tally.error();
    }

    gl::Pass pass = subject.lab.begin(plan, subject.inputs);
    pass.run(plan.before(step));
    const QImage before = pass.picture().read();
    pipeline.passed = tally ? pass.count(*valid) : 0;
    const QImage after = pass.picture().read();
    pipeline.pixelsChanged = pixelsThatDiffer(before, after);
    pipeline.target = thumbnailOf(after);
    return pipeline;
}

QList<StageSummary> summaryOf(const Pipeline& pipeline)
{
    const Draw& draw = pipeline.draw;
    const Tally& tally = pipeline.primitives;
    const QString shapes =
        std::array{Text::tr("points"), Text::tr("lines"), Text::tr("triangles")}[cornersOf(draw.mode) - 1];
    const QString fragments = pipeline.antialias ? Text::tr("samples") : Text::tr("fragments");
    const bool ran = pipeline.whyNotRun.isEmpty();
    QList<StageSummary> all{
        {Text::tr("Vertices in"), pipeline.vertices, draw.indexType ? Text::tr("indices") : Text::tr("vertices"),
         draw.instances == 1 ? QString() : fill(Text::tr("%1 × %2 instances"), draw.count, draw.instances),
         Text::tr("What the draw call asks for. Attributes fetch each vertex's bytes from their buffers.")},
        {Text::tr("Vertex shader"), pipeline.shaded, Text::tr("vertices"), ran ? QString() : Text::tr("not run"),
         ran ? Text::tr("It gives each vertex a position and varyings. A vertex that several indices name counts once.")
             : pipeline.whyNotRun},
        {Text::tr("Assembly"), tally.total(), shapes, nameOf(draw.mode),
         Text::tr("The mode joins the vertices into primitives."), sketchOf(pipeline, false)},
        {Text::tr("Clip and cull"), tally.of(Fate::Kept), shapes,
         lossText({{tally.of(Fate::Culled), Text::tr("%1 culled")},
                   {tally.of(Fate::Clipped), Text::tr("%1 clipped")},
                   {tally.of(Fate::Degenerate), Text::tr("%1 of no size")},
                   {tally.of(Fate::NotANumber), Text::tr("%1 NaN")}}),
         Text::tr("Primitives are dropped when they lie outside the clip volume, face the culled way or have no size."),
         sketchOf(pipeline, true)},
        {Text::tr("Rasterizing"), pipeline.rasterized, fragments,
         pipeline.antialias ? Text::tr("4 to a pixel") : QString(),
         Text::tr("Each primitive gives a fragment for every pixel that it covers."), pipeline.covered},
        {Text::tr("Fragment shader"), pipeline.notDiscarded, fragments,
         lossText({{pipeline.rasterized - pipeline.notDiscarded, Text::tr("%1 discarded")}}),
         Text::tr("It gives each fragment a color, or discards it."), pipeline.colored},
        {Text::tr("Tests and blend"), pipeline.passed, fragments,
         lossText({{pipeline.notDiscarded - pipeline.passed, Text::tr("%1 failed")}}),
         Text::tr("Fragments that pass the scissor, stencil and depth tests are blended with what is there.")},
        {Text::tr("Target"), pipeline.pixelsChanged, Text::tr("pixels"), Text::tr("changed color"),
         Text::tr("The canvas or the target after this draw, and how many of its pixels the draw changed."),
         pipeline.target}};
    const QHash<QString, QString> singulars{
        {Text::tr("indices"), Text::tr("index")},      {Text::tr("vertices"), Text::tr("vertex")},
        {Text::tr("points"), Text::tr("point")},       {Text::tr("lines"), Text::tr("line")},
        {Text::tr("triangles"), Text::tr("triangle")}, {Text::tr("samples"), Text::tr("sample")},
        {Text::tr("fragments"), Text::tr("fragment")}, {Text::tr("pixels"), Text::tr("pixel")}};
    for (StageSummary& stage : all)
        stage.unit = stage.count == 1 ? singulars.value(stage.unit) : stage.unit;
    if (const auto zero = std::ranges::find(all, 0, &StageSummary::count); zero != all.end())
        zero->fallsToZero = true;
    return all;
}

} // namespace shaderscope
