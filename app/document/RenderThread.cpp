#include "RenderThread.h"

#include <QOpenGLFunctions>

namespace shaderscope {
namespace {

constexpr qint64 patienceMilliseconds = 150; // A younger frame is finished even when outdated, so that a drag shows.
constexpr qint64 progressMilliseconds = 500;
constexpr unsigned long idleMilliseconds = 60; // Longer than between the frames of a scene that plays.
constexpr int sketchPauseMilliseconds = 20;
// Edits rest when none has come for as long as the last compile took, since the true program's will hold up the next.
constexpr qint64 shortestRestMilliseconds = 200;
constexpr qint64 longestRestMilliseconds = 2000;

using Quality = PictureShelf::Quality;

bool sameShapes(const Plan& one, const Plan& other)
{
    return std::ranges::equal(one.steps, other.steps, [](const PlanStep& a, const PlanStep& b) {
        const auto* first = std::get_if<ValidDraw>(&a);
        const auto* second = std::get_if<ValidDraw>(&b);
        return first && second
                   ? first->program.get() == second->program.get() || haveSameShape(*first->program, *second->program)
                   : !first && !second;
    });
}

} // namespace

void RenderThread::prepareApplication()
{
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::ResetNotification); // Which also asks for robust access, where it is offered.
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts); // Or undocking would destroy the viewport's context.
}

Result<std::unique_ptr<RenderThread>> RenderThread::create()
{
    std::unique_ptr<RenderThread> thread(new RenderThread);
    QOpenGLContext& context = thread->m_context;
    QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    context.setShareContext(shared);
    const bool usable = shared && shared->isValid() && context.create() && !context.isOpenGLES() &&
                        context.format().version() >= std::pair(3, 3) && QOpenGLContext::areSharing(&context, shared);
    if (!usable) {
        return failure(
            tr("Shaderscope needs OpenGL 3.3, and this display does not offer it. Install or update the graphics "
               "driver; on Debian, the package libgl1-mesa-dri works without a GPU."));
    }
    thread->m_surface.create();
    context.moveToThread(thread.get());
    thread->start();
    return thread;
}

RenderThread::~RenderThread()
{
    {
        const QMutexLocker lock(&m_mutex);
        m_stopping = true;
        m_wake.wakeAll();
    }
    wait();
}

void RenderThread::setPlan(const Shared<Plan>& plan, int document)
{
    const QMutexLocker lock(&m_mutex);
    if (document < m_wanted.document)
        return;
    m_wanted.document = document;
    if (std::exchange(m_wanted.plan, plan).get() != plan.get())
        m_restedAt.setRemainingTime(std::clamp(m_restMilliseconds, shortestRestMilliseconds, longestRestMilliseconds));
    m_wake.wakeAll();
}

void RenderThread::expect(const QHash<QString, ProgramPtr>& programs)
{
    const QMutexLocker lock(&m_mutex);
    m_expected = programs;
    m_wake.wakeAll();
}

void RenderThread::setTuning(bool tuning)
{
    const QMutexLocker lock(&m_mutex);
    m_tuning = tuning;
    m_wake.wakeAll();
}

bool RenderThread::settle()
{
    const QMutexLocker lock(&m_mutex);
    m_tuning = false;
    m_restedAt = {};
    m_wake.wakeAll();
    return m_shelf.latestIsExact();
}

void RenderThread::setInputs(const FrameInputs& inputs)
{
    const QMutexLocker lock(&m_mutex);
    m_wanted.inputs = inputs;
    if (inputs.frame == 0)
        m_rewoundTo = inputs.time;
    m_wake.wakeAll();
}

void RenderThread::pause(int milliseconds)
{
    const QMutexLocker lock(&m_mutex);
    m_pausedUntil = std::max(m_pausedUntil, QDeadlineTimer(milliseconds, Qt::PreciseTimer));
}

void RenderThread::resume()
{
    const QMutexLocker lock(&m_mutex);
    m_pausedUntil = {};
    ++m_resumes;
    m_wake.wakeAll();
}

const gl::Picture* RenderThread::latestPicture()
{
    QOpenGLContext::currentContext()->functions()->glFinish(); // Nothing may still read the picture that goes back.
    return m_shelf.takeLatest();
}

RenderThread::Request RenderThread::wanted() const
{
    Request request = m_wanted;
    request.mayStandIn = !hasRested();
    if (request.plan && !request.plan->canvas.fill)
        request.inputs.size = {request.plan->canvas.width, request.plan->canvas.height};
    if (request.plan && request.plan->carriesOver && m_rewoundTo)
        std::tie(request.inputs.frame, request.inputs.time) = std::pair(0, *m_rewoundTo);
    return request;
}

