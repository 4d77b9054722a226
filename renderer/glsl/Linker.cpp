#include "Linker.h"

#include "Limits.h"
#include "Result.h"

#include <bitset>

namespace shaderscope::glsl {
namespace {

class Linker {
public:
    Linker(const CompiledShader& vertex, const CompiledShader& fragment, QString name)
        : m_vertex(vertex), m_fragment(fragment), m_name(std::move(name))
    {
    }

    tl::expected<LinkedProgram, Findings> run()
    {
        if (m_vertex.version != m_fragment.version) {
            fail(m_fragment, {},
                 fill(Text::tr("The vertex shader is %1 and the fragment shader is %2. Both need the same #version."),
                      versionName(m_vertex.version), versionName(m_fragment.version)));
            return tl::unexpected(m_errors);
        }
        m_program.version = m_vertex.version;
        m_program.varyings = m_vertex.interface.outputs;
        m_program.vertexCode = m_vertex.code;
        m_program.fragmentCode = m_fragment.code;
        m_program.patterns = {m_vertex.pattern, m_fragment.pattern};
        m_program.builtIns = m_vertex.interface.builtIns + m_fragment.interface.builtIns;
        m_program.fragmentLoops = m_fragment.interface.hasLoops;
        m_program.discards = m_fragment.interface.discards;
        m_program.guardedLoops = {m_vertex.guardedLoops, m_fragment.guardedLoops};
        matchVaryings();
        matchInvariance();
        matchStructs(m_vertex.interface.outputs, m_fragment.interface.inputs, Compared::IfRead);
        matchStructs(m_vertex.interface.uniforms, m_fragment.interface.uniforms, Compared::Always);
        mergeUniforms();
        matchBlockPrecisions();
        mergeBlocks();
        placeAttributes();
        findColorOutput();
        if (!m_errors.isEmpty())
            return tl::unexpected(m_errors);
        return m_program;
    }

private:
    enum class Compared { Always, IfRead };

    void fail(const CompiledShader& shader, const QString& name, const QString& message)
    {
        m_errors.append(
            {"link", Severity::Error, message, ShaderRef{m_name, shader.stage}, shader.places.value(name, {1, 1, 0})});
    }

    void failMismatch(const QString& name, const QString& inVertex, const QString& inFragment)
    {
        const QString root = Variable{name}.rootName();
        fail(m_fragment, root,
             fill(Text::tr("'%1' is \"%2\" here, but \"%3\" on line %4 of the vertex shader. They must be the same."),
                  name, inFragment.trimmed(), inVertex.trimmed(), m_vertex.places.value(root).line));
    }

    void matchVaryings()
    {
        const auto spelling = [](const Variable& varying) { return varying.interpolation + ' ' + varying.typeName; };
        for (const Variable& input : m_fragment.interface.inputs) {
            const Variable* output = named(m_vertex.interface.outputs, input.name);
            if (!output && input.mentioned)
                fail(m_fragment, input.rootName(),
                     fill(Text::tr("The varying '%1' is read here, but the vertex shader does not declare it."),
                          input.name));
            else if (output && spelling(*output) != spelling(input))
                failMismatch(input.name, spelling(*output), spelling(input));
        }
    }

    /// As in Chromium, only for what the fragment shader reads.
    void matchInvariance()
    {
        const Interface& vertex = m_vertex.interface;
        const Interface& fragment = m_fragment.interface;
        for (const Variable& input : fragment.inputs) {
            if (input.mentioned && named(vertex.outputs, input.name) &&
                vertex.invariants.contains(input.name) != fragment.invariants.contains(input.name))
                fail(m_fragment, input.name,
                     fill(Text::tr("The varying '%1' must be invariant in both shaders or in neither."), input.name));
        }
        for (const QString& input : fragment.invariants) {
            if (fragment.builtIns.contains(input) && !vertex.invariants.contains(outputFeeding(input)))
                fail(m_fragment, input,
                     fill(Text::tr("%1 can only be invariant if the vertex shader declares %2 invariant."), input,
                          outputFeeding(input)));
        }
    }

    void matchStructs(const QList<Variable>& inVertex, const QList<Variable>& inFragment, Compared compared)
    {
        const auto spelling = [](const Variable& leaf) {
            return leaf.structure.isEmpty() ? leaf.typeName : leaf.structure;
        };
        QHash<QString, const Variable*> unmatched;
        for (const Variable& leaf : inVertex)
            unmatched.insert(leaf.rootName(), &leaf);
        for (const Variable& leaf : inFragment) {
            const Variable* other = unmatched.take(leaf.rootName());
            if (other && other->structure != leaf.structure && (compared == Compared::Always || leaf.mentioned))
                failMismatch(leaf.rootName(), spelling(*other), spelling(leaf));
        }
    }

