#include "NamedSamplers.h"

#include "Conventions.h"
#include "Limits.h"
#include "StockMedia.h"

namespace shaderscope {
namespace {

/// Shadertoy's channels are left out: one that is empty there is empty here.
std::optional<Texture> textureFor(const QString& sampler)
{
    if (isLastFrameName(sampler))
        return Texture{.name = sampler,
                       .sampler = {MinFilter::Linear, MagFilter::Linear, Wrap::ClampToEdge, Wrap::ClampToEdge},
                       .content = Content::LastFrame};
    if (!sampler.startsWith("u_") || !conventionalUnit(sampler))
        return std::nullopt;
    Texture texture = standInFor({"", "", {}, 512, 512}, {});
    texture.name = sampler;
    texture.flipY = true;
    texture.sampler.minFilter = MinFilter::Linear;
    return texture;
}

} // namespace

void feedSamplersByName(Session& session, const QHash<QString, ProgramPtr>& programs)
{
    constexpr int spareUnit = 7; // The last that every WebGL has.
    for (int step = 0; step < session.steps.size(); ++step) {
        const Draw* seen = drawAt(std::as_const(session), step);
        const ProgramPtr program = seen && seen->matchNames ? programs.value(seen->program) : ProgramPtr();
        for (const glsl::Variable& uniform : program ? program->uniforms : QList<glsl::Variable>()) {
            const bool fits = uniform.active && uniform.sampler == glsl::SamplerType{TextureKind::Flat};
            const std::optional<Texture> texture = fits ? textureFor(uniform.name) : std::nullopt;
            if (!texture)
                continue;
            Draw& draw = *drawAt(session, step);
            const int unit = conventionalUnit(uniform.name).value_or(spareUnit);
            if (named(std::as_const(draw.uniforms), uniform.name) ||
                std::ranges::count(draw.textures, unit, &TextureBinding::unit))
                continue;
            if (!named(std::as_const(session.textures), texture->name))
                session.textures.append(*texture);
            draw.textures.append({unit, texture->name});
            setUniform(draw, uniform.name, Numbers{double(unit)});
        }
    }
}

} // namespace shaderscope
