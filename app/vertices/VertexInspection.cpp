#include "VertexInspection.h"

namespace shaderscope {

VertexInspection::VertexInspection(const Workbench& bench)
    : m_bench(bench), m_inspector(bench.preview, {}, [this] { return prepare(); })
{
    connect(&bench.selection, &Selection::changed, &m_inspector, &Inspector::request);
    connect(&m_inspector, &Inspector::watchedChanged, this, [this] { m_table.reset(); });
}

RenderThread::Inspection VertexInspection::prepare()
{
    const ScenePtr scene = m_bench.preview.scene();
    const int step = m_bench.selection.step();
    if (!scene || !drawAt(scene->session, step)) {
        deliver({});
        return {};
    }
    return
        [this, scene, step, instance = m_bench.selection.instance(), inputs = m_bench.preview.inputs()](gl::Lab& lab) {
            return [this, table = std::make_shared<const VertexTable>(
                              inspectVertices({*scene, inputs, lab}, step, instance))] { deliver(table); };
        };
}

void VertexInspection::deliver(const VertexTablePtr& table)
{
    m_table = table;
    emit updated();
}

} // namespace shaderscope
