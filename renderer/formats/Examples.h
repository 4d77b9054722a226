// The sessions that come with the program. They are ordinary session files in resources/.
#pragma once

#include "Result.h"
#include "Session.h"

namespace shaderscope {

/// In the order to learn from them.
QStringList exampleNames();

Result<Session> openExample(const QString& name);

/// What File > New starts from.
Session newSession(Dialect dialect);

} // namespace shaderscope
