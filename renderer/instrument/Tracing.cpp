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
                                                           {GLSLstd450MatrixInverse, "inverse"},
                                                           {GLSLstd450SmoothStep, "smoothstep"}});
    for (const auto& [number, name] : functions) {
        if (instruction.op == spv::OpExtInst && instruction.operands[1] == number)
            return name;
    }
    return instruction.op == spv::OpFDiv ? "/" : instruction.op == spv::OpFMod ? "mod" : nullptr;
}

/// Whether its result can be finite although an operand is not.
bool mayLoseBadNumber(const Instruction& instruction)
{
    constexpr std::array functions{GLSLstd450FMin,  GLSLstd450FMax,    GLSLstd450FClamp,     GLSLstd450Step,
                                   GLSLstd450FSign, GLSLstd450Atan,    GLSLstd450Sin,        GLSLstd450Cos,
                                   GLSLstd450Fract, GLSLstd450Refract, GLSLstd450FaceForward};
    return readsTexture(instruction) ||
           (instruction.op == spv::OpExtInst && std::ranges::count(functions, GLSLstd450(instruction.operands[1])) > 0);
}

bool isBadConstant(const Module& module, Id value)
{
    const Instruction& constant = module.definition(value);
    if (constant.op == spv::OpConstantComposite)
        return std::ranges::any_of(constant.operands, [&](Id part) { return isBadConstant(module, part); });
    return !std::isfinite(module.constantValue(value).value_or(0));
}

/// A measure of how long a driver compiles: hooks and loops count.
double notesFor(const Instruction& instruction)
{
    return instruction.op == spv::OpLoopMerge ? limits::notesPerLoop : instruction.op == spv::OpFunctionCall ? 1 : 0;
}

