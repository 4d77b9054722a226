// Why the fragments that a draw writes cannot be seen, or are far too bright.
#include "Causes.h"

#include "Conventions.h"
#include "Pipeline.h"
#include "Variants.h"

namespace shaderscope {
namespace {

/// It holds until the lab draws again.
const gl::Picture& pictureAfter(const Subject& subject, const Plan& plan, const QList<PlanStep>& steps)
{
    gl::Pass pass = subject.lab.begin(plan, subject.inputs);
    pass.run(steps);
    return pass.picture();
}

QImage alphaOf(const gl::Picture& picture)
{
    return picture.read(true).convertToFormat(QImage::Format_Alpha8);
}

/// Whether the frame's alpha makes shapes, on a canvas that starts transparent.
bool showsOnAPage(const Subject& subject)
{
    const auto isAll = [](const QImage& alpha, int value) {
        QImage flat = alpha;
        flat.fill(uint(value));
        return flat == alpha;
    };
    if (!subject.plan().canvas.alpha ||
        !isAll(alphaOf(pictureAfter(subject, subject.plan(), clearsOf(subject.plan().steps))), 0))
        return false;
    const QImage alpha = alphaOf(pictureAfter(subject, subject.plan(), subject.plan().steps));
    return !alpha.isNull() && !isAll(alpha, *alpha.constBits());
}

Finding sameAsBackground(const Suspect& suspect, const QImage& picture,
                         const std::function<bool(const ValidDraw&)>& shows)
{
    if (showsOnAPage(suspect.subject)) {
        Finding note = suspect.finding("same-as-background",
                                       Text::tr("It is black on a transparent canvas. A page shows that over its own "
                                                "background, but here the background is black too."));
        note.severity = Severity::Note;
        return note;
    }
    const QColor color = picture.pixelColor(picture.rect().center());
    Finding found =
        suspect.finding("same-as-background", fill(Text::tr("It is drawn, but in the color of the background, (%1)."),
                                                   shortText({color.redF(), color.greenF(), color.blueF()})));
    if (const std::optional<Finding> blamed = suspect.blameUnsetUniform(found, shows))
        return *blamed;
    const ValidClear* clear = suspect.lastClear([](const Clear& any) { return any.color.has_value(); });
    if (!clear)
        return found;
    found.fields = {fieldOfStep(clear->step, "color")};
    return suspect.mendable(found, Text::tr("Clear to another color"),
                            color.lightnessF() < 0.5 ? "0.9, 0.9, 0.9, 1" : "0.1, 0.1, 0.1, 1");
}

/// The first later clear after which nothing of the draw is left.
std::optional<Finding> wipingClear(const Suspect& suspect, QList<PlanStep> steps, const QList<PlanStep>& after)
{
    const Subject& subject = suspect.subject;
    for (const PlanStep& step : clearsOf(after)) {
        const auto& later = std::get<ValidClear>(step);
        steps.append(step);
        if (later.clear.color &&
            pixelsThatDiffer(subject.lab.paint(subject.plan(), subject.inputs, steps),
                             subject.lab.paint(subject.plan(), subject.inputs, clearsOf(steps))) == 0)
            return suspect.mendable(
                suspect.finding("all-masked",
                                fill(Text::tr("It is drawn, and then the clear '%1' wipes it out."), later.clear.name),
                                {fieldOfStep(later.step, "color")}),
                fill(Text::tr("Let '%1' keep the colors"), later.clear.name), {});
    }
    return std::nullopt;
}

struct Glare {
    float brightest = 0;
    double share = 0; ///< Of the covered pixels, those that are more than twice as bright as can be shown.
};

/// Of what the fragment shader gives, on a small canvas.
Glare glareOf(const Suspect& suspect, ValidDraw variant)
{
    Plan plan = suspect.subject.plan();
    plan.canvas.antialias = false;
    const QRect room = QRect(0, 0, 128, 128) & QRect({}, suspect.subject.inputs.size);
    variant.draw.viewport = {0, 0, room.width(), room.height()};
    gl::Pass pass = suspect.subject.lab.begin(plan, suspect.subject.inputs, gl::Precision::Floats, room);
    pass.run({ValidClear{-1, {.color = Rgba{0, 0, 0, untouched}}}, untested(variant)});
    const QList<float> values = pass.picture().readFloats(room);
    Glare glare;
    int covered = 0;
    for (qsizetype i = 0; i < values.size(); i += 4) {
        const float most = std::max({0.0F, values[i], values[i + 1], values[i + 2]});
        glare = {std::max(glare.brightest, most), glare.share + (most > 2 ? 1 : 0)};
        covered += values[i + 3] == untouched ? 0 : 1;
    }
    return {glare.brightest, glare.share / std::max(covered, 1)};
}

/// The largest number that the first vertices hold, or 0 unless all are whole numbers from 0 up.
double largestLevel(const BoundAttribute& attribute)
{
    const Attribute& pointer = attribute.pointer;
    double largest = 0;
    for (qint64 i = 0; i < std::min<qint64>(pointer.elementsIn(attribute.data.size()), 1024); ++i) {
        for (const double value :
             readComponents(pointer.type, std::min(pointer.size, 3),
                            attribute.data.bytes().constData() + pointer.offset + i * pointer.step())) {
            if (value != std::floor(value) || value < 0)
                return 0;
            largest = std::max(largest, value);
        }
    }
    return largest;
}

} // namespace

std::optional<Finding> colorCause(const Suspect& suspect)
{
    const Subject& subject = suspect.subject;
    const Plan& plan = subject.plan();
    const ValidDraw& valid = suspect.valid;
    const QList<PlanStep> before = plan.before(valid.step);
    const QList<PlanStep> after = plan.steps.mid(before.size() + 1);
    const bool onlyMarks =
        valid.draw.colorMask == ColorMask{} && (valid.draw.depth.enabled || valid.draw.stencil.enabled);
    if (onlyMarks && clearsOf(after).size() < after.size()) // For the draws that follow.
        return std::nullopt;
    const QImage background = subject.lab.paint(plan, subject.inputs, clearsOf(before));
    const auto shows = [&](const ValidDraw& variant) {
        return pixelsThatDiffer(background,
                                subject.lab.paint(plan, subject.inputs, before + QList<PlanStep>{variant})) > 0;
    };
    if (shows(valid))
        return wipingClear(suspect, before + QList<PlanStep>{valid}, after);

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
    return sameAsBackground(suspect, background, shows);
}

std::optional<Finding> transparentShapes(const Subject& subject)
{
    const Plan& plan = subject.plan();
    const auto last = std::find_if(plan.steps.crbegin(), plan.steps.crend(),
                                   [](const PlanStep& step) { return std::holds_alternative<ValidDraw>(step); });
    if (!plan.canvas.alpha || last == plan.steps.crend())
        return std::nullopt;
    Plan sharp = plan; // Antialiased edges are partly opaque.
    sharp.canvas.antialias = false;
    const gl::Picture& picture = pictureAfter(subject, sharp, plan.steps);
    const QImage alpha = alphaOf(picture);
    if (alpha.isNull() || !QByteArrayView(alpha.constBits(), alpha.sizeInBytes()).contains('\0'))
        return std::nullopt;
    const QImage drawn = picture.read();
    const QImage background = subject.lab.paint(sharp, subject.inputs, clearsOf(plan.steps));
    if (drawn.isNull() || background.isNull() || drawn == background)
        return std::nullopt;
    for (int y = 0; y < alpha.height(); ++y) {
        for (int x = 0; x < alpha.width(); ++x) {
            if (alpha.constScanLine(y)[x] != 0 && drawn.pixel(x, y) != background.pixel(x, y))
                return std::nullopt;
        }
    }
    return Suspect{subject, std::get<ValidDraw>(*last)}.finding(
        "same-as-background", Text::tr("All that is drawn has an alpha of 0. The picture here is opaque, but the "
                                       "page's own background shows through there."));
}

std::optional<Finding> unnormalizedColor(const Suspect& suspect)
{
    for (qsizetype i = 0; i < suspect.valid.attributes.size(); ++i) {
        const BoundAttribute& attribute = suspect.valid.attributes[i];
        const Attribute& pointer = attribute.pointer;
        const bool floats = isFloat(pointer.type);
        if (!pointer.enabled || pointer.integer ||
            (floats ? !isColorName(pointer.name) : pointer.normalized || sizeOf(pointer.type) > 2))
            continue;
        const double largest = largestLevel(attribute);
        const Glare now = largest >= 16 ? glareOf(suspect, suspect.valid) : Glare();
        if (now.share < 0.25)
            continue;
        const QString message = fill(
            floats ? Text::tr(
                         "%1 holds %2 values, so colors reach %3 where 1 is already the brightest. Divide them by 255.")
                   : Text::tr("%1 reads %2 without normalizing, so colors reach %3 where 1 is already the brightest."),
            pointer.name, nameOf(pointer.type), qRound(std::min(now.brightest, 1e9F)));
        if (floats && largest <= 255 && now.brightest > largest / 4)
            return suspect.finding("unnormalized-color", message,
                                   {suspect.attributeField(attribute.location, "buffer")});
        // Normalizing it moves no vertex, and brings the colors into range.
        ValidDraw normalized = suspect.valid;
        normalized.attributes[i].pointer.normalized = true;
        if (!floats && glareOf(suspect, normalized).share * 8 < now.share &&
            suspect.fingerprintOf(normalized) == suspect.fingerprintOf(suspect.valid))
            return suspect.mendable(suspect.finding("unnormalized-color", message,
                                                    {suspect.attributeField(attribute.location, "normalized")}),
                                    fill(Text::tr("Normalize %1"), pointer.name), "true");
    }
    return std::nullopt;
}

} // namespace shaderscope
