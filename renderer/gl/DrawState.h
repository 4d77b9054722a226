// Sets GL's state for a step. Each function sets all that it covers, so no step inherits from another.
#pragma once

#include "DrawParts.h"
#include "ObjectCache.h"

namespace shaderscope::gl {

/// Viewport, cull, depth, stencil, blend and masks. The scissor box is the caller's.
void applyFixedState(const Draw& draw, const Canvas& canvas, QSize size);

/// To the current program.
void applyRuntime(const glsl::RuntimeArguments& arguments, const DriverProgram& program);
/// Makes the program current, and applies the runtime's arguments too.
void applyUniforms(const ValidDraw& valid, DriverProgram& program, const Camera& camera, const FrameInputs& inputs);

/// Textures, uniform blocks, the index buffer, and where a guard reports.
Result<> applyBindings(const ValidDraw& valid, ObjectCache& cache);

Result<> applyAttributes(const ValidDraw& valid, int firstInstance, ObjectCache& cache);

/// Within the current scissor box.
void runClear(const Clear& clear);

void runPart(const Draw& draw, const DrawPart& part);

} // namespace shaderscope::gl