bool RenderThread::isWanted(const Request& request) const
{
    const Request want = wanted();
    if (want.plan.get() != request.plan.get() || want.document != request.document || !want.plan)
        return !want.plan && !request.plan;
    const FrameInputs& a = want.inputs;
    const FrameInputs& b = request.inputs;
    return a.size == b.size && a.shown == b.shown && (!want.plan->dependsOn.keys || a.keys == b.keys) &&
           (!want.plan->dependsOn.time || (a.time == b.time && a.frame == b.frame)) &&
           (!want.plan->dependsOn.mouse || (a.mouse == b.mouse && a.mouseDown == b.mouseDown && a.drag == b.drag));
}

void RenderThread::inspect(QObject* receiver, Inspection inspection, Yielding yielding)
{
    const QMutexLocker lock(&m_mutex);
    m_inspections.insert(receiver, {receiver, std::move(inspection), std::move(yielding)});
    m_wake.wakeAll();
}

void RenderThread::runInspection(const Waiting& waiting, gl::Renderer& renderer)
{
    QElapsedTimer sinceStart;
    sinceStart.start();
    const Yielding& yielding = waiting.yielding;
    m_mutex.lock();
    const Shared<Plan> plan = m_wanted.plan;
    m_mutex.unlock();
    gl::Lab lab(renderer, [&](double /*share*/) {
        const QMutexLocker lock(&m_mutex);
        sitOutPause();
        const bool outdated = m_wanted.plan.get() != plan.get() || (yielding.superseded && *yielding.superseded);
        return !m_stopping && (!outdated || (yielding.patient && sinceStart.elapsed() < patienceMilliseconds));
    });
    lab.lastFrame = {m_lastDrawn && m_drawn.inputs.shown == Output() ? m_drawn.plan.get() : nullptr, m_drawn.inputs,
                     m_lastDrawn};
    QMetaObject::invokeMethod(this, [receiver = waiting.receiver, deliver = waiting.inspection(lab)] {
        if (receiver)
            deliver();
    });
    renderer.objects().sweepLightly();
}

void RenderThread::rehearse(gl::Renderer& renderer)
{
    if (const std::optional<Plan> plan = m_drawn.plan ? m_live.takeNew(*m_drawn.plan) : std::nullopt) {
        const auto inspection = [&](gl::Lab& lab) {
            lab.rehearse(*plan, m_drawn.inputs);
            return std::function<void()>();
        };
        runInspection({nullptr, inspection, {nullptr, false}}, renderer);
    }
}

bool RenderThread::hasRested() const
{
    return !m_tuning && m_restedAt.hasExpired();
}

/// Runs the inspections that come up meanwhile.
std::optional<RenderThread::Request> RenderThread::nextRequest(gl::Renderer& renderer)
{
    QMutexLocker lock(&m_mutex);
    const bool isExact = m_quality == Quality::Exact;
    for (bool mayRehearse = isExact; !m_stopping;) {
        // An inspection has the driver compile the true program, so only those that somebody waits for come before it.
        const auto isDue = [&](const Waiting& waiting) {
            return isExact || waiting.yielding.patient || wanted().inputs.size.isEmpty();
        };
        QList<Waiting> due;
        std::copy_if(m_inspections.cbegin(), m_inspections.cend(), std::back_inserter(due), isDue);
        m_inspections.removeIf([&](const auto& entry) { return isDue(entry.value()); });
        const QHash<QString, ProgramPtr> expected = std::exchange(m_expected, {});
        lock.unlock();
        m_live.expect(expected);
        mayRehearse |= isExact && !expected.isEmpty();
        for (const Waiting& waiting : std::as_const(due))
            runInspection(waiting, renderer);
        lock.relock();
        if (m_drawn.plan && m_drawn.plan.get() == m_wanted.plan.get() &&
            (m_drawn.inputs.frame == 0 || !m_drawn.plan->carriesOver))
            m_rewoundTo.reset();
        const bool canDraw = m_wanted.plan && !wanted().inputs.size.isEmpty();
        if (canDraw && (!isWanted(m_drawn) || m_quality == Quality::Sketch || (!isExact && hasRested())))
            return wanted();
        if (wanted().inputs.size.isEmpty() && m_drawn.plan && m_drawn.plan.get() != m_wanted.plan.get()) {
            lock.unlock(); // No frame will take the last one's place while the viewport is hidden.
            m_drawn = {};
            m_drawing = {};
            m_lastDrawn = nullptr;
            renderer.dropLastFrame();
            lock.relock();
            continue;
        }
        if (m_stopping || !m_expected.isEmpty() || std::any_of(m_inspections.cbegin(), m_inspections.cend(), isDue))
            continue;
        if (!mayRehearse) {
            m_wake.wait(&m_mutex, canDraw && !isExact && !m_tuning ? m_restedAt : QDeadlineTimer::Forever);
        } else if (!m_wake.wait(&m_mutex, idleMilliseconds)) {
            mayRehearse = false;
            lock.unlock();
            rehearse(renderer);
            lock.relock();
        }
    }
    return std::nullopt;
}

