// Why no fragment of a draw is written, or why those that are cannot be seen.
#include "Causes.h"

#include "Pipeline.h"
#include "Variants.h"

namespace shaderscope {
namespace {

/// The last clear before the draw that fills one of the buffers.
template <class Value>
const ValidClear* lastClear(const Suspect& suspect, std::optional<Value> Clear::*buffer)
{
    const ValidClear* last = nullptr;
    for (const PlanStep& step : suspect.subject.plan().steps) {
        if (const auto* clear = std::get_if<ValidClear>(&step);
            clear && clear->step < suspect.valid.step && clear->clear.*buffer)
            last = clear;
    }
    return last;
}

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
    const ValidClear* clear = lastClear(suspect, &Clear::depth);
    const double cleared = clear ? clear->clear.depth.value_or(1) : 1;
    const Tally tally = tallyOf(suspect.subject, suspect.valid).value_or(Tally());
    const WindowMapping mapping(draw, suspect.subject.inputs.size);
    double nearest = 1;
    for (const auto& [corners, fate] : tally.sample) {
        for (const glm::dvec4& corner : fate == Fate::Kept ? clipped(corners) : ClipCorners())
            nearest = std::min(nearest, mapping.toWindow(corner).z);
    }
    const bool wantsNearer = draw.depth.func == Comparison::Less || draw.depth.func == Comparison::LessOrEqual;
    if (wantsNearer && nearest < cleared)
        return suspect.finding("all-depth-failed",
                               Text::tr("Every fragment fails the depth test, behind what earlier draws left."),
                               {suspect.field("depth.func")});
    const QString message = fill(Text::tr("Every fragment fails the depth test: the nearest is at %1, the buffer is "
                                          "cleared to %2, and depthFunc is %3."),
                                 shortText({nearest}), shortText({cleared}), nameOf(draw.depth.func));
    if (wantsNearer && cleared < 1)
        return suspect.mendable(suspect.finding("all-depth-failed", message,
                                                {fieldOfStep(clear->step, "depth"), suspect.field("depth.func")}),
                                Text::tr("Clear the depth to 1"), "1");
    const Finding found = suspect.finding("all-depth-failed", message, {suspect.field("depth.func")});
    for (const Comparison func : {Comparison::Less, Comparison::LessOrEqual}) {
        if (passesUnder(func))
            return suspect.mendable(found, fill(Text::tr("Set depthFunc to %1"), nameOf(func)), nameOf(func));
    }
    return found;
}

Finding sameAsBackground(const Suspect& suspect, const QImage& picture)
{
    const QColor color = picture.pixelColor(picture.rect().center());
    const ValidClear* clear = lastClear(suspect, &Clear::color);
    Finding found =
        suspect.finding("same-as-background", fill(Text::tr("It is drawn, but in the color of the background, (%1)."),
                                                   shortText({color.redF(), color.greenF(), color.blueF()})));
    for (const BoundUniform& bound : suspect.valid.uniforms) {
        const glsl::Variable& uniform = suspect.valid.program->uniforms[bound.index];
        if (!uniform.sampler && bound.source == UniformSource()) {
            found.message += ' ' + fill(Text::tr("%1 was never set, so it is 0."), uniform.name);
            found.fields = {suspect.field("uniforms." + uniform.name)};
            return found;
        }
    }
    if (!clear)
        return found;
    found.fields = {fieldOfStep(clear->step, "color")};
    return suspect.mendable(found, Text::tr("Clear to another color"),
                            color.lightnessF() < 0.5 ? "0.9, 0.9, 0.9, 1" : "0.1, 0.1, 0.1, 1");
}

/// The largest of red, green and blue that the fragment shader gives, on a small canvas.
float brightestOf(const Suspect& suspect, ValidDraw variant)
{
    constexpr QRect area(0, 0, 128, 128);
    Plan plan = suspect.subject.plan();
    plan.canvas.antialias = false;
    const QRect room = area & QRect({}, suspect.subject.inputs.size);
    variant.draw.viewport = {0, 0, room.width(), room.height()};
    gl::Pass pass = suspect.subject.lab.begin(plan, suspect.subject.inputs, gl::Precision::Floats, room);
    pass.run({untested(variant)});
    const QList<float> values = pass.picture().readFloats(room);
    float brightest = 0;
    for (qsizetype i = 0; i < values.size(); ++i)
        brightest = i % 4 < 3 && values[i] > brightest ? values[i] : brightest;
    return brightest;
}

} // namespace

