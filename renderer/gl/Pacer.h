// Feeds a frame to the driver a few milliseconds at a time.
// A window is composited through the same driver, so one long draw would freeze it, whichever thread makes the call.
#pragma once

#include "Scene.h"
#include "SweptCache.h"

#include <QRect>

#include <functional>

namespace shaderscope::gl {

class Pacer {
public:
    /// Called between slices, with the driver idle and the share of the frame that is done. It may block.
    /// Returning false abandons the frame.
    using Checkpoint = std::function<bool(double progress)>;

    /// Submits the work for one rectangle of the canvas. Returning false ends the job there.
    using Work = std::function<bool(QRect)>;

    struct Job {
        int step = 0; ///< With part, what makes it the same job as in earlier frames.
        int part = 0;
        ProgramPtr program; ///< Null for work that runs no shader of the user's.
        QRect area;
        double share = 0; ///< Of the frame, for progress.
        int grid = 4;     ///< Tiles meet at multiples of this. Rasterisers shade blocks of 4 x 4.
    };

    struct Settings {
        double sliceSeconds = 0.004;
        int verticesPerPart = 24000;
    };

    Pacer(Checkpoint checkpoint, Settings settings) : m_checkpoint(std::move(checkpoint)), m_settings(settings) {}

    const Settings& settings() const { return m_settings; }
    void beginFrame();
    /// False when the frame was abandoned.
    bool run(const Job& job, const Work& work);
    void endFrame();

    /// Waits for the jobs so far, so that their costs are known.
    void settle();
    /// What a draw's fragments cost for each pixel of its area when it last ran.
    double secondsPerPixel(int step) const;
    /// Whether a draw may be very slow, and has not run with this program yet.
    bool isUntried(int step, const ProgramPtr& program) const;

private:
    struct Cost {
        double secondsPerPixel = 0;
        ProgramPtr program;
    };
    struct Queued {
        Cost* cost;
        double pixels;
    };

    bool runInTiles(const Job& job, const Work& work, Cost& cost, bool probe);

    Checkpoint m_checkpoint;
    Settings m_settings;
    SweptCache<std::pair<int, int>, Cost> m_costs;
    QList<Queued> m_queued; ///< Submitted whole, and not yet waited for.
    double m_queuedSeconds = 0;
    double m_progress = 0;
};

} // namespace shaderscope::gl
