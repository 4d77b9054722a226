// Where a uniform gets its value: numbers, a built-in, a transform stack or a recording.
#pragma once

#include "EnumNames.h"

#include <QList>

#include <variant>

namespace shaderscope {

/// Components in the order that WebGL takes them: matrices by column, arrays element after element.
using Numbers = QList<double>;

enum class BuiltIn {
    Time,
    TimeDelta,
    FrameRate,
    Frame,
    Resolution,
    Mouse,
    MouseShare,
    MouseDrag,
    Date,
    Model,
    View,
    Projection,
    ModelView,
    ViewProjection,
    ModelViewProjection,
    NormalMatrix,
    CameraPosition
};
constexpr auto namesOf(BuiltIn)
{
    using enum BuiltIn;
    return std::to_array<Named<BuiltIn>>({{Time, "time"},
                                          {TimeDelta, "timeDelta"},
                                          {FrameRate, "frameRate"},
                                          {Frame, "frame"},
                                          {Resolution, "resolution"},
                                          {Mouse, "mouse"},
                                          {MouseShare, "mouseShare"},
                                          {MouseDrag, "mouseDrag"},
                                          {Date, "date"},
                                          {Model, "model"},
                                          {View, "view"},
                                          {Projection, "projection"},
                                          {ModelView, "modelView"},
                                          {ViewProjection, "viewProjection"},
                                          {ModelViewProjection, "modelViewProjection"},
                                          {NormalMatrix, "normalMatrix"},
                                          {CameraPosition, "cameraPosition"}});
}

enum class Operation { Perspective, Ortho, LookAt, Translate, Rotate, Scale, PixelsToClip, InverseTranspose };
constexpr auto namesOf(Operation)
{
    using enum Operation;
    return std::to_array<Named<Operation>>({{Perspective, "perspective"},
                                            {Ortho, "ortho"},
                                            {LookAt, "lookAt"},
                                            {Translate, "translate"},
                                            {Rotate, "rotate"},
                                            {Scale, "scale"},
                                            {PixelsToClip, "pixelsToClip"},
                                            {InverseTranspose, "inverseTranspose"}});
}

/// One factor of a matrix. Argument i is arguments[i] + perSecond[i] * time; Transforms.h says what each means.
struct Transform {
    Operation operation = Operation::Translate;
    Numbers arguments;
    Numbers perSecond;
    bool operator==(const Transform&) const = default;
};

/// The product of its transforms, from left to right, so the last one is the first to move a vertex.
struct TransformStack {
    QList<Transform> transforms;
    bool planar = false; ///< A mat3 then gets x, y and w, so that it can translate, in place of x, y and z.
    bool operator==(const TransformStack&) const = default;
};

/// Recorded values, played in a loop.
struct Series {
    double fps = 60;
    QList<Numbers> frames;
    bool operator==(const Series&) const = default;
};

/// The width, height and depth of the texture on a unit. Later elements of an array get those of the next units.
struct TextureSize {
    static constexpr int ofCanvas = -1;

    int unit = 0;
    QList<std::array<int, 3>> found; ///< By element. A scene fills them in, and they are not saved.
    bool operator==(const TextureSize&) const = default;
};

using UniformSource = std::variant<Numbers, BuiltIn, TransformStack, Series, TextureSize>;

struct Uniform {
    QString name; ///< As getUniformLocation takes it: "tint", "weights", "lights[1].color".
    UniformSource source;
    bool operator==(const Uniform&) const = default;
};

} // namespace shaderscope
