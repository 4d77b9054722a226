// The picture alone, for those who write shaders in another editor.
#pragma once

#include "Preview.h"

#include <QWidget>

namespace shaderscope {

class ViewWindow : public QWidget {
    Q_OBJECT

public:
    /// A valid size, in device pixels, replaces the canvas's.
    ViewWindow(std::unique_ptr<RenderThread> thread, const DocumentState& state, QSize size, bool held = false);
    ~ViewWindow() override;

    const Document& document() const { return m_document; }
    Preview& preview() { return m_preview; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Document m_document;
    Preview m_preview;
    QWidget* m_viewport;
};

} // namespace shaderscope
