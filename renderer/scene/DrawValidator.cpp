#include "DrawValidator.h"

#include "Elements.h"
#include "Limits.h"

#include <bit>

namespace shaderscope {
namespace {

/// Why a texture samples opaque black, or nothing.
QString whyIncomplete(const DecodedTexture& texture, const Sampler& sampler, int webgl)
{
    if (!texture.texels)
        return texture.texels.error();
    const Texels& texels = **texture.texels;
    const bool follows = texture.live && texture.live->followsCanvas;
    const bool isNearest =
        sampler.magFilter == MagFilter::Nearest &&
        (sampler.minFilter == MinFilter::Nearest || sampler.minFilter == MinFilter::NearestMipmapNearest);
    if (webgl == 2 && isDepth(texels.format) && !sampler.compare && !isNearest)
        return Text::tr("Without a comparison, a depth texture needs the filter NEAREST.");
    if (isInteger(texels.format) && !isNearest)
        return Text::tr("A texture of integers needs the filter NEAREST.");
    if (webgl == 1 && sampler.usesMipmaps() && texels.mipmaps && texels.levels() < texels.allLevels())
        return fill(Text::tr("It has %1 mip levels, and WebGL 1 needs all %2."), texels.levels(), texels.allLevels());
    const bool powerOfTwo =
        !follows && std::has_single_bit(unsigned(texels.width)) && std::has_single_bit(unsigned(texels.height));
    const bool clamped = sampler.wrapS == Wrap::ClampToEdge && sampler.wrapT == Wrap::ClampToEdge;
    if (webgl == 1 && !powerOfTwo && (!clamped || sampler.usesMipmaps())) {
        return fill(Text::tr("In WebGL 1, a size that is no power of two (%1 × %2) needs CLAMP_TO_EDGE and a filter "
                             "without mipmaps."),
                    texels.width, texels.height);
    }
    const bool singleTexel = !follows && texels.width == 1 && texels.height == 1 &&
                             (texels.kind != TextureKind::Volume || texels.layers == 1);
    if (sampler.usesMipmaps() && !texels.mipmaps && !singleTexel)
        return fill(Text::tr("Its minFilter is %1, but it has no mipmaps."), nameOf(sampler.minFilter));
    return {};
}

/// What a sampler must give in order to read it.
glsl::Scalar scalarSampledFrom(TextureFormat format)
{
    return !isInteger(format)                       ? glsl::Scalar::Float
           : naturalTypeOf(format) == DataType::Int ? glsl::Scalar::Int
                                                    : glsl::Scalar::Uint;
}

/// Each check returns whether the draw may go on.
class Validator {
public:
    Validator(const Draw& draw, int step, const ProgramPtr& program, const Resources& resources, Findings& findings)
        : m_draw(draw), m_program(*program), m_resources(resources), m_findings(findings),
          m_target(resources.targets.value(draw.target)), m_valid{step, draw, program}
    {
        m_valid.runtime = {.budget = resources.canvas.loopBudget, .step = step};
    }

    std::optional<ValidDraw> run(IndexRanges& ranges)
    {
        if (checkState() && findVertexArray() && bindAttributes() && bindIndices(ranges) && checkVertexRanges() &&
            bindBlocks() && bindUniforms())
            return m_valid;
        return std::nullopt;
    }

private:
    bool report(Severity severity, const char* id, const QList<FieldRef>& fields, const QString& message)
    {
        m_findings.append({id, severity, message, std::nullopt, {}, m_valid.step, fields});
        return false;
    }

    bool refuse(const char* id, const QList<FieldRef>& fields, const QString& message)
    {
        return report(Severity::Error, id, fields, message);
    }

    FieldRef ofDraw(const QString& path) const { return fieldOfStep(m_valid.step, path); }
    FieldRef ofAttribute(qsizetype index, const char* key) const { return fieldOfAttribute(m_arrayIndex, index, key); }
    FieldRef ofIndices() const
    {
        return m_arrayIndex < 0 ? ofDraw("vertexArray")
                                : FieldRef{{ObjectKind::VertexArrays, m_arrayIndex}, "indexBuffer"};
    }

