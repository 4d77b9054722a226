// What a uniform holds at a given moment.
#pragma once

#include "Session.h"

#include <QDateTime>
#include <QPointF>
#include <QSize>

namespace shaderscope {

/// All that a frame depends on besides the session.
struct FrameInputs {
    QSize size;
    double time = 0; ///< Seconds.
    double timeDelta = 1.0 / 60;
    int frame = 0;
    QPointF mouse; ///< Canvas pixels from the bottom left.
    bool mouseDown = false;
    QDateTime date;
};

struct UniformShape {
    int rows = 1;
    int columns = 1;
    int elements = 1;
    int components() const { return rows * columns * elements; }
};

/// Exactly shape.components() numbers: those that the source lacks are 0.
Numbers evaluate(const UniformSource& source, UniformShape shape, const Camera& camera, const FrameInputs& inputs);

bool isMatrix(BuiltIn builtIn);

/// Which inputs can change a value.
struct Dependencies {
    bool time = false;
    bool mouse = false;
    bool camera = false;
    void add(const UniformSource& source);
    bool operator==(const Dependencies&) const = default;
};

} // namespace shaderscope
