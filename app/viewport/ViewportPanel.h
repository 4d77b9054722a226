// The viewport with its transport, and the commands that act on the picture.
#pragma once

#include "Viewport.h"

#include <QMenu>
#include <QToolButton>

namespace shaderscope {

class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    ViewportPanel(Document& document, Preview& preview);

    Viewport& viewport() const { return *m_viewport; }
    /// All of its commands.
    QMenu* menu() const { return m_menu; }
    /// Canvas size, zoom and full screen, for a title bar.
    QWidget* tools() const { return m_tools; }

    /// To the commands, and as a button among the tools.
    void addMenuButton(const char* icon, QMenu* menu);

    QSize sizeHint() const override { return {640, 440}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QAction*> zoomActions();
    void setFullScreen(bool full);
    void savePicture();
    void showSizeAndZoom();

    Document& m_document;
    Preview& m_preview;
    Viewport* m_viewport;
    QMenu* m_menu;
    QWidget* m_tools;
    QToolButton* m_outputButton;
    QToolButton* m_sizeButton;
    QToolButton* m_zoomButton;
    QWidget* m_fullScreen = nullptr;
};

} // namespace shaderscope