/// With the mutex locked. One pause only, so that a window that repaints without a break cannot starve the frame.
void RenderThread::sitOutPause()
{
    for (const int resumes = m_resumes; !m_stopping && resumes == m_resumes && !m_pausedUntil.hasExpired();)
        m_wake.wait(&m_mutex, m_pausedUntil);
}

bool RenderThread::checkpoint(double share)
{
    const qint64 milliseconds = m_drawing.sinceStart.elapsed();
    if (milliseconds / progressMilliseconds > m_drawing.reports) {
        m_drawing.reports = milliseconds / progressMilliseconds;
        emit progressed(share);
    }
    const QMutexLocker lock(&m_mutex);
    m_drawing.pausedNanoseconds -= m_drawing.sinceStart.nsecsElapsed();
    if (!std::exchange(m_drawing.awaitsCompile, false))
        sitOutPause();
    m_drawing.pausedNanoseconds += m_drawing.sinceStart.nsecsElapsed();
    const Request& request = m_drawing.request;
    if (m_stopping || !m_wanted.plan)
        return false;
    if (m_wanted.plan.get() == request.plan.get() && wanted().inputs.size == request.inputs.size)
        return !m_drawing.isSketched || request.plan->carriesOver || isWanted(request);
    return !m_drawing.isSketched && milliseconds < patienceMilliseconds && sameShapes(*m_wanted.plan, *request.plan);
}

bool RenderThread::drawFrame(const Request& request, gl::Renderer& renderer, gl::Pacer& pacer)
{
    m_drawing = {request};
    m_drawing.sinceStart.start();
    gl::Picture& picture = m_shelf.spare();
    // A sketch would only flicker between the frames of a film, or before the exact twin of what is shown.
    const bool followsOn = request.plan.get() == m_drawn.plan.get() && m_quality != Quality::Sketch &&
                           (request.inputs == m_drawn.inputs || request.inputs.frame == m_drawn.inputs.frame + 1);
    const gl::Renderer::SketchUse showSketch = [&](const gl::Picture& sketch) {
        gl::Picture& large = m_shelf.spare(&picture);
        large.enlarge(sketch, request.inputs.size);
        m_shelf.put(large, m_quality = Quality::Sketch);
        m_drawing.isSketched = true;
        pause(sketchPauseMilliseconds);
        emit sketched();
    };
    const auto render = [&](const Plan& plan) {
        return renderer.render(plan, request.inputs, picture, &pacer, followsOn ? nullptr : showSketch);
    };
    bool compiles = false;
    const auto isCompiled = [&](const ProgramPtr& program) { return renderer.objects().has(*program); };
    std::optional<Plan> standIn = m_live.follow(*request.plan, isCompiled);
    if (!request.mayStandIn)
        standIn.reset();
    for (const PlanStep& step : standIn ? standIn->steps : request.plan->steps)
        compiles |= std::holds_alternative<ValidDraw>(step) && !isCompiled(std::get<ValidDraw>(step).program);

    m_drawing.awaitsCompile = compiles;
    gl::FrameReport report = render(standIn ? *standIn : *request.plan);
    if (standIn && !report.findings.isEmpty()) { // Such as where the driver insists on a constant.
        standIn.reset();
        report = render(*request.plan);
    }
    if (gl::isContextLost())
        return false;
    if (report.abandoned)
        return true;
    m_drawn = request;
    m_quality = standIn ? Quality::LiveNumbers : Quality::Exact;
    m_lastDrawn = report.findings.isEmpty() && !standIn ? &picture : nullptr;
    if (report.findings.isEmpty())
        m_shelf.put(picture, m_quality);
    else
        m_shelf.withdrawSketch();
    const double milliseconds = double(m_drawing.sinceStart.nsecsElapsed() - m_drawing.pausedNanoseconds) * 1e-6;
    if (compiles) {
        const QMutexLocker lock(&m_mutex);
        m_restMilliseconds = qint64(milliseconds);
    }
    emit frameDrawn(
        {gl::inputsShowing(*request.plan, request.inputs), milliseconds, report.findings, !standIn, request.document});
    return true;
}

void RenderThread::run()
{
    if (!m_context.makeCurrent(&m_surface)) {
        emit frameDrawn({{},
                         0,
                         {{"driver", Severity::Error, tr("The graphics driver does not let a second thread draw.")}},
                         true,
                         std::numeric_limits<int>::max()});
        return;
    }
    {
        gl::Renderer renderer;
        gl::Pacer pacer([this](double share) { return checkpoint(share); }, {});
        while (const std::optional<Request> request = nextRequest(renderer)) {
            if (!drawFrame(*request, renderer, pacer)) {
                emit contextLost();
                break;
            }
        }
        m_shelf.clear();
    }
    m_context.doneCurrent();
    m_context.moveToThread(QCoreApplication::instance()->thread());
}

} // namespace shaderscope