class Tracer {
public:
    Tracer(const DebugForm& form, Operations operations, int mostNotes)
        : m_module(form.spirv), m_map(form), m_stage(form.stage), m_mostNotes(mostNotes)
    {
        m_shader.assembly = form.assembly;
        if (operations == Operations::Noted)
            m_flows.emplace(m_module);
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
        if (m_notes > m_mostNotes || m_module.expandedSum(notesFor) > m_mostNotes)
            return failure(fill(
                Text::tr(
                    "This shader is too large to trace: with each call expanded, it has more than %1 values to note, "
                    "where a loop counts as %2. The driver could take minutes to compile that. Probes still work."),
                m_mostNotes, limits::notesPerLoop));
        m_shader.cells = m_flows ? m_flows->cells() : 0;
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
                                           !place.name.startsWith("gl_FragDepth"),
                                       m_flows ? m_flows->cellOf(place) : -1});
        }
        return m_variables.value(place.key());
    }

    /// Notes each of `values`, of which the first are `indices`, under a new site, which is returned.
    Site& note(Site site, const QVarLengthArray<Id, 4>& values = {}, qsizetype indices = 0)
    {
        const int number = int(m_shader.sites.size());
        site.line = m_map.lineOf(site.token);
        site.function = m_function;
        site.lines = std::exchange(m_lines, {}) << site.line;
        for (qsizetype i = 0; i < values.size(); ++i) {
            if (m_flows && i >= indices)
                site.cells.append(m_flows->cellOf(values[i]));
            for (const ValuePart& part : partsOf(m_module, m_module.definition(values[i]).type, limits::tracedParts)) {
                append(noteOf(m_module, number, values[i], part));
                if (i >= indices)
                    site.parts.append(part);
            }
        }
        if (site.parts.isEmpty() && indices == 0)
            append({m_module.callHook("Mark", {m_module.integer(number)})});
        site.flows = m_flows ? m_flows->take() : QList<Flow>();
        m_notes += site.records();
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
        return {.kind = kind,
                .token = token,
                .name = place.name,
                .variable = variable,
                .size = m_shader.variables[variable].size};
    }

    void noteStart(Id pointer, int token, int parameter)
    {
        const Place place = m_module.placeOf(pointer);
        if (place.name.isEmpty() || numbersIn(m_module, place.type) == 0)
            return;
        append(loadOf(m_module, place));
        Site& site = note(siteFor(Kind::Start, place, token), {m_out.back().result});
        site.parameter = parameter;
        site.cells = {m_shader.variables[site.variable].cell};
    }

    void noteWrite(const Instruction& write, Id pointer)
    {
        const Place place = m_module.placeOf(pointer);
        const Address address = addressOf(m_module, place);
        const int cell =
            m_flows ? m_flows->store(place, write.op == spv::OpStore ? write.operands[1] : write.result) : -1;
        if (place.name.isEmpty() || !m_map.isUsers(write.token))
            return noteIndices(address, write.token);
        if (m_module.storesImplicitZero(write)) {
            note(siteFor(Kind::Start, place, m_map.tokenOf(place.name, write.token, false)));
            return;
        }
        Site site = siteFor(Kind::Assign, place, m_map.tokenOf(place.name, write.token, true));
        site.offset = address.offset;
        site.strides = address.strides;
        site.size = numbersIn(m_module, address.type);
        QVarLengthArray<Id, 4> values = address.indices;
        values.append(write.op == spv::OpStore
                          ? write.operands[1]
                          : m_out.emplace_back(m_module.make(spv::OpLoad, address.type, {pointer})).result);
        note(site, values, values.size() - 1).cells = {cell};
    }

    void noteIndices(const Address& address, int token)
    {
        if (m_flows && !address.indices.isEmpty())
            note({.kind = Kind::Passage, .token = token, .strides = address.strides}, address.indices,
                 address.indices.size());
    }

    /// Flows belong to the next site, so there must be one before the code can go elsewhere.
    void settleFlows(int token)
    {
        if (m_flows && m_flows->isPending())
            note({.kind = Kind::Passage, .token = token});
    }

    void noteCall(const Instruction& call)
    {
        if (m_flows)
            m_flows->enter(call, m_parameters.value(call.operands[0]));
        const QString name = m_module.nameOf(call.operands[0]);
        if (m_map.isUsers(call.token))
            note({.kind = Kind::Call, .token = m_map.tokenOf(name, call.token, false), .name = name});
        settleFlows(call.token);
    }

    void noteConstants(const Instruction& instruction)
    {
        for (const Id value : m_flows->valuesIn(instruction)) {
            if (isBadConstant(m_module, value)) {
                m_flows->renew(value);
                note({.kind = Kind::Constant, .token = instruction.token}, {value});
            }
        }
    }

    void follow(const Instruction& instruction)
    {
        if (m_module.calleeOf(instruction))
            return m_flows->leave(instruction, m_parameters.value(instruction.operands[0]));
        QVarLengthArray<Id, 4> values = m_flows->valuesIn(instruction);
        if (!instruction.type || values.isEmpty())
            return;
        noteIndices(m_flows->compute(instruction), instruction.token);
        if (const char* name = riskyNameOf(instruction)) {
            values.append(instruction.result);
            note({.kind = Kind::Operation, .token = m_map.tokenOf(name, instruction.token, false), .name = name},
                 values);
        } else if (instruction.op == spv::OpSelect || mayLoseBadNumber(instruction)) {
            note({.kind = Kind::Passage, .token = instruction.token},
                 {instruction.op == spv::OpSelect ? values[0] : instruction.result});
        }
    }

    /// glslang gives `if (flag)` no token of its own, but that of whatever came before.
    int tokenOfBranch(const Instruction& branch, const QString& keyword)
    {
        const Instruction& condition = m_module.definition(branch.operands[0]);
        const QString name = m_module.nameOf(condition.op == spv::OpLoad ? condition.operands[0] : condition.result);
        for (int token = m_furthestToken; !name.isEmpty() && m_map.isUsers(token); ++token) {
            if (m_map.is(token, keyword) && m_map.is(token + 2, name) && m_map.is(token + 3, u")"))
                return m_furthestToken = token + 2;
        }
        return branch.token;
    }

    /// `at` is a branch that the user wrote.
    void noteBranch(const Code& code, size_t at)
    {
        const Instruction& branch = code[at];
        Id condition = branch.operands[0];
        QString name = branch.op == spv::OpSwitch ? "switch" : "if";
        if (code[at - 1].op != spv::OpSelectionMerge) {
            name = m_forLoops.contains(branch.operands[2]) ? "for" : "while";
        } else if (branch.op != spv::OpSwitch) {
            const auto merge = std::ranges::find(code.begin() + std::ptrdiff_t(at), code.end(),
                                                 code[at - 1].operands[0], &Instruction::result);
            if (merge[1].op ==
                spv::OpPhi) { // || branches on the opposite of its left side, which the phi has as it is.
                name = merge[1].operands[0] == condition ? "&&" : "||";
                condition = merge[1].operands[0];
            } else if (merge[1].op == spv::OpLoad && m_module.pointerWrittenBy(merge[-2]) == merge[1].operands[0] &&
                       m_module.placeOf(merge[1].operands[0]).name.isEmpty()) {
                name = "?:";
            }
        }
        note({.kind = Kind::Branch,
              .token = name == "if" || name == "switch" ? tokenOfBranch(branch, name) : branch.token,
              .name = name},
             {condition});
    }

    /// Before what ends a block, or announces its end.
    void noteExit(const Code& code, size_t at, bool isEntry)
    {
        const Instruction& exit = code[at];
        if (isEntry && exit.op == spv::OpReturn)
            return;
        if ((exit.op == spv::OpBranchConditional || exit.op == spv::OpSwitch) && m_map.isUsers(exit.token))
            noteBranch(code, at);
        else if (exit.op == spv::OpReturnValue) {
            const int cell = m_flows ? m_flows->giveBack(code.front(), exit.operands[0]) : -1;
            note({.kind = Kind::Return, .token = m_map.tokenOf("return", exit.token, false)}, {exit.operands[0]})
                .cells = {cell};
        } else if (exit.op == spv::OpReturn || exit.op == spv::OpKill)
            note({.kind = exit.op == spv::OpKill ? Kind::Discard : Kind::Return, .token = exit.token});
        else if (m_lines.count(m_lastLine) < m_lines.size() && exit.op == spv::OpBranch)
            note({.kind = Kind::Pass, .token = exit.token});
        settleFlows(exit.token);
    }

    Code rewritten(const Code& code)
    {
        const bool isEntry = &code == &m_module.functions.front();
        m_function = isEntry ? "main" : m_module.nameOf(code.front().result);
        bool started = false;
        int lastToken = -1;
        m_furthestToken = 0;
        for (size_t at = 0; at < code.size() && m_notes <= m_mostNotes; ++at) {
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
            if (m_map.isUsers(instruction.token))
                m_furthestToken = std::max(m_furthestToken, instruction.token);
            const bool announced =
                at > 0 && (code[at - 1].op == spv::OpSelectionMerge || code[at - 1].op == spv::OpLoopMerge);
            if (m_flows)
                noteConstants(instruction);
            if (op == spv::OpLoopMerge && m_map.is(instruction.token, u"for"))
                m_forLoops.insert(instruction.operands[0]);
            if (op == spv::OpSelectionMerge)
                noteExit(code, at + 1, isEntry);
            else if (op >= spv::OpBranch && op <= spv::OpReturnValue && !announced)
                noteExit(code, at, isEntry);
            else if (m_module.calleeOf(instruction))
                noteCall(instruction);
            m_out.push_back(instruction);
            if (m_flows)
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
    Stage m_stage;
    int m_mostNotes;
    qsizetype m_notes = 0;               ///< Without expanding calls.
    std::optional<FlowRecorder> m_flows; ///< When operations are noted.
    TracedShader m_shader;
    QHash<std::pair<Id, int>, int> m_variables;
    QHash<Id, QList<Id>> m_parameters; ///< By function.
    QSet<Id> m_forLoops;               ///< The labels after them.
    QString m_function;
    Code m_out;
    QList<int> m_lines; ///< Since the last site.
    int m_lastLine = 0;
    int m_furthestToken = 0; ///< In this function so far.
};

} // namespace

Result<TracedShader> traced(const DebugForm& form, Operations operations, int mostNotes)
{
    return Tracer(form, operations, mostNotes).run();
}

} // namespace shaderscope::glsl
