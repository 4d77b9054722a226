#include "Diagnosis.h"

#include "Causes.h"
#include "Pipeline.h"

namespace shaderscope {
namespace {

constexpr int mostDiagnosed = 16; // Draws of one frame. Each takes a few frames' time.

bool isBlank(const Subject& subject, const QImage& picture)
{
    const QList<PlanStep> clears = clearsOf(subject.plan().steps);
    const bool plain = std::ranges::none_of(
        clears, [](const PlanStep& step) { return std::get<ValidClear>(step).clear.scissor.has_value(); });
    const auto* pixels = reinterpret_cast<const quint32*>(picture.constBits());
    const quint32* end = pixels + picture.sizeInBytes() / 4;
    if (plain && std::adjacent_find(pixels, end, std::not_equal_to()) != end)
        return false;
    return pixelsThatDiffer(picture, subject.lab.paint(subject.plan(), subject.inputs, clears)) == 0;
}

/// A scene that fades in, or follows the mouse, is not broken for being blank now.
bool staysBlank(const Subject& subject)
{
    const Dependencies& dependsOn = subject.plan().dependsOn;
    FrameInputs inputs = subject.inputs;
    inputs.mouse = QPointF(inputs.size.width(), inputs.size.height()) * 0.45;
    for (const double later : {0.37, 1.9, 7.3, 31.7}) {
        if (!dependsOn.time && (!dependsOn.mouse || later > 2))
            break;
        inputs.time = subject.inputs.time + later;
        inputs.frame = subject.inputs.frame + int(later * 60);
        inputs.mouseDown = !inputs.mouseDown;
        if (!isBlank(subject, subject.lab.paint(subject.plan(), inputs, subject.plan().steps)))
            return false;
    }
    return true;
}

std::optional<Finding> hiddenDraw(const Session& session)
{
    for (int step = 0; step < session.steps.size(); ++step) {
        if (const Draw* draw = drawAt(session, step); draw && draw->hidden) {
            const FieldRef field = fieldOfStep(step, "hidden");
            return Finding{"nothing-to-draw",
                           Severity::Warning,
                           fill(Text::tr("The draw '%1' is hidden."), draw->name),
                           {},
                           {},
                           step,
                           {field},
                           makeFix(session, Text::tr("Show the draw"), {{field, "false"}})};
        }
    }
    return std::nullopt;
}

std::optional<Finding> firstCause(const Suspect& suspect, bool writes)
{
    if (!writes) {
        const std::optional<Finding> cause = geometryCause(suspect);
        return cause ? cause : fragmentCause(suspect);
    }
    const bool explained = std::ranges::any_of(suspect.subject.scene.findings, [&](const Finding& finding) {
        return finding.step == suspect.valid.step && finding.id == "texture-incomplete";
    });
    std::optional<Finding> cause = colorCause(suspect);
    return explained && cause && cause->id == "same-as-background" ? std::nullopt : cause;
}

} // namespace

QList<PlanStep> clearsOf(QList<PlanStep> steps)
{
    steps.removeIf([](const PlanStep& step) { return std::holds_alternative<ValidDraw>(step); });
    return steps;
}

FieldRef Suspect::attributeField(int location, const char* key) const
{
    const int array = indexNamed(session().vertexArrays, valid.draw.vertexArray);
    for (const glsl::Variable& input : valid.program->attributes) {
        const int column = location - input.location;
        const qsizetype index = input.active && column >= 0 && column < input.columns
                                    ? attributeFor(valid.draw, session().vertexArrays.value(array), input, column)
                                    : -1;
        if (index >= 0)
            return fieldOfAttribute(array, index, key);
    }
    return {};
}

Finding Suspect::mendable(Finding found, const QString& description, const QString& value) const
{
    found.fix = makeFix(session(), description, {{found.fields.first(), value}});
    return found;
}

ValidDraw Suspect::withOtherConstant(qsizetype index) const
{
    ValidDraw changed = valid;
    const std::array offsets{1.37, 0.61, 0.23, 0.83};
    std::ranges::transform(valid.attributes[index].pointer.constant, offsets,
                           changed.attributes[index].pointer.constant.begin(),
                           [](double now, double by) { return now > 0.5 ? now - by : now + by; });
    return changed;
}

Finding Suspect::disabledAttribute(qsizetype index) const
{
    const Attribute& pointer = valid.attributes[index].pointer;
    const FieldRef enabled = attributeField(valid.attributes[index].location, "enabled");
    const QString constant = shortText(Numbers(pointer.constant.begin(), pointer.constant.end()));
    if (pointer.buffer.isEmpty()) {
        return finding("attribute-disabled",
                       fill(Text::tr("Nothing feeds %1, so every vertex gets (%2)."), pointer.name, constant),
                       {enabled.path.isEmpty() ? field("vertexArray") : enabled});
    }
    return mendable(finding("attribute-disabled",
                            fill(Text::tr("%1 points to '%2' but is not enabled, so every vertex gets (%3)."),
                                 pointer.name, pointer.buffer, constant),
                            {enabled}),
                    fill(Text::tr("Enable %1"), pointer.name), "true");
}

Findings diagnose(const Subject& subject, const QImage& picture, Notes notes)
{
    const Plan& plan = subject.plan();
    if (subject.scene.stale || picture.isNull())
        return {};
    const qsizetype draws = plan.steps.size() - clearsOf(plan.steps).size();
    // A draw that was refused or skipped is reason enough for a blank frame.
    const bool excused = std::ranges::any_of(subject.scene.findings, [](const Finding& finding) {
        return finding.severity == Severity::Error || finding.id == "all-masked";
    });
    const bool blankNow = isBlank(subject, picture);
    const bool blank = blankNow && !excused && staysBlank(subject);
    const bool looksCloser = blank || (notes == Notes::Wanted && (draws > 1 || blankNow));
    const QList<qint64> passed =
        looksCloser ? subject.lab.begin(plan, subject.inputs).runCounting(plan.steps) : QList<qint64>();

    Findings findings;
    int diagnosed = 0;
    for (qsizetype i = 0; i < plan.steps.size() && findings.size() < mostDiagnosed && subject.lab.proceed(); ++i) {
        const auto* valid = std::get_if<ValidDraw>(&plan.steps[i]);
        if (!valid)
            continue;
        const Suspect suspect{subject, *valid};
        const bool writes = passed.value(i, 1) > 0;
        std::optional<Finding> cause = writes && diagnosed < mostDiagnosed ? unnormalizedColor(suspect) : std::nullopt;
        if (!cause && (blank || !writes) && diagnosed++ < mostDiagnosed)
            cause = firstCause(suspect, writes);
        // Objects off screen, culled or hidden are normal in a frame that shows something.
        if (cause && !blank && cause->id != "unnormalized-color" && cause->id != "nan-output") {
            cause->severity = Severity::Note;
            cause->fix = cause->id == "attribute-disabled" || cause->id == "zero-matrix" ? cause->fix : std::nullopt;
        }
        for (qsizetype index = 0; index < valid->attributes.size() && !cause && notes == Notes::Wanted; ++index) {
            if (const Attribute& pointer = valid->attributes[index].pointer;
                !pointer.enabled && !pointer.buffer.isEmpty())
                (cause = suspect.disabledAttribute(index))->severity = Severity::Note;
        }
        if (cause)
            findings.append(*cause);
    }
    if (const std::optional<Finding> hidden = blank ? hiddenDraw(subject.scene.session) : std::nullopt)
        findings.append(*hidden);
    return gravestFirst(findings);
}

} // namespace shaderscope
