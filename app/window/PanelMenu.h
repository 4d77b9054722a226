// Menu entries for the buttons and the actions of the panels that are in view.
#pragma once

#include <QMainWindow>
#include <QMenu>

namespace shaderscope {

void addPanelMenu(QMenu* parent, const QMainWindow& window);

} // namespace shaderscope
