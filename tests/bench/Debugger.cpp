// Checks the debugger and the loop guard against the plain picture of each fragment shader that it is given, and times
// them beside the driver's own compile and frame.
#include "DrawState.h"
#include "FrameViews.h"
#include "Limits.h"
#include "Open.h"
#include "Painter.h"
#include "StorageBuffer.h"
#include "Tracer.h"
#include "Translator.h"
#include "Variants.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <epoxy/gl.h>

using namespace shaderscope;

namespace {

constexpr QSize checkedSize(256, 144);
constexpr QSize probedSize(1280, 720);

/// Each figure's value for each shader.
using Figures = QMap<QString, QList<double>>;

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) * 1e-6;
}

QImage pictureOf(const Subject& subject, const ValidDraw& valid)
{
    return subject.lab.paint(subject.plan(), subject.inputs, {valid});
}

/// As a program draws it that leaves the driver to its ways.
QImage barePictureOf(const Subject& subject, const ValidDraw& valid)
{
    gl::ObjectCache& cache = subject.lab.objects();
    gl::Pass pass = subject.lab.begin(subject.plan(), subject.inputs);
    gl::applyFixedState(valid.draw, subject.plan().canvas, subject.inputs.size);
    glDisable(GL_COLOR_LOGIC_OP);
    gl::applyUniforms(valid, cache.program(*valid.program).value(), subject.plan().camera, subject.inputs);
    if (!gl::applyBindings(valid, cache) || !gl::applyAttributes(valid, 0, cache))
        return {};
    gl::runPart(valid.draw, gl::wholeOf(valid.draw));
    return pass.picture().read();
}

/// Empty when they are the same.
QStringList changeOf(const QString& cause, const QImage& before, const QImage& after)
{
    if (before == after)
        return {};
    qsizetype beyondRounding = 0;
    for (qsizetype i = 0; i < before.sizeInBytes(); ++i)
        beyondRounding += std::abs(before.constBits()[i] - after.constBits()[i]) > 1 ? 1 : 0;
    return {cause + (beyondRounding == 0                            ? " changes values by 1/255"
                     : beyondRounding * 1000 < before.sizeInBytes() ? " changes under 0.1% of values by more"
                                                                    : " changes the picture")};
}

bool endsInItsPixel(const Trace& trace, const QImage& picture, QPoint pixel)
{
    const QColor drawn = picture.pixelColor(pixel.x(), picture.height() - 1 - pixel.y());
    const Numbers result = trace.isDiscarded() ? Numbers(3) : trace.result();
    const std::array channels{drawn.red(), drawn.green(), drawn.blue()};
    for (int i = 0; i < 3; ++i) {
        const double value = std::isnan(result.value(i)) ? 0 : std::clamp(result.value(i), 0.0, 1.0);
        if (std::abs(value * 255 - channels[size_t(i)]) > 0.51)
            return false;
    }
    return trace.whyCut.isEmpty();
}

/// The best of five of each, in turns.
double guardCost(const Subject& subject, const ValidDraw& guarded, const ValidDraw& plain)
{
    double with = std::numeric_limits<double>::infinity();
    double without = with;
    for (int round = 0; round < 5; ++round) {
        with = std::min(with, millisecondsOf([&] { pictureOf(subject, guarded); }));
        without = std::min(without, millisecondsOf([&] { pictureOf(subject, plain); }));
    }
    return with / without;
}

