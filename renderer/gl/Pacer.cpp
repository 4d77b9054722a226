#include "Pacer.h"

#include "Limits.h"

#include <QElapsedTimer>
#include <epoxy/gl.h>

namespace shaderscope::gl {
namespace {

constexpr double firstTile = 16;            // Pixels: even an endless loop comes back from so few.
constexpr qsizetype longShader = 20'000;    // Bytes of code that can be slow without a loop.
constexpr double unmeasuredSeconds = 0.001; // Assumed of a job that cannot be very slow.

template <class Action>
double secondsOf(Action action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    return double(timer.nsecsElapsed()) * 1e-9;
}

bool needsProbe(const ProgramPtr& program, const ProgramPtr& measured)
{
    return program && program.get() != measured.get() &&
           (program->fragmentLoops || program->fragmentCode.size() > longShader);
}

double pixelsOf(QRect area)
{
    return double(area.width()) * area.height();
}

/// Tiles are wide and low: a software rasteriser spreads its threads along a row, and neighbours cost alike.
QRect nextTile(QRect area, int grid, QPoint& cursor, double pixels)
{
    const auto onGrid = [grid](int from, double length) {
        return (from / grid + int(std::clamp<double>(length / grid, 1, limits::pictureSide))) * grid;
    };
    const bool wholeRows = cursor.x() == area.x() && pixels >= double(area.width()) * grid;
    const QPoint end(wholeRows ? area.right() + 1 : onGrid(cursor.x(), pixels / grid),
                     onGrid(cursor.y(), wholeRows ? pixels / area.width() : 0));
    const QRect tile = QRect(cursor, end - QPoint(1, 1)) & area;
    cursor = tile.right() == area.right() ? QPoint(area.x(), tile.bottom() + 1) : QPoint(tile.right() + 1, tile.y());
    return tile;
}

} // namespace

void Pacer::beginFrame()
{
    m_progress = 0;
}

bool Pacer::run(const Job& job, const Work& work)
{
    if (job.area.isEmpty())
        return true;
    const double pixels = pixelsOf(job.area);
    Cost& cost = m_costs.get({job.step, job.part}, [&] { return Cost{unmeasuredSeconds / pixels}; });
    const bool probe = needsProbe(job.program, cost.program);
    cost.program = job.program;
    const double expected = cost.secondsPerPixel * pixels;
    if (probe || expected >= m_settings.sliceSeconds) {
        settle();
        return runInTiles(job, work, cost, probe);
    }
    m_queuedSeconds += expected + secondsOf([&] { work(job.area); });
    m_queued.append({&cost, pixels});
    m_progress += job.share;
    if (m_queuedSeconds < m_settings.sliceSeconds)
        return true;
    settle();
    return m_checkpoint(m_progress);
}

bool Pacer::runInTiles(const Job& job, const Work& work, Cost& cost, bool probe)
{
    const double pixels = pixelsOf(job.area);
    const double usual = m_settings.sliceSeconds / cost.secondsPerPixel;
    // A cheap stretch, such as a sky, must not grow the tiles so far that the costly one after it stalls the window.
    const double largest = std::min(2 * usual, probe ? pixels / 16 : pixels);
    double tilePixels = probe ? std::min(firstTile, usual) : usual;
    double waited = 0;
    double done = 0;
    double overhead = std::numeric_limits<double>::infinity(); // Vertex work, which every tile repeats.
    for (QPoint cursor = job.area.topLeft(); job.area.contains(cursor);) {
        if (!m_checkpoint(m_progress + job.share * done / pixels)) {
            // The next frame must not take it for fast or proven because this one ended early.
            cost = {std::max(cost.secondsPerPixel, waited / std::max(done, 1.0)), probe ? ProgramPtr() : job.program};
            return false;
        }
        const QRect tile = nextTile(job.area, job.grid, cursor, tilePixels);
        bool goesOn = true;
        overhead = std::min(overhead, secondsOf([&] { goesOn = work(tile); }));
        if (!goesOn) {
            cost.program = {};
            return true;
        }
        const double seconds = std::max(secondsOf(glFinish), 1e-6);
        // The first call's time may be the driver's compile.
        const double slice = std::max(m_settings.sliceSeconds, done > 0 ? 3 * overhead : 0);
        waited += seconds;
        done += pixelsOf(tile);
        const double bound = std::max(largest * slice / m_settings.sliceSeconds, probe ? pixels / 64 : 0);
        tilePixels = std::min({pixelsOf(tile) * slice / seconds, 4 * std::max(tilePixels, pixelsOf(tile)), bound});
    }
    cost.secondsPerPixel = waited / pixels;
    m_progress += job.share;
    return true;
}

// The time is shared out. When it ran long, each job is timed by itself in the next frame.
void Pacer::settle()
{
    if (m_queued.isEmpty())
        return;
    const double seconds = std::max(secondsOf(glFinish), 1e-6);
    const bool overran = seconds > 2 * m_settings.sliceSeconds;
    for (const Queued& queued : std::as_const(m_queued))
        queued.cost->secondsPerPixel = (overran ? seconds : seconds / double(m_queued.size())) / queued.pixels;
    m_queued.clear();
    m_queuedSeconds = 0;
}

double Pacer::secondsPerPixel(int step) const
{
    const Cost* cost = m_costs.find({step, 0});
    return cost ? cost->secondsPerPixel : 0;
}

bool Pacer::isUntried(int step, const ProgramPtr& program) const
{
    const Cost* cost = m_costs.find({step, 0});
    return needsProbe(program, cost ? cost->program : ProgramPtr());
}

void Pacer::endFrame()
{
    settle();
    m_costs.sweep();
}

} // namespace shaderscope::gl
