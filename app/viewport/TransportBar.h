// Play, pause, rewind, step and scrub, with the time and the cost of a frame.
#pragma once

#include "Preview.h"

#include <QFrame>
#include <QLabel>
#include <QSlider>

namespace shaderscope {

/// Its actions() are the transport's, for a menu.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    explicit TransportBar(Preview& preview);

private:
    void showPlaying();
    void showTime();
    void showFrameTime();

    Preview& m_preview;
    QAction* m_play;
    QSlider* m_scrubber;
    QLabel* m_time;
    QLabel* m_frameTime;
    QElapsedTimer m_sinceFrameTime;
};

} // namespace shaderscope
