// Keeps the calls, the place among them, and the selected draw's pipeline up to date while some view shows them.
#pragma once

#include "Panel.h"
#include "PictureCover.h"
#include "Pipeline.h"
#include "StateFigure.h"

namespace shaderscope {

class StateTracker : public QObject {
    Q_OBJECT

public:
    /// While the user steps, the viewport shows the picture so far.
    StateTracker(const Workbench& bench, Viewport& viewport);

    void addView(QWidget* view);

    /// Null until the first is built.
    const std::shared_ptr<const calls::Timeline>& timeline() const { return m_timeline; }
    /// Nothing when no call is made for the selected step.
    std::optional<diagram::Moment> moment() const;
    const QList<StageSummary>& pipeline() const { return m_pipeline; }

    /// Whether the place is the user's own choice, and not the selected draw's call.
    bool isStepping() const { return m_position.has_value(); }
    /// Selects the call's step. Nothing goes back to the selected draw's call.
    void goTo(std::optional<qsizetype> call);

signals:
    /// The calls or the place.
    void changed();
    /// The inputs, the pictures or the counts. At most some times a second.
    void moved();

private:
    void build();
    void onSelection();
    RenderThread::Inspection measure();
    RenderThread::Inspection paintSoFar();

    Workbench m_bench;
    PictureCover* m_cover;
    std::shared_ptr<const calls::Timeline> m_timeline;
    std::optional<qsizetype> m_position;
    int m_step = -1;
    int m_opened = 0;     ///< Counts fresh starts, so that a late timeline from before one is dropped.
    FrameInputs m_inputs; ///< They only change with moved(), so that a value that moves is not taken for an edit.
    QList<StageSummary> m_pipeline;
    QImage m_soFar;
    QTimer m_tick;
    Inspector m_measuring;
    Inspector m_painting;
    LatestJob m_building;
};

} // namespace shaderscope
