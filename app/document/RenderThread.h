// The thread that draws, on a context of its own that shares its pictures with the viewport's.
#pragma once

#include "Lab.h"
#include "LiveNumbers.h"
#include "PictureShelf.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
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
    bool isExact = true;     ///< Else it came from stand-ins with live numbers, and is drawn again when edits rest.
    int document = 0;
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
    /// `document` counts upwards, and a plan for an earlier one is dropped.
    void setPlan(const Shared<Plan>& plan, int document);
    /// The size is that of a canvas that fills its panel.
    void setInputs(const FrameInputs& inputs);

    /// These programs are what the next edit is likely to give. Their stand-ins are compiled while the picture is
    /// still.
    void expect(const QHash<QString, ProgramPtr>& programs);
    /// While a number is held by the mouse, a rest is not the end of the edits.
    void setTuning(bool tuning);
    /// Whether the latest picture is exact. If not, a frame that is will follow at once.
    bool settle();
    bool showsSketch() { return m_shelf.latestIsSketch(); }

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
    /// There is a coarse picture of the frame that is being drawn.
    void sketched();
    /// Only of a frame that takes long.
    void progressed(double share);
    /// The thread has ended, and draws no more.
    void contextLost();

private:
    struct Request {
        Shared<Plan> plan;
        FrameInputs inputs;
        bool mayStandIn = false;
        int document = 0;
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
    bool hasRested() const;
    std::optional<Request> nextRequest(gl::Renderer& renderer);
    void rehearse(gl::Renderer& renderer);
    void runInspection(const Waiting& waiting, gl::Renderer& renderer);
    /// False when the context is lost.
    bool drawFrame(const Request& request, gl::Renderer& renderer, gl::Pacer& pacer);
    bool checkpoint(double share);
    void sitOutPause();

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
    QHash<QString, ProgramPtr> m_expected;
    QDeadlineTimer m_restedAt; ///< When edits count as resting.
    qint64 m_restMilliseconds = 0;
    bool m_tuning = false;
    PictureShelf m_shelf;

    // The render thread's own.
    struct Drawing {
        Request request;
        QElapsedTimer sinceStart;
        qint64 pausedNanoseconds = 0;
        qint64 reports = 0;
        bool isSketched = false;
        bool awaitsCompile = false; ///< Which leaves the rasteriser free, so it need not wait for the window.
    } m_drawing;
    Request m_drawn;
    PictureShelf::Quality m_quality = PictureShelf::Quality::Exact; ///< Of the last that was put on the shelf.
    const gl::Picture* m_lastDrawn = nullptr; ///< Null unless the last frame was exact and did not fail.
    LiveNumbers m_live;
};

} // namespace shaderscope
