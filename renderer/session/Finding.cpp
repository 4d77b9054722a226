#include "Finding.h"

#include <QSet>

namespace shaderscope {

namespace {

/// Where the page's own files have a shader's text, as long as that is unedited.
std::optional<Finding> placedInShaderText(Finding finding, const Session& session, const CapturedPage& page)
{
    const Shader* shader = shaderAt(session, finding.file().value_or(ShaderRef()));
    const QString code = shader && finding.place.line > 0 ? shader->source.trimmed() : QString();
    for (const Include& file : code.isEmpty() ? QList<Include>() : page.files) {
        const qsizetype at = file.code.source.indexOf(code);
        if (at < 0)
            continue;
        const QString theirs = file.code.source.first(at);
        const QString own = shader->source.first(shader->source.indexOf(code));
        if (finding.place.line == own.count('\n') + 1)
            finding.place.column += int(theirs.section('\n', -1).size() - own.section('\n', -1).size());
        finding.place.line += int(theirs.count('\n') - own.count('\n'));
        finding.shader = ShaderRef{.include = file.name};
        return finding;
    }
    return std::nullopt;
}

} // namespace

Findings gravestFirst(Findings findings)
{
    QSet<QString> quoted;
    for (const Finding& finding : std::as_const(findings)) {
        if (!finding.quoted.isEmpty())
            quoted.insert(finding.quoted);
    }
    findings.removeIf(
        [&](const Finding& note) { return note.severity == Severity::Note && quoted.contains(note.message); });
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    std::stable_partition(std::ranges::find(findings, "texture-incomplete", &Finding::id), findings.end(),
                          [](const Finding& finding) {
                              return finding.severity == Severity::Warning &&
                                     (finding.id == "attribute-disabled" || finding.id == "zero-matrix");
                          });
    return findings;
}

QString scriptOf(const Finding& finding, const Session& session)
{
    if (finding.shader || !finding.script.isEmpty())
        return finding.script;
    const FieldRef field = finding.fields.value(0);
    if (field.object.kind == ObjectKind::VertexArrays && field.path.startsWith("attributes.")) {
        const VertexArray array = session.vertexArrays.value(field.object.index);
        if (QString script = array.attributes.value(field.path.section('.', 1, 1).toInt()).script; !script.isEmpty())
            return script;
    }
    const Draw* draw = drawAt(session, finding.step.value_or(-1));
    return draw ? draw->script : QString();
}

std::optional<Finding> placedInScript(Finding finding, const Session& session)
{
    if (finding.shader && session.page)
        return placedInShaderText(finding, session, *session.page);
    const QString script = session.page ? scriptOf(finding, session) : QString();
    const ShaderRef file{.include = script.section(':', 0, -2)};
    const Shader* code = file.include.isEmpty() ? nullptr : shaderAt(session, file);
    if (!code)
        return std::nullopt;
    const int line = std::max(script.section(':', -1).toInt(), 1);
    const QString text = code->source.section('\n', line - 1, line - 1);
    finding.shader = file;
    finding.place = {line, int(text.indexOf(text.trimmed())) + 1, int(text.trimmed().size())};
    return finding;
}

} // namespace shaderscope