/// Returns what is wrong.
QStringList examine(const Subject& subject, Figures& figures)
{
    const ValidDraw* valid = subject.plan().draw(int(subject.scene.session.steps.size()) - 1);
    if (!valid)
        return {"not drawn"};
    const ShaderRef shader{valid->draw.program, Stage::Fragment};
    const auto form = formOf(subject.scene, shader).value();
    const ValidDraw plain = shadedBy(
        *valid, glsl::translate(glsl::Module(form->spirv), Stage::Fragment, glsl::Runtime::Plain).value().code);
    const ValidDraw twin = shadedBy(plain, plain.program->fragmentCode + '\n'); // Which is compiled anew.
    QImage bare;
    QImage picture;
    const double bareFirst = millisecondsOf([&] { bare = barePictureOf(subject, twin); });
    const double first = millisecondsOf([&] { picture = pictureOf(subject, plain); });
    const double frame = millisecondsOf([&] { pictureOf(subject, plain); });
    figures["Our compile and frame / the bare driver's"] << first / bareFirst;

    QStringList faults = changeOf("compiling once", bare, picture);
    const bool isGuarded = !valid->program->guardedLoops[size_t(Stage::Fragment)].isEmpty();
    const QImage guarded = pictureOf(subject, *valid);
    if (!subject.lab.report().findings.isEmpty())
        return {subject.lab.report().findings.first().id};
    faults += changeOf("the guard", picture, guarded);
    const double cost = isGuarded ? guardCost(subject, *valid, plain) : 1;
    figures["Frame with the guard / without, all shaders"] << cost;
    if (isGuarded)
        figures["Frame with the guard / without, guarded shaders"] << cost;

    const Result<glsl::TracedShader> noting = glsl::traced(*form, glsl::Operations::Skipped, limits::traceNotes);
    if (!noting)
        return faults << "too large to trace";
    const FragmentId fragment = fragmentAt(subject, {}).value();
    for (const QPoint pixel : {QPoint(128, 72), QPoint(41, 30), QPoint(200, 111)}) {
        Result<TracePtr> trace;
        const double took = millisecondsOf([&] { trace = traceFragment(subject, fragment, pixel); });
        const QString which = pixel.x() == 128 ? "First trace" : "Next trace";
        figures[which + " / the bare driver's compile"] << took / std::max(bareFirst - frame, 1.0);
        figures[which + " / our compile"] << took / std::max(first - frame, 1.0);
        if (!trace || !endsInItsPixel(**trace, picture, pixel))
            faults << (trace ? "a trace ends in another color" : trace.error());
    }
    {
        const gl::StorageBuffer unread(3);

        faults += changeOf("tracing", picture, pictureOf(subject, withoutGuards(shadedBy(*valid, noting->code))));
    }

    // The source's last assignment, which tends to depend on all the rest.
    const Probe probe{shader, int(shaderAt(subject.scene.session, shader)->source.lastIndexOf('='))};
    Result<Viewed> viewed;
    const double probing = millisecondsOf([&] { viewed = viewOf(subject, {FrameView::Kind::Probe, {}, probe}); });
    if (viewed) {
        figures["Probe / the bare driver's compile and frame"] << probing / bareFirst;
        figures["Probe / our compile and frame"] << probing / first;
        const Subject large(subject.scene, {probedSize, subject.inputs.time}, subject.lab);
        figures["Probe at 1280 x 720 without its compile / a frame"]
            << millisecondsOf([&] {
                   viewed = viewOf(large, {FrameView::Kind::Probe, {}, probe});
               }) / millisecondsOf([&] { pictureOf(large, plain); });
    }
    faults.removeDuplicates();
    return faults;
}

} // namespace

int main(int argc, char** argv)
try {
    qputenv("MESA_SHADER_CACHE_DISABLE", "true");
    const QCoreApplication application(argc, argv);
    test::Painter painter;
    Figures figures;
    QMap<QString, int> counts;
    for (const QString& file : QCoreApplication::arguments().sliced(1)) {
        const QStringList faults = painter.inspect(openSources({file}).value().session, [&](const Subject& subject) {
            return examine({subject.scene, {checkedSize, 2}, subject.lab}, figures);
        });
        for (const QString& fault : faults) {
            std::fprintf(stderr, "%s: %s\n", qPrintable(file), qPrintable(fault));
            ++counts[fault];
        }
        counts["all agrees"] += faults.isEmpty() ? 1 : 0;
    }
    std::printf("| Debugger | Median | Shaders |\n|---|--:|--:|\n");
    for (auto [name, values] : figures.asKeyValueRange()) {
        std::ranges::sort(values);
        std::printf("| %s | %.3f | %d |\n", qPrintable(name), values[values.size() / 2], int(values.size()));
    }
    for (const auto [name, count] : counts.asKeyValueRange())
        std::printf("| %s | | %d |\n", qPrintable(name), count);
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
