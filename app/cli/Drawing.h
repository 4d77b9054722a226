// The options of the commands that draw, and drawing by them without a window.
#pragma once

#include "Arguments.h"
#include "Diagnosis.h"
#include "Takes.h"

namespace shaderscope::cli {

constexpr double longSliceSeconds = 0.05; ///< For a pacer, where no window waits.

struct DrawOptions {
    QSize size;
    double time = 0;
    int frames = 1;
    double fps = 60;
    QList<std::pair<QString, Numbers>> uniforms;
    QString target; ///< Or a texture of one; empty for the canvas.
    int layer = 0;
};

void addDrawOptions(QCommandLineParser& parser);
Result<DrawOptions> drawOptionsFrom(const QCommandLineParser& parser);

/// One FILE, and how to draw it.
struct Request {
    QStringList names;
    Opened opened;
    DrawOptions options;

    /// Its size is the canvas's.
    Take take() const;
    /// Of the picture that is asked for.
    QSize size() const;
};

Result<Request> requestFrom(const QCommandLineParser& parser);

QCommandLineOption drawOption();
/// The step of the draw that --draw names.
Result<int> stepFrom(const QCommandLineParser& parser, const Session& session);

QCommandLineOption pixelOption();
Result<QPoint> pixelFrom(const QCommandLineParser& parser, QSize canvas);

/// Makes the request ask for the picture that a step draws on, unless it asks for a target itself.
void showTargetOf(Request& request, int step);

/// Builds the scene and a context. Fails when there is no OpenGL, or when an option does not fit the session.
Result<> withScene(const Request& request, const std::function<void(const ScenePtr&, gl::Renderer&)>& use);

/// Draws the last frame, and first those that it follows from. Findings mean that it could not.
Findings drawLast(const Request& request, const Scene& scene, gl::Renderer& renderer, gl::Picture& picture);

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
