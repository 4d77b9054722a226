#include "DrawFixes.h"

#include "DrawOrder.h"
#include "Limits.h"

#include <bit>

namespace shaderscope {
namespace {

/// Lists the edits that might mend a finding, the likeliest first.
class Guesses {
public:
    QList<Fix> fixes;

    Guesses(const Finding& finding, int step, const Session& session, const glsl::LinkedProgram& program,
            const Resources& resources)
        : m_session(session), m_program(program), m_resources(resources), m_step(step), m_draw(*drawAt(session, step)),
          m_arrayIndex(indexNamed(session.vertexArrays, m_draw.vertexArray)),
          m_array(session.vertexArrays.value(m_arrayIndex))
    {
        const FieldRef field = finding.fields.value(0);
        if (field.path.startsWith("attributes.")) {
            m_attribute = field.path.section('.', 1, 1).toInt();
            m_pointer = m_array.attributes[m_attribute];
            m_buffer = session.buffers.value(indexNamed(session.buffers, m_pointer.buffer));
        }
        if (finding.id == "attribute-without-buffer")
            pickBuffer(field);
        else if (finding.id == "attribute-layout")
            mendLayout();
        else if (finding.id == "attribute-type")
            mendType();
        else if (finding.id == "vertex-range" && m_attribute >= 0)
            mendRange();
        else if (finding.id == "index-range")
            mendIndices(field);
        else if (finding.id == "uniform-block")
            mendBlock(field);
        else if (finding.id == "sampler-type" || finding.id == "texture-incomplete")
            mendSampler(finding.fields);
        else if (const int target = indexNamed(session.targets, m_draw.target); finding.id == "feedback-loop")
            offer(fill(Text::tr("Let '%1' keep its last frame"), m_draw.target),
                  {{{{ObjectKind::Targets, target}, "feedback"}, "true"}});
        else if (field.path == "canvas.webgl")
            offer(Text::tr("Switch to WebGL 2"), {{field, "2"}});
    }

private:
    using Values = QList<std::pair<FieldRef, QString>>;

    void offer(const QString& description, const Values& values)
    {
        fixes.append(makeFix(m_session, description, values));
    }

    template <class T>
    void setPointer(const char* key, const T& value)
    {
        offer(fill(Text::tr("Set the %1 of %2 to %3"), key, m_pointer.name, value),
              {{fieldOfAttribute(m_arrayIndex, m_attribute, key), asText(value)}});
    }

    template <class T>
    void setDraw(const char* key, const T& value)
    {
        offer(fill(Text::tr("Set the draw's %1 to %2"), key, value), {{fieldOfStep(m_step, key), asText(value)}});
    }

    /// Only when one buffer is left that nothing reads.
    void pickBuffer(const FieldRef& field)
    {
        QSet<QString> read;
        for (const VertexArray& array : m_session.vertexArrays) {
            read.insert(array.indexBuffer);
            for (const Attribute& attribute : array.attributes)
                read.insert(attribute.buffer);
        }
        QList<Buffer> spare = m_session.buffers;
        spare.removeIf([&](const Buffer& buffer) { return read.contains(buffer.name); });
        if (spare.size() == 1)
            offer(fill(Text::tr("Read the buffer '%1'"), spare.first().name), {{field, spare.first().name}});
    }

    void takeStrideOfOthers()
    {
        for (const Attribute& other : m_array.attributes) {
            if (other.buffer == m_pointer.buffer && other.stride != m_pointer.stride && other.stride > 0)
                setPointer("stride", other.stride);
        }
    }

    void mendLayout()
    {
        const qint64 size = sizeOf(m_pointer.type);
        if (m_buffer.type != m_pointer.type && sizeOf(m_buffer.type) < size)
            setPointer("type", nameOf(m_buffer.type));
        Values inBytes;
        for (qsizetype i = 0; i < m_array.attributes.size(); ++i) {
            if (const Attribute& other = m_array.attributes[i];
                other.buffer == m_pointer.buffer && other.stride == m_pointer.stride)
                inBytes += Values{{fieldOfAttribute(m_arrayIndex, i, "stride"), asText(other.stride * size)},
                                  {fieldOfAttribute(m_arrayIndex, i, "offset"), asText(other.offset * size)}};
        }
        takeStrideOfOthers();
        offer(fill(Text::tr("Count in bytes: stride %1, offset %2"), m_pointer.stride * size, m_pointer.offset * size),
              inBytes);
        setPointer("offset", m_pointer.offset * size);
        setPointer("stride", m_pointer.stride * size);
        setPointer("stride", 0);
        setPointer("offset", 0);
    }

    void mendType()
    {
        offer(fill(m_pointer.integer ? Text::tr("Give %1 a float pointer") : Text::tr("Give %1 an integer pointer"),
                   m_pointer.name),
              {{fieldOfAttribute(m_arrayIndex, m_attribute, "integer"), m_pointer.integer ? "false" : "true"}});
        setPointer("type", nameOf(m_buffer.type));
    }