    bool checkState()
    {
        if (m_resources.canvas.webgl == 1 && m_program.version == glsl::Version::Es300)
            return refuse("draw-state", {{{}, "canvas.webgl"}},
                          fill(Text::tr("'%1' is GLSL ES 3.00, which needs a WebGL 2 canvas."), m_draw.program));
        if (qint64(m_draw.count) * m_draw.instances > limits::verticesPerDraw)
            return refuse(
                "limit", {ofDraw("count"), ofDraw("instances")},
                fill(Text::tr("Count times instances is past the limit of %1 vertices."), limits::verticesPerDraw));
        for (const std::optional<PixelRect>& rect : {m_draw.viewport, m_draw.scissor}) {
            if (rect && ((*rect)[2] < 0 || (*rect)[3] < 0))
                return refuse("draw-state", {ofDraw(rect == m_draw.viewport ? "viewport" : "scissor")},
                              Text::tr("The viewport or the scissor box has a negative size."));
        }
        if (m_draw.depth.range[0] > m_draw.depth.range[1])
            return refuse("draw-state", {ofDraw("depth.range")}, Text::tr("The depth range starts past its end."));
        const auto blends = [&](BlendFactor one, BlendFactor other) {
            const BlendFunction& rgb = m_draw.blend.rgb;
            return rgb.src == one || rgb.src == other || rgb.dst == one || rgb.dst == other;
        };
        using enum BlendFactor;
        if (blends(ConstantColor, OneMinusConstantColor) && blends(ConstantAlpha, OneMinusConstantAlpha))
            return refuse("draw-state", {ofDraw("blend.rgb.src"), ofDraw("blend.rgb.dst")},
                          Text::tr("WebGL cannot blend with a constant color and a constant alpha together."));
        if (m_draw.colorMask == ColorMask{})
            return true;
        for (qsizetype i = 0; i < m_target.colors.size(); ++i) {
            if (!(m_program.floatOutputs & 1U << i))
                return refuse("target-incomplete", {ofDraw("target"), ofDraw("program")},
                              fill(Text::tr("The target '%1' has '%2' at location %3, but the fragment shader of '%4' "
                                            "writes no floats there."),
                                   m_draw.target, m_target.colors[i], i, m_draw.program));
        }
        if (!m_draw.target.isEmpty())
            return true;
        if (!m_program.colorOutput)
            return report(
                Severity::Warning, "all-masked", {ofDraw("program")},
                fill(Text::tr("The fragment shader of '%1' writes no color, so nothing is drawn."), m_draw.program));
        if (m_program.colorOutput != glsl::Scalar::Float)
            return refuse("draw-state", {ofDraw("program")},
                          fill(Text::tr("The fragment shader of '%1' writes integers, but the canvas takes floats."),
                               m_draw.program));
        return true;
    }

    bool findVertexArray()
    {
        m_arrayIndex = m_resources.arrayIndices.value(m_draw.vertexArray, -1);
        m_array = m_resources.vertexArrays.value(m_arrayIndex);
        return m_array.name == m_draw.vertexArray ||
               refuse("missing-object", {ofDraw("vertexArray")},
                      fill(Text::tr("There is no vertex array '%1'."), m_draw.vertexArray));
    }

