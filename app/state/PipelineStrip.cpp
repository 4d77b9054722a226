#include "PipelineStrip.h"

#include "Controls.h"
#include "Painting.h"
#include "Theme.h"

#include <QAbstractButton>

namespace shaderscope {

class PipelineStrip::Button : public QAbstractButton {
public:
    void present(const StageSummary& stage)
    {
        if (std::exchange(m_stage, stage) == stage)
            return;
        setAccessibleName(stage.title);
        setAccessibleDescription((diagram::countText(stage) + ' ' + stage.detail).trimmed());
        setToolTip(plainToolTip(accessibleDescription() + '\n' + stage.help));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);

        diagram::paintStage(painter, rect(), m_stage, currentTheme(), underMouse() || hasFocus());
    }

private:
    StageSummary m_stage;
};

PipelineStrip::PipelineStrip()
{
    setLayout(makeBox(QBoxLayout::LeftToRight, {}, 0, {10, 0, 4, 6}));
    for (int stage = 0; stage <= int(PipelineStage::Target); ++stage) {
        Button* button = m_buttons.emplaceBack(new Button);
        button->setAttribute(Qt::WA_Hover);
        button->setFixedHeight(diagram::stageHeight);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCursor(Qt::PointingHandCursor);
        connect(button, &QAbstractButton::clicked, this, [this, stage] { emit chosen(PipelineStage(stage)); });
        layout()->addWidget(button);
    }
}

void PipelineStrip::present(const QList<StageSummary>& summaries)
{
    static const QList<StageSummary> titles = summaryOf({});
    for (qsizetype i = 0; i < m_buttons.size(); ++i)
        m_buttons[i]->present(summaries.value(i, {titles[i].title, -1, {}, {}, titles[i].help}));
}

} // namespace shaderscope