    void mendRange()
    {
        const DrawOrder order(m_session, m_draw);
        const qint64 rows = m_pointer.divisor ? (m_draw.instances - 1) / m_pointer.divisor + 1 : order.highest() + 1;
        const qint64 bytes = m_buffer.data.size();
        const qint64 held = m_pointer.elementsIn(bytes);
        takeIndexTypeOfBuffer();
        if (m_buffer.type != m_pointer.type) {
            setPointer("type", nameOf(m_buffer.type));
            if (m_pointer.stride == 0 ||
                sizeOf(m_buffer.type) < sizeOf(m_pointer.type)) // Any other edit would go on misreading the numbers.
                return;
        }
        giveDivisor(held);
        if (m_pointer.offset > m_pointer.stride)
            offer(fill(Text::tr("Swap the stride and the offset of %1"), m_pointer.name),
                  {{fieldOfAttribute(m_arrayIndex, m_attribute, "stride"), asText(m_pointer.offset)},
                   {fieldOfAttribute(m_arrayIndex, m_attribute, "offset"), asText(m_pointer.stride)}});
        takeStrideOfOthers();
        const bool countsNumbers = !m_draw.indexType && m_draw.count == bytes / sizeOf(m_pointer.type);
        if (const qint64 each = bytes % rows == 0 && !countsNumbers ? bytes / rows : 0;
            each > 0) { // The buffer has just so many rows.
            if (m_pointer.stride)
                setPointer("stride", each);
            else if (each >= qint64(2) * sizeOf(m_pointer.type))
                setPointer("size", each / sizeOf(m_pointer.type));
            setPointer("offset", 0);
        }
        if (m_draw.first > 0)
            setDraw("first", 0);
        if (held > 0 && m_pointer.divisor)
            setDraw("instances", held * m_pointer.divisor);
        else if (held - m_draw.first >= cornersOf(m_draw.mode) && !m_draw.indexType)
            setDraw("count", held - m_draw.first);
    }

    /// When the buffer has a row for each instance, or another column of the same matrix has a divisor.
    void giveDivisor(qint64 held)
    {
        Values values;
        int divisor = !m_pointer.divisor && m_draw.instances > 1 && held == m_draw.instances ? 1 : 0;
        for (const Attribute& other : m_array.attributes)
            divisor = other.name == m_pointer.name && other.divisor != m_pointer.divisor
                          ? std::max(divisor, other.divisor)
                          : divisor;
        for (qsizetype i = 0; i < m_array.attributes.size() && divisor; ++i) {
            if (m_array.attributes[i].name == m_pointer.name)
                values.append({fieldOfAttribute(m_arrayIndex, i, "divisor"), asText(divisor)});
        }
        if (divisor)
            offer(fill(Text::tr("Set the divisor of %1 to %2"), m_pointer.name, divisor), values);
    }

    void takeIndexTypeOfBuffer()
    {
        const Buffer* indices = named(m_session.buffers, m_array.indexBuffer);
        if (m_draw.indexType && indices && indices->type != dataTypeOf(*m_draw.indexType))
            setDraw("indexType", nameOf(indices->type));
    }

    void mendIndices(const FieldRef& field)
    {
        const Buffer* indices = named(m_session.buffers, m_array.indexBuffer);
        if (!indices) {
            if (m_arrayIndex >= 0)
                pickBuffer(field);
            if (m_array.indexBuffer.isEmpty())
                offer(Text::tr("Draw without indices"), {{fieldOfStep(m_step, "indexType"), {}}});
            return;
        }
        takeIndexTypeOfBuffer();
        const qint64 size = sizeOf(dataTypeOf(m_draw.indexType.value_or(IndexType::UnsignedByte)));
        if (m_draw.offset % size != 0)
            setDraw("offset", m_draw.offset * size);
        if (m_draw.count * size == indices->data.size())
            setDraw("offset", 0);
        if (const qint64 held = (indices->data.size() - m_draw.offset) / size; held >= cornersOf(m_draw.mode))
            setDraw("count", held);
    }

    void mendBlock(const FieldRef& field)
    {
        if (field.path.endsWith(".offset"))
            offer(Text::tr("Set the block's offset to 0"), {{field, "0"}});
    }