    bool checkPointer(const glsl::Variable& input, const Attribute& pointer, qsizetype index)
    {
        const int size = sizeOf(pointer.type);
        const QString type = nameOf(pointer.type);
        if (!m_resources.buffers.contains(pointer.buffer)) {
            return refuse("attribute-without-buffer", {ofAttribute(index, "buffer")},
                          pointer.buffer.isEmpty() ? fill(Text::tr("%1 is enabled, but has no buffer."), input.name)
                                                   : fill(Text::tr("%1 reads the buffer '%2', which does not exist."),
                                                          input.name, pointer.buffer));
        }
        if (pointer.stride > limits::stride)
            return refuse("attribute-layout", {ofAttribute(index, "stride")},
                          fill(Text::tr("The stride of %1 is %2; WebGL allows at most %3."), input.name, pointer.stride,
                               limits::stride));
        if (pointer.stride % size != 0 || pointer.offset % size != 0) {
            return refuse(
                "attribute-layout", {ofAttribute(index, pointer.stride % size != 0 ? "stride" : "offset")},
                fill(pointer.stride % size != 0
                         ? Text::tr("The stride of %1 is %2 bytes. It must be a multiple of %3, the size of %4.")
                         : Text::tr("The offset of %1 is %2 bytes. It must be a multiple of %3, the size of %4."),
                     input.name, pointer.stride % size != 0 ? pointer.stride : pointer.offset, size, type));
        }
        if (isPacked(pointer.type) && pointer.size != 4)
            return refuse("attribute-layout", {ofAttribute(index, "size"), ofAttribute(index, "type")},
                          fill(Text::tr("%1 is %2, which needs size 4."), input.name, type));
        if (pointer.integer && (isFloat(pointer.type) || isPacked(pointer.type)))
            return refuse("attribute-type", {ofAttribute(index, "integer"), ofAttribute(index, "type")},
                          fill(Text::tr("%1 has an integer pointer, which cannot read %2."), input.name, type));
        const bool isSigned =
            pointer.type == DataType::Byte || pointer.type == DataType::Short || pointer.type == DataType::Int;
        const glsl::Scalar fed = !pointer.integer ? glsl::Scalar::Float
                                 : isSigned       ? glsl::Scalar::Int
                                                  : glsl::Scalar::Uint;
        if (fed != input.scalar) {
            return refuse("attribute-type", {ofAttribute(index, "integer"), ofAttribute(index, "type")},
                          fill(pointer.integer ? Text::tr("%1 is %2 in the shader, but has an integer pointer to %3.")
                                               : Text::tr("%1 is %2 in the shader, but its pointer turns %3 into "
                                                          "floats. Make it an integer pointer."),
                               input.name, input.typeName, type));
        }
        return true;
    }

    bool bindAttributes()
    {
        for (const glsl::Variable& input : m_program.attributes) {
            for (int column = 0; input.active && column < input.columns; ++column) {
                const qsizetype index = m_attributeIndices.emplaceBack(attributeFor(m_draw, m_array, input, column));
                Attribute pointer = m_array.attributes.value(index, {{}, column, false});
                pointer.name = input.name;
                if (pointer.enabled && !checkPointer(input, pointer, index))
                    return false;
                const Blob data = pointer.enabled ? m_resources.buffers.value(pointer.buffer) : Blob();
                m_valid.attributes.append({input.location + column, input.scalar, pointer, data});
            }
        }
        return true;
    }

    bool bindIndices(IndexRanges& ranges)
    {
        if (!m_draw.indexType) {
            m_lastVertex = m_draw.count > 0 ? qint64(m_draw.first) + m_draw.count - 1 : -1;
            return m_lastVertex < std::numeric_limits<int>::max() ||
                   refuse("vertex-range", {ofDraw("first"), ofDraw("count")},
                          Text::tr("First plus count is too large for WebGL."));
        }
        const IndexType type = *m_draw.indexType;
        if (!m_resources.buffers.contains(m_array.indexBuffer))
            return refuse(
                "index-range", {ofIndices()},
                fill(Text::tr("The draw uses indices, but the vertex array '%1' has no index buffer."), m_array.name));
        m_valid.indices = m_resources.buffers.value(m_array.indexBuffer);
        const int size = sizeOf(dataTypeOf(type));
        if (m_draw.offset % size != 0)
            return refuse("index-range", {ofDraw("offset")},
                          fill(Text::tr("The offset %1 counts bytes, and must be a multiple of %2, the size of %3."),
                               m_draw.offset, size, nameOf(type)));
        const qint64 end = m_draw.offset + qint64(m_draw.count) * size;
        if (m_draw.count == 0)
            return true;
        if (end > m_valid.indices.size()) {
            return refuse("index-range", {ofDraw("count"), ofIndices()},
                          fill(Text::tr("%1 indices of type %2 from offset %3 need %4 bytes, but '%5' holds %6."),
                               m_draw.count, nameOf(type), m_draw.offset, end, m_array.indexBuffer,
                               m_valid.indices.size()));
        }
        const IndexRange range =
            ranges.find(m_valid.indices, type, m_draw.offset, m_draw.count, m_resources.canvas.webgl == 2);
        m_lastVertex = range.largest;
        m_valid.restarts = range.restarts;
        return true;
    }

