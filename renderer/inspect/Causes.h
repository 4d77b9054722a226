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
};

/// Nothing when some primitive reaches the rasteriser.
std::optional<Finding> geometryCause(const Suspect& suspect);
/// For a draw with such primitives, of which no sample passes.
std::optional<Finding> fragmentCause(const Suspect& suspect);
/// For a draw that writes samples in a frame that stays blank. Nothing when a later draw is to blame.
std::optional<Finding> colorCause(const Suspect& suspect);

/// Whatever the frame shows.
std::optional<Finding> unnormalizedColor(const Suspect& suspect);

QList<PlanStep> clearsOf(QList<PlanStep> steps);

} // namespace shaderscope
