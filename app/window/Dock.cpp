#include "Dock.h"

#include "Controls.h"
#include <QStyle>

namespace shaderscope {

Dock::Dock(const char* id, const QString& title, QWidget* content, QWidget* tools)
    : QDockWidget(title), m_name(title), m_title(plainLabel(title, "name")), m_subject(plainLabel({}, "dim"))
{
    setObjectName(id);
    setWidget(content);
    QToolButton* undock = iconButton("undock", tr("Undock or dock %1").arg(title));
    QToolButton* close = iconButton("close", tr("Hide %1").arg(title));
    undock->setObjectName("undock");
    connect(undock, &QToolButton::clicked, this, [this] {
        setFloating(!isFloating());
        if (isFloating()) // Off its old place, where it would hide the panels that move up.
            move(parentWidget()->geometry().center() - rect().center());
    });
    connect(close, &QToolButton::clicked, this, &QWidget::close);
    m_subject->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_subject->setIndent(8);
    m_subject->setMinimumWidth(8);

    QBoxLayout* row = makeBox(QBoxLayout::LeftToRight, {m_title, m_subject, undock, close}, 0, {10, 3, 4, 3});
    row->setStretch(1, 1);
    if (tools)
        row->insertWidget(2, tools);
    auto* bar = new QFrame;
    connect(this, &QDockWidget::topLevelChanged, bar,
            [bar](bool floating) { bar->setStyleSheet(floating ? "QFrame { background: palette(button); }" : ""); });
    bar->setLayout(row);
    setTitleBarWidget(bar);
}

void Dock::showTitle()
{
    m_title->setText(m_title->property("pointed").toBool() ? "➜ " + windowTitle() : windowTitle());
}

void Dock::setCount(qsizetype count)
{
    setWindowTitle(count ? fill("%1 (%2)", m_name, count) : m_name);
    toggleViewAction()->setText(m_name);
    showTitle();
}

void Dock::setPointedAt(bool pointed)
{
    if (m_title->property("pointed").toBool() == pointed)
        return;
    m_title->setProperty("pointed", pointed);
    showTitle();
    m_title->style()->polish(m_title);
}

void Dock::whenInView(const std::function<void(QWidget*)>& use)
{
    if (m_content && m_content->isVisible())
        use(m_content);
    else
        m_waiting = use;
}

bool Dock::isInView() const
{
    return isVisible() && (isFloating() || geometry().right() >= 0); // Qt moves a covered tab out of the window.
}

void Dock::fillWhenShown(const std::function<QWidget*()>& make)
{
    widget()->setLayout(makeBox(QBoxLayout::TopToBottom, {}));
    // Later, so that tabs which are only in front while a layout is put together stay empty.
    connect(
        this, &QDockWidget::visibilityChanged, this,
        [this, make] {
            const bool inView = isInView();
            if (inView && !m_content)
                widget()->layout()->addWidget(m_content = make());
            if (m_content)
                m_content->setVisible(inView);
            if (inView && m_waiting)
                std::exchange(m_waiting, {})(m_content);
        },
        Qt::QueuedConnection);
}

} // namespace shaderscope
