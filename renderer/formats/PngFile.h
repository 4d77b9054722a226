// Saves a picture.
#pragma once

#include "Result.h"

#include <QImage>

namespace shaderscope {

/// Atomic, as writeFile() is.
Result<> writePng(const QString& path, const QImage& image);

} // namespace shaderscope
