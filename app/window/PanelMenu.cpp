#include "PanelMenu.h"

#include "Controls.h"
#include "Dock.h"
#include "Result.h"

namespace shaderscope {
namespace {

QString nameOfButton(const QAbstractButton* button)
{
    return button->accessibleName().isEmpty() ? button->text() : button->accessibleName();
}

void addEntriesOf(const Dock& dock, QMenu* menu)
{
    for (QAction* action : dock.findChildren<QAction*>()) {
        if (!action->objectName().isEmpty() && !action->text().isEmpty())
            menu->addAction(action);
    }
    QList<QAbstractButton*> buttons = dock.findChildren<QAbstractButton*>();
    buttons.removeIf(
        [](const QAbstractButton* button) { return !button->isVisible() || nameOfButton(button).isEmpty(); });
    for (QAbstractButton* button : std::as_const(buttons)) {
        const auto* tool = qobject_cast<QToolButton*>(button);
        const bool isOneOfMany =
            std::ranges::count(buttons, nameOfButton(button), nameOfButton) > 1; // In the rows of a list.
        if (isOneOfMany || (tool && tool->defaultAction()))
            continue;
        menu->addAction(withoutMnemonics(nameOfButton(button)), button, &QAbstractButton::click, Qt::QueuedConnection)
            ->setEnabled(button->isEnabled());
    }
}

} // namespace

void addPanelMenu(QMenu* parent, const QMainWindow& window)
{
    QMenu* panels = parent->addMenu(Text::tr("In the &Panels"));
    QObject::connect(panels, &QMenu::aboutToShow, panels, [panels, &window] {
        qDeleteAll(panels->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        for (const Dock* dock : window.findChildren<Dock*>()) {
            if (dock->isInView())
                addEntriesOf(*dock, panels->addMenu(dock->windowTitle()));
        }
    });
}

} // namespace shaderscope
