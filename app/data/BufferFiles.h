// A buffer to and from a file: CSV and other text by its numbers, any other ending as raw bytes.
#pragma once

#include "Cells.h"

namespace shaderscope {

Result<Blob> importBuffer(const QString& path, const CellLayout& layout);
Result<> exportBuffer(const QString& path, const Blob& bytes, const CellLayout& layout);

} // namespace shaderscope
