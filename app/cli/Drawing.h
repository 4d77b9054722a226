// The options of the commands that draw, and drawing by them without a window.
#pragma once

#include "Arguments.h"
#include "Finding.h"
#include "Uniform.h"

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

enum class Readback { None, Opaque, WithAlpha };

struct Drawn {
    Findings findings;
    QImage image; ///< Of the last frame.
};

/// Fails when there is no OpenGL, or when an option does not fit the session.
Result<Drawn> drawFrames(Session session, const DrawOptions& options, Readback readback);

} // namespace shaderscope::cli
