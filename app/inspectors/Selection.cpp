#include "Selection.h"

namespace shaderscope {

Selection::Selection(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, [this](Document::Cause cause) {
        const Session& session = m_document.session();
        if (cause != Document::Cause::Opened && drawAt(session, m_step))
            return;
        const auto first =
            std::ranges::find_if(session.steps, [](const Step& step) { return std::holds_alternative<Draw>(step); });
        m_step = first == session.steps.end() ? -1 : int(first - session.steps.begin());
        emit changed();
    });
}

void Selection::setStep(int step)
{
    if (drawAt(m_document.session(), step) && std::exchange(m_step, step) != step)
        emit changed();
}

} // namespace shaderscope
