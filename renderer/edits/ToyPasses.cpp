#include "ToyPasses.h"

#include "Files.h"
#include "Geometry.h"
#include "Objects.h"
#include "ShadertoyHeader.h"
#include "Texels.h"

namespace shaderscope {
namespace {

constexpr int cubeSide = 1024;

/// A session that did not start as a Shadertoy may lack it.
QString coveringArray(Session& session)
{
    const Session bare = coveredCanvas();
    if (session.buffers.contains(bare.buffers.first()) && session.vertexArrays.contains(bare.vertexArrays.first()))
        return bare.vertexArrays.first().name;
    Buffer buffer = bare.buffers.first();
    VertexArray array = bare.vertexArrays.first();
    array.attributes.first().buffer = buffer.name = freeName(session, ObjectKind::Buffers, buffer.name);
    array.name = freeName(session, ObjectKind::VertexArrays, array.name);
    session.buffers.append(buffer);
    session.vertexArrays.append(array);
    return array.name;
}

/// Where a pass goes in a list whose items belong to the programs that `programOf` names.
template <class List, class Projection>
qsizetype placeIn(const List& list, ToyPass pass, Projection programOf)
{
    const ToyPass last = std::max(pass, ToyPass::BufferD);
    return std::ranges::find_if(
               list,
               [&](const auto& item) { return fromName<ToyPass>(programOf(item)).value_or(ToyPass::Image) > last; }) -
           list.begin();
}

} // namespace

Session coveredCanvas()
{
    return {.canvas = {.fill = true, .antialias = false, .depth = false},
            .buffers = {{"corners", DataType::Float, Blob(packElements(DataType::Float, coveringTriangle()).value())}},
            .vertexArrays = {{"canvas", {{.name = "position", .buffer = "corners", .size = 2}}}}};
}

void addCoveringDraw(Session& session)
{
    const QString name = freeName(session, ObjectKind::Programs, "effect");
    session.programs.append({name, Dialect::Fragment, {}, {decodeText(readFile(":/templates/effect.frag").value())}});
    Draw draw{.name = name, .program = name, .vertexArray = coveringArray(session), .count = 3};
    for (const Texture& texture : std::as_const(session.textures)) {
        if (texture.kind == TextureKind::Flat && !isDepth(texture.format))
            draw.textures = {{0, texture.name}};
    }
    session.steps.append(draw);
}

QString templateOf(ToyPass pass)
{
    const char* kind = pass == ToyPass::Common  ? "common"
                       : pass == ToyPass::CubeA ? "cube"
                       : pass == ToyPass::Image ? "image"
                                                : "buffer";
    return decodeText(readFile(fill(":/templates/toy-%1.frag", kind)).value());
}

bool hasPass(const Session& session, ToyPass pass)
{
    const QString name = nameOf(pass);
    return named(session.includes, name) || named(session.programs, name) || named(session.targets, name);
}

void addPass(Session& session, ToyPass pass, const QString& code)
{
    const QString name = nameOf(pass);
    for (Program& program : session.programs) // Common comes before those of this dialect, whatever they hold later.
        program.dialect = glsl::isShadertoy(program) ? Dialect::Shadertoy : program.dialect;
    if (pass == ToyPass::Common)
        return session.includes.prepend({name, {code}});
    session.programs.insert(placeIn(session.programs, pass, [](const Program& program) { return program.name; }),
                            {name, pass == ToyPass::Sound ? Dialect::Sound : Dialect::Shadertoy, {}, {code}});
    if (pass == ToyPass::Sound)
        return;

    const bool cube = pass == ToyPass::CubeA;
    Draw draw{.name = name, .program = name, .vertexArray = coveringArray(session), .count = 3};
    if (pass != ToyPass::Image) {
        const Texture texture{.name = freeName(session, ObjectKind::Textures, name),
                              .kind = cube ? TextureKind::Cube : TextureKind::Flat,
                              .format = cube ? TextureFormat::Rgba16f : TextureFormat::Rgba32f,
                              .width = cube ? cubeSide : 1,
                              .height = cube ? cubeSide : 1,
                              .sampler = toySampler(ToyFilter::Linear, false)};
        session.textures.append(texture);
        session.targets.append({draw.target = name, {texture.name}, {}, !cube, true});
    }
    const qsizetype place = placeIn(session.steps, pass, [](const Step& step) { return targetOf(step); });
    for (int face = 0; face < (cube ? 6 : 1); ++face) {
        if (cube) {
            draw.name = name + ' ' + faceName(face);
            draw.layer = face;
            setUniform(draw, glsl::cubeFaceUniform, Numbers{double(face)});
        }
        session.steps.insert(place + face, draw);
    }
}

void removePass(Session& session, ToyPass pass)
{
    const QString name = nameOf(pass);
    const auto isNamed = [&](const auto& item) { return item.name == name; };
    const Target* target = named(std::as_const(session.targets), name);
    const QStringList textures = target ? target->colors : QStringList();
    for (int channel = 0; channel < toyChannels; ++channel)
        setChannel(session, name, channel, {}, {});
    session.includes.removeIf(isNamed);
    session.programs.removeIf(isNamed);
    session.targets.removeIf(isNamed);
    session.textures.removeIf([&](const Texture& texture) { return textures.contains(texture.name); });
    session.steps.removeIf(
        [&](const Step& step) { return std::holds_alternative<Draw>(step) && std::get<Draw>(step).program == name; });
    for (Step& step : session.steps) {
        if (Draw* draw = std::get_if<Draw>(&step))
            draw->textures.removeIf([&](const TextureBinding& binding) { return textures.contains(binding.texture); });
    }
}

Sampler toySampler(ToyFilter filter, bool repeats)
{
    const Wrap wrap = repeats ? Wrap::Repeat : Wrap::ClampToEdge;
    return {std::array{MinFilter::Nearest, MinFilter::Linear, MinFilter::LinearMipmapLinear}[size_t(filter)],
            filter == ToyFilter::Nearest ? MagFilter::Nearest : MagFilter::Linear, wrap, wrap, wrap};
}

ToyFilter filterOf(const Sampler& sampler)
{
    return sampler.usesMipmaps()                     ? ToyFilter::Mipmap
           : sampler.minFilter == MinFilter::Nearest ? ToyFilter::Nearest
                                                     : ToyFilter::Linear;
}

Texture keyboardTexture()
{
    return {.name = "Keyboard",
            .format = TextureFormat::R8,
            .sampler = toySampler(ToyFilter::Nearest, false),
            .content = Content::Keyboard};
}

QString shareTexture(Session& session, Texture texture)
{
    for (Texture other : std::as_const(session.textures)) {
        QString name = std::exchange(other.name, texture.name);
        other.mipmaps = texture.mipmaps;
        if (other == texture)
            return name;
    }
    texture.name = freeName(session, ObjectKind::Textures, texture.name);
    return session.textures.emplaceBack(texture).name;
}

std::optional<TextureBinding> channelOf(const Session& session, const QString& program, int channel)
{
    const Draw* draw = drawAt(session, firstDrawOf(session, program));
    for (const TextureBinding& binding : draw ? draw->textures : QList<TextureBinding>()) {
        if (binding.unit == channel)
            return binding;
    }
    return std::nullopt;
}

void setChannel(Session& session, const QString& program, int channel, const QString& texture, const Sampler& sampler)
{
    const QString before = channelOf(session, program, channel).value_or(TextureBinding()).texture;
    for (Step& step : session.steps) {
        Draw* draw = std::get_if<Draw>(&step);
        if (!draw || draw->program != program)
            continue;
        draw->textures.removeIf([&](const TextureBinding& binding) { return binding.unit == channel; });
        if (!texture.isEmpty())
            draw->textures.insert(
                std::ranges::lower_bound(std::as_const(draw->textures), channel, {}, &TextureBinding::unit) -
                    draw->textures.cbegin(),
                {channel, texture, sampler});
    }
    if (Texture* read = named(session.textures, texture))
        read->mipmaps |= sampler.usesMipmaps();
    if (!isReferredTo(session, ObjectKind::Textures, before))
        session.textures.removeIf([&](const Texture& unread) { return unread.name == before; });
}

} // namespace shaderscope
