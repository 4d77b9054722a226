// Gives the application the light or the dark look.
#pragma once

#include "Colors.h"

#include <QIcon>
#include <QPalette>

namespace shaderscope {

void applyTheme(ThemeKind kind);

/// The one that the application has now. Widgets get QEvent::PaletteChange when it changes.
const Theme& currentTheme();

/// One of resources/icons, in a color of whichever theme is current when it is painted.
QIcon themedIcon(const QString& name, QColor Theme::*color = &Theme::text);
QIcon iconOf(Severity severity);

/// For a tool tip, which would otherwise read a user's text as markup.
QString plainToolTip(const QString& text);

} // namespace shaderscope
