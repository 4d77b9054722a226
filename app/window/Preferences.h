// The user's choices of theme and of when to compile, and the menus that set them.
#pragma once

#include "Preview.h"

#include <QMenu>

namespace shaderscope {

void applySavedTheme();
void addThemeMenu(QMenu* parent);
void addLanguageMenu(QMenu* parent, const std::function<void()>& changed);

/// Applies the saved choice too.
void addCompileMenu(QMenu* parent, Preview& preview);

} // namespace shaderscope
