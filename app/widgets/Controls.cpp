#include "Controls.h"

#include "Result.h"
#include "Theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStyle>
#include <QUrl>

namespace shaderscope {
namespace {

class KeyClaim : public QObject {
public:
    KeyClaim(QWidget& widget, QList<QKeySequence> keys) : QObject(&widget), m_keys(std::move(keys)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride ||
            !m_keys.contains(static_cast<QKeyEvent*>(event)->keyCombination()))
            return false;
        event->accept();
        return true;
    }

private:
    QList<QKeySequence> m_keys;
};

} // namespace

void claimKeys(QWidget& widget, const QList<QKeySequence>& keys)
{
    widget.installEventFilter(new KeyClaim(widget, keys));
}

QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& run)
{
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.keys);
    if (spec.icon) {
        action->setIcon(themedIcon(spec.icon));
        action->setIconVisibleInMenu(false);
    }
    if (!spec.keys.isEmpty())
        action->setToolTip(fill("%1 (%2)", plainName(spec.text), spec.keys.first().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

QToolButton* buttonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* iconButton(const char* icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon, &Theme::dimText));
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QToolButton* menuButton(const QString& name)
{
    QToolButton* button = iconButton("chevron-down", name);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setLayoutDirection(Qt::RightToLeft); // Puts the arrow after the text.
    button->setIconSize({12, 12});
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->setLayoutDirection(Qt::LeftToRight);
    return button;
}

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QString(role));
    if (QByteArray(role) == "empty") {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
    }
    return label;
}

void markFault(QLabel* label, const QString& text, const Finding* finding, const QString& help)
{
    label->setText(finding ? "⚠ " + text : text);
    label->setToolTip(plainToolTip(finding ? finding->message : help));
    if (const QString fault = finding ? nameOf(finding->severity) : QString();
        label->property("fault").toString() != fault) {
        label->setProperty("fault", fault);
        label->style()->polish(label);
    }
}

QBoxLayout* makeBox(QBoxLayout::Direction direction, std::initializer_list<QWidget*> items, int spacing,
                    QMargins margins)
{
    auto* layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (QWidget* item : items) {
        if (item)
            layout->addWidget(item);
        else
            layout->addStretch();
    }
    return layout;
}

void commitTyping()
{
    auto* entry = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (!entry || entry->property("searches").isValid())
        return;
    QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
    QApplication::sendEvent(entry, &enter);
    QApplication::sendPostedEvents(nullptr, QEvent::MetaCall); // An item view commits through the event queue.
}

QWidget* scrolling(QLayout* content)
{
    auto* area = new QScrollArea;
    area->setWidget(new QWidget);
    area->widget()->setLayout(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus); // It follows the focus of its controls.
    return area;
}

QStringList localFiles(const QMimeData* data)
{
    QStringList paths;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

QString plainName(QString text)
{
    static const QRegularExpression marks(R"(\(&[^&]\)|&(.)|[…:：]$)");
    return text.replace(marks, R"(\1)");
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace shaderscope
