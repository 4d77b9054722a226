#include "FigureParts.h"

#include "Limits.h"

namespace shaderscope::diagram {
namespace {

bool isAbout(const Finding& finding, const Box& box, const Row& row)
{
    if (finding.shader)
        return box.shader == finding.shader && row.key == box.key + " status";
    return row.field && finding.fields.contains(*row.field);
}

/// A finding marks the rows of its fields, or else the draw call, and breaks the links that leave them.
void markFault(Figure& figure, const Finding& finding)
{
    QList<Row*> rows;
    Row* call = nullptr;
    for (Box& box : figure.boxes) {
        for (Row& row : box.rows) {
            if (isAbout(finding, box, row))
                rows.append(&row);
            call = row.key == "call" ? &row : call;
        }
    }
    if (rows.isEmpty() && call && !finding.shader)
        rows.append(call);
    const auto likeliest = std::ranges::min_element(
        rows, {}, [&](const Row* row) { return row->field ? finding.fields.indexOf(*row->field) : 0; });
    if (likeliest != rows.end() && (*likeliest)->reason.isEmpty())
        (*likeliest)->reason =
            finding.place.line ? fill(Text::tr("Line %1: %2"), finding.place.line, finding.message) : finding.message;
    for (Row* row : std::as_const(rows)) {
        row->fault = std::min(row->fault.value_or(finding.severity), finding.severity);
        row->look = row->look == Look::Default ? Look::Plain : row->look;
        const auto breaks = [&](const Link& link) {
            return link.from == row->key || link.from == row->parent || row->key == link.to + " status";
        };
        if (row->editable && row->value == "null" && std::ranges::none_of(figure.links, breaks))
            figure.links.append({row->key});
        for (Link& link : figure.links)
            link.broken |= breaks(link);
    }
}

} // namespace

glsl::LinkedProgram FigureSource::program() const
{
    const ProgramPtr linked =
        cast.program.isEmpty() ? ProgramPtr() : script.scene->programs.value(originOf(cast.program).name);
    return linked ? *linked : glsl::LinkedProgram();
}

QList<std::pair<int, TextureKind>> FigureSource::units() const
{
    const Draw* draw = drawAt(session(), moment.step);
    if (!draw)
        return {};
    QMap<std::pair<int, TextureKind>, bool> found;
    for (const TextureBinding& binding : draw->textures) {
        const Texture* texture = named(session().textures, binding.texture);
        found[{binding.unit, texture ? texture->kind : TextureKind::Flat}] = true;
    }
    for (const glsl::Variable& uniform : program().uniforms) {
        for (const int unit : uniform.active ? unitsOf(sourceOf(*draw, uniform), uniform) : QList<int>()) {
            if (unit >= 0 && unit < limits::textureUnits)
                found[{unit, uniform.sampler->kind.value_or(TextureKind::Flat)}] = true;
        }
    }
    return found.keys();
}

Box FigureSource::boxOf(const QString& variable, Column column, const QString& kind, const QString& help,
                        bool exists) const
{
    return {variable, column, kind, variable, help, originOf(variable).object, {}, exists};
}

Row bindingRow(Figure& figure, Row row, const QString& variable)
{
    row.value = variable.isEmpty() ? "null" : variable;
    if (!variable.isEmpty()) {
        row.look = Look::Changed;
        figure.links.append({row.key, variable, false, row.attribute});
    }
    return row;
}

Figure figureOf(const calls::Timeline& timeline, const Moment& moment)
{
    const calls::Cast cast = timeline.script().casts.value(moment.step);
    const calls::GlState atStep = timeline.stateAfter(cast.call);
    const FigureSource source{timeline.script(), moment, cast,
                              moment.call == cast.call ? atStep : timeline.stateAfter(moment.call), atStep};
    Figure figure;
    addBindingBoxes(source, figure);
    addProgramBoxes(source, figure);
    addOutputBoxes(source, figure);
    addDataBoxes(source, figure);

    // What is still bound from another step is named, but has no box to point to.
    QSet<QString> keys{QString()};
    for (Box& box : figure.boxes) {
        if (!box.exists)
            box.rows.clear();
        keys.insert(box.key);
        for (const Row& row : std::as_const(box.rows))
            keys.insert(row.key);
    }
    figure.links.removeIf([&](const Link& link) { return !keys.contains(link.from) || !keys.contains(link.to); });
    for (const Finding& finding : moment.call >= cast.call ? moment.findings : Findings()) {
        const bool isOwn = finding.step ? finding.step == moment.step : finding.shader.has_value();
        if (isOwn && (finding.severity != Severity::Note || finding.step))
            markFault(figure, finding);
    }
    return figure;
}

} // namespace shaderscope::diagram
