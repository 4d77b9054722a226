// Find and replace in one editor at a time.
#pragma once

#include "CodeEditor.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QToolButton>

namespace shaderscope {

class FindBar : public QFrame {
    Q_OBJECT

public:
    FindBar();

    void setEditor(CodeEditor* editor);
    /// Starts from the editor's selection.
    void open(bool withReplace);
    /// Wraps around.
    void findNext(bool backwards = false);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dismiss();
    void search();
    void selectFrom(int position, bool backwards);
    void replaceOne();
    void replaceAll();
    QTextCursor rangeAt(int position) const;

    QPointer<CodeEditor> m_editor;
    QLineEdit* m_find;
    QLineEdit* m_replace;
    QToolButton* m_matchCase;
    QToolButton* m_wholeWords;
    QLabel* m_count;
    QWidget* m_replaceRow;
    QList<int> m_matches; ///< Where each starts.
};

} // namespace shaderscope
