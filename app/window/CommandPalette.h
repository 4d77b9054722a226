// Finds any action of a window by a few letters of its name.
#pragma once

#include <QMainWindow>

namespace shaderscope {

/// Lists the entries of all its menus.
void openCommandPalette(QMainWindow& window);

} // namespace shaderscope
