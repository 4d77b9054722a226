// Runs one kind of inspection on the render thread whenever its result is out of date, and leaves that thread time to
// draw.
#pragma once

#include "RenderThread.h"

#include <QTimer>

namespace shaderscope {

class Preview;

class Inspector : public QObject {
    Q_OBJECT

public:
    struct Pace {
        int delay = 0; ///< Milliseconds without a change before it starts. With one, a change also ends it at once.
        int restFactor = 4; ///< While the scene plays, it rests for this many times as long as it took,
        int leastRest = 0;  ///< and at least this many milliseconds.
    };

    /// `prepare` is called on the GUI thread, and gives an empty job when there is nothing to inspect.
    Inspector(Preview& preview, Pace pace, std::function<RenderThread::Inspection()> prepare);

    /// From now on it only runs while one of its views is visible.
    void addView(QObject* widget);
    bool isWatched() const { return !m_hasViews || !m_visible.isEmpty(); }

    /// It follows the scene and its frames by itself; this is for any other change.
    void request();

signals:
    void watchedChanged(bool watched);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onFrame();
    void start();

    Preview& m_preview;
    Pace m_pace;
    std::function<RenderThread::Inspection()> m_prepare;
    QSet<QObject*> m_visible;
    bool m_hasViews = false;
    bool m_outdated = false;
    QSize m_size;
    std::shared_ptr<std::atomic_bool> m_superseded; ///< Of the running one; null when there is none.
    QTimer m_wait;
};

} // namespace shaderscope