    bool checkVertexRanges()
    {
        if (m_lastVertex < 0 || m_draw.instances == 0)
            return true;
        for (qsizetype i = 0; i < m_valid.attributes.size(); ++i) {
            const BoundAttribute& attribute = m_valid.attributes.at(i);
            const Attribute& pointer = attribute.pointer;
            const qint64 last = pointer.divisor ? (m_draw.instances - 1) / pointer.divisor : m_lastVertex;
            const qint64 begin = pointer.offset + last * pointer.step();
            if (pointer.enabled && begin + pointer.bytes() > attribute.data.size()) {
                return refuse(
                    "vertex-range",
                    {ofAttribute(m_attributeIndices[i], "buffer"), ofDraw(pointer.divisor ? "instances" : "count")},
                    fill(pointer.divisor ? Text::tr("%1 reads bytes %2 to %3 for instance %4, but '%5' holds %6.")
                                         : Text::tr("%1 reads bytes %2 to %3 for vertex %4, but '%5' holds %6."),
                         pointer.name, begin, begin + pointer.bytes() - 1,
                         pointer.divisor ? m_draw.instances - 1 : last, pointer.buffer, attribute.data.size()));
            }
        }
        return true;
    }

    bool bindBlocks()
    {
        constexpr int alignment = 256; // The largest that GL lets a driver ask for.
        for (const glsl::UniformBlock& block : m_program.blocks) {
            const BlockBinding* binding = named(m_draw.uniformBlocks, block.name);
            const auto field = [&](const char* key) {
                return ofDraw(binding ? fill("uniformBlocks.%1.%2", indexNamed(m_draw.uniformBlocks, block.name), key)
                                      : "uniformBlocks");
            };
            if (!binding || !m_resources.buffers.contains(binding->buffer))
                return refuse("uniform-block", {field("buffer")},
                              fill(Text::tr("The uniform block '%1' has no buffer."), block.name));
            const Blob data = m_resources.buffers.value(binding->buffer);
            if (binding->offset % alignment != 0)
                return refuse("uniform-block", {field("offset")},
                              fill(Text::tr("The offset of the uniform block '%1' must be a multiple of %2."),
                                   block.name, alignment));
            if (qint64(binding->offset) + block.size > data.size()) {
                return refuse("uniform-block", {field(binding->offset ? "offset" : "buffer")},
                              fill(Text::tr("The uniform block '%1' needs %2 bytes from offset %3, but '%4' holds %5. "
                                            "Under std140 its members start at: %6."),
                                   block.name, block.size, binding->offset, binding->buffer, data.size(),
                                   block.offsets));
            }
            m_valid.blocks.append({data, binding->offset});
        }
        return true;
    }

    bool bindUniforms()
    {
        for (qsizetype index = 0; index < m_program.uniforms.size(); ++index) {
            const glsl::Variable& uniform = m_program.uniforms[index];
            if (!uniform.active)
                continue;
            UniformSource source = sourceOf(m_draw, uniform, m_resources);
            if (uniform.sampler) {
                Numbers units = std::holds_alternative<Numbers>(source) ? std::get<Numbers>(source) : Numbers();
                units.resize(uniform.shape().elements);
                if (!std::ranges::all_of(units,
                                         [&](double unit) { return bindSampler(uniform, *uniform.sampler, unit); }))
                    return false;
                source = units;
            }
            m_valid.uniforms.append({index, source});
        }
        return true;
    }

