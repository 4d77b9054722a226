// The frame drawn again with something else than color for each pixel.
#pragma once

#include "Primitives.h"
#include "ValueImage.h"

namespace shaderscope {

struct Probe {
    ShaderRef shader;
    int offset = 0; ///< Of a word in the shader's source.
    int turn = -1;  ///< Which time that the shader gets there, from 0; -1 for the last.
    int part = 0;   ///< Which scalar or vector of a matrix, array or struct.
    bool operator==(const Probe&) const = default;
};

struct FrameView {
    enum class Kind {
        Depth,    ///< Of the last fragment that passed its tests.
        Overdraw, ///< How many fragments were shaded, whether or not they passed.
        Facing,   ///< 1 for front and 0 for back, with culling off.
        Cost,     ///< The turns of the fragment shader's loops.
        Bad,      ///< The colors, dimmed, with NaN where one is NaN or infinite.
        Varying,
        Probe ///< A vertex shader's values are blended across each primitive.
    };
    Kind kind = Kind::Depth;
    QString varying; ///< One of viewableVaryings(). Draws that lack it have no value.
    shaderscope::Probe probe;
    bool operator==(const FrameView&) const = default;
};

struct Viewed {
    ValueImage image;
    // Of a probe.
    QString name;
    QString typeName;
    int line = 0;
    QStringList parts; ///< "[2].color" for each.
    int turns = 0;     ///< The most times that any pixel got there.
};

/// Each scalar and vector, also in an array or as a matrix's column: "vNormal", "vBasis[2]".
QList<glsl::Variable> viewableVaryings(const glsl::LinkedProgram& program);

/// The stage that is probed for a shader or an include: one that draws on the picture that is shown, if any does.
ShaderRef ownerOf(const Scene& scene, const ShaderRef& file, const Output& shown);

/// At each pixel's centre, without antialiasing.
Result<Viewed> viewOf(const Subject& subject, const FrameView& view);

} // namespace shaderscope
