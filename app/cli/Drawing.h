// The options of the commands that draw, and drawing by them without a window.
#pragma once

#include "Arguments.h"
#include "Renderer.h"

#include <QImage>

namespace shaderscope::cli {

struct DrawOptions {
    QSize size;
    double time = 0;
    int frames = 1;
    double fps = 60;
    QList<std::pair<QString, Numbers>> uniforms;
};

void addDrawOptions(QCommandLineParser& parser);
Result<DrawOptions> drawOptionsFrom(const QCommandLineParser& parser);

/// Builds the scene and a context, and calls `use` with the inputs of the last frame.
/// Fails when there is no OpenGL, or when an option does not fit the session.
Result<> withScene(const Session& session, const DrawOptions& options,
                   const std::function<void(const Scene&, const FrameInputs&, gl::Renderer&)>& use);

enum class Readback { None, Opaque, WithAlpha };

struct Drawn {
    Findings findings;
    QImage image; ///< Of the last frame.
};

Result<Drawn> drawFrames(const Session& session, const DrawOptions& options, Readback readback);

} // namespace shaderscope::cli
