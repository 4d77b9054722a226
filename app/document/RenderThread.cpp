#include "RenderThread.h"

#include <QElapsedTimer>
#include <QOpenGLFunctions>

namespace shaderscope {
namespace {

constexpr qint64 patienceMilliseconds = 150; // A younger frame is finished even when outdated, so that a drag shows.
constexpr qint64 progressMilliseconds = 500;

bool samePrograms(const Plan& one, const Plan& other)
{
    const auto programOf = [](const auto& step) {
        const auto* draw = std::get_if<ValidDraw>(&step);
        return draw ? draw->program.get() : nullptr;
    };
    return std::ranges::equal(one.steps, other.steps, {}, programOf, programOf);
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

void RenderThread::setPlan(const Shared<Plan>& plan)
{
    const QMutexLocker lock(&m_mutex);
    m_wanted.plan = plan;
    m_wake.wakeAll();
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
    const QMutexLocker lock(&m_mutex);
    if (std::exchange(m_finishedIsNew, false))
        std::swap(m_shown, m_finished);
    return m_shown->texture() ? m_shown : nullptr;
}

RenderThread::Request RenderThread::wanted() const
{
    Request request = m_wanted;
    if (request.plan && !request.plan->canvas.fill)
        request.inputs.size = {request.plan->canvas.width, request.plan->canvas.height};
    if (request.plan && request.plan->carriesOver && m_rewoundTo)
        std::tie(request.inputs.frame, request.inputs.time) = std::pair(0, *m_rewoundTo);
    return request;
}

bool RenderThread::isWanted(const Request& request) const
{
    const Request want = wanted();
    if (want.plan.get() != request.plan.get() || !want.plan)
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

void RenderThread::runInspection(const Waiting& waiting, const Request& drawn, gl::Renderer& renderer)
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
    lab.lastFrame = {m_lastDrawn && drawn.inputs.shown == Output() ? drawn.plan.get() : nullptr, drawn.inputs,
                     m_lastDrawn};
    QMetaObject::invokeMethod(this, [receiver = waiting.receiver, deliver = waiting.inspection(lab)] {
        if (receiver)
            deliver();
    });
    renderer.objects().sweepLightly();
}

/// Runs the inspections that come up meanwhile.
std::optional<RenderThread::Request> RenderThread::nextRequest(const Request& drawn, gl::Renderer& renderer)
{
    QMutexLocker lock(&m_mutex);
    while (!m_stopping) {
        const auto inspections = std::exchange(m_inspections, {});
        lock.unlock();
        for (const Waiting& waiting : inspections)
            runInspection(waiting, drawn, renderer);
        lock.relock();
        if (drawn.plan && drawn.plan.get() == m_wanted.plan.get() &&
            (drawn.inputs.frame == 0 || !drawn.plan->carriesOver))
            m_rewoundTo.reset();
        if (!isWanted(drawn) && m_wanted.plan && !wanted().inputs.size.isEmpty())
            return wanted();
        if (!m_stopping && m_inspections.isEmpty())
            m_wake.wait(&m_mutex);
    }
    return std::nullopt;
}

/// With the mutex locked. One pause only, so that a window that repaints without a break cannot starve the frame.
void RenderThread::sitOutPause()
{
    for (const int resumes = m_resumes; !m_stopping && resumes == m_resumes && !m_pausedUntil.hasExpired();)
        m_wake.wait(&m_mutex, m_pausedUntil);
}

bool RenderThread::waitAndContinue(const Request& drawing, qint64 millisecondsSoFar)
{
    const QMutexLocker lock(&m_mutex);
    sitOutPause();
    if (m_stopping || !m_wanted.plan)
        return false;
    if (m_wanted.plan.get() == drawing.plan.get() && wanted().inputs.size == drawing.inputs.size)
        return true;
    return millisecondsSoFar < patienceMilliseconds && samePrograms(*m_wanted.plan, *drawing.plan);
}

void RenderThread::run()
{
    if (!m_context.makeCurrent(&m_surface)) {
        emit frameDrawn(
            {{}, 0, {{"driver", Severity::Error, tr("The graphics driver does not let a second thread draw.")}}});
        return;
    }
    {
        gl::Renderer renderer;
        Request drawing;
        QElapsedTimer sinceStart;
        qint64 pausedNanoseconds = 0;
        qint64 reports = 0;
        gl::Pacer pacer(
            [&](double share) {
                if (sinceStart.elapsed() / progressMilliseconds > reports) {
                    reports = sinceStart.elapsed() / progressMilliseconds;
                    emit progressed(share);
                }
                const qint64 before = sinceStart.nsecsElapsed();
                const bool goOn = waitAndContinue(drawing, sinceStart.elapsed());
                pausedNanoseconds += sinceStart.nsecsElapsed() - before;
                return goOn;
            },
            {});
        Request drawn;
        while (const std::optional<Request> request = nextRequest(drawn, renderer)) {
            drawing = *request;
            pausedNanoseconds = reports = 0;
            sinceStart.start();
            const gl::FrameReport report = renderer.render(*drawing.plan, drawing.inputs, *m_drawing, &pacer);
            if (gl::isContextLost()) {
                emit contextLost();
                break;
            }
            if (report.abandoned)
                continue;
            drawn = drawing;
            m_lastDrawn = report.findings.isEmpty() ? m_drawing : nullptr;
            if (report.findings.isEmpty()) {
                const QMutexLocker lock(&m_mutex);
                std::swap(m_drawing, m_finished);
                m_finishedIsNew = true;
            }
            emit frameDrawn({gl::inputsShowing(*drawn.plan, drawn.inputs),
                             double(sinceStart.nsecsElapsed() - pausedNanoseconds) * 1e-6, report.findings});
        }
        m_pictures = {};
    }
    m_context.doneCurrent();
    m_context.moveToThread(QCoreApplication::instance()->thread());
}

} // namespace shaderscope
