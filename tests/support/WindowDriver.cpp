#include "WindowDriver.h"

#include "Controls.h"
#include "EditorPanel.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>
#include <QWindow>

namespace shaderscope::test {

QWidget* awaitVisible(const QWidget& within, const QString& what, const std::function<bool(const QWidget*)>& matches)
{
    QWidget* found = nullptr;
    const auto search = [&] {
        for (QWidget* widget : within.findChildren<QWidget*>())
            found = !found && widget->isVisible() && matches(widget) ? widget : found;
        return found != nullptr;
    };
    if (!QTest::qWaitFor(search))
        qFatal("The control %s never appeared", qPrintable(what));
    return found;
}

WindowDriver::WindowDriver(const QStringList& sources)
    : WindowDriver(
          std::make_unique<MainWindow>(RenderThread::create().value(), DocumentState::of(openSources(sources).value())))
{
}

WindowDriver::WindowDriver(std::unique_ptr<MainWindow> opened) : window(std::move(opened))
{
    window->show();
    activate();
}

void WindowDriver::activate() const
{
    window->activateWindow();
    if (!QTest::qWaitForWindowExposed(window.get()) || !QTest::qWaitForWindowActive(window.get()))
        qFatal("The window did not become active");
}

CodeEditor* WindowDriver::editor() const
{
    return find<EditorPanel>()->currentEditor();
}

QColor WindowDriver::shown(double x, double y) const
{
    const QImage image = viewport()->grabFramebuffer();
    return image.pixelColor(int(x * image.width()), int(y * image.height()));
}

void WindowDriver::press(const char* keys) const
{
    if (!QApplication::activeWindow())
        activate();
    QTest::keySequence(QApplication::activeWindow()->windowHandle(), QKeySequence(keys));
}

void WindowDriver::type(const QString& text) const
{
    for (const QChar c : text) {
        if (c == '\n')
            QTest::keyClick(window->windowHandle(), Qt::Key_Return);
        else
            QTest::keyClick(window->windowHandle(), c.toLatin1());
    }
}

void WindowDriver::retype(const QString& from, const QString& to) const
{
    activate();
    editor()->setFocus();
    editor()->moveCursor(QTextCursor::Start);
    QVERIFY2(editor()->find(from), qPrintable(from));
    type(to);
}

void WindowDriver::click(const QString& text) const
{
    const auto hasText = [&](const QWidget* widget) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        return button && (plainName(button->text()) == plainName(text) || button->accessibleName() == text);
    };
    QTest::mouseClick(awaitVisible(*window, text, hasText), Qt::LeftButton);
}

void WindowDriver::pick(const QString& name, const QString& entry, const QWidget* within) const
{
    auto* box = visible<QComboBox>(name, within);
    QTRY_VERIFY2(box->findText(entry) >= 0, qPrintable(entry));
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(entry), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void WindowDriver::raise(const QString& dock) const
{
    find<QDockWidget>(dock)->show();
    find<QDockWidget>(dock)->raise();
    QTest::qWait(20);
}

void WindowDriver::clickRow(const QString& name, bool first) const
{
    auto* outline = find<QTreeWidget>("outline");
    const QList<QTreeWidgetItem*> items = outline->findItems(name, Qt::MatchRecursive);
    QVERIFY2(!items.isEmpty(), qPrintable(name));
    QTreeWidgetItem* item = first ? items.first() : items.last();
    outline->scrollToItem(item);
    QTest::mouseClick(outline->viewport(), Qt::LeftButton, {}, outline->visualItemRect(item).center());
}

void WindowDriver::drop(QWidget* target, const QStringList& paths) const
{
    QMimeData dropped;
    dropped.setUrls(QUrl::fromStringList(QStringList(paths).replaceInStrings(QRegularExpression("^"), "file://")));
    const QPoint place = target->mapTo(window.get(), QPoint(20, 12));
    QDragEnterEvent dragEnter(place, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QApplication::sendEvent(window->windowHandle(), &dragEnter);
    QApplication::sendEvent(window->windowHandle(), &release);
}

void drag(QWidget* widget, QPoint by)
{
    const QPoint from = widget->rect().center();
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(widget, from + by / 2);
    QTest::mouseMove(widget, from + by);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, from + by);
}

void enter(NumberField* field, const QString& text)
{
    QTest::mouseClick(field, Qt::LeftButton);
    QWidget* entry = field->findChildren<QLineEdit*>().last();
    QTest::keyClicks(entry, text);
    QTest::keyClick(entry, Qt::Key_Return);
}

void choose(QMenu* menu, const QString& text)
{
    menu->popup({});
    const QList<QAction*> actions = menu->actions();
    const auto action =
        std::ranges::find_if(actions, [&](const QAction* entry) { return entry->text().remove('&').startsWith(text); });
    QVERIFY2(action != actions.end(), qPrintable(text));
    menu->setActiveAction(*action);
    QTest::keyClick(menu, Qt::Key_Return);
}

Answers::Answers(QList<Answer> answers) : m_answers(std::move(answers))
{
    startTimer(10);
}

void Answers::timerEvent(QTimerEvent* /*event*/)
{
    auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    if (!box && !files)
        return;
    if (m_answers.isEmpty() || std::holds_alternative<QString>(m_answers.first()) != bool(files)) {
        QTest::qFail(qPrintable("An unexpected dialog: " + (box ? box->text() : files->windowTitle())), __FILE__,
                     __LINE__);
        QApplication::activeModalWidget()->close();
    } else if (box) {
        asked += box->text() + '\n';
        box->button(std::get<QMessageBox::StandardButton>(m_answers.takeFirst()))->click();
    } else {
        auto* name = files->findChild<QLineEdit*>("fileNameEdit");
        name->setText(std::get<QString>(m_answers.takeFirst()));
        static_cast<QDialog*>(files)->accept();
    }
}

} // namespace shaderscope::test
