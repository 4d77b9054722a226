// Reads back what a vertex shader receives and what it makes of it, by transform feedback.
#pragma once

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
};

struct Captured {
    QList<Channel> inputs;  ///< One for each of the draw's bound attributes, with all four components.
    QList<Channel> outputs; ///< gl_Position, gl_PointSize if the shader sets it, then the varyings.
};

struct VertexRun {
    int first = 0;
    int count = 0;
    int instance = 0;
};

/// The run lies within the vertices and instances that the draw was validated for.
Result<Captured> capture(const ValidDraw& valid, VertexRun run, const Camera& camera, const FrameInputs& inputs,
                         ObjectCache& cache);

} // namespace shaderscope::gl
