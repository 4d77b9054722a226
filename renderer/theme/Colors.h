// The colors of the light and the dark look, for the window and for exported figures.
#pragma once

#include "Finding.h"

#include <QColor>

namespace shaderscope {

enum class ThemeKind { Dark, Light };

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

const Theme& themeOf(ThemeKind kind);

QColor withAlpha(QColor color, int alpha);

} // namespace shaderscope
