// Finds any action of a window by a few letters of its name.
#pragma once

#include <QMainWindow>

namespace shaderscope {

/// Lists the menus' entries, and the actions of the panels that have been opened.
void openCommandPalette(QMainWindow& window);

} // namespace shaderscope
