// The sessions that come with the program. They are ordinary session files in resources/.
#pragma once

#include "Result.h"
#include "Session.h"

namespace shaderscope {

/// In the order to learn from them.
QStringList exampleNames();
/// The examples that are broken on purpose.
QStringList puzzleNames();

Result<Session> openExample(const QString& name);

/// An example's title or task in the user's language. Any other text stays as it is.
QString translatedExampleText(const QString& text);

/// What File > New starts from.
Session newSession(Dialect dialect);

/// The built-in pair of shaders `stem`.vert and `stem`.frag.
Program templateProgram(const QString& name, const QString& stem);

} // namespace shaderscope
