// The light and the dark look, and the colors that a palette has no role for.
#pragma once

#include "Finding.h"

#include <QIcon>
#include <QPalette>

namespace shaderscope {

enum class ThemeKind { Dark, Light };

void applyTheme(ThemeKind kind);

struct Theme {
    QColor window, base, raised, border, text, dimText, accent, selection;
    QColor backdrop; ///< Around the canvas.
    QColor error, warning;
    QColor keyword, type, function, builtIn, number, comment, directive;

    /// The color of a vertex array's attribute, by its index there, wherever it appears.
    QColor ofAttribute(qsizetype index) const;
    QColor of(Severity severity) const
    {
        return severity == Severity::Error ? error : severity == Severity::Warning ? warning : accent;
    }
};

/// The one that the application has now. Widgets get QEvent::PaletteChange when it changes.
const Theme& currentTheme();

QColor withAlpha(QColor color, int alpha);

/// One of resources/icons, in a color of whichever theme is current when it is painted.
QIcon themedIcon(const QString& name, QColor Theme::*color = &Theme::text);
QIcon iconOf(Severity severity);

/// For a tool tip, which would otherwise read a user's text as markup.
QString plainToolTip(const QString& text);

} // namespace shaderscope
