// The options of the commands that draw, and drawing by them without a window.
#pragma once

#include "Arguments.h"
#include "Diagnosis.h"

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

/// One FILE, and how to draw it.
struct Request {
    QStringList names;
    Opened opened;
    DrawOptions options;

    QSize size() const
    {
        return options.size.isValid() ? options.size : QSize(opened.session.canvas.width, opened.session.canvas.height);
    }
};

Result<Request> requestFrom(const QCommandLineParser& parser);

QCommandLineOption drawOption();
/// The step of the draw that --draw names.
Result<int> stepFrom(const QCommandLineParser& parser, const Session& session);

QCommandLineOption pixelOption();
Result<QPoint> pixelFrom(const QCommandLineParser& parser, QSize canvas);

/// Builds the scene and a context, and calls `use` with the inputs of the last frame.
/// Fails when there is no OpenGL, or when an option does not fit the session.
Result<> withScene(const Request& request,
                   const std::function<void(const ScenePtr&, const Subject&, gl::Renderer&)>& use);

struct Drawn {
    const ScenePtr& scene;
    const Subject& subject; ///< With the last frame's inputs.
    const gl::Picture& picture;
    Findings findings;

    /// Whether a loop of that stage was stopped, so that what it computed is not to be printed.
    bool ranAwayIn(Stage stage) const
    {
        return std::ranges::any_of(findings, [stage](const Finding& finding) {
            return finding.id == "runaway-loop" && finding.shader && finding.shader->stage == stage;
        });
    }
};

/// Also draws that frame, and looks for what is wrong with it.
Result<Findings> drawFrames(const Request& request, Effort effort, const std::function<void(const Drawn&)>& use);

/// The same, and then prints the findings.
ExitStatus inspectScene(const Request& request, const std::function<void(const Drawn&)>& use);

} // namespace shaderscope::cli
