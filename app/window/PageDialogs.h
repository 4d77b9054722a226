// The dialogs about a captured page.
#pragma once

#include "Likeness.h"
#include "PageCapture.h"

#include <QWidget>

namespace shaderscope {

/// Nothing when the user cancels.
std::optional<CaptureRequest> askCaptureOptions(QWidget* parent, CaptureRequest request, const Captured& last);

/// The browser's picture, ours, and where they differ.
void showComparison(QWidget* parent, const QImage& theirs, const QImage& ours, const Likeness& likeness);

} // namespace shaderscope
