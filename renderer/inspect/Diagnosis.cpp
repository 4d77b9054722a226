#include "Diagnosis.h"

#include "BadNumbers.h"
#include "Causes.h"
#include "Pipeline.h"

namespace shaderscope {
namespace {

constexpr int mostDiagnosed = 16; // Draws of one frame.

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

/// Whether what it will come to depends on earlier frames, keys or media, which cannot be tried.
bool isUnforeseeable(const Scene& scene)
{
    return scene.plan->carriesOver || scene.plan->dependsOn.keys ||
           std::ranges::any_of(scene.session.textures,
                               [](const Texture& texture) { return texture.content >= Content::StandIn; });
}

/// A scene that fades in, or follows the mouse, is not broken for being blank now.
bool staysBlank(const Subject& subject)
{
    const Dependencies& dependsOn = subject.plan().dependsOn;
    FrameInputs inputs = subject.inputs;
    inputs.mouse = QPointF(inputs.size.width(), inputs.size.height()) * 0.45;
    for (const double later : {0.37, 1.9, 4.3, 9.1, 19.7, 43.3}) {
        if (!dependsOn.time && (!dependsOn.mouse || later > 2))
            break;
        inputs.time = subject.inputs.time + later;
        inputs.frame = subject.inputs.frame + int(later * 60);
        inputs.mouseDown = !inputs.mouseDown;
        inputs.drag = {inputs.mouse.x(), inputs.mouse.y(), inputs.mouse.x(), inputs.mouse.y()};
        if (const Subject then(subject.scene, inputs, subject.lab); !isBlank(then, then.paint()))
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

/// For the draws of which no sample passes. One pass runs up to each in turn.
Findings causesOfNothing(const Subject& subject, const QList<qint64>& passed)
{
    const Plan& plan = subject.plan();
    gl::Pass pass = subject.lab.begin(plan, subject.inputs);
    Findings findings;
    for (qsizetype i = 0, done = 0, examined = 0;
         i < plan.steps.size() && examined < mostDiagnosed && subject.lab.proceed(); ++i) {
        const auto* valid = std::get_if<ValidDraw>(&plan.steps[i]);
        if (!valid || passed[i] > 0)
            continue;
        ++examined;
        std::optional<Finding> cause = geometryCause({subject, *valid});
        if (!cause) {
            pass.run(plan.steps.sliced(done, i - done));
            done = i;
            cause = fragmentCause({subject, *valid}, pass);
        }
        if (cause)
            findings.append(*cause);
    }
    return findings;
}

/// In a blank frame, the last draw that writes samples is the one that should have shown.
std::optional<Finding> causeOfInvisible(const Subject& subject, const QList<qint64>& passed)
{
    const QList<PlanStep>& steps = subject.plan().steps;
    for (qsizetype i = steps.size() - 1, examined = 0; i >= 0 && examined < mostDiagnosed && subject.lab.proceed();
         --i) {
        const auto* valid = std::get_if<ValidDraw>(&steps[i]);
        if (!valid || passed[i] == 0)
            continue;
        ++examined;
        std::optional<Finding> cause = colorCause({subject, *valid});
        const bool samplesBlack =
            std::ranges::any_of(valid->textures, [](const BoundTexture& bound) { return !bound.texels; });
        if (cause)
            return samplesBlack && cause->id == "same-as-background" ? std::nullopt : cause;
    }
    return std::nullopt;
}

/// What is wrong with a draw whatever the frame shows.
Findings flawsOfDraws(const Subject& subject, const Findings& known, Effort effort)
{
    Findings findings;
    QSet<std::pair<QString, QString>> tried; // Programs with vertex arrays.
    for (const PlanStep& step : subject.plan().steps) {
        const auto* valid = std::get_if<ValidDraw>(&step);
        if (!valid || tried.size() == mostDiagnosed || tried.contains({valid->draw.program, valid->draw.vertexArray}) ||
            std::ranges::count(known, valid->step, &Finding::step))
            continue;
        tried.insert({valid->draw.program, valid->draw.vertexArray});
        const Suspect suspect{subject, *valid};
        if (const std::optional<Finding> found = unnormalizedColor(suspect))
            findings.append(*found);
        const auto disabled = std::ranges::find_if(valid->attributes, [](const BoundAttribute& a) {
            return !a.pointer.enabled && !a.pointer.buffer.isEmpty();
        });
        if (effort == Effort::Notes && disabled != valid->attributes.end())
            findings.emplaceBack(suspect.disabledAttribute(disabled - valid->attributes.begin())).severity =
                Severity::Note;
        if (const std::optional<Finding> found = effort == Effort::Notes ? badPosition(suspect) : std::nullopt)
            findings.append(*found);
    }
    return findings;
}

/// The draws to the canvas or to targets of which no sample passes. Where that may be meant, as by a shader that
/// discards to keep what is there, it is left out.
Findings causesOfNothingIn(const Subject& canvas, bool targets)
{
    Findings findings;
    QList<Output> seen;
    for (const PlanStep& step : canvas.scene.plan->steps) {
        const Output output = canvas.scene.outputOf(indexOf(step));
        const auto* valid = std::get_if<ValidDraw>(&step);
        if (!valid || valid->replacesAll || (output != Output()) != targets || seen.contains(output) ||
            seen.size() == mostDiagnosed)
            continue;
        seen.append(output);
        const Subject subject = canvas.on(output);
        const Plan& plan = subject.plan();
        for (const Finding& found :
             causesOfNothing(subject, subject.lab.begin(plan, subject.inputs).runCounting(plan.steps))) {
            if (!isUnforeseeable(canvas.scene) || !plan.draw(found.step.value_or(0))->program->discards)
                findings.append(found);
        }
    }
    return findings;
}

/// For a frame that is blank now.
bool isBroken(const Subject& subject, const Findings& inTargets)
{
    const auto masksColors = [](const PlanStep& step) {
        const auto* valid = std::get_if<ValidDraw>(&step);
        return !valid || valid->draw.colorMask == ColorMask{};
    };
    if (!isUnforeseeable(subject.scene))
        return staysBlank(subject);
    return !inTargets.isEmpty() || std::ranges::all_of(subject.plan().steps, masksColors) ||
           !causesOfNothingIn(subject, false).isEmpty() || hiddenDraw(subject.scene.session);
}

bool lacksADraw(const Scene& scene)
{
    for (int step = 0; step < scene.session.steps.size(); ++step) {
        if (const Draw* draw = drawAt(scene.session, step); draw && !draw->hidden && !scene.plan->draw(step))
            return true;
    }
    return false;
}

} // namespace

Findings diagnose(const Subject& subject, const QImage& picture, Effort effort)
{
    const Plan& plan = subject.plan();
    if (subject.scene.stale || picture.isNull())
        return {};
    const qsizetype draws = plan.steps.size() - clearsOf(plan.steps).size();
    const bool blankNow = isBlank(subject, picture);
    const Findings inTargets = blankNow || effort == Effort::Notes ? causesOfNothingIn(subject, true) : Findings();
    const bool isForReading = std::ranges::count(subject.scene.session.remarks, "page-reads-back", &Remark::id) > 0;
    const bool blank = blankNow && !isForReading && !lacksADraw(subject.scene) &&
                       isBroken(subject, inTargets); // A refused draw is reason enough.
    if (!blank && effort == Effort::Least)
        return {};

    const bool counts = blank || (effort == Effort::Notes && (draws > 1 || blankNow));
    const QList<qint64> passed =
        counts ? subject.lab.begin(plan, subject.inputs).runCounting(plan.steps) : QList<qint64>();
    Findings findings = counts ? causesOfNothing(subject, passed) : Findings();

    findings += inTargets;
    for (Finding& finding :
         findings) { // Objects off screen, culled or hidden are normal in a frame that shows something.
        if (blank || finding.id == "nan-output")
            continue;
        finding.severity = Severity::Note;
        finding.fix = finding.id == "attribute-disabled" || finding.id == "zero-matrix" ? finding.fix : std::nullopt;
    }
    if (const std::optional<Finding> found = draws > 0 ? badColorFinding(subject) : std::nullopt)
        findings.append(*found);
    findings += flawsOfDraws(subject, findings, effort);
    if (const std::optional<Finding> found =
            subject.scene.session.page && !blankNow && !isForReading ? transparentShapes(subject) : std::nullopt)
        findings.append(*found);
    const bool colorIsBlamed = !inTargets.isEmpty() || std::ranges::any_of(findings, [](const Finding& finding) {
        return finding.pixel || finding.id == "unnormalized-color";
    });
    if (const std::optional<Finding> found =
            blank && !colorIsBlamed ? causeOfInvisible(subject, passed) : std::nullopt) {
        findings.removeIf([&](const Finding& note) { return note.message == found->message; });
        findings.append(*found);
    }

    const bool explained = std::ranges::any_of(findings + subject.scene.findings, [](const Finding& finding) {
        return finding.step && (finding.severity != Severity::Note || finding.id == "same-as-background");
    });
    if (const std::optional<Finding> hidden = blank && !explained ? hiddenDraw(subject.scene.session) : std::nullopt)
        findings.append(*hidden);
    else if (blank && !explained && draws == 0 &&
             clearsOf(subject.scene.plan->steps).size() < subject.scene.plan->steps.size())
        findings.append(
            {"nothing-to-draw", Severity::Warning, Text::tr("Every draw goes to a target, and none to the canvas.")});
    else if (blank && !explained && draws > 0)
        findings.append(
            {"all-masked", Severity::Warning,
             Text::tr("The draws write samples, but none of them leaves a color that differs from the background.")});
    return subject.lab.report().findings.isEmpty() ? gravestFirst(findings) : Findings();
}

} // namespace shaderscope
