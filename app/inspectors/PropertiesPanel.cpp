#include "PropertiesPanel.h"

#include "Controls.h"
#include "PropertyForm.h"

#include <QScrollArea>
#include <QScrollBar>

namespace shaderscope {

PropertiesPanel::PropertiesPanel(const Workbench& bench)
    : Panel(bench),
      m_empty(plainLabel(tr("Add something from the Scene menu, and its settings appear here."), "empty")),
      m_column(makeBox(QBoxLayout::TopToBottom, {m_empty, nullptr}, 0, {10, 2, 8, 6}))
{
    setLayout(makeBox(QBoxLayout::TopToBottom, {scrolling(m_column)}));
    connect(&bench.selection, &Selection::revealed, this, &PropertiesPanel::scrollToRevealed);
    connect(&bench.document, &Document::changed, this, [this](Document::Cause cause) {
        if (cause == Document::Cause::Opened)
            scrollTo(0);
    });
    scrollToRevealed();
}

void PropertiesPanel::scrollTo(int top)
{
    findChild<QScrollArea*>()->verticalScrollBar()->setValue(top);
}

void PropertiesPanel::scrollToRevealed()
{
    constexpr int untilLaidOut = 50;
    QTimer::singleShot(untilLaidOut, this, [this] {
        for (QWidget* widget = m_form; widget && widget != this;
             widget = widget->parentWidget()) // On a busy machine, it is not yet.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const FieldRef& field = m_bench.selection.lastRevealed();
        if (const QWidget* label = m_form && m_shown == field.object ? m_form->labelOf(field.path) : nullptr)
            scrollTo(label->mapTo(m_column->parentWidget(), QPoint()).y() - label->height());
    });
}

template <class T>
void PropertiesPanel::present(const T& object)
{
    if constexpr (std::is_same_v<T, Step>) {
        std::visit([this](const auto& step) { this->present(step); }, object);
    } else {
        const ObjectRef ref = m_bench.selection.object();
        auto* form = dynamic_cast<PropertyForm<T>*>(m_form);
        if (!form) // Among objects of one kind, the same fields stay in view.
            scrollTo(0);
        if (std::exchange(m_shown, ref) != ref || !form) {
            if (m_form) {
                m_form->disconnect(this);
                m_form->hide();
                m_form->deleteLater();
            }
            m_form = form = new PropertyForm<T>(m_bench.session());
            m_column->insertWidget(0, form);
            connect(form, &Form::finished, this, [this] { m_bench.document.endGesture(); });
            connect(form, &Form::edited, this, [this, form, ref](const QString& path) {
                const auto store = [&](auto& list) {
                    if constexpr (std::is_assignable_v<decltype(list[0]), T>)
                        list[ref.index] = form->value();
                };
                if (m_bench.selection.object() == ref)
                    m_bench.document.edit(
                        Text::tr("Change %1").arg(path), [&](Session& session) { withList(session, ref.kind, store); },
                        path);
            });
        }
        form->present(object);
        form->markFaults(m_bench.preview.findings(), ref);
        emit subjectChanged(Text::tr("of '%1'").arg(object.name));
    }
}

void PropertiesPanel::refresh()
{
    const ObjectRef ref = m_bench.selection.object();
    m_empty->setVisible(ref.index < 0);
    if (ref.index >= 0)
        withList(m_bench.session(), ref.kind, [&](const auto& list) { this->present(list[ref.index]); });
    else
        emit subjectChanged({});
    if (m_form)
        m_form->setVisible(ref.index >= 0);
}

} // namespace shaderscope
