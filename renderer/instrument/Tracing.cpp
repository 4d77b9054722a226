#include "Tracing.h"

#include "Limits.h"
#include "Loops.h"
#include "Translator.h"

#include <spirv_cross/GLSL.std.450.h>

namespace shaderscope::glsl {
namespace {

/// Null for one that cannot turn finite numbers into NaN or infinity, short of overflowing.
const char* riskyNameOf(const Instruction& instruction)
{
    constexpr auto functions =
        std::to_array<std::pair<GLSLstd450, const char*>>({{GLSLstd450Sqrt, "sqrt"},
                                                           {GLSLstd450InverseSqrt, "inversesqrt"},
                                                           {GLSLstd450Log, "log"},
                                                           {GLSLstd450Log2, "log2"},
                                                           {GLSLstd450Pow, "pow"},
                                                           {GLSLstd450Exp, "exp"},
                                                           {GLSLstd450Exp2, "exp2"},
                                                           {GLSLstd450Asin, "asin"},
                                                           {GLSLstd450Acos, "acos"},
                                                           {GLSLstd450Atan2, "atan"},
                                                           {GLSLstd450Tan, "tan"},
                                                           {GLSLstd450Sinh, "sinh"},
                                                           {GLSLstd450Cosh, "cosh"},
                                                           {GLSLstd450Tanh, "tanh"},
                                                           {GLSLstd450Acosh, "acosh"},
                                                           {GLSLstd450Atanh, "atanh"},
                                                           {GLSLstd450Normalize, "normalize"},
                                                           {GLSLstd450SmoothStep, "smoothstep"}});
    for (const auto& [number, name] : functions) {
        if (instruction.op == spv::OpExtInst && instruction.operands[1] == number)
            return name;
    }
    return instruction.op == spv::OpFDiv ? "/" : instruction.op == spv::OpFMod ? "mod" : nullptr;
}

/// The operands that are values, and not literals or labels.
QVarLengthArray<Id, 4> valuesIn(const Instruction& instruction)
{
    const auto& all = instruction.operands;
    const bool samples = instruction.op >= spv::OpSampledImage && instruction.op <= spv::OpImageQuerySamples;
    const qsizetype first = instruction.op == spv::OpExtInst ? 2 : 0;
    const qsizetype end =
        instruction.op == spv::OpCompositeExtract ? 1
        : samples || instruction.op == spv::OpVectorShuffle || instruction.op == spv::OpCompositeInsert
            ? std::min<qsizetype>(all.size(), 2)
            : all.size();
    return {all.begin() + first, all.begin() + end};
}

class Tracer {
public:
    Tracer(const DebugForm& form, Operations operations)
        : m_module(form.spirv), m_map(form), m_operations(operations), m_stage(form.stage)
    {
        m_shader.assembly = form.assembly;
    }

    Result<TracedShader> run()
    {
        guardLoops(m_module, surveyLoops(m_module).loops); // All of them, since notes are stored at each turn.
        for (const Code& function : m_module.functions) {
            for (size_t at = 1; function[at].op == spv::OpFunctionParameter; ++at)
                m_parameters[function.front().result].append(function[at].result);
        }
        for (Code& function : m_module.functions)
            function = rewritten(function);
        m_shader.functionLines = m_map.functionLines();
        return translate(m_module, m_stage, Runtime::Trace).map([&](const Translation& translation) {
            m_shader.code = translation.code;
            return m_shader;
        });
    }

private:
    using Kind = Site::Kind;

    void append(const Code& code) { m_out.insert(m_out.end(), code.begin(), code.end()); }

    int variableOf(const Place& place)
    {
        if (!m_variables.contains(place.key())) {
            const Instruction& root = m_module.definition(place.root);
            const uint32_t storage =
                root.op == spv::OpVariable ? root.operands[0] : uint32_t(spv::StorageClassFunction);
            using enum TracedVariable::Kind;
            const auto kind = storage == spv::StorageClassFunction  ? Local
                              : storage == spv::StorageClassPrivate ? Global
                              : storage == spv::StorageClassOutput  ? Output
                                                                    : Input;
            m_variables.insert(place.key(), int(m_shader.variables.size()));
            m_shader.variables.append({place.name,
                                       typeNameOf(m_module, place.type),
                                       kind,
                                       {},
                                       partsOf(m_module, place.type),
                                       numbersIn(m_module, place.type),
                                       {-1, -1},
                                       kind == Output && m_stage == Stage::Fragment &&
                                           m_module.decoration(place.root, spv::DecorationLocation).value_or(0) == 0 &&
                                           !place.name.startsWith("gl_FragDepth")});
        }
        return m_variables.value(place.key());
    }

