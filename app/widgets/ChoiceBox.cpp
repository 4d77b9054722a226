#include "ChoiceBox.h"

#include <QWheelEvent>

namespace shaderscope {

ChoiceBox::ChoiceBox(const QString& name)
{
    setAccessibleName(name);
    setToolTip(name);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ChoiceBox::present(QStringList options, const QString& current)
{
    if (!options.contains(current))
        options.append(current);
    const QSignalBlocker blocker(this);
    if (std::exchange(m_options, options) != options) {
        clear();
        for (const QString& option : std::as_const(options))
            addItem(option.isEmpty() ? tr("none") : option);
    }
    setCurrentIndex(int(options.indexOf(current)));
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

} // namespace shaderscope
