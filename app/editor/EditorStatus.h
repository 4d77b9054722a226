// For the status bar: where the cursor is, and how long the shader is.
#pragma once

#include "EditorPanel.h"

#include <QLabel>

namespace shaderscope {

class EditorStatus : public QLabel {
    Q_OBJECT

public:
    EditorStatus(const EditorPanel& panel, const Document& document);

private:
    void count();
    void showAll();

    const EditorPanel& m_panel;
    QString m_length;
    QTimer m_rest;
    LatestJob m_counting;
};

} // namespace shaderscope
