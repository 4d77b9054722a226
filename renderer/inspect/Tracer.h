// Traces one fragment or one vertex, by drawing it again with a shader that notes what it does. It needs OpenGL 4.3.
#pragma once

#include "PixelHistory.h"
#include "Trace.h"

namespace shaderscope {

Result<TracePtr> traceFragment(const Subject& subject, const FragmentId& fragment, QPoint pixel,
                               glsl::Operations operations = glsl::Operations::Skipped);

Result<TracePtr> traceVertex(const Subject& subject, int step, qint64 vertex, int instance,
                             glsl::Operations operations = glsl::Operations::Skipped);

/// The one that shows at a pixel, else the last whose shader ran, else the last that covers it. With `step`, only that
/// draw's count.
Result<FragmentId> fragmentAt(const Subject& subject, QPoint pixel, std::optional<int> step = {});

/// The shader of a program that links now.
Result<std::shared_ptr<const glsl::DebugForm>> formOf(const Scene& scene, const ShaderRef& shader);

} // namespace shaderscope
