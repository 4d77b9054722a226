// How much of one draw gets through each stage of the pipeline, as counted on the driver.
#pragma once

#include "Primitives.h"

namespace shaderscope {

struct Pipeline {
    Draw draw;
    bool antialias = false; ///< Fragments are then counted as samples, four to a pixel.
    QString whyNotRun;      ///< For a draw that is hidden or refused. All but `vertices` is then 0.
    qint64 vertices = 0;    ///< Count times instances.
    qint64 shaded = 0;      ///< Each vertex once for each instance, however many indices name it.
    Tally primitives;
    qint64 rasterized = 0;
    qint64 notDiscarded = 0;
    qint64 passed = 0;
    qint64 pixelsChanged = 0;
    QImage covered; // Thumbnails.
    QImage colored;
    QImage target;
};

/// `step` is a draw of the scene's session.
Pipeline measurePipeline(const Subject& frame, int step);

enum class PipelineStage { Vertices, VertexShader, Assembly, Clipping, Rasterizing, FragmentShader, Tests, Target };

struct StageSummary {
    QString title;
    qint64 count = 0; ///< Below 0 while it is not known.
    QString unit;     ///< "triangles".
    QString detail;   ///< "6 culled".
    QString help;
    QImage thumbnail;
    bool fallsToZero = false; ///< It is the first with a count of 0.
    bool operator==(const StageSummary&) const = default;
};

/// One for each PipelineStage.
QList<StageSummary> summaryOf(const Pipeline& pipeline);

QImage thumbnailOf(const QImage& picture);

/// Of two opaque pictures of one size.
qint64 pixelsThatDiffer(const QImage& one, const QImage& other);

} // namespace shaderscope
