#include "Selection.h"

namespace shaderscope {
namespace {

int countOf(const Session& session, ObjectKind kind)
{
    return withList(session, kind, [](const auto& list) { return int(list.size()); });
}

} // namespace

Selection::Selection(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this,
            [this](Document::Cause cause) { keepValid(cause == Document::Cause::Opened); });
}

void Selection::keepValid(bool startOver)
{
    const Session& session = m_document.session();
    const std::tuple before(m_step, m_indices, m_instance);
    if (startOver || !draw()) {
        const auto first =
            std::ranges::find_if(session.steps, [](const Step& step) { return std::holds_alternative<Draw>(step); });
        m_step = first == session.steps.end() ? -1 : int(first - session.steps.begin());
        m_vertex = -1;
    }
    if (startOver) {
        m_kind = ObjectKind::Steps;
        m_indices = {m_step};
    }
    for (size_t kind = 0; kind < m_indices.size(); ++kind)
        m_indices[kind] = std::min(std::max(m_indices[kind], 0), countOf(session, ObjectKind(kind)) - 1);
    m_instance = std::clamp(m_instance, 0, draw() ? std::max(draw()->instances - 1, 0) : 0);
    if (startOver || before != std::tuple(m_step, m_indices, m_instance))
        emit changed();
}

void Selection::select(ObjectRef ref)
{
    if (ref.index < 0 || ref.index >= countOf(m_document.session(), ref.kind))
        return;
    m_kind = ref.kind;
    m_indices[size_t(ref.kind)] = ref.index;
    if (ref.kind == ObjectKind::Steps && drawAt(m_document.session(), ref.index) &&
        std::exchange(m_step, ref.index) != ref.index) {
        m_vertex = -1;
        m_instance = 0;
    }
    emit changed();
}

void Selection::reveal(ObjectRef ref)
{
    select(ref);
    emit revealed(ref.kind);
}

void Selection::setVertex(qint64 vertex)
{
    if (std::exchange(m_vertex, vertex) != vertex)
        emit vertexChanged();
}

void Selection::setInstance(int instance)
{
    if (std::exchange(m_instance, instance) != instance)
        emit changed();
}

} // namespace shaderscope
