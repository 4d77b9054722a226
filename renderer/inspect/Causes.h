// The first cause of a draw's showing nothing, stage by stage. Each finding is a warning, with its step.
#pragma once

#include "Primitives.h"

namespace shaderscope {

/// A draw under suspicion.
struct Suspect {
    const Subject& subject;
    const ValidDraw& valid;

    const Session& session() const { return subject.scene.session; }
    FieldRef field(const QString& path) const { return fieldOfStep(valid.step, path); }
    /// Of the attribute that feeds a location; with an empty path when there is none.
    FieldRef attributeField(int location, const char* key) const;
    Finding finding(const char* id, const QString& message, const QList<FieldRef>& fields = {}) const
    {
        return {id, Severity::Warning, message, {}, {}, valid.step, fields};
    }
    /// With a fix that sets its first field.
    Finding mendable(Finding found, const QString& description, const QString& value) const;

    /// With another constant for the attribute at this index of the draw's, which is not enabled.
    ValidDraw withOtherConstant(qsizetype index) const;
    Finding disabledAttribute(qsizetype index) const;
    /// Nothing when a browser would refuse the draw with that fix.
    std::optional<ValidDraw> whatIf(const Fix& fix) const;
    /// `found` with the uniform that was never set, and whose setting `helps`.
    std::optional<Finding> blameUnsetUniform(Finding found, const std::function<bool(const ValidDraw&)>& helps) const;
    /// A sentence, after a space, on a value whose name may be misspelled; or nothing.
    QString strayUniform() const;
    /// Where a page misspelled one of these names, `found` leads there and offers no fix of its own.
    Finding blamingMisspelling(Finding found, const QStringList& names) const;
    size_t fingerprintOf(const ValidDraw& variant) const
    {
        return tallyOf(subject, variant).value_or(Tally()).fingerprint;
    }
    /// The last before the draw that covers the whole canvas and fills what is asked for; or null.
    const ValidClear* lastClear(const std::function<bool(const Clear&)>& fills) const;
};

/// Nothing when some primitive reaches the rasteriser.
std::optional<Finding> geometryCause(const Suspect& suspect);
/// For a draw with such primitives, of which no sample passes. `pass` has run the steps before it, and is left so.
std::optional<Finding> fragmentCause(const Suspect& suspect, gl::Pass& pass);
/// For a draw that writes samples in a frame that stays blank. Nothing when a later draw is to blame.
std::optional<Finding> colorCause(const Suspect& suspect);

/// For a frame that shows something here, and only holes on a page.
std::optional<Finding> transparentShapes(const Subject& subject);

// Whatever the frame shows.
std::optional<Finding> unnormalizedColor(const Suspect& suspect);
std::optional<Finding> badPosition(const Suspect& suspect);

QList<PlanStep> clearsOf(QList<PlanStep> steps);

} // namespace shaderscope
