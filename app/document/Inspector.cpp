#include "Inspector.h"

#include "Preview.h"

namespace shaderscope {

Inspector::Inspector(Preview& preview, Pace pace, std::function<RenderThread::Inspection()> prepare)
    : m_preview(preview), m_pace(pace), m_prepare(std::move(prepare))
{
    m_wait.setSingleShot(true);
    connect(&m_wait, &QTimer::timeout, this, &Inspector::start);
    connect(&preview, &Preview::sceneChanged, this, &Inspector::request);
    connect(&preview, &Preview::shownChanged, this, &Inspector::request);
    connect(&preview, &Preview::frameDrawn, this, &Inspector::onFrame);
}

void Inspector::addView(QObject* widget)
{
    m_hasViews = true;
    widget->installEventFilter(this);
}

bool Inspector::eventFilter(QObject* watched, QEvent* event)
{
    if (event->spontaneous()) // A window that is minimised keeps what its panels show.
        return false;
    const bool before = isWatched();
    if (event->type() == QEvent::Show)
        m_visible.insert(watched);
    else if (event->type() == QEvent::Hide)
        m_visible.remove(watched);
    if (isWatched() != before)
        emit watchedChanged(!before);
    if (isWatched() != before || event->type() == QEvent::Show)
        request();
    return false;
}

void Inspector::request()
{
    m_outdated = true;
    if (m_superseded)
        *m_superseded = true;
    if (isWatched())
        m_wait.start(m_pace.delay);
}

void Inspector::onFrame()
{
    const Dependencies dependsOn = m_preview.scene() ? m_preview.scene()->plan->dependsOn : Dependencies();
    if (dependsOn.time && m_preview.playback().isPlaying()) {
        m_outdated = true;
        if (!m_wait.isActive())
            start();
    } else if (dependsOn.time || dependsOn.mouse || dependsOn.keys || m_size != m_preview.inputs().size) {
        request();
    }
}

void Inspector::start()
{
    if (!m_outdated || m_superseded || !isWatched())
        return;
    m_outdated = false;
    m_size = m_preview.inputs().size;
    const RenderThread::Inspection job = m_prepare();
    if (!job)
        return;
    m_superseded = std::make_shared<std::atomic_bool>(false);
    const auto timed = [this, job](gl::Lab& lab) -> std::function<void()> {
        QElapsedTimer timer;
        timer.start();
        const std::function<void()> deliver = job(lab);
        return [this, deliver, took = int(timer.elapsed()), abandoned = lab.report().abandoned] {
            const bool superseded = *std::exchange(m_superseded, {});
            m_outdated |= abandoned;
            m_wait.start(superseded || abandoned ? m_pace.delay : std::max(m_pace.restFactor * took, m_pace.leastRest));
            if (!abandoned && isWatched())
                deliver();
        };
    };
    m_preview.renderThread().inspect(this, timed, {m_superseded, m_pace.delay == 0});
}

} // namespace shaderscope
