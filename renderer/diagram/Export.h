// A figure, under its pipeline, as a file.
#pragma once

#include "Painting.h"

namespace shaderscope::diagram {

/// SVG, in which text stays text, or PNG at twice the size: by the path's ending. Atomic. Any thread may call it.
Result<> exportFigure(const QString& path, const Layout& layout, const QList<StageSummary>& pipeline,
                      const Theme& theme);

} // namespace shaderscope::diagram
