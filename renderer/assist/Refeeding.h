// Keeps a session's draws whole through a change that the editor makes to its shaders.
#pragma once

#include "Result.h"
#include "Session.h"

namespace shaderscope::assist {

/// Fails for one that GLSL does not allow.
Result<> checkNewName(const QString& name);

/// Fails with the first error of a program that had none before.
Result<> stillLinks(const Session& before, const Session& after);

/// `after` has one name changed in its shaders. Its uniforms, blocks and attributes get what they had under the old.
Result<Session> fedAsBefore(const Session& before, Session after, const QString& oldName, const QString& newName);

} // namespace shaderscope::assist
