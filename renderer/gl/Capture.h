// Reads back what a vertex shader receives and what it makes of it, by transform feedback.
#pragma once

#include "DrawOrder.h"
#include "ObjectCache.h"

namespace shaderscope::gl {

/// One variable for a run of vertices, in 32-bit components.
struct Channel {
    QString name;
    DataType type = DataType::Float;
    int components = 4;
    Blob data;
    int offset = 0;
    int stride = 16;

    /// `index` counts from the run's first vertex.
    double at(qint64 index, int component) const
    {
        return readElement(type, data.bytes().constData() + index * stride + offset + qint64(component) * 4);
    }
    Numbers valuesAt(qint64 index) const
    {
        return readComponents(type, components, data.bytes().constData() + index * stride + offset);
    }
};

struct Captured {
    QList<Channel> inputs;  ///< One for each of the draw's bound attributes, with all four components.
    QList<Channel> outputs; ///< gl_Position, gl_PointSize if the shader sets it, then the varyings.
};

struct VertexRun {
    int first = 0;
    int count = 0;
    int instance = 0;
    int instances = 1; ///< With several, the first is a multiple of every divisor.
};

/// From the lowest vertex that a draw names to the highest. Fails when there are none, or too many.
Result<VertexRun> runOver(const DrawOrder& order, int instance);

/// The run lies within the vertices and instances that the draw was validated for.
Result<Captured> capture(const ValidDraw& valid, VertexRun run, const Camera& camera, const FrameInputs& inputs,
                         ObjectCache& cache);

/// Only gl_Position, and gl_PointSize if the shader sets it. The channels hold instance after instance.
Result<QList<Channel>> capturePositions(const ValidDraw& valid, VertexRun run, const Camera& camera,
                                        const FrameInputs& inputs, ObjectCache& cache);

} // namespace shaderscope::gl
