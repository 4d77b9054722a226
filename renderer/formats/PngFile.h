// Saves a picture.
#pragma once

#include "Result.h"

#include <QImage>

namespace shaderscope {

Result<QByteArray> pngBytes(const QImage& image);

/// Atomic, as writeFile() is.
Result<> writePng(const QString& path, const QImage& image);

} // namespace shaderscope
