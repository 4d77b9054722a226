// The frame drawn again with something else than color for each pixel: a varying, depth, overdraw or facing.
#pragma once

#include "Primitives.h"
#include "ValueImage.h"

namespace shaderscope {

struct FrameView {
    enum class Kind {
        Depth,    ///< Of the last fragment that passed its tests.
        Overdraw, ///< How many fragments were shaded, whether or not they passed.
        Facing,   ///< 1 for front and 0 for back, with culling off.
        Varying
    };
    Kind kind = Kind::Depth;
    QString varying; ///< One of viewableVaryings(). Draws that lack it have no value.
    bool operator==(const FrameView&) const = default;
};

/// Each scalar and vector, also in an array or as a matrix's column: "vNormal", "vBasis[2]".
QList<glsl::Variable> viewableVaryings(const glsl::LinkedProgram& program);

/// At each pixel's centre, without antialiasing. Fails when the driver refuses.
Result<ValueImage> viewOf(const Subject& subject, const FrameView& view);

} // namespace shaderscope
