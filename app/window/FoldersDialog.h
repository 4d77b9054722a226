// Lets the user list the folders in which includes and Shadertoy's media are looked for.
#pragma once

#include <QWidget>

namespace shaderscope {

/// Saves them in the settings. False when the user cancelled.
bool askForFolders(QWidget* parent);

} // namespace shaderscope
