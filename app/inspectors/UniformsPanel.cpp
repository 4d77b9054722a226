#include "UniformsPanel.h"

#include "Controls.h"
#include "Feeding.h"

namespace shaderscope {
namespace {

constexpr qsizetype mostRows = 256;

QString noteOn(const glsl::Variable& uniform, const Draw& draw)
{
    if (!uniform.active)
        return UniformsPanel::tr("not used");
    if (!uniform.sampler || uniform.arraySize)
        return {};
    const QString texture = textureOf(draw, uniform);
    return texture.isEmpty() ? UniformsPanel::tr("drop an image here") : UniformsPanel::tr("reads '%1'").arg(texture);
}

} // namespace

UniformsPanel::UniformsPanel(const Workbench& bench)
    : Panel(bench), m_note(plainLabel({}, "empty")), m_column(makeBox(QBoxLayout::TopToBottom, {m_note, nullptr}))
{
    setLayout(makeBox(QBoxLayout::TopToBottom, {scrolling(m_column)}));
}

QString UniformsPanel::emptyText() const
{
    if (!draw())
        return tr("Uniforms belong to a draw, and this session has none.");
    if (m_bench.preview.isHeld())
        return tr("The uniforms appear when you press Play.");
    if (!m_bench.preview.scene())
        return {};
    if (!m_bench.preview.scene()->programs.contains(draw()->program))
        return tr("The uniforms appear once the shaders compile.");
    return tr("Declare a uniform in a shader, such as\nuniform float amount;\nand its control appears here.");
}

void UniformsPanel::refresh()
{
    const ProgramPtr program = m_bench.program();
    const QList<glsl::Variable> uniforms = program ? program->uniforms : QList<glsl::Variable>();
    matchRows(uniforms.mid(0, mostRows));
    const Findings findings = m_bench.preview.findings();
    for (UniformRow* row : std::as_const(m_rows)) {
        const UniformSource source = sourceOf(*draw(), row->uniform());
        row->present(source, noteOn(row->uniform(), *draw()),
                     findingAbout(findings, fieldOfStep(m_bench.selection.step(), "uniforms." + row->uniform().name)));
    }
    m_note->setText(uniforms.isEmpty() ? emptyText()
                                       : fill(tr("These are the first %1 of %2 uniforms."), mostRows, uniforms.size()));
    m_note->setVisible(uniforms.isEmpty() || uniforms.size() > mostRows);
    emit subjectChanged(draw() ? tr("of the draw '%1'").arg(draw()->name) : QString());
}

/// Rows that still fit stay, with their focus and their slider's range.
void UniformsPanel::matchRows(const QList<glsl::Variable>& uniforms)
{
    for (qsizetype i = 0; i < uniforms.size(); ++i) {
        const auto fits = [&](const UniformRow* row) { return row->uniform() == uniforms[i]; };
        const qsizetype found = std::find_if(m_rows.cbegin() + i, m_rows.cend(), fits) - m_rows.cbegin();
        if (found == i && i < m_rows.size())
            continue;
        UniformRow* row = found < m_rows.size() ? m_rows.takeAt(found) : makeRow(uniforms[i]);
        m_rows.insert(i, row);
        m_column->removeWidget(row);
        m_column->insertWidget(int(i), row);
    }
    while (m_rows.size() > uniforms.size()) {
        UniformRow* row = m_rows.takeLast();
        row->disconnect(this);
        row->setObjectName({});
        row->hide();
        m_column->removeWidget(row);
        row->deleteLater();
    }
}

UniformRow* UniformsPanel::makeRow(const glsl::Variable& uniform)
{
    auto* row = new UniformRow(uniform, [this, uniform] {
        const Resources resources = m_bench.preview.scene() ? m_bench.preview.scene()->resources : Resources();
        const FrameInputs inputs = m_bench.preview.inputs().drawingTo(resources.targets.value(draw()->target).size);
        Numbers numbers =
            evaluate(sourceOf(*draw(), uniform, resources), uniform.shape(), m_bench.document.session().camera, inputs);
        std::ranges::replace_if(
            numbers, [](double number) { return !std::isfinite(number); }, 0.0); // JSON has neither.
        return numbers;
    });
    connect(
        row, &UniformRow::imagesWanted, this,
        [this, uniform](const QStringList& paths) { emit imagesWanted(paths, uniform); }, Qt::QueuedConnection);
    connect(row, &UniformRow::finished, this, [this] { m_bench.document.endGesture(); });
    connect(row, &UniformRow::edited, this, [this, name = uniform.name](const UniformSource& source) {
        const int step = m_bench.selection.step();
        m_bench.document.edit(
            tr("Change %1").arg(name), [&](Session& session) { setUniform(*drawAt(session, step), name, source); },
            fill("uniform %1 %2", step, name));
    });
    return row;
}

} // namespace shaderscope