    void mendTexture(ObjectRef ref)
    {
        const Texture& texture = m_session.textures[ref.index];
        const auto texels = m_resources.textures.value(texture.name).texels;
        if (!texels)
            return;
        if (isDepth(texture.format) || isInteger(texture.format))
            return offer(fill(Text::tr("Filter '%1' with NEAREST"), texture.name),
                         {{{ref, "sampler.minFilter"}, "NEAREST"}, {{ref, "sampler.magFilter"}, "NEAREST"}});
        if (m_session.canvas.webgl == 2 ||
            (std::has_single_bit(unsigned((*texels)->width)) && std::has_single_bit(unsigned((*texels)->height))))
            return offer(fill(Text::tr("Generate mipmaps for '%1'"), texture.name),
                         {{{ref, "mipmaps"}, "true"}, {{ref, "levels"}, "1"}});
        offer(fill(Text::tr("Clamp '%1', and filter it without mipmaps"), texture.name),
              {{{ref, "sampler.minFilter"}, nameOf(texture.sampler.minFilter).section('_', 0, 0)},
               {{ref, "mipmaps"}, "false"},
               {{ref, "sampler.wrapS"}, nameOf(Wrap::ClampToEdge)},
               {{ref, "sampler.wrapT"}, nameOf(Wrap::ClampToEdge)}});
    }

    void mendSampler(const QList<FieldRef>& fields)
    {
        if (const FieldRef first = fields.value(0); first.path.endsWith("sampler.compare")) {
            const bool isSet = !readField(m_session, first).value_or(FieldText()).text.isEmpty();
            return offer(isSet ? Text::tr("Turn the comparison off") : Text::tr("Compare with LEQUAL"),
                         {{first, isSet ? "" : "LEQUAL"}});
        }
        if (fields.value(0).object.kind == ObjectKind::Textures)
            return mendTexture(fields.first().object);
        const FieldRef field = fields.value(0);
        const glsl::Variable* sampler = named(m_program.uniforms, field.path.section('.', 1));
        if (!sampler || !sampler->sampler || sampler->arraySize)
            return;
        QSet<int> taken;
        for (const glsl::Variable& other : m_program.uniforms) {
            for (const int unit :
                 other.active&&& other != sampler ? unitsOf(sourceOf(m_draw, other), other) : QList<int>())
                taken.insert(unit);
        }
        QList<Texture> fitting = m_session.textures;
        fitting.removeIf([&](const Texture& texture) { return texture.kind != sampler->sampler->kind; });
        for (const TextureBinding& binding : m_draw.textures) {
            if (!taken.contains(binding.unit) && named(fitting, binding.texture))
                offer(fill(Text::tr("Set %1 to unit %2"), sampler->name, binding.unit),
                      {{field, asText(binding.unit)}});
        }
        int unit = std::clamp(unitsOf(sourceOf(m_draw, *sampler), *sampler).first(), 0, limits::textureUnits - 1);
        for (int next = 0; taken.contains(unit); ++next)
            unit = next;
        const QString entry = fill("textures.%1.", m_draw.textures.size());
        if (fitting.size() == 1)
            offer(fill(Text::tr("Bind '%1' to unit %2"), fitting.first().name, unit),
                  {{field, asText(unit)},
                   {fieldOfStep(m_step, entry + "unit"), asText(unit)},
                   {fieldOfStep(m_step, entry + "texture"), fitting.first().name}});
    }

    const Session& m_session;
    const glsl::LinkedProgram& m_program;
    const Resources& m_resources;
    int m_step;
    const Draw& m_draw;
    int m_arrayIndex;
    const VertexArray m_array;
    qsizetype m_attribute = -1;
    Attribute m_pointer;
    Buffer m_buffer;
};

} // namespace

std::optional<ValidDraw> validateWith(const Fix& fix, const Session& session, int step, const ProgramPtr& program,
                                      Resources resources, IndexRanges& ranges, Findings& findings)
{
    const Result<Session> tried = withFix(session, fix);
    if (!tried)
        return std::nullopt;
    resources.canvas = tried->canvas;
    resources.vertexArrays = tried->vertexArrays;
    for (const Target& target : tried->targets) {
        if (resources.targets.contains(target.name))
            resources.targets[target.name].feedback = target.feedback;
    }
    return validateDraw(*drawAt(*tried, step), step, program, resources, ranges, findings);
}

std::optional<Fix> drawFixFor(const Finding& finding, const Session& session, const ProgramPtr& program,
                              const Resources& resources, IndexRanges& ranges)
{
    const int step = finding.step.value_or(0);
    const FieldRef fault = finding.fields.value(0);
    std::optional<Fix> partial; // It mends this field, and then the draw fails on another.
    for (const Fix& fix : Guesses(finding, step, session, *program, resources).fixes) {
        if (fault.object.kind == ObjectKind::Textures) // To try it would be to decode the texture again.
            return fix;
        Findings left;
        if (!validateWith(fix, session, step, program, resources, ranges, left) && left.isEmpty())
            continue;
        const auto sameSubject = [&](const Finding& other) {
            const QString path = other.fields.value(0).path;
            if (fault.path.startsWith("attributes."))
                return path.section('.', 0, 1) == fault.path.section('.', 0, 1);
            return fault.path.startsWith("uniforms.") ? path == fault.path : other.id == finding.id;
        };
        if (std::ranges::any_of(left, sameSubject))
            continue;
        if (!hasErrors(left))
            return fix;
        partial = partial ? partial : fix;
    }
    return partial;
}

} // namespace shaderscope
