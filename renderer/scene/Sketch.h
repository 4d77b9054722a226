// A slow picture's steps for a canvas of a quarter of its width and height, on which the shaders still see the full
// one.
#pragma once

#include "Scene.h"

namespace shaderscope {

constexpr int sketchScale = 4;

inline QSize sketchSizeOf(QSize canvas)
{
    return {(canvas.width() + sketchScale - 1) / sketchScale, (canvas.height() + sketchScale - 1) / sketchScale};
}

/// Nothing where a sketch would mislead or save little: for points, whose size is in pixels, and for much geometry.
std::optional<QList<PlanStep>> sketchedSteps(QList<PlanStep> steps, const Camera& camera, const FrameInputs& inputs);

} // namespace shaderscope
