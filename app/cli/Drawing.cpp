#include "Drawing.h"

#include "HeadlessContext.h"
#include "Report.h"
#include "SceneBuilder.h"
#include "TargetValidator.h"
#include "TerminalProgress.h"

#include <future>

namespace shaderscope::cli {
namespace {

std::optional<double> numberIn(const QString& text)
{
    if (text == "true" || text == "false")
        return text == "true" ? 1 : 0;
    bool good = false;
    const double number = text.toDouble(&good);
    return good && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Result<std::pair<QString, Numbers>> settingIn(const QString& text)
{
    Numbers numbers;
    for (const QString& part : text.section('=', 1).split(',')) {
        const std::optional<double> number = numberIn(part.trimmed());
        if (!number)
            return failure(
                fill(Text::tr("--set takes a uniform and its numbers, such as tint=1,0.5,0, not \"%1\"."), text));
        numbers.append(*number);
    }
    return std::pair(text.section('=', 0, 0), numbers);
}

Result<> applySetting(Session& session, const Scene& scene, const QString& name, const Numbers& numbers)
{
    QStringList declared;
    for (Step& step : session.steps) {
        Draw* draw = std::get_if<Draw>(&step);
        const ProgramPtr program = draw ? scene.programs.value(draw->program) : ProgramPtr();
        for (const glsl::Variable& uniform : program ? program->uniforms : QList<glsl::Variable>()) {
            declared.append(uniform.name);
            if (uniform.name != name)
                continue;
            const UniformShape shape = uniform.shape();
            if (numbers.size() > shape.components() || numbers.size() % (qsizetype(shape.rows) * shape.columns) != 0) {
                return failure(fill(Text::tr("--set: %1 is a %2, which takes %3 numbers, not %4."), name,
                                    uniform.typeName, shape.components(), numbers.size()));
            }
            const DataType whole = uniform.scalar == glsl::Scalar::Uint ? DataType::UnsignedInt : DataType::Int;
            if (const Result<QByteArray> fits = packElements(whole, numbers);
                !fits && uniform.scalar != glsl::Scalar::Float)
                return failure(fill(Text::tr("--set: %1 is a %2. %3"), name, uniform.typeName, fits.error()));
            setUniform(*draw, name, numbers);
        }
    }
    declared.removeDuplicates();
    if (!declared.contains(name) && !hasErrors(scene.findings))
        return failure(fill(Text::tr("--set: no shader declares the uniform \"%1\". There are: %2."), name,
                            declared.isEmpty() ? Text::tr("none") : declared.join(", ")));
    return {};
}

Result<ScenePtr> buildScene(Session session, const DrawOptions& options)
{
    SceneBuilder builder;
    const ScenePtr scene = builder.build(session);
    for (const auto& [name, numbers] : options.uniforms) {
        if (const Result<> applied = applySetting(session, *scene, name, numbers); !applied)
            return failure(applied.error());
    }
    return options.uniforms.isEmpty() ? scene : builder.build(session);
}

} // namespace

void addDrawOptions(QCommandLineParser& parser)
{
    parser.addOptions(
        {sizeOption(),
         {"time", Text::tr("The time of the first frame (default: 0)."), "SECONDS", "0"},
         {"frames", Text::tr("How many frames to draw; the result is of the last (default: 1)."), "N", "1"},
         {"fps", Text::tr("Frames a second (default: 60)."), "N", "60"},
         {"set", Text::tr("Give a uniform a value. May be repeated."), "UNIFORM=V[,V...]"},
         {"target", Text::tr("Look at this target, or this texture of one, in place of the canvas."), "NAME"},
         {"layer", Text::tr("Its layer or face (default: 0)."), "N", "0"}});
}

Result<DrawOptions> drawOptionsFrom(const QCommandLineParser& parser)
{
    const Result<QSize> size = sizeFrom(parser);
    const std::optional<double> time = numberIn(parser.value("time"));
    const DrawOptions given{size.value_or(QSize()), time.value_or(0), parser.value("frames").toInt(),
                            numberIn(parser.value("fps")).value_or(0)};
    if (!size)
        return failure(size.error());
    if (!time)
        return failure(fill(Text::tr("--time takes seconds, such as 1.5, not \"%1\"."), parser.value("time")));
    if (given.frames < 1)
        return failure(fill(Text::tr("--frames takes a whole number from 1 up, not \"%1\"."), parser.value("frames")));
    if (given.fps <= 0)
        return failure(fill(Text::tr("--fps takes a number above 0, not \"%1\"."), parser.value("fps")));
    DrawOptions options = given;
    options.target = parser.value("target");
    const Result<int> layer = wholeFrom(parser, "layer");
    if (!layer)
        return failure(layer.error());
    options.layer = *layer;
    for (const QString& text : parser.values("set")) {
        const auto setting = settingIn(text);
        if (!setting)
            return failure(setting.error());
        options.uniforms.append(*setting);
    }
    return options;
}

Result<Request> requestFrom(const QCommandLineParser& parser)
{
    const QStringList names = parser.positionalArguments();
    return drawOptionsFrom(parser).and_then([&](const DrawOptions& options) {
        return openSources(names).map([&](const Opened& opened) { return Request{names, opened, options}; });
    });
}

QCommandLineOption drawOption()
{
    return {"draw", Text::tr("Which draw, from 0 (default: 0)."), "N", "0"};
}

Result<int> stepFrom(const QCommandLineParser& parser, const Session& session)
{
    QList<int> steps;
    for (int step = 0; step < session.steps.size(); ++step) {
        if (drawAt(session, step))
            steps.append(step);
    }
    bool good = false;
    const int step = steps.value(parser.value("draw").toInt(&good), -1);
    if (!good || step < 0)
        return failure(fill(Text::tr("There is no draw %1. Draws count from 0, and the session has %2."),
                            parser.value("draw"), steps.size()));
    return step;
}

QCommandLineOption pixelOption()
{
    return {"at", Text::tr("The pixel, counted from the bottom left."), "X,Y"};
}

Result<QPoint> pixelFrom(const QCommandLineParser& parser, QSize canvas)
{
    const QStringList parts = parser.value("at").split(',');
    bool goodX = false;
    bool goodY = false;
    const QPointF place(parts.first().toDouble(&goodX), parts.last().toDouble(&goodY)); // As gl_FragCoord has it, too.
    if (parts.size() != 2 || !goodX || !goodY)
        return failure(Text::tr("Name a pixel with --at X,Y, counted from the bottom left."));
    if (!(place.x() >= 0 && place.y() >= 0 && place.x() < canvas.width() && place.y() < canvas.height()))
        return failure(fill(Text::tr("The pixel %1 is outside the canvas of %2 × %3."), parser.value("at"),
                            canvas.width(), canvas.height()));
    return QPoint(int(place.x()), int(place.y()));
}

Take Request::take() const
{
    const Session& session = opened.session;
    Take take{
        {options.size.isValid() ? options.size : QSize(session.canvas.width, session.canvas.height), options.time},
        options.frames,
        options.fps};
    take.first.date = QDateTime::currentDateTime();
    const Target* target = named(session.targets, options.target);
    take.first.shown = {target ? target->colors.value(0, target->depthStencil) : options.target, options.layer};
    return take;
}

QSize Request::size() const
{
    const FrameInputs inputs = take().first;
    const Texture* texture = named(opened.session.textures, inputs.shown.texture);
    const std::optional<LiveTexture> live = texture ? livenessOf(opened.session, *texture) : std::nullopt;
    const Result<Texels> shape = live && !live->followsCanvas ? decodeShape(*texture) : failure({});
    return shape ? QSize(shape->width, shape->height) : inputs.size;
}

void showTargetOf(Request& request, int step)
{
    if (const Step& any = request.opened.session.steps[step]; request.options.target.isEmpty())
        std::tie(request.options.target, request.options.layer) = std::pair(targetOf(any), layerOf(any));
}

Result<> withScene(const Request& request, const std::function<void(const ScenePtr&, gl::Renderer&)>& use)
{
    // Compiling and starting the driver each take tens of milliseconds, so they go side by side.
    auto building = std::async(std::launch::async, buildScene, request.opened.session, request.options);
    const auto context = gl::HeadlessContext::create();
    const Result<ScenePtr> built = building.get();
    if (!context || !built)
        return failure(built ? context.error() : built.error());
    const FrameInputs first = request.take().first;
    if (!request.options.target.isEmpty() && gl::inputsShowing(*(*built)->plan, first).shown != first.shown &&
        !hasErrors((*built)->findings)) {
        QStringList targets;
        for (const Target& target : request.opened.session.targets)
            targets.append(target.name);
        return failure(fill(Text::tr("There is no target \"%1\" with a layer %2. The targets are: %3."),
                            request.options.target, request.options.layer,
                            targets.isEmpty() ? Text::tr("none") : targets.join(", ")));
    }
    gl::Renderer renderer;
    use(*built, renderer);
    return {};
}

Findings drawLast(const Request& request, const Scene& scene, gl::Renderer& renderer, gl::Picture& picture)
{
    TerminalProgress progress;
    TakeDrawer drawer(*scene.plan, request.take(), renderer, std::ref(progress), longSliceSeconds);
    drawer.runUpToLast();
    if (!drawer.findings().isEmpty())
        return drawer.findings();
    // Tiles let an endless loop be stopped before it has run for every pixel.
    gl::Pacer pacer([](double) { return true; }, {.sliceSeconds = longSliceSeconds});
    const bool guarded =
        std::ranges::any_of(scene.programs, [](const ProgramPtr& program) { return program->isGuarded(); });
    const FrameInputs inputs = request.take().inputsOf(request.options.frames - 1);
    return renderer.render(*scene.plan, inputs, picture, guarded ? &pacer : nullptr).findings;
}

Result<Findings> drawFrames(const Request& request, Effort effort, const std::function<void(const Drawn&)>& use)
{
    Findings findings;
    const auto draw = [&](const ScenePtr& scene, gl::Renderer& renderer) {
        const FrameInputs inputs = request.take().inputsOf(request.options.frames - 1);
        gl::Picture picture;
        const Findings refusals = drawLast(request, *scene, renderer, picture);
        // After a runaway, the passes are not run again.
        gl::Lab lab(
            renderer,
            refusals.isEmpty() || scene->plan->live.isEmpty() ? gl::Pacer::Checkpoint() : [](double) { return false; });
        const Subject subject(*scene, inputs, lab);
        const auto evidence = [&] {
            const Subject canvas = subject.on({});
            return diagnose(canvas, subject.inputs.shown == Output() ? picture.read() : canvas.paint(), effort);
        };
        findings = gravestFirst(request.opened.notes + scene->findings + (refusals.isEmpty() ? evidence() : refusals));
        if (effort != Effort::Notes)
            findings = withoutMinorNotes(findings);
        use({scene, subject, picture, findings});
    };
    return withScene(request, draw).map([&] { return findings; });
}

ExitStatus inspectScene(const Request& request, const std::function<void(const Drawn&)>& use)
{
    const Result<Findings> findings = drawFrames(request, Effort::Least, use);
    if (!findings)
        return refuse(findings.error());
    Report(request.names, request.opened.session).print(*findings);
    return hasErrors(*findings) ? SceneError : Done;
}

} // namespace shaderscope::cli
