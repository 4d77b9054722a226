// The state diagram of the selected draw, under its pipeline.
#pragma once

#include "DiagramView.h"
#include "NoticeBar.h"
#include "PipelineStrip.h"
#include "StateTracker.h"

#include <QLabel>

namespace shaderscope {

class StatePanel : public Panel {
    Q_OBJECT

public:
    StatePanel(const Workbench& bench, StateTracker& tracker);

signals:
    void stageChosen(shaderscope::PipelineStage stage);
    void shaderWanted(const shaderscope::ShaderRef& shader);

private:
    void refresh() override { showFigure(true); }
    void showFigure(bool flashesChanges);
    void activate(const diagram::Box& box, const diagram::Row& row);
    void explain(const QString& sentence);
    void exportFigure();

    StateTracker& m_tracker;
    PipelineStrip* m_strip;
    DiagramView* m_view;
    NoticeBar* m_notices;
    QLabel* m_sentence;
    QLabel* m_empty;
    std::optional<std::pair<int, bool>> m_shown; ///< The step, and whether the user was stepping.
};

} // namespace shaderscope
