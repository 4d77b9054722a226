#include "Scene.h"

#include "Conventions.h"

namespace shaderscope {

UniformSource sourceOf(const Draw& draw, const glsl::Variable& uniform)
{
    if (const Uniform* entry = named(draw.uniforms, uniform.name))
        return entry->source;
    if (draw.matchNames && uniform.initial.isEmpty() && !uniform.sampler && uniform.scalar != glsl::Scalar::Bool) {
        if (const std::optional<BuiltIn> builtIn = conventionalUniform(uniform.name, uniform.shape()))
            return *builtIn;
    }
    return uniform.initial;
}

qsizetype attributeFor(const Draw& draw, const VertexArray& array, const glsl::Variable& input, int column)
{
    const auto indexOf = [&](const QString& name) -> qsizetype {
        const auto found = std::ranges::find_if(
            array.attributes, [&](const Attribute& a) { return a.name == name && a.column == column; });
        return found == array.attributes.end() || name.isEmpty() ? -1 : found - array.attributes.begin();
    };
    const qsizetype exact = indexOf(input.name);
    return exact < 0 && draw.matchNames && input.scalar == glsl::Scalar::Float
               ? indexOf(conventionalAttribute(input.name))
               : exact;
}

} // namespace shaderscope