    void matchBlockPrecisions()
    {
        const QMap<QString, QString>& members = m_fragment.interface.blockPrecisions;
        for (auto member = members.cbegin(); member != members.cend(); ++member) {
            const QString inVertex = m_vertex.interface.blockPrecisions.value(member.key());
            if (!inVertex.isEmpty() && !member->isEmpty() && inVertex != *member)
                failMismatch(member.key(), inVertex, *member);
        }
    }

    void mergeUniforms()
    {
        const auto spelling = [](const Variable& uniform) { return uniform.precision + ' ' + uniform.typeName; };
        m_program.uniforms = m_vertex.interface.uniforms;
        QHash<QString, qsizetype> indices;
        for (qsizetype i = 0; i < m_program.uniforms.size(); ++i)
            indices.insert(m_program.uniforms[i].name, i);
        for (const Variable& uniform : m_fragment.interface.uniforms) {
            if (!indices.contains(uniform.name)) {
                m_program.uniforms.append(uniform);
                continue;
            }
            Variable& shared = m_program.uniforms[indices[uniform.name]];
            const bool bothPrecise = !shared.precision.isEmpty() && !uniform.precision.isEmpty();
            if (bothPrecise ? spelling(shared) != spelling(uniform) : shared.typeName != uniform.typeName)
                failMismatch(uniform.name, spelling(shared), spelling(uniform));
            shared.active |= uniform.active;
            if (shared.initial.isEmpty())
                shared.initial = uniform.initial;
        }
    }

    void mergeBlocks()
    {
        m_program.blocks = m_vertex.interface.blocks;
        for (const UniformBlock& block : m_fragment.interface.blocks) {
            const UniformBlock* shared = named(m_vertex.interface.blocks, block.name);
            if (!shared)
                m_program.blocks.append(block);
            else if (*shared != block)
                fail(m_fragment, block.name,
                     fill(Text::tr("The uniform block '%1' has other members in the vertex shader."), block.name));
        }
        if (m_program.blocks.size() > limits::uniformBlocks)
            fail(m_fragment, {}, fill(Text::tr("A program can use at most %1 uniform blocks."), limits::uniformBlocks));
    }

    void placeAttributes()
    {
        m_program.attributes = m_vertex.interface.inputs;
        std::bitset<limits::attributes> taken;
        const auto claim = [&](Variable& attribute, int location) {
            const int count = attribute.columns;
            if (location + count > limits::attributes)
                return false;
            const std::bitset<limits::attributes> wanted(((1U << count) - 1) << location);
            if ((taken & wanted).any())
                return false;
            taken |= wanted;
            attribute.location = location;
            return true;
        };
        for (Variable& attribute : m_program.attributes) {
            if (!attribute.active)
                attribute.location = -1;
            else if (attribute.arraySize)
                fail(m_vertex, attribute.name,
                     fill(Text::tr("The attribute '%1' is an array, which WebGL does not have."), attribute.name));
            else if (attribute.location >= 0 && !claim(attribute, attribute.location))
                fail(m_vertex, attribute.name,
                     fill(Text::tr("Location %1 of '%2' is taken, or past the last of %3."), attribute.location,
                          attribute.name, limits::attributes));
        }
        for (Variable& attribute : m_program.attributes) {
            if (!attribute.active)
                continue;
            for (int location = 0; attribute.location < 0 && location < limits::attributes; ++location)
                claim(attribute, location);
            if (attribute.location < 0)
                fail(m_vertex, attribute.name,
                     fill(Text::tr("With '%1', the attributes need more than the %2 locations that there are."),
                          attribute.name, limits::attributes));
        }
    }

    void findColorOutput()
    {
        const Interface& interface = m_fragment.interface;
        if (interface.builtIns.contains("gl_FragColor") || interface.builtIns.contains("gl_FragData"))
            m_program.colorOutput = Scalar::Float;
        m_program.floatOutputs = interface.builtIns.contains("gl_FragData") ? ~0U : m_program.colorOutput ? 1 : 0;
        for (const Variable& output : interface.outputs) {
            for (int i = std::max(output.location, 0), end = i + output.shape().elements;
                 i < std::min(end, limits::drawBuffers); ++i)
                m_program.floatOutputs |= output.scalar == Scalar::Float ? 1U << i : 0;
            if (output.location <= 0 && !m_program.colorOutput)
                m_program.colorOutput = output.scalar;
        }
    }

    const CompiledShader& m_vertex;
    const CompiledShader& m_fragment;
    QString m_name;
    LinkedProgram m_program;
    Findings m_errors;
};

} // namespace

tl::expected<LinkedProgram, Findings> link(const CompiledShader& vertex, const CompiledShader& fragment,
                                           const QString& program)
{
    return Linker(vertex, fragment, program).run();
}

} // namespace shaderscope::glsl
