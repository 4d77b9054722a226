// Decides which windows a start opens: the file asked for, recovered work, the last document or the first example.
#pragma once

#include "MainWindow.h"

namespace shaderscope {

using MainWindows = std::vector<std::unique_ptr<MainWindow>>;

/// `requested` is what the command line named, if anything. Each recovered document gets a window of its own.
/// Fails when there is no usable OpenGL.
Result<MainWindows> openWindows(const std::optional<Opened>& requested);

} // namespace shaderscope
