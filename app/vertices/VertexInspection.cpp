#include "VertexInspection.h"

#include <QEvent>

namespace shaderscope {

VertexInspection::VertexInspection(const Workbench& bench) : m_bench(bench)
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &VertexInspection::start);
    const auto atOnce = [this] {
        m_rest.stop();
        request();
    };
    connect(&bench.preview, &Preview::changed, this, atOnce);
    connect(&bench.selection, &Selection::changed, this, atOnce);
    connect(&bench.preview, &Preview::frameDrawn, this, [this] {
        const ScenePtr& scene = m_bench.preview.scene();
        const bool moves = scene && (scene->plan->dependsOn.time || scene->plan->dependsOn.mouse);
        if (moves || !m_table || m_table->canvas != m_bench.preview.inputs().size)
            request();
    });
}

void VertexInspection::addView(QWidget* view)
{
    view->installEventFilter(this);
}

bool VertexInspection::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show) {
        m_visible.insert(watched);
        request();
    } else if (event->type() == QEvent::Hide && m_visible.remove(watched) && m_visible.isEmpty()) {
        m_table.reset();
    }
    return false;
}

void VertexInspection::request()
{
    m_outdated = true;
    if (!m_rest.isActive())
        start();
}

void VertexInspection::start()
{
    if (!m_outdated || m_running || m_visible.isEmpty())
        return;
    m_outdated = false;
    const ScenePtr scene = m_bench.preview.scene();
    const int step = m_bench.selection.step();
    if (!scene || !drawAt(scene->session, step)) {
        deliver({});
        return;
    }
    m_running = true;
    m_bench.preview.renderThread().inspect(
        this,
        [this, scene, step, instance = m_bench.selection.instance(),
         inputs = m_bench.preview.inputs()](gl::ObjectCache& cache) -> std::function<void()> {
            QElapsedTimer timer;
            timer.start();
            const auto table =
                std::make_shared<const VertexTable>(inspectVertices(*scene, step, instance, inputs, cache));
            return [this, table, scene, took = int(timer.elapsed())] {
                m_running = false;
                m_rest.start(scene == m_bench.preview.scene() && table->step == m_bench.selection.step() ? 4 * took
                                                                                                         : 0);
                deliver(table);
            };
        });
}

void VertexInspection::deliver(const VertexTablePtr& table)
{
    m_table = table;
    emit updated();
}

} // namespace shaderscope
