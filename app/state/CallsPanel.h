// The WebGL calls that build the session, to step through, play and copy.
#pragma once

#include "CallsModel.h"
#include "StateTracker.h"

#include <QLabel>
#include <QTableView>

namespace shaderscope {

class CallsPanel : public Panel {
    Q_OBJECT

public:
    CallsPanel(const Workbench& bench, StateTracker& tracker);

private:
    void refresh() override;
    void showValues();
    qsizetype position() const;
    /// Stops at the first and the last call.
    void goTo(qsizetype call);
    void setPlaying(bool playing);
    void copyCode();

    StateTracker& m_tracker;
    CallsModel* m_model;
    QTableView* m_list;
    QLabel* m_sentence;
    QAction* m_play;
    QAction* m_live;
    QTimer m_player;
    bool m_following = false; ///< The list is being moved to the tracker's place.
};

} // namespace shaderscope
