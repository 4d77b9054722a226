// One instance of a draw, vertex by vertex: what is stored, what the shader receives, and what it makes of it.
#pragma once

#include "Capture.h"
#include "ClipSpace.h"
#include "Subject.h"

namespace shaderscope {

/// An active input of the program, or one column of a matrix input.
struct VertexInput {
    glsl::Variable variable;
    int column = 0;
    qsizetype attribute = -1; ///< Its index in the vertex array, which also decides its color.
    Attribute pointer;
    Blob data;

    QString label() const { return variable.columns > 1 ? fill("%1[%2]", variable.name, column) : variable.name; }
};

struct VertexTable {
    int step = -1;
    int instance = 0;
    Draw draw;
    QSize canvas;
    DrawOrder order;
    QList<VertexInput> inputs;
    /// Read back from GL. For a draw that was not run, why not; the stored values are there all the same.
    Result<gl::Captured> captured = failure({});

    /// Where in its buffer an input reads a vertex.
    qint64 byteOffset(const VertexInput& input, qint64 vertex) const;
    /// Empty for an input that is not enabled, and for bytes past the end of the buffer.
    Numbers stored(const VertexInput& input, qint64 vertex) const;

    // These need `captured`.
    Numbers valueOf(const gl::Channel& channel, qint64 vertex) const;
    glm::dvec4 position(qint64 vertex) const;
    glm::dvec3 ndc(qint64 vertex) const;
    /// Pixels from the bottom left, and depth.
    glm::dvec3 windowPosition(const glm::dvec4& clip) const;
    /// The sides of the clip volume that it lies outside of, such as "left", or "behind" the camera.
    QStringList clippedSides(qint64 vertex) const;
    bool hasBadNumber(qint64 vertex) const;
    Facing facingOf(const std::array<qint64, 3>& vertices) const;
    /// Of the triangle that this row completes, if any.
    std::optional<Facing> facingAt(int row) const;
};

/// `step` is a draw of the scene's session.
VertexTable inspectVertices(const Subject& frame, int step, int instance);

} // namespace shaderscope
