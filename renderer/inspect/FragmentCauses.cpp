// Why no fragment of a draw is written.
#include "Causes.h"

#include "Variants.h"

namespace shaderscope {
namespace {

Finding boxHidesAll(const Suspect& suspect, const char* key, const QString& pattern, const QString& fix)
{
    const QSize size = suspect.subject.inputs.size;
    const QString box = fieldOf(suspect.valid.draw, key).text;
    return suspect.mendable(
        suspect.finding("all-masked", fill(pattern, box, size.width(), size.height()), {suspect.field(key)}), fix, {});
}

Finding allDepthFailed(const Suspect& suspect, const std::function<bool(Comparison)>& passesUnder)
{
    const Draw& draw = suspect.valid.draw;
    const ValidClear* clear = suspect.lastClear([](const Clear& any) { return any.depth.has_value(); });
    const double cleared = clear ? clear->clear.depth.value_or(1) : 1;
    const Tally tally = tallyOf(suspect.subject, suspect.valid).value_or(Tally());
    const WindowMapping mapping(draw, suspect.subject.inputs.size);
    double nearest = 1;
    for (const auto& [corners, fate] : tally.sample) {
        for (const glm::dvec4& corner : fate == Fate::Kept ? clipped(corners) : ClipCorners())
            nearest = std::min(nearest, mapping.toWindow(corner).z);
    }
    const bool wantsNearer = draw.depth.func == Comparison::Less || draw.depth.func == Comparison::LessOrEqual;
    const bool setsDepth = suspect.valid.program->fragmentCode.contains("gl_FragDepth");
    const QList<PlanStep> before = suspect.subject.plan().before(suspect.valid.step);
    if (wantsNearer && (setsDepth || nearest < cleared) && clearsOf(before).size() < before.size() && cleared > 0)
        return suspect.finding("all-depth-failed",
                               Text::tr("Every fragment fails the depth test, behind what earlier draws left."),
                               {suspect.field("depth.func")});
    const QString message =
        fill(Text::tr("Every fragment fails the depth test: %1, the buffer is cleared to %2, and depthFunc is %3."),
             setsDepth ? Text::tr("the shader writes gl_FragDepth")
                       : fill(Text::tr("the nearest is at %1"), shortText({nearest})),
             shortText({cleared}), nameOf(draw.depth.func));
    if (wantsNearer && cleared < 1)
        return suspect.mendable(suspect.finding("all-depth-failed", message,
                                                {fieldOfStep(clear->step, "depth"), suspect.field("depth.func")}),
                                Text::tr("Clear the depth to 1"), "1");
    Finding found = suspect.finding("all-depth-failed", message, {suspect.field("depth.func")});
    for (const Comparison func : {Comparison::Less, Comparison::LessOrEqual}) {
        if (passesUnder(func))
            return suspect.mendable(found, fill(Text::tr("Set depthFunc to %1"), nameOf(func)), nameOf(func));
    }
    return found;
}

} // namespace

std::optional<Finding> fragmentCause(const Suspect& suspect, gl::Pass& pass)
{
    const Draw& draw = suspect.valid.draw;

    const auto passes = [&](ValidDraw variant) {
        variant.draw.colorMask = {};
        variant.draw.depth.mask = false;
        variant.draw.stencil.writeMask = 0;
        return pass.count(variant) > 0;
    };
    // The draw gets its tests back one by one, until nothing passes.
    ValidDraw variant = silhouetteOf(suspect.valid);
    if (!passes(variant)) {
        variant.draw.viewport.reset();
        if (draw.viewport && passes(variant))
            return boxHidesAll(suspect, "viewport",
                               Text::tr("The viewport (%1) puts nothing on the canvas of %2 × %3."),
                               Text::tr("Use the whole canvas"));
        return suspect.finding("all-degenerate",
                               Text::tr("Every primitive in view is too small or too thin to cover a pixel."));
    }
    variant.draw.scissor = draw.scissor;
    if (!passes(variant))
        return boxHidesAll(suspect, "scissor",
                           Text::tr("The scissor box (%1) lets no fragment through on the canvas of %2 × %3."),
                           Text::tr("Turn the scissor test off"));
    variant.program = suspect.valid.program;
    if (variant.program->discards && !passes(variant))
        return suspect.finding("all-masked",
                               fill(Text::tr("The fragment shader of '%1' discards every fragment."), draw.program),
                               {suspect.field("program")});
    variant.draw.blend.alphaToCoverage = draw.blend.alphaToCoverage;
    if (draw.blend.alphaToCoverage && !passes(variant))
        return suspect.mendable(suspect.finding("all-masked",
                                                Text::tr("Alpha is 0, so alphaToCoverage lets no sample through."),
                                                {suspect.field("blend.alphaToCoverage")}),
                                Text::tr("Turn alphaToCoverage off"), "false");
    variant.draw.stencil = draw.stencil;
    if (draw.stencil.enabled && !passes(variant)) {
        const QString front = nameOf(draw.stencil.front.func);
        return suspect.mendable(
            suspect.finding("all-masked",
                            fill(Text::tr("Every fragment fails the stencil test, which is %1 with the reference %2."),
                                 draw.stencil.back ? fill(Text::tr("%1 for front faces and %2 for back faces"), front,
                                                          nameOf(draw.stencil.back->func))
                                                   : front,
                                 draw.stencil.ref),
                            {suspect.field("stencil.enabled"), suspect.field("stencil.front.func")}),
            Text::tr("Turn the stencil test off"), "false");
    }
    if (!draw.depth.enabled)
        return std::nullopt;
    return allDepthFailed(suspect, [&](Comparison func) {
        variant.draw.depth.func = func;
        return passes(variant);
    });
}

} // namespace shaderscope
