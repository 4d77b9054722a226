// Finds the files that a model names. Only the local disk is read, starting from the model's folder.
#pragma once

#include "Finding.h"

#include <QDir>

namespace shaderscope {

/// The path of a regular file, or nothing. The name may have backslashes, quotes, %20 or other letter case. Of an
/// absolute path or a URL only the end counts, which is looked for in each folder and in "textures" below it.
QString findModelFile(const QList<QDir>& folders, const QString& name);

/// The note for a file that a model needs, and opens without.
Finding unavailableInput(const QString& message);

} // namespace shaderscope