    /// Notes each of `values` under a new site, which is returned.
    Site& note(Site site, const QVarLengthArray<Id, 4>& values = {}, qsizetype indices = 0)
    {
        const int number = int(m_shader.sites.size());
        site.line = m_map.lineOf(site.token);
        site.function = m_function;
        site.lines = std::exchange(m_lines, {}) << site.line;
        for (qsizetype i = 0; i < values.size(); ++i) {
            for (const ValuePart& part : partsOf(m_module, m_module.definition(values[i]).type, limits::tracedParts)) {
                append(noteOf(m_module, number, values[i], part));
                if (i >= indices)
                    site.parts.append(part);
            }
        }
        if (site.parts.isEmpty() && indices == 0)
            append({m_module.callHook("Mark", {m_module.integer(number)})});
        m_lastLine = site.line;
        return m_shader.sites.emplaceBack(std::move(site));
    }

    Site siteFor(Kind kind, const Place& place, int token)
    {
        const int variable = variableOf(place);
        if (TracedVariable& about = m_shader.variables[variable];
            about.kind == TracedVariable::Kind::Local && about.scope.end < 0) {
            about.scope = m_map.scopeOf(place.name, token);
            about.function = m_function;
        }
        return {.kind = kind, .token = token, .name = place.name, .variable = variable};
    }

    void noteStart(Id pointer, int token, int parameter)
    {
        const Place place = m_module.placeOf(pointer);
        if (place.name.isEmpty() || numbersIn(m_module, place.type) == 0)
            return;
        append(loadOf(m_module, place));
        note(siteFor(Kind::Start, place, token), {m_out.back().result}).parameter = parameter;
    }

    void noteWrite(const Instruction& write, Id pointer)
    {
        const Place place = m_module.placeOf(pointer);
        const Sources sources = m_sources.value(write.op == spv::OpStore ? write.operands[1] : write.result);
        if (place.name.isEmpty())
            return m_sources[place.root].add(sources);
        if (!m_map.isUsers(write.token))
            return;
        if (m_module.storesImplicitZero(write)) {
            note(siteFor(Kind::Start, place, m_map.tokenOf(place.name, write.token, false)));
            return;
        }
        Site site = siteFor(Kind::Assign, place, m_map.tokenOf(place.name, write.token, true));
        site.sources = sources;
        QVarLengthArray<Id, 4> values;
        Id type = place.type;
        for (const Id index : place.indices) {
            const Instruction outer = m_module.definition(type);
            const std::optional<double> constant = m_module.constantValue(index);
            const int member = outer.op == spv::OpTypeStruct ? int(constant.value_or(0)) : 0;
            type = outer.operands[member];
            for (int before = 0; before < member; ++before)
                site.offset += numbersIn(m_module, outer.operands[before]);
            if (!constant) {
                values.append(index);
                site.strides.append(numbersIn(m_module, type));
            } else if (outer.op != spv::OpTypeStruct) {
                site.offset += int(*constant) * numbersIn(m_module, type);
            }
        }
        values.append(write.op == spv::OpStore
                          ? write.operands[1]
                          : m_out.emplace_back(m_module.make(spv::OpLoad, type, {pointer})).result);
        note(site, values, values.size() - 1);
    }

    void noteCall(const Instruction& call)
    {
        const QList<Id> parameters = m_parameters.value(call.operands[0]);
        Site& site = note({.kind = Kind::Call,
                           .token = m_map.tokenOf(m_module.nameOf(call.operands[0]), call.token, false),
                           .name = m_module.nameOf(call.operands[0])});
        m_sources[call.result].sites = {int(m_shader.sites.size()) - 1};
        for (qsizetype i = 0; i < parameters.size(); ++i) {
            site.arguments.append(m_sources.value(call.operands[i + 1]));
            if (const Place parameter = m_module.placeOf(parameters[i]); !parameter.name.isEmpty())
                m_sources[call.operands[i + 1]].variables.insert(
                    variableOf(parameter)); // An out argument comes back from it.
        }
    }

    void follow(const Instruction& instruction)
    {
        Sources sources;
        if (instruction.op == spv::OpLoad || instruction.op == spv::OpFunctionParameter) {
            const Place place =
                m_module.placeOf(instruction.op == spv::OpLoad ? instruction.operands[0] : instruction.result);
            const Instruction& root = m_module.definition(place.root);
            const bool isUniform =
                root.op == spv::OpVariable &&
                (root.operands[0] == spv::StorageClassUniformConstant || root.operands[0] == spv::StorageClassUniform);
            sources = place.name.isEmpty() || isUniform ? m_sources.value(place.root) : Sources{{variableOf(place)}};
        } else if (instruction.op != spv::OpVariable) {
            for (const Id value : valuesIn(instruction))
                sources.add(m_sources.value(value));
        }
        if (const char* name = riskyNameOf(instruction)) {
            QVarLengthArray<Id, 4> values = valuesIn(instruction);
            values.append(instruction.result);
            note({.kind = Kind::Operation, .token = m_map.tokenOf(name, instruction.token, false), .name = name},
                 values);
            sources.sites.insert(int(m_shader.sites.size()) - 1);
        } else if (isChoice(instruction) && !(sources.variables.isEmpty() && sources.sites.isEmpty())) {
            const auto& operands = instruction.operands;
            if (instruction.op == spv::OpSelect)
                note({.kind = Kind::Choice,
                      .token = instruction.token,
                      .arguments = {m_sources.value(operands[1]), m_sources.value(operands[2])}},
                     {operands[0], instruction.result});
            else
                note({.kind = Kind::Choice, .token = instruction.token, .arguments = {sources}}, {instruction.result});
            sources = {{}, {int(m_shader.sites.size()) - 1}};
        }
        m_sources[instruction.result] = sources;
    }

