#include "NoticeBar.h"

#include "Controls.h"
#include "Theme.h"

#include <QPushButton>

namespace shaderscope {

NoticeBar::NoticeBar()
{
    setLayout(makeBox(QBoxLayout::TopToBottom, {}));
}

void NoticeBar::post(const QString& id, Severity severity, const QString& text, const QList<Choice>& choices)
{
    const auto* existing = findChild<QFrame*>(id, Qt::FindDirectChildrenOnly);
    if (existing && existing->accessibleName() == text)
        return;
    withdraw(id);
    auto* notice = new QFrame;
    notice->setObjectName(id);
    notice->setAccessibleName(text);
    notice->setProperty("notice", nameOf(severity));
    QLabel* icon = plainLabel();
    icon->setPixmap(iconOf(severity).pixmap(16, 16));
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* row = makeBox(QBoxLayout::LeftToRight, {icon, label}, 8, {10, 6, 6, 6});
    row->setStretch(1, 1);
    for (const Choice& choice : choices) {
        if (!choice.run)
            continue;
        auto* button = new QPushButton(choice.text);
        connect(button, &QPushButton::clicked, this, choice.run);
        row->addWidget(button);
    }
    if (choices.isEmpty() || !choices.last().run) {
        QToolButton* close = iconButton("close", tr("Dismiss"));
        connect(close, &QToolButton::clicked, this, [this, id] { withdraw(id); });
        row->addWidget(close);
    }
    notice->setLayout(row);
    layout()->addWidget(notice);
}

void NoticeBar::withdraw(const QString& id)
{
    if (auto* notice = findChild<QFrame*>(id, Qt::FindDirectChildrenOnly)) {
        notice->setObjectName({});
        notice->hide();
        notice->deleteLater();
    }
}

} // namespace shaderscope
