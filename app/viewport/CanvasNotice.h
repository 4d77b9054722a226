// One sentence over the picture on why it is stale, blank or wrong, with a button where there is a fix.
#pragma once

#include "Preview.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace shaderscope {

class CanvasNotice : public QFrame {
    Q_OBJECT

public:
    CanvasNotice(Document& document, Preview& preview, QWidget* viewport);

    void refresh();

private:
    Document& m_document;
    Preview& m_preview;
    QLabel* m_text;
    QPushButton* m_action;
    QToolButton* m_close;
    std::optional<Fix> m_fix;
    QString m_dismissed;
};

} // namespace shaderscope
