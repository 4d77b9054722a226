// A list of texts, each with a dim detail beside it, that is steered from a field which keeps the focus.
#pragma once

#include <QTreeWidget>

namespace shaderscope {

struct Choice {
    QString text;
    QString detail;
    bool isEnabled = true;
};

class ChoiceList : public QTreeWidget {
public:
    explicit ChoiceList(const QString& name);

    /// Makes the first one that is enabled the current one, and fits its height to them.
    void setChoices(const QList<Choice>& choices);
    /// -1 for none.
    int row() const { return indexOfTopLevelItem(currentItem()); }
    /// False for a key that does not move in a list.
    bool steer(QKeyEvent* key);
};

/// A popup at the top of the window, in which typed words narrow the choices down. `use` gets the index of the chosen.
void offerChoices(QWidget* window, const QString& prompt, const QList<Choice>& choices,
                  const std::function<void(qsizetype)>& use);

} // namespace shaderscope
