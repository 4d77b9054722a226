// Reads models in a second run of this program, so that a file which crashes Assimp ends no more than that.
#pragma once

#include "Geometry.h"
#include "Open.h"

namespace shaderscope {

/// As importSession() gives it.
Result<Opened> openModel(const QString& path);
/// As importGeometry() gives it.
Result<Geometry> readModelGeometry(const QString& path);

/// Each main() asks this first, and for such a run calls serveModelRequest() in place of all else.
bool isModelRequest(int argc, char** argv);
[[noreturn]] void serveModelRequest(char** argv);

} // namespace shaderscope
