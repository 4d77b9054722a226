// The thread that draws, on a context of its own that shares its pictures with the viewport's.
#pragma once

#include "Lab.h"

#include <QDeadlineTimer>
#include <QMutex>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPointer>
#include <QThread>
#include <QWaitCondition>

namespace shaderscope {

struct FrameInfo {
    FrameInputs inputs;      ///< With the size of the picture that is shown.
    double milliseconds = 0; ///< Spent drawing, without the pauses for the window.
    Findings findings;       ///< With any, the picture was left as it was.
};

/// It draws when the plan, or an input that the plan depends on, differs from the last frame's, and otherwise sleeps.
class RenderThread : public QThread {
    Q_OBJECT

public:
    /// Call before QApplication is made.
    static void prepareApplication();

    /// On the GUI thread. Fails when there is no OpenGL 3.3 that can share with the window.
    static Result<std::unique_ptr<RenderThread>> create();
    ~RenderThread() override;

    /// After contextLost(), and before the next create().
    static bool renewSharedContext() { return QOpenGLContext::globalShareContext()->create(); }

    /// From any thread. The newest call replaces the ones that were not drawn yet. A null plan draws nothing.
    void setPlan(const Shared<Plan>& plan);
    /// The size is that of a canvas that fills its panel.
    void setInputs(const FrameInputs& inputs);

    /// Runs between frames, and returns what is then run on the GUI thread if the receiver still lives.
    using Inspection = std::function<std::function<void()>(gl::Lab&)>;
    /// An inspection is abandoned when the plan or this flag changes; a patient one only once it has run for a while.
    struct Yielding {
        std::shared_ptr<const std::atomic_bool> superseded;
        bool patient;
    };
    /// It replaces one of the same receiver that has not started.
    void inspect(QObject* receiver, Inspection inspection, Yielding yielding = {nullptr, true});

    /// Leaves the driver to the window after the current slice, until resume() or for at most this long.
    void pause(int milliseconds);
    void resume();

    /// The newest finished picture, or null. On the GUI thread, with a context current; valid until the next call.
    const gl::Picture* latestPicture();

signals:
    void frameDrawn(const shaderscope::FrameInfo& info);
    /// Only of a frame that takes long.
    void progressed(double share);
    /// The thread has ended, and draws no more.
    void contextLost();

private:
    struct Request {
        Shared<Plan> plan;
        FrameInputs inputs;
    };

    struct Waiting {
        QPointer<QObject> receiver;
        Inspection inspection;
        Yielding yielding;
    };

    RenderThread() = default;
    void run() override;
    bool isWanted(const Request& request) const;
    Request wanted() const;
    std::optional<Request> nextRequest(const Request& drawn, gl::Renderer& renderer);
    void runInspection(const Waiting& waiting, const Request& drawn, gl::Renderer& renderer);
    void sitOutPause();
    bool waitAndContinue(const Request& drawing, qint64 millisecondsSoFar);

    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    QMutex m_mutex;
    QWaitCondition m_wake;
    Request m_wanted;
    std::optional<double>
        m_rewoundTo; ///< The time of a frame 0 that is not drawn yet, and that a simulation cannot skip.
    QHash<QObject*, Waiting> m_inspections;
    bool m_stopping = false;
    QDeadlineTimer m_pausedUntil;
    int m_resumes = 0;

    // The viewport shows one picture while the thread draws into another; the third holds the newest between them.
    std::array<gl::Picture, 3> m_pictures;
    gl::Picture* m_shown = &m_pictures[0];
    gl::Picture* m_finished = &m_pictures[1];
    gl::Picture* m_drawing = &m_pictures[2];
    bool m_finishedIsNew = false;
    const gl::Picture* m_lastDrawn = nullptr; ///< The render thread's own. Null after a frame that failed.
};

} // namespace shaderscope
