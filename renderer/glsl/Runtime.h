// The GLSL in resources/runtime that goes around a translated shader: it defines the hooks, and wraps main().
#pragma once

#include "Session.h"

namespace shaderscope::glsl {

/// What the renderer tells the runtime, in the order of the uniform array that common.glsl names.
struct RuntimeArguments {
    int budget = 0; ///< Loop turns.
    int two = 2;    ///< A number that the driver's compiler cannot know.
    int step = 0;
    int asked = 0;    ///< The least report of a guard that leaves a sample, on a driver without storage buffers.
    int marksBad = 0; ///< How many of the color's channels are checked, to draw white where one is NaN or infinite.
    int turn = 0;     ///< Of a probe.
    int part = 0;
    int x = 0; ///< Of a trace.
    int y = 0;
    int lanes = 1;
    int lane = 0;
    int capacity = 0;
    int scale = 1; ///< The canvas's pixels that one of a sketch spans, each way.
    bool operator==(const RuntimeArguments&) const = default;
};
constexpr auto argumentsUniform = "webgl_arguments";

enum class Runtime { Plain, Guard, Probe, Trace };

/// `code` is the translator's.
QByteArray withRuntime(QByteArray code, Stage stage, Runtime runtime);

/// A fragment shader whose outputs are plain variables, so that another can take their place.
QString withoutOutputs(QString code);

/// A guard's report holds the index of its loop, plus 1, in the bits below these.
constexpr int reportInVertexShader = 1 << 14;
constexpr int reportCutByDriver = 1 << 15;
constexpr int reportHighestBit = 1 << 20; ///< Those in between rank the reports.

} // namespace shaderscope::glsl
