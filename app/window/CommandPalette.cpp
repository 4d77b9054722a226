#include "CommandPalette.h"

#include "ChoiceList.h"
#include "Controls.h"
#include "Result.h"

#include <QMenuBar>
#include <QPointer>

namespace shaderscope {
namespace {

struct Palette {
    QList<QPointer<QAction>> actions;
    QList<Choice> choices;

    void add(QAction* action, const QString& path, bool isEnabled = true)
    {
        const QString name = plainName(action->text()).replace('\t', ": ");
        isEnabled &= action->isEnabled();
        if (action->isSeparator() || !action->isVisible() || name.isEmpty() || actions.contains(action))
            return;
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow(); // Which is when some are filled.
            for (QAction* entry : menu->actions())
                add(entry, path.isEmpty() ? name : path + " › " + name, isEnabled);
            return;
        }
        actions.append(action);
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        choices.append({fill("%1%2  ·  %3", name, action->isChecked() ? " ✓" : "", path), keys, isEnabled});
    }
};

} // namespace

void openCommandPalette(QMainWindow& window)
{
    Palette palette;
    for (QAction* menu : window.menuBar()->actions())
        palette.add(menu, {});
    offerChoices(&window, Text::tr("Type a part of a command's name"), palette.choices,
                 [actions = palette.actions](qsizetype index) {
                     if (actions[index])
                         actions[index]->trigger();
                 });
}

} // namespace shaderscope
