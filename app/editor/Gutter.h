// The strip beside an editor: line numbers, the signs of findings, and the arrows that fold.
#pragma once

#include <QWidget>

namespace shaderscope {

class CodeEditor;

class Gutter : public QWidget {
public:
    explicit Gutter(CodeEditor* editor);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    CodeEditor* m_editor;
};

} // namespace shaderscope
