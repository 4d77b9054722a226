#include "UniformsPanel.h"

#include "Controls.h"

namespace shaderscope {
namespace {

constexpr qsizetype mostRows = 256;

QString noteOn(const glsl::Variable& uniform, const Draw& draw, const UniformSource& source)
{
    if (!uniform.active)
        return UniformsPanel::tr("not used");
    const auto* units = uniform.sampler && !uniform.arraySize ? std::get_if<Numbers>(&source) : nullptr;
    if (!units)
        return {};
    const auto bound = std::ranges::find_if(
        draw.textures, [&](const TextureBinding& binding) { return binding.unit == units->value(0); });
    return bound == draw.textures.end() ? UniformsPanel::tr("no texture on this unit")
                                        : UniformsPanel::tr("reads '%1'").arg(bound->texture);
}

} // namespace

UniformsPanel::UniformsPanel(Document& document, const Preview& preview, const Selection& selection)
    : m_document(document), m_preview(preview), m_selection(selection), m_note(plainLabel({}, "empty")),
      m_column(makeBox(QBoxLayout::TopToBottom, {m_note, nullptr}))
{
    setObjectName("uniforms");
    setAccessibleName(tr("Uniforms"));
    auto* content = new QWidget;
    content->setLayout(m_column);
    setWidget(content);
    setWidgetResizable(true);
    connect(&document, &Document::changed, this, &UniformsPanel::refresh);
    connect(&preview, &Preview::changed, this, &UniformsPanel::refresh);
    connect(&selection, &Selection::changed, this, &UniformsPanel::refresh);
}

void UniformsPanel::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    refresh();
}

QString UniformsPanel::emptyText() const
{
    if (!draw())
        return tr("Uniforms belong to a draw, and this session has none.");
    if (m_preview.isHeld())
        return tr("The uniforms appear when you press Play.");
    if (!m_preview.scene())
        return {};
    if (!m_preview.scene()->programs.contains(draw()->program))
        return tr("The uniforms appear once the shaders compile.");
    return tr("Declare a uniform in a shader, such as\nuniform float amount;\nand its control appears here.");
}

void UniformsPanel::refresh()
{
    if (!isVisible())
        return;
    const ProgramPtr program =
        draw() && m_preview.scene() ? m_preview.scene()->programs.value(draw()->program) : ProgramPtr();
    const QList<glsl::Variable> uniforms = program ? program->uniforms : QList<glsl::Variable>();
    matchRows(uniforms.mid(0, mostRows));
    for (UniformRow* row : std::as_const(m_rows)) {
        const UniformSource source = sourceOf(*draw(), row->uniform());
        row->present(source, noteOn(row->uniform(), *draw(), source));
    }
    m_note->setText(uniforms.isEmpty() ? emptyText()
                                       : fill(tr("These are the first %1 of %2 uniforms."), mostRows, uniforms.size()));
    m_note->setVisible(uniforms.isEmpty() || uniforms.size() > mostRows);
    emit subjectChanged(draw() ? draw()->name : QString());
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
        const FrameInputs inputs = m_preview.lastFrame() ? m_preview.lastFrame()->inputs : FrameInputs{{1, 1}};
        Numbers numbers = evaluate(sourceOf(*draw(), uniform), uniform.shape(), m_document.session().camera, inputs);
        std::ranges::replace_if(
            numbers, [](double number) { return !std::isfinite(number); }, 0.0); // JSON has neither.
        return numbers;
    });
    connect(row, &UniformRow::finished, this, [this] { m_document.endGesture(); });
    connect(row, &UniformRow::edited, this, [this, name = uniform.name](const UniformSource& source) {
        const int step = m_selection.step();
        m_document.edit(
            tr("Change %1").arg(name), [&](Session& session) { setUniform(*drawAt(session, step), name, source); },
            fill("uniform %1 %2", step, name));
    });
    return row;
}

} // namespace shaderscope
