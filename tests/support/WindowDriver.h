// The real main window, worked by keys and clicks.
#pragma once

#include "CodeEditor.h"
#include "MainWindow.h"
#include "NumberField.h"
#include "Viewport.h"

#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

namespace shaderscope::test {

QWidget* awaitVisible(const QWidget& within, const QString& what, const std::function<bool(const QWidget*)>& matches);

class WindowDriver {
public:
    explicit WindowDriver(const QStringList& sources);
    explicit WindowDriver(std::unique_ptr<MainWindow> opened);

    template <class T>
    T* find(const QString& name = {}) const
    {
        return window->findChild<T*>(name);
    }

    CodeEditor* editor() const;
    Viewport* viewport() const { return find<Viewport>("viewport"); }
    Document& document() const { return window->document(); }
    QString source() const { return document().session().programs[0].fragment.source; }

    /// What the viewport shows at a place given in shares of its size, from the top left.
    QColor shown(double x = 0.5, double y = 0.5) const;

    /// Through the window system's path, so that shortcuts and focus count.
    void press(const char* keys) const;
    void type(const QString& text) const;
    /// Selects the first occurrence in the editor, and types over it.
    void retype(const QString& from, const QString& to) const;
    void activate() const;
    /// The visible field of this accessible name, once it is there.
    NumberField* field(const QString& name, const QWidget* within = nullptr) const
    {
        return visible<NumberField>(name, within);
    }
    /// The visible widget of this type whose accessible or object name this is, once it is there.
    template <class Widget>
    Widget* visible(const QString& name, const QWidget* within = nullptr) const
    {
        return static_cast<Widget*>(awaitVisible(within ? *within : *window, name, [&](const QWidget* widget) {
            return dynamic_cast<const Widget*>(widget) &&
                   (widget->accessibleName().trimmed() == name || widget->objectName() == name);
        }));
    }
    /// Picks an entry of the visible drop-down of this name, by keys.
    void pick(const QString& name, const QString& entry, const QWidget* within = nullptr) const;
    /// Brings the dock of this name to the front.
    void raise(const QString& dock) const;
    /// Clicks the last row of the outline with this name, or the first.
    void clickRow(const QString& name, bool first = false) const;
    void drop(QWidget* target, const QStringList& paths) const;
    /// Clicks the visible button with this text, once it is there.
    void click(const QString& text) const;

    std::unique_ptr<MainWindow> window;
};

void drag(QWidget* widget, QPoint by);
void enter(NumberField* field, const QString& text);
/// Opens the menu and triggers the entry with this text.
void choose(QMenu* menu, const QString& text);

/// Answers the dialogs that come up while it lives, in order. A message box takes a button, a file dialog a path.
class Answers : public QObject {
public:
    using Answer = std::variant<QMessageBox::StandardButton, QString>;
    explicit Answers(QList<Answer> answers);
    bool allUsed() const { return m_answers.isEmpty(); }

    QString asked; ///< The texts of the message boxes.

private:
    void timerEvent(QTimerEvent* event) override;
    QList<Answer> m_answers;
};

} // namespace shaderscope::test