    bool isChoice(const Instruction& instruction) const
    {
        if (instruction.op == spv::OpLoad)
            return !m_module.placeOf(instruction.operands[0]).indices.empty();
        return instruction.op == spv::OpSelect || instruction.op == spv::OpVectorShuffle;
    }

    /// Before what ends a block, or announces its end.
    void noteExit(const Instruction& exit, bool isEntry)
    {
        if (isEntry && exit.op == spv::OpReturn)
            return;
        const bool decides =
            (exit.op == spv::OpBranchConditional || exit.op == spv::OpSwitch) && m_map.isUsers(exit.token);
        if (decides || exit.op == spv::OpReturnValue)
            note({.kind = decides ? Kind::Branch : Kind::Return,
                  .token = decides ? exit.token : m_map.tokenOf("return", exit.token, false),
                  .sources = m_sources.value(exit.operands[0])},
                 {exit.operands[0]});
        else if (exit.op == spv::OpReturn || exit.op == spv::OpKill)
            note({.kind = exit.op == spv::OpKill ? Kind::Discard : Kind::Return, .token = exit.token});
        else if (m_lines.count(m_lastLine) < m_lines.size() && exit.op == spv::OpBranch)
            note({.kind = Kind::Pass, .token = exit.token});
    }

    Code rewritten(const Code& code)
    {
        const bool isEntry = &code == &m_module.functions.front();
        m_function = isEntry ? "main" : m_module.nameOf(code.front().result);
        bool started = false;
        int lastToken = -1;
        for (size_t at = 0; at < code.size(); ++at) {
            const Instruction& instruction = code[at];
            const spv::Op op = instruction.op;
            const bool inPreamble = onlyDeclares(instruction);
            if (!inPreamble && !std::exchange(started, true))
                noteStarts(code, isEntry, instruction.token);
            // An instruction that glslang gave no line of its own has that of the one before it, which may not have
            // run.
            if (!inPreamble && std::exchange(lastToken, instruction.token) != instruction.token &&
                m_map.isUsers(instruction.token) && !m_lines.contains(m_map.lineOf(instruction.token)))
                m_lines.append(m_map.lineOf(instruction.token));
            const bool announced =
                at > 0 && (code[at - 1].op == spv::OpSelectionMerge || code[at - 1].op == spv::OpLoopMerge);
            if (op == spv::OpSelectionMerge)
                noteExit(code[at + 1], isEntry);
            else if (op >= spv::OpBranch && op <= spv::OpReturnValue && !announced)
                noteExit(instruction, isEntry);
            else if (op == spv::OpFunctionCall && m_map.isUsers(instruction.token))
                noteCall(instruction);
            m_out.push_back(instruction);
            if (instruction.type && op != spv::OpFunctionCall && op != spv::OpFunction &&
                m_operations == Operations::Noted)
                follow(instruction);
            if (const Id pointer = m_module.pointerWrittenBy(instruction))
                noteWrite(instruction, pointer);
        }
        m_lines.clear();
        return std::exchange(m_out, {});
    }

    void noteStarts(const Code& code, bool isEntry, int token)
    {
        const QList<Id> parameters = m_parameters.value(code.front().result);
        for (int i = 0; i < parameters.size(); ++i)
            noteStart(parameters[i], m_map.scopeOf(m_module.nameOf(parameters[i]), token).begin, i);
        for (const Instruction& global : isEntry ? Code(m_module.globals()) : Code()) {
            if (global.op == spv::OpVariable && global.operands[0] == spv::StorageClassInput)
                noteStart(global.result, -1, -1);
        }
    }

    Module m_module;
    SourceMap m_map;
    Operations m_operations;
    Stage m_stage;
    TracedShader m_shader;
    QHash<std::pair<Id, int>, int> m_variables;
    QHash<Id, QList<Id>> m_parameters; ///< By function.
    QHash<Id, Sources> m_sources;      ///< Of values, and of variables that are not the user's.
    QString m_function;
    Code m_out;
    QList<int> m_lines; ///< Since the last site.
    int m_lastLine = 0;
};

} // namespace

Result<TracedShader> traced(const DebugForm& form, Operations operations)
{
    return Tracer(form, operations).run();
}

} // namespace shaderscope::glsl
