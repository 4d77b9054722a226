// The menu that sets the session's canvas: its size, and what getContext() would be asked for.
#pragma once

#include "Document.h"

#include <QMenu>

namespace shaderscope {

class CanvasMenu : public QMenu {
    Q_OBJECT

public:
    CanvasMenu(Document& document, QWidget* parent);

private:
    void rebuild();
    void addChoice(const QString& text, bool checked, const std::function<void(Canvas&)>& change);
    void change(const std::function<void(Canvas&)>& change);
    void askForSize();

    Document& m_document;
};

} // namespace shaderscope
