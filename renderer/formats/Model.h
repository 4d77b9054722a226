// OBJ, glTF, GLB, PLY and STL files, read through Assimp. Only the process of ModelProcess.h imports them.
#pragma once

#include "Geometry.h"
#include "Open.h"

namespace shaderscope {

/// Without the dot.
QStringList modelSuffixes();
bool isModelPath(const QString& path);

/// A lit, framed, textured session with a draw for each material. It holds everything, and links to no file.
Result<Opened> importSession(const QString& path);

/// All of a model's meshes as one, for a draw of another session. Its vertex array is named after the file.
Result<Geometry> importGeometry(const QString& path);

} // namespace shaderscope
