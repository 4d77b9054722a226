// What a uniform holds at a given moment.
#pragma once

#include "Session.h"

#include <bitset>

#include <QDateTime>
#include <QPointF>
#include <QSize>

namespace shaderscope {

/// A picture that a frame makes: a layer of a texture that steps draw to, or without one, the canvas.
struct Output {
    QString texture;
    int layer = 0;
    bool operator==(const Output&) const = default;
};

/// By JavaScript's key code.
struct Keys {
    std::bitset<256> held;
    std::bitset<256> pressed; ///< Since the last frame.
    std::bitset<256> toggled;
    bool operator==(const Keys&) const = default;
};

/// All that a picture depends on besides the session and the frames before it.
struct FrameInputs {
    QSize size;      ///< Of what is drawn to.
    double time = 0; ///< Seconds.
    double timeDelta = 1.0 / 60;
    int frame = 0;
    QPointF mouse; ///< Canvas pixels from the bottom left.
    bool mouseDown = false;
    QDateTime date;
    std::array<double, 4> drag{}; ///< As Shadertoy's iMouse.
    Keys keys;
    Output shown;
    QSize canvas; ///< Set while `size` is a target's.

    QSize canvasSize() const { return canvas.isValid() ? canvas : size; }
    /// For a target of that size. An invalid one stands for the canvas's.
    FrameInputs drawingTo(QSize target) const;
    bool operator==(const FrameInputs&) const = default;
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
/// For a built-in that is a matrix.
TransformStack stackOf(BuiltIn builtIn, const Camera& camera);

/// Which inputs can change a value.
struct Dependencies {
    bool time = false;
    bool mouse = false;
    bool camera = false;
    bool keys = false;
    void add(const UniformSource& source);
    bool operator==(const Dependencies&) const = default;
};

} // namespace shaderscope
