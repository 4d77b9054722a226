// The stages of the pipeline side by side, each a button.
#pragma once

#include "Pipeline.h"

#include <QWidget>

namespace shaderscope {

class PipelineStrip : public QWidget {
    Q_OBJECT

public:
    PipelineStrip();

    /// One for each stage, or none while there are no counts.
    void present(const QList<StageSummary>& summaries);

signals:
    void chosen(shaderscope::PipelineStage stage);

private:
    class Button;
    QList<Button*> m_buttons;
};

} // namespace shaderscope
