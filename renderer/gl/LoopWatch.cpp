#include "LoopWatch.h"

#include "Limits.h"

namespace shaderscope::gl {

bool LoopWatch::listens()
{
    if (!m_listens)
        m_listens = hasStorageBuffers();
    return *m_listens;
}

void LoopWatch::expect(const ValidDraw& valid)
{
    if (!listens())
        return;
    (m_buffer ? *m_buffer : m_buffer.emplace(2)).bind();
    m_expected.insert(valid.step, valid);
}

std::optional<Finding> LoopWatch::takeReport()
{
    const QHash<int, ValidDraw> expected = std::exchange(m_expected, {});
    const QList<quint32> words = expected.isEmpty() || !m_buffer ? QList<quint32>{0} : m_buffer->read(2);
    if (words[0] == 0)
        return std::nullopt;
    m_buffer.reset();
    return runawayFinding(expected.value(int(words[1]) - 1, *expected.cbegin()), int(words[0]));
}

Finding runawayFinding(const ValidDraw& valid, int report)
{
    const Stage stage = report & glsl::reportInVertexShader ? Stage::Vertex : Stage::Fragment;
    const SourcePlace place =
        valid.program->guardedLoops[size_t(stage)].value(report % glsl::reportInVertexShader - 1, {1, 1, 0});
    Finding finding{"runaway-loop",
                    Severity::Error,
                    Text::tr("This loop was still running when the shader reached the graphics driver's own limit of "
                             "loop turns. Does it ever end?"),
                    ShaderRef{valid.draw.program, stage},
                    place,
                    valid.step};
    if (report & glsl::reportCutByDriver)
        return finding;
    const int budget = valid.runtime.budget;
    finding.message =
        fill(Text::tr("This loop was stopped when the shader had made its budget of %1 loop turns. Does it ever end?"),
             budget);
    if (const qint64 raised = qint64(budget) * 10; raised <= limits::loopBudget)
        finding.fix = Fix{fill(Text::tr("Raise the budget to %1"), raised),
                          {{{{}, "canvas.loopBudget"}, asText(budget), asText(raised)}}};
    return finding;
}

} // namespace shaderscope::gl
