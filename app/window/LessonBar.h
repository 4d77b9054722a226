// Leads through the lesson of the open example, a step at a time, above the editor.
#pragma once

#include "Document.h"
#include "Lessons.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace shaderscope {

class LessonBar : public QFrame {
    Q_OBJECT

public:
    explicit LessonBar(const Document& document);

    /// For the Help menu.
    QList<QAction*> menuActions() const { return {m_switch, m_next, m_back}; }

signals:
    void pointed(const shaderscope::LessonStep& step);
    void galleryWanted();

private:
    void goTo(qsizetype step);
    void refresh();

    QList<LessonStep> m_steps;
    qsizetype m_step = 0;
    QLabel* m_title;
    QLabel* m_text;
    QAction* m_switch;
    QAction* m_next;
    QAction* m_back;
    QPushButton* m_nextButton;
};

} // namespace shaderscope
