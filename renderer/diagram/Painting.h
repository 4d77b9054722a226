// Paints a laid-out figure, and the stages of a pipeline, on any QPainter.
#pragma once

#include "Colors.h"
#include "Layout.h"
#include "Pipeline.h"

#include <QPainter>

namespace shaderscope::diagram {

/// By the keys of rows and boxes.
struct Emphasis {
    QSet<QString> lit;
    QSet<QString> flashed;
    double flash = 0; ///< From 1 to 0.
    QString focused;
    QSet<QString> selected;
};

/// Leaves out what lies outside `exposed`.
void paintFigure(QPainter& painter, const Layout& layout, const Theme& theme, const QRectF& exposed,
                 const Emphasis& emphasis = {});

constexpr int stageHeight = 88;

/// Stages stand side by side, and each points to the next.
void paintStage(QPainter& painter, const QRectF& rect, const StageSummary& stage, const Theme& theme, bool lit = false);

/// "36 indices".
QString countText(const StageSummary& stage);

} // namespace shaderscope::diagram
