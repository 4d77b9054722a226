#include "ViewWindow.h"

#include "Controls.h"
#include "Viewport.h"

#include <QKeyEvent>

namespace shaderscope {

ViewWindow::ViewWindow(std::unique_ptr<RenderThread> thread, const DocumentState& state, QSize size, bool held)
    : m_preview(m_document, std::move(thread)), m_viewport(new Viewport(m_document, m_preview))
{
    const QSize pixels = size.isValid() ? size : QSize(state.session.canvas.width, state.session.canvas.height);
    m_preview.setAlwaysFill(size.isValid());
    m_preview.setPanelSize(pixels); // The first frame is drawn while the window opens.
    if (held)
        m_preview.hold();
    m_document.reset(state);
    // Nothing here is saved, so the file wins over a camera that was moved.
    connect(&m_document, &Document::statusChanged, this, [this] {
        for (const QString& path : m_document.conflicts())
            m_document.resolveConflict(path, true);
    });
    setWindowTitle(state.displayName());
    setLayout(makeBox(QBoxLayout::TopToBottom, {m_viewport}));
    m_viewport->setMinimumSize(1, 1);
    m_viewport->setFocus();
    resize(pixels / devicePixelRatio());
}

ViewWindow::~ViewWindow()
{
    delete m_viewport; // Before the members that it refers to.
}

void ViewWindow::keyPressEvent(QKeyEvent* event)
{
    Playback& playback = m_preview.playback();
    switch (event->key()) {
    case Qt::Key_Space: playback.setPlaying(!playback.isPlaying()); break;
    case Qt::Key_Home: playback.seek(0); break;
    case Qt::Key_F11: setWindowState(windowState() ^ Qt::WindowFullScreen); break;
    case Qt::Key_Escape: isFullScreen() ? showNormal() : void(close()); break;
    case Qt::Key_Q: close(); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace shaderscope
