#include "LessonBar.h"

#include "Controls.h"

#include <QFontDatabase>
#include <QRegularExpression>
#include <QSettings>

namespace shaderscope {
namespace {

constexpr auto lessonsKey = "view/lessons";

/// What stands between backticks is code.
QString richTextOf(const QString& text)
{
    static const QRegularExpression code("`([^`]*)`");
    const QString family = QFontDatabase::systemFont(QFontDatabase::FixedFont).family().toHtmlEscaped();
    return text.toHtmlEscaped().replace(code, "<nobr><b style=\"font-family: '" + family + "'\">\\1</b></nobr>");
}

} // namespace

LessonBar::LessonBar(const Document& document)
    : m_title(plainLabel({}, "name")), m_text(plainLabel()),
      m_switch(makeAction(this, {"lessons", tr("Show &Lessons"), {}},
                          [this] {
                              QSettings().setValue(lessonsKey, m_switch->isChecked());
                              refresh();
                          })),
      m_next(makeAction(this, {"nextLessonStep", tr("&Next Step of the Lesson"), {Qt::ALT | Qt::Key_Period}},
                        [this] { goTo(m_step + 1); })),
      m_back(makeAction(
          this, {"previousLessonStep", tr("&Previous Step of the Lesson"), {Qt::ALT | Qt::Key_Comma}, "step-back"},
          [this] { goTo(m_step - 1); })),
      m_nextButton(new QPushButton)
{
    setObjectName("lesson");
    setProperty("notice", "note");
    m_switch->setCheckable(true);
    m_switch->setChecked(QSettings().value(lessonsKey, true).toBool());
    m_text->setObjectName("lessonText");
    m_text->setWordWrap(true);
    m_text->setTextFormat(Qt::RichText);
    m_nextButton->setToolTip(m_next->toolTip());
    QToolButton* close = iconButton("close", tr("Hide the lesson"));
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_text}, 0, {10, 4, 4, 8});
    column->insertLayout(
        0, makeBox(QBoxLayout::LeftToRight, {m_title, nullptr, buttonFor(m_back), m_nextButton, close}, 4));
    setLayout(column);
    hide();
    connect(m_nextButton, &QPushButton::clicked, m_next, &QAction::trigger);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(&document, &Document::changed, this, [this, &document](Document::Cause cause) {
        if (cause != Document::Cause::Opened)
            return;
        m_steps = lessonOf(document.state().example);
        m_step = 0;
        refresh();
    });
}

void LessonBar::goTo(qsizetype step)
{
    if (step == m_steps.size())
        return emit galleryWanted();
    m_step = step;
    refresh();
    emit pointed(m_steps[step]);
}

void LessonBar::refresh()
{
    const bool isShown = !m_steps.isEmpty() && m_switch->isChecked();
    const LessonStep step = m_steps.value(m_step);
    m_title->setText(m_step == 0 ? step.topic : fill(tr("%1 of %2: %3"), m_step, m_steps.size() - 1, step.topic));
    m_text->setText(richTextOf(step.text));
    m_nextButton->setText(m_step == 0 ? tr("Start") : m_step + 1 < m_steps.size() ? tr("Next") : tr("More Examples…"));
    m_next->setEnabled(isShown);
    m_back->setEnabled(isShown && m_step > 0);
    setVisible(isShown);
}

} // namespace shaderscope
