#include "StateTracker.h"

namespace shaderscope {
namespace {

constexpr int tickMilliseconds = 200; // Numbers that change faster cannot be read.

} // namespace

StateTracker::StateTracker(const Workbench& bench, Viewport& viewport)
    : m_bench(bench), m_cover(new PictureCover(viewport)),
      m_measuring(bench.preview, {40, 20, 400}, [this] { return measure(); }),
      m_painting(bench.preview, {0, 1}, [this] { return paintSoFar(); })
{
    m_cover->setObjectName("pictureSoFar");
    m_painting.addView(m_cover);
    m_tick.setSingleShot(true);
    connect(&m_tick, &QTimer::timeout, this, [this] {
        m_inputs = m_bench.preview.inputs();
        emit moved();
    });
    connect(&bench.preview, &Preview::frameDrawn, this, [this] {
        if (m_measuring.isWatched() && !m_tick.isActive())
            m_tick.start(m_bench.preview.playback().isPlaying() && m_inputs.size == m_bench.preview.inputs().size
                             ? tickMilliseconds
                             : 0);
    });
    connect(&bench.preview, &Preview::sceneChanged, this, &StateTracker::build);
    connect(&bench.selection, &Selection::changed, this, &StateTracker::onSelection);
    connect(&m_measuring, &Inspector::watchedChanged, this, [this] {
        goTo(std::nullopt);
        build();
    });
}

void StateTracker::addView(QWidget* view)
{
    m_measuring.addView(view);
}

void StateTracker::build()
{
    const ScenePtr scene = m_bench.preview.scene();
    if (!scene || !m_measuring.isWatched()) {
        ++m_opened;
        m_timeline.reset();
        m_pipeline.clear();
        return goTo(std::nullopt);
    }
    m_building.post([this, scene, opened = m_opened] {
        QMetaObject::invokeMethod(this, [this, opened, timeline = std::make_shared<const calls::Timeline>(scene)] {
            if (opened != m_opened || !m_measuring.isWatched())
                return;
            if (!std::exchange(m_timeline, timeline))
                m_inputs = m_bench.preview.inputs();
            const qsizetype last = timeline->script().calls.size() - 1;
            goTo(m_position && last >= 0 ? std::optional(std::min(*m_position, last)) : std::nullopt);
        });
    });
}

void StateTracker::onSelection()
{
    if (std::exchange(m_step, m_bench.selection.step()) == m_step)
        return;
    m_pipeline.clear();
    m_measuring.request();
    if (const std::optional<diagram::Moment> now = moment(); !now || now->step != m_step || !m_position)
        goTo(std::nullopt);
}

void StateTracker::goTo(std::optional<qsizetype> call)
{
    const bool moves = std::exchange(m_position, m_timeline ? call : std::nullopt) != m_position;
    m_cover->setVisible(m_position.has_value());
    if (m_position) {
        if (moves)
            m_bench.selection.select({ObjectKind::Steps, m_timeline->script().calls[*m_position].step});
        m_painting.request();
    } else {
        m_cover->present({}, {});
        m_soFar = {};
    }
    emit changed();
}

std::optional<diagram::Moment> StateTracker::moment() const
{
    if (!m_timeline)
        return std::nullopt;
    const calls::Script& script = m_timeline->script();
    const int step = m_position ? script.calls[*m_position].step : m_bench.selection.step();
    if (!script.casts.contains(step))
        return std::nullopt;
    return diagram::Moment{
        step, m_position.value_or(script.casts[step].call),
        m_inputs.drawingTo(script.scene->resources.targets.value(targetOf(script.scene->session.steps[step])).size),
        m_bench.preview.findings(), m_position ? m_soFar : m_pipeline.value(int(PipelineStage::Target)).thumbnail};
}

RenderThread::Inspection StateTracker::measure()
{
    const ScenePtr scene = m_bench.preview.scene();
    const int step = m_bench.selection.step();
    if (!scene || !drawAt(scene->session, step)) {
        m_pipeline.clear();
        emit moved();
        return {};
    }
    return [this, scene, step, inputs = m_bench.preview.inputs()](gl::Lab& lab) {
        return [this, step, summary = summaryOf(measurePipeline({*scene, inputs, lab}, step))] {
            if (step != m_bench.selection.step() || !m_bench.preview.scene())
                return;
            m_pipeline = summary;
            m_tick.start(0);
        };
    };
}

RenderThread::Inspection StateTracker::paintSoFar()
{
    const std::optional<diagram::Moment> now = moment();
    if (!now || !m_position)
        return {};
    const calls::Script& script = m_timeline->script();
    const int end = now->call < script.frameStart ? 0 : now->step + (now->call >= script.casts[now->step].call ? 1 : 0);
    const QString caption = fill(tr("The picture after call %1 of %2"), now->call + 1, script.calls.size());
    return
        [this, scene = script.scene, end, step = now->step, caption, inputs = m_bench.preview.inputs()](gl::Lab& lab) {
            const auto soFar = [&](const Subject& subject) {
                return lab.paint(subject.plan(), subject.inputs, subject.plan().before(end));
            };
            const Subject shown(*scene, inputs, lab);
            const Subject own = shown.at(step);
            const QImage picture = soFar(shown);
            return [this, picture, caption,
                    thumbnail = thumbnailOf(own.inputs.shown == shown.inputs.shown ? picture : soFar(own))] {
                m_cover->present(picture, caption);
                if (std::exchange(m_soFar, thumbnail) != thumbnail && !m_tick.isActive())
                    m_tick.start(m_bench.preview.playback().isPlaying() ? tickMilliseconds / 4 : 0);
            };
        };
}

} // namespace shaderscope