    bool bindSampler(const glsl::Variable& uniform, const glsl::SamplerType& type, double number)
    {
        const FieldRef unitField = ofDraw("uniforms." + uniform.name);
        if (number < 0 || number >= limits::textureUnits)
            return refuse("sampler-type", {unitField},
                          fill(Text::tr("%1 names unit %2, but the units are 0 to %3."), uniform.name, number,
                               limits::textureUnits - 1));
        if (!type.kind)
            return refuse("sampler-type", {unitField},
                          fill(Text::tr("%1 is a %2, which WebGL does not have."), uniform.name, uniform.typeName));
        const int unit = int(number);
        if (const glsl::Variable* other = m_samplers.value(unit)) {
            return (other->sampler == type && other->scalar == uniform.scalar) ||
                   refuse("sampler-type", {unitField},
                          fill(Text::tr("%1 (%2) and %3 (%4) both read unit %5."), other->name, other->typeName,
                               uniform.name, uniform.typeName, unit));
        }
        m_samplers.insert(unit, &uniform);

        BoundTexture& bound = m_valid.textures.emplaceBack(BoundTexture{unit, *type.kind});
        QString why = fill(Text::tr("No %1 texture is bound to unit %2."), nameOf(bound.kind), unit);
        QList<FieldRef> fields{unitField};
        QString otherKind;
        for (qsizetype i = 0; i < m_draw.textures.size(); ++i) {
            const TextureBinding& binding = m_draw.textures[i];
            const FieldRef bindingField = ofDraw(fill("textures.%1.texture", i));
            if (binding.unit != unit)
                continue;
            const auto texture = m_resources.textures.find(binding.texture);
            if (texture == m_resources.textures.end())
                return refuse("missing-object", {bindingField},
                              fill(Text::tr("There is no texture '%1'."), binding.texture));
            if (texture->texels && (*texture->texels)->kind != bound.kind) {
                otherKind = fill(Text::tr("%1 is a %2, but unit %3 has only '%4', which is a %5."), uniform.name,
                                 uniform.typeName, unit, binding.texture, nameOf((*texture->texels)->kind));
                continue;
            }
            const Sampler sampler = binding.sampler.value_or(texture->sampler);
            const bool holdsDepth = texture->texels && isDepth((*texture->texels)->format);
            const FieldRef settings = binding.sampler ? ofDraw(fill("textures.%1.sampler", i))
                                                      : FieldRef{{ObjectKind::Textures, texture->index}, "sampler"};
            if (texture->isPastLimit)
                return refuse("limit", {{{ObjectKind::Textures, texture->index}, "width"}, bindingField},
                              fill(Text::tr("'%1' cannot be made. %2"), binding.texture, texture->texels.error()));
            if (texture->texels &&
                ((type.shadow && !holdsDepth) || uniform.scalar != scalarSampledFrom((*texture->texels)->format)))
                return refuse("sampler-type", {unitField, bindingField},
                              fill(Text::tr("%1 is a %2, which cannot read '%3', a texture of %4."), uniform.name,
                                   uniform.typeName, binding.texture, nameOf((*texture->texels)->format)));
            if (holdsDepth && type.shadow != sampler.compare.has_value())
                return refuse(
                    "sampler-type", {{settings.object, settings.path + ".compare"}, unitField},
                    fill(type.shadow ? Text::tr("%1 is a %2, which needs a comparison, and '%3' has none.")
                                     : Text::tr("%1 is a %2, but '%3' has a comparison, which needs a shadow sampler."),
                         uniform.name, uniform.typeName, binding.texture));
            if (m_target.attachments().contains(binding.texture) && (!m_target.feedback || holdsDepth))
                return refuse("feedback-loop", {bindingField, ofDraw("target")},
                              fill(Text::tr("%1 reads '%2', which the draw also draws to through the target '%3'."),
                                   uniform.name, binding.texture, m_draw.target));
            why = whyIncomplete(*texture, sampler, m_resources.canvas.webgl);
            if (why.isEmpty()) {
                bound.texels = *texture->texels;
                bound.sampler = sampler;
                bound.live = texture->live ? binding.texture : QString();
                return true;
            }
            why = fill(Text::tr("The texture '%1' is incomplete. %2"), binding.texture, why);
            fields = {{{ObjectKind::Textures, texture->index}, texture->texels ? "sampler.minFilter" : "format"},
                      bindingField};
            if (binding.sampler && texture->texels)
                fields.append({settings.object, settings.path + ".minFilter"});
        }
        if (fields.size() == 1 && !otherKind.isEmpty())
            return refuse("sampler-type", fields, otherKind);
        report(Severity::Warning, "texture-incomplete", fields,
               fill(Text::tr("%1 samples black. %2"), uniform.name, why));
        return true;
    }

    const Draw& m_draw;
    const glsl::LinkedProgram& m_program;
    const Resources& m_resources;
    Findings& m_findings;
    const ValidTarget m_target;
    ValidDraw m_valid;
    int m_arrayIndex = -1;
    VertexArray m_array;
    QList<qsizetype> m_attributeIndices; ///< In the array, of each bound attribute.
    qint64 m_lastVertex = -1;
    QHash<int, const glsl::Variable*> m_samplers; ///< By unit.
};

} // namespace

std::optional<ValidDraw> validateDraw(const Draw& draw, int step, const ProgramPtr& program, const Resources& resources,
                                      IndexRanges& ranges, Findings& findings)
{
    return Validator(draw, step, program, resources, findings).run(ranges);
}

} // namespace shaderscope