std::optional<Finding> fragmentCause(const Suspect& suspect)
{
    const Subject& subject = suspect.subject;
    const Draw& draw = suspect.valid.draw;
    gl::Pass pass = subject.lab.begin(subject.plan(), subject.inputs);
    pass.run(subject.plan().before(suspect.valid.step));
    const auto passes = [&](ValidDraw variant) {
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
    if (discards(variant) && !passes(variant))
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
        return suspect.mendable(
            suspect.finding("all-masked",
                            fill(Text::tr("Every fragment fails the stencil test, which is %1 with the reference %2."),
                                 nameOf(draw.stencil.front.func), draw.stencil.ref),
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

std::optional<Finding> colorCause(const Suspect& suspect)
{
    const Subject& subject = suspect.subject;
    const Plan& plan = subject.plan();
    const ValidDraw& valid = suspect.valid;
    const QList<PlanStep> before = plan.before(valid.step);
    const QList<PlanStep> after = plan.steps.mid(before.size() + 1);
    const QImage background = subject.lab.paint(plan, subject.inputs, clearsOf(before));
    const auto shows = [&](const ValidDraw& variant) {
        return pixelsThatDiffer(background,
                                subject.lab.paint(plan, subject.inputs, before + QList<PlanStep>{variant})) > 0;
    };
    if (shows(valid)) {
        for (const PlanStep& step : clearsOf(after)) {
            if (const ValidClear& later = std::get<ValidClear>(step); later.clear.color)
                return suspect.mendable(
                    suspect.finding(
                        "all-masked",
                        fill(Text::tr("It is drawn, and then the clear '%1' wipes it out."), later.clear.name),
                        {fieldOfStep(later.step, "color")}),
                    fill(Text::tr("Let '%1' keep the colors"), later.clear.name), {});
        }
        return std::nullopt;
    }
    const bool onlyMarks =
        valid.draw.colorMask == ColorMask{} && (valid.draw.depth.enabled || valid.draw.stencil.enabled);
    if (onlyMarks && clearsOf(after).size() < after.size()) // For the draws that follow.
        return std::nullopt;

    ValidDraw variant = valid;
    variant.draw.colorMask = Draw().colorMask;
    if (variant != valid && (valid.draw.colorMask == ColorMask{} || shows(variant))) {
        return suspect.mendable(
            suspect.finding("all-masked",
                            fill(Text::tr("The color mask (%1) keeps its color from being written."),
                                 fieldOf(valid.draw, "colorMask").text),
                            {suspect.field("colorMask")}),
            Text::tr("Write all channels"), fieldOf(Draw(), "colorMask").text);
    }
    variant.draw.blend.enabled = false;
    if (valid.draw.blend.enabled && shows(variant)) {
        const BlendFunction& blend = valid.draw.blend.rgb;
        const QString message = fill(Text::tr("Blending (%1, %2, %3) leaves the background as it is."),
                                     nameOf(blend.equation), nameOf(blend.src), nameOf(blend.dst));
        return suspect.mendable(suspect.finding("all-masked",
                                                blend.src == BlendFactor::SrcAlpha
                                                    ? message + ' ' + Text::tr("Is the shader's alpha 0?")
                                                    : message,
                                                {suspect.field("blend.enabled")}),
                                Text::tr("Turn blending off"), "false");
    }
    for (qsizetype i = 0; i < valid.attributes.size(); ++i) {
        if (!valid.attributes[i].pointer.enabled && shows(suspect.withOtherConstant(i)))
            return suspect.disabledAttribute(i);
    }
    return sameAsBackground(suspect, background);
}

std::optional<Finding> unnormalizedColor(const Suspect& suspect)
{
    for (qsizetype i = 0; i < suspect.valid.attributes.size(); ++i) {
        const BoundAttribute& attribute = suspect.valid.attributes[i];
        const Attribute& pointer = attribute.pointer;
        if (!pointer.enabled || pointer.normalized || pointer.integer || isFloat(pointer.type) ||
            sizeOf(pointer.type) > 2)
            continue;
        // Normalizing it moves no vertex, and brings colors that are far too bright into range.
        ValidDraw normalized = suspect.valid;
        normalized.attributes[i].pointer.normalized = true;
        const float now = brightestOf(suspect, suspect.valid);
        const auto places = [&](const ValidDraw& variant) {
            return tallyOf(suspect.subject, variant).value_or(Tally()).fingerprint;
        };
        if (now < 4 || brightestOf(suspect, normalized) * 8 > now || places(normalized) != places(suspect.valid))
            continue;
        return suspect.mendable(
            suspect.finding(
                "unnormalized-color",
                fill(Text::tr("%1 reads %2 without normalizing, so colors reach %3 where 1 is already the brightest."),
                     pointer.name, nameOf(pointer.type), qRound(std::min(now, 1e9F))),
                {suspect.attributeField(attribute.location, "normalized")}),
            fill(Text::tr("Normalize %1"), pointer.name), "true");
    }
    return std::nullopt;
}

} // namespace shaderscope
