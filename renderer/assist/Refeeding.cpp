#include "Refeeding.h"

#include "Conventions.h"
#include "Language.h"
#include "SceneBuilder.h"

namespace shaderscope::assist {
namespace {

Result<> compareLinking(const Scene& before, const Scene& after)
{
    for (const Finding& finding : after.findings) {
        if (finding.severity == Severity::Error && finding.shader && before.forms.contains(finding.shader->program))
            return failure(fill(Text::tr("The shader would no longer compile: %1"), finding.message));
    }
    return {};
}

ScenePtr sceneOf(const Session& session)
{
    return SceneBuilder().build(session);
}

/// `fed` is the draw as the scene had it, with what it got by name.
void refeedUniform(Session& session, Draw& draw, const Scene& before, const Draw& fed, const glsl::Variable& was,
                   const glsl::Variable& now)
{
    const UniformSource source = sourceOf(fed, was);
    draw.uniforms.removeIf([&](const Uniform& entry) { return entry.name == was.name || entry.name == now.name; });
    if (sourceOf(draw, now) != source || named(fed.uniforms, was.name))
        setUniform(draw, now.name, source);
    for (const TextureBinding& binding : fed.textures) {
        if (!unitsOf(source, was).contains(binding.unit) || draw.textures.contains(binding))
            continue;
        draw.textures.append(binding);
        if (!named(session.textures, binding.texture))
            session.textures.append(*named(before.session.textures, binding.texture));
    }
}

/// An attribute that another program still reads by its old name stays for that one.
void refeedAttribute(Session& session, const Scene& before, const Scene& after, const Draw& draw,
                     const glsl::Variable& was, const QString& name)
{
    const VertexArray* old = named(before.session.vertexArrays, draw.vertexArray);
    for (int column = 0; old && column < was.columns; ++column) {
        const qsizetype index = attributeFor(draw, *old, was, column);
        if (index < 0)
            continue;
        const auto readsIt = [&](const Step& step) {
            const Draw* other = std::get_if<Draw>(&step);
            const ProgramPtr program =
                other && other->vertexArray == old->name ? after.programs.value(other->program) : ProgramPtr();
            return program && std::ranges::any_of(program->attributes, [&](const glsl::Variable& input) {
                       return input.name != name && attributeFor(*other, *old, input, column) == index;
                   });
        };
        QList<Attribute>& attributes = named(session.vertexArrays, old->name)->attributes;
        Attribute moved = old->attributes[index];
        moved.name = name;
        const auto existing =
            std::ranges::find_if(attributes, [&](const Attribute& a) { return a.name == name && a.column == column; });
        if (existing != attributes.end())
            *existing = moved;
        else if (std::ranges::any_of(before.session.steps, readsIt))
            attributes.append(moved);
        else
            attributes[index] = moved;
    }
}

} // namespace

Result<> checkNewName(const QString& name)
{
    const QList<glsl::Token> tokens = glsl::scan(name);
    if (tokens.size() != 1 || tokens[0].kind != glsl::TokenKind::Word || !tokens[0].is(name))
        return failure(
            Text::tr("A name has only the letters A to Z, digits and underscores, and starts with no digit."));
    if (glsl::classify(name, glsl::Version::Desktop330) != glsl::WordKind::Name)
        return failure(fill(Text::tr("GLSL already has a meaning for '%1'."), name));
    return {};
}

Result<> stillLinks(const Session& before, const Session& after)
{
    return compareLinking(*sceneOf(before), *sceneOf(after));
}

Result<Session> fedAsBefore(const Session& before, Session after, const QString& oldName, const QString& newName)
{
    const ScenePtr was = sceneOf(before);
    const ScenePtr now = sceneOf(after);
    if (const Result<> links = compareLinking(*was, *now); !links)
        return failure(links.error());
    for (int step = 0; step < after.steps.size(); ++step) {
        Draw* draw = drawAt(after, step);
        if (!draw || was->sources.value(draw->program) == now->sources.value(draw->program))
            continue;
        const ProgramPtr old = was->programs.value(draw->program);
        const ProgramPtr fresh = now->programs.value(draw->program);
        if (!old || !fresh)
            return failure(
                fill(Text::tr("Mend the errors of '%1' first, so that its draws can follow."), draw->program));
        if (!named(before.programs, draw->program)->has(Stage::Vertex) && named(old->varyings, oldName) &&
            (conventionalAttribute(oldName) != conventionalAttribute(newName) || oldName == "surfacePosition"))
            return failure(fill(Text::tr("'%1' must keep its name, since it is found by that."), oldName));

        // What one list has and the other lacks was renamed, in the same order.
        const auto forEachRenamed = [](QList<glsl::Variable> from, QList<glsl::Variable> to, const auto& use) {
            const QList<glsl::Variable> all = from;
            from.removeIf([&](const glsl::Variable& variable) { return named(std::as_const(to), variable.name); });
            to.removeIf([&](const glsl::Variable& variable) { return named(all, variable.name); });
            for (qsizetype i = 0; i < std::min(from.size(), to.size()); ++i)
                use(from[i], to[i]);
        };
        forEachRenamed(old->uniforms, fresh->uniforms, [&](const glsl::Variable& from, const glsl::Variable& to) {
            refeedUniform(after, *draw, *was, *drawAt(was->session, step), from, to);
        });
        forEachRenamed(old->attributes, fresh->attributes, [&](const glsl::Variable& from, const glsl::Variable& to) {
            refeedAttribute(after, *was, *now, *draw, from, to.name);
        });
        for (BlockBinding& block : draw->uniformBlocks) {
            if (block.name.section('[', 0, 0) == oldName && !named(fresh->blocks, block.name))
                block.name.replace(0, oldName.size(), newName);
        }
    }
    return after;
}

} // namespace shaderscope::assist
