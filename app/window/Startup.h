// Decides which windows a start opens: the file asked for, recovered work, the last document or the first example.
#pragma once

#include "MainWindow.h"

namespace shaderscope {

using MainWindows = std::vector<std::unique_ptr<MainWindow>>;

/// `requested` is what the command line named, if anything. Each recovered document gets a window of its own.
/// Fails when there is no usable OpenGL.
Result<MainWindows> openWindows(const std::optional<Opened>& requested);

/// When the driver loses the context, as after a GPU reset, each window is replaced by a new one with the same
/// document. The list outlives the event loop.
void rebuildOnContextLoss(MainWindows& windows);

} // namespace shaderscope
