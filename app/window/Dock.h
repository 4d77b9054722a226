// A dockable panel with a flat title bar that has room for a subject and for tools.
#pragma once

#include <QDockWidget>
#include <QLabel>

namespace shaderscope {

class Dock : public QDockWidget {
    Q_OBJECT

public:
    Dock(const char* id, const QString& title, QWidget* content, QWidget* tools = nullptr);

    /// Makes the content when the dock first comes into view, and hides it while another tab covers the dock.
    void fillWhenShown(const std::function<QWidget*()>& make);

    /// Now, or once the content has been made and shown.
    void whenInView(const std::function<void(QWidget* content)>& use);
    /// Not hidden, nor covered by another tab.
    bool isInView() const;

    /// Stands after the title.
    void setSubject(const QString& subject) { m_subject->setText(subject); }

    /// After its title, also on its tab, unless it is 0.
    void setCount(qsizetype count);

    /// Marks its title, for a lesson.
    void setPointedAt(bool pointed);

private:
    void showTitle();

    QString m_name;
    QLabel* m_title;
    QLabel* m_subject;
    QWidget* m_content = nullptr;
    std::function<void(QWidget*)> m_waiting;
};

} // namespace shaderscope
