#include "Lints.h"

#include "StockMedia.h"

namespace shaderscope {

Findings unusedInputs(const glsl::LinkedProgram& linked, const glsl::CompiledShader& shader, const QString& program)
{
    constexpr qsizetype mostNotes = 50;
    Findings notes;
    QSet<QString> settled; // A struct is one name, and is used when any of its members is.
    for (const glsl::Variable& uniform : linked.uniforms) {
        if (uniform.active)
            settled.insert(uniform.rootName());
    }
    const auto note = [&](const glsl::Variable& variable, const QString& pattern) {
        const QString name = variable.rootName();
        const bool isWritten = shader.places.value(name, {1}).line > 0;
        if (!variable.active && isWritten && !settled.contains(name) && notes.size() < mostNotes)
            notes.append({"unused-input", Severity::Note, fill(pattern, name), ShaderRef{program, shader.stage},
                          shader.places.value(name)});
        settled.insert(name);
    };
    for (const glsl::Variable& input : shader.stage == Stage::Vertex ? linked.attributes : QList<glsl::Variable>())
        note(input, Text::tr("%1 is never used, so the compiler removes it and getAttribLocation gives -1."));
    for (const glsl::Variable& uniform : shader.interface.uniforms)
        note(uniform, Text::tr("%1 is never used, so the compiler removes it and getUniformLocation gives null."));
    return notes;
}

Findings unavailableInputs(const Session& session)
{
    Findings notes;
    for (int index = 0; index < session.textures.size(); ++index) {
        const Texture& texture = session.textures[index];
        if (texture.content < Content::StandIn)
            continue;
        const QString pattern =
            texture.content == Content::Silence
                ? Text::tr("'%1' is sound (%2), which is not played. It reads as silence.")
            : texture.origin.isEmpty() ? Text::tr("'%1' has no image%2, so a generated one stands in.")
            : isMovingPicture(texture.origin)
                ? Text::tr("'%1' is a video or a camera (%2), which is not played. A generated still stands in.")
                : Text::tr("'%1' is not on disk (%2), so a generated one of the same kind and size stands in.");
        const QString file = texture.origin.section('/', -1);
        notes.append({"input-unavailable",
                      Severity::Note,
                      fill(pattern, texture.name, file.size() > 40 ? file.first(8) + "…" + file.last(8) : file),
                      {},
                      {},
                      {},
                      {{{ObjectKind::Textures, index}, "content"}}});
    }
    for (const Program& program : session.programs) {
        if (program.dialect == Dialect::Sound)
            notes.append({"input-unavailable",
                          Severity::Note,
                          Text::tr("The sound pass is kept, but not played."),
                          ShaderRef{program.name},
                          {1, 1, 0}});
    }
    return notes;
}

bool hasDraws(const Session& session)
{
    return drawsBefore(session, int(session.steps.size())) > 0;
}

Findings remarksOf(const Session& session)
{

    Findings findings;
    for (const Remark& remark : session.remarks) {
        const bool isBlank = remark.id == "nothing-to-draw";
        if (!isBlank || !hasDraws(session))
            findings.append({.id = remark.id,
                             .severity = isBlank || remark.id == "page-error" ? Severity::Warning : Severity::Note,
                             .message = remark.message,
                             .script = remark.script});
    }
    return findings;
}

Findings lintDraw(const ValidDraw& valid)
{
    const Draw& draw = valid.draw;
    Findings findings;
    if (draw.mode == Mode::Points && !valid.program->builtIns.contains("gl_PointSize")) {
        findings.append({"point-size-unset",
                         Severity::Warning,
                         fill(Text::tr("The draw makes POINTS, but the vertex shader of '%1' does not set "
                                       "gl_PointSize. Here they are one pixel; a browser may show none."),
                              draw.program),
                         {},
                         {},
                         valid.step,
                         {fieldOfStep(valid.step, "mode")}});
    }
    if (const qint64 named = draw.indexType ? qint64(largestOf(dataTypeOf(*draw.indexType))) + 1 : 0;
        named && valid.verticesHeld() > named) {
        findings.append({"index-overflow",
                         Severity::Note,
                         fill(Text::tr("The buffers hold %1 vertices, but an index of type %2 can name only the first "
                                       "%3. Larger numbers wrap around."),
                              valid.verticesHeld(), nameOf(*draw.indexType), named),
                         {},
                         {},
                         valid.step,
                         {fieldOfStep(valid.step, "indexType")}});
    }
    return findings;
}

} // namespace shaderscope
