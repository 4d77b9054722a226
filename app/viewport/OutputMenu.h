// The menu that chooses what the viewport shows and the inspectors look at: the canvas, or a texture of a target.
#pragma once

#include "Preview.h"

#include <QMenu>

namespace shaderscope {

class OutputMenu : public QMenu {
    Q_OBJECT
public:
    OutputMenu(Preview& preview, QWidget* parent);

    /// "Canvas", "Buffer A", "sky +X".
    static QString titleOf(const Output& output, const Scene& scene);

private:
    void rebuild();

    Preview& m_preview;
};

} // namespace shaderscope
