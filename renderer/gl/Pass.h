// Runs steps on a surface: for a frame, or for an experiment on one.
#pragma once

#include "Pacer.h"
#include "Surface.h"

namespace shaderscope::gl {

struct FrameReport {
    bool abandoned = false; ///< By the pacer's checkpoint.
    bool ranAway = false;   ///< A loop was stopped, and nothing after it was drawn.
    Findings findings; ///< What the driver refused, or a guard stopped. The picture is only right when there are none.
    std::optional<QMap<int, double>> milliseconds; ///< While it is set, each step is timed, by its index.
};

/// The pixels of a canvas that a scissor box lets through.
QRect areaOf(const std::optional<PixelRect>& scissor, QSize canvas);

/// Each call binds what it needs, so passes on several surfaces may take turns. It refers to all that it is given.
class Pass {
public:
    struct Tools {
        ObjectCache& cache;
        Surface& surface;
        Picture& picture;
        Pacer* pacer; ///< Without one, each draw is one GL call.
        FrameReport& report;
    };

    /// Starts as a browser starts a frame, with all cleared, or from the plan's ground. Nothing outside `area` is
    /// drawn.
    Pass(const Tools& tools, const Plan& plan, const FrameInputs& inputs, QRect area, Precision precision);

    /// On a surface that is ready, with what it holds. It has no picture.
    Pass(const Tools& tools, const Plan& plan, const FrameInputs& inputs);

    void run(const QList<PlanStep>& steps);
    /// For each step, how many samples passed all tests.
    QList<qint64> runCounting(const QList<PlanStep>& steps);
    qint64 count(const ValidDraw& valid) { return runCounting({valid}).first(); }

    /// What has been drawn so far.
    const Picture& picture();
    const Surface& surface() const { return m_tools.surface; }

private:
    bool isStopped() const { return m_tools.report.abandoned || m_tools.report.ranAway; }
    void hearGuards();
    /// Where guards cannot report by themselves, their draws are made once more beforehand, to no effect.
    void askGuards(const QList<PlanStep>& steps);
    void ask(const ValidDraw& valid, const DriverProgram& program, const std::function<void()>& draw);
    void runStep(const PlanStep& step, double share);
    Result<> draw(const ValidDraw& valid, double share);
    void submit(const Pacer::Job& job, const Pacer::Work& work);
    void timed(int step, const std::function<void()>& calls);

    Tools m_tools;
    const Plan& m_plan;
    const FrameInputs& m_inputs;
    QRect m_area;
    bool m_prepared;
};

} // namespace shaderscope::gl
