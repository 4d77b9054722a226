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

int Selection::indexOf(ObjectKind kind) const
{
    return std::min(m_indices[size_t(kind)], countOf(m_document.session(), kind) - 1);
}

void Selection::keepValid(bool startOver)
{
    const Session& session = m_document.session();
    const QStringList names = objectNames(session, ObjectKind::Steps);
    const QStringList oldNames = std::exchange(m_stepNames, names);
    const auto follow = [&](int index) {
        const QString name = oldNames.value(index);
        return names.value(index) != name && names.count(name) == 1 ? int(names.indexOf(name)) : index;
    };
    const int before = m_step;
    int& picked = m_indices[size_t(ObjectKind::Steps)];
    picked = follow(picked);
    m_step = follow(m_step);
    if (drawAt(session, indexOf(ObjectKind::Steps)))
        m_step = indexOf(ObjectKind::Steps);
    if (startOver || !draw()) {
        const auto isDraw = [](const Step& step) { return std::holds_alternative<Draw>(step); };
        auto first = std::ranges::find_if(session.steps,
                                          [&](const Step& step) { return isDraw(step) && targetOf(step).isEmpty(); });
        first = first == session.steps.end() ? std::ranges::find_if(session.steps, isDraw) : first;
        m_step = first == session.steps.end() ? -1 : int(first - session.steps.begin());
    }
    if (startOver) {
        m_kind = ObjectKind::Steps;
        m_indices = {std::max(m_step, 0)};
        setPixel(std::nullopt);
    }
    m_instance = std::clamp(m_instance, 0, draw() ? std::max(draw()->instances - 1, 0) : 0);
    if (startOver || m_step != before)
        m_vertex = -1;
    if (startOver || m_step != before || names != oldNames)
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

void Selection::reveal(const FieldRef& field)
{
    m_revealed = field;
    select(field.object);
    emit revealed(field);
}

void Selection::setPixel(std::optional<QPoint> pixel, const std::optional<FragmentId>& fragment)
{
    const bool moved = std::exchange(m_pixel, pixel) != pixel;
    if (std::exchange(m_fragment, fragment) != fragment || moved)
        emit pixelChanged();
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
