// Moving through a trace, and what its lines show at a step. Positions count the trace's steps.
#pragma once

#include "LineNote.h"
#include "Trace.h"

namespace shaderscope {

// Each stops at the first or the last step.
/// The next step on another line, or in another turn, that is no deeper in calls.
int stepOver(const Trace& trace, int position);
int stepOut(const Trace& trace, int position);
/// The next time that a line of the assembly runs, else the first. Nothing when it never does.
std::optional<int> stepToLine(const Trace& trace, int position, int line);

/// The same turn of the same line in a trace of the edited shader, or of another pixel.
int matchingPosition(const Trace& before, int position, const Trace& after);

/// By include; the shader's own are under the empty name.
QHash<QString, LineNotes> notesAt(const Trace& trace, int position);

} // namespace shaderscope
