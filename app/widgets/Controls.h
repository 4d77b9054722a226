// Small helpers for putting panels together.
#pragma once

#include "Finding.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

#include <functional>

namespace shaderscope {

struct ActionSpec {
    const char* id; ///< The object name.
    QString text;
    QList<QKeySequence> keys;
    const char* icon = nullptr;
};

/// Owned by `owner`. Its tool tip names its shortcut.
QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& run);

/// While it has the focus, the widget gets these keys, and the window's actions do not.
void claimKeys(QWidget& widget, const QList<QKeySequence>& keys);

QToolButton* buttonFor(QAction* action);
QToolButton* iconButton(const char* icon, const QString& name);
QToolButton* menuButton(const QString& name);

/// Never reads its text as markup. `role` chooses a look in the style sheet: "dim", "heading", "empty".
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);

/// Gives a label its text, with a sign, a color and the message as its tool tip while there is a finding.
void markFault(QLabel* label, const QString& text, const Finding* finding, const QString& help = {});

/// A null item is a stretch.
QBoxLayout* makeBox(QBoxLayout::Direction direction, std::initializer_list<QWidget*> items, int spacing = 0,
                    QMargins margins = {});

/// Enters a number or a cell that is still being typed. A line edit with the property "searches" is left alone.
void commitTyping();

/// A scroll area around a widget with this layout.
QWidget* scrolling(QLayout* content);

/// The paths of the local files in a drag.
QStringList localFiles(const QMimeData* data);

/// A menu entry's or a label's text without its mnemonic, as in "&Open" or "開く(&O)", and without final dots or colon.
QString plainName(QString text);

/// For a menu or a tab, where & would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace shaderscope
