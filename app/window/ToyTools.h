// What the editor gains for Shadertoy: the menu of passes, the channels, and an offer to open what was pasted.
#pragma once

#include "Panel.h"

#include <QMenu>
#include <QToolButton>

namespace shaderscope {

class ChannelBar;
class EditorPanel;
class NoticeBar;

class ToyTools : public QObject {
    Q_OBJECT
public:
    ToyTools(const Workbench& bench, EditorPanel& editor, NoticeBar& notices);

    QWidget* channels() const;
    QMenu* passMenu() const { return m_passes; }

signals:
    /// The paste has been taken out again.
    void openWanted(const QString& text);

private:
    void fillPassMenu();
    void onShaderChanged();
    void offerToOpen();

    Workbench m_bench;
    EditorPanel& m_editor;
    NoticeBar& m_notices;
    ChannelBar* m_channels;
    QMenu* m_passes;
    QToolButton* m_addButton;
    std::pair<ShaderRef, QString> m_beforePaste;
};

} // namespace shaderscope
