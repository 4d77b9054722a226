#include "Loops.h"

#include <map>

namespace shaderscope::glsl {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr double surelyAllowed = 50'000; // Turns. llvmpipe, the strictest driver known, allows 65,535.
constexpr double tinyLoop = 32;
constexpr int longestRow = 7;

size_t labelAfter(const Code& code, size_t from, Id label)
{
    while (code[from].op != spv::OpLabel || code[from].result != label)
        ++from;
    return from;
}

/// The branch that leaves a for or while loop when its condition is false; 0 for a loop without one at its top.
size_t testOf(const Code& code, const Loop& loop)
{
    const size_t end = labelAfter(code, loop.header, code[loop.header + 1].operands[1]);
    for (size_t at = loop.header; at < end; ++at) {
        if (code[at].op == spv::OpBranchConditional && code[at].operands[2] == code[loop.merge].result)
            return at;
    }
    return 0;
}

/// Runs a counter that starts at a constant, is compared with one, and is only changed by one in the loop's step.
class CounterRun {
public:
    CounterRun(const Module& module, const Loop& loop)
        : m_module(module), m_code(module.functions[loop.function]), m_loop(loop)
    {
    }

    double turnsUnder(Id condition) const
    {
        const Instruction& test = m_module.definition(condition);
        if (test.op == spv::OpLogicalAnd)
            return std::min(turnsUnder(test.operands[0]), turnsUnder(test.operands[1]));
        const unsigned passes = relationsOf(test.op);
        const Id counter = passes ? loadedBy(test.operands[0]) : 0;
        const std::optional<double> bound = counter ? m_module.constantValue(test.operands[1]) : std::nullopt;
        const std::optional<double> step = bound ? stepOf(counter) : std::nullopt;
        const std::optional<double> start = step ? startOf(counter) : std::nullopt;
        if (!bound || !step || !start || !std::isnormal(float(*step))) // Drivers take a tinier step for 0.
            return endless;
        const Instruction& type = m_module.definition(m_module.definition(test.operands[0]).type);
        const bool whole = type.op == spv::OpTypeInt;
        double value = *start;
        for (int turns = 0;
             turns < surelyAllowed && (!whole || (std::abs(value) < 2e9 && (value >= 0 || type.operands[1])));
             ++turns) {
            if (!(passes & (value < *bound ? 1 : value == *bound ? 2 : 4)))
                return turns;
            value = whole ? value + *step : double(float(value) + float(*step));
        }
        return endless;
    }

private:
    /// 1 for less, 2 for equal and 4 for greater.
    static unsigned relationsOf(spv::Op op)
    {
        using namespace spv;
        switch (op) {
        case OpSLessThan:
        case OpULessThan:
        case OpFOrdLessThan: return 1;
        case OpSLessThanEqual:
        case OpULessThanEqual:
        case OpFOrdLessThanEqual: return 3;
        case OpSGreaterThan:
        case OpUGreaterThan:
        case OpFOrdGreaterThan: return 4;
        case OpINotEqual: return 5;
        case OpSGreaterThanEqual:
        case OpUGreaterThanEqual:
        case OpFOrdGreaterThanEqual: return 6;
        default: return 0;
        }
    }

    /// A local variable, or 0.
    Id loadedBy(Id value) const
    {
        const Instruction& load = m_module.definition(value);
        const Instruction& variable = m_module.definition(load.op == spv::OpLoad ? load.operands[0] : 0);
        return variable.op == spv::OpVariable && variable.operands[0] == spv::StorageClassFunction ? variable.result
                                                                                                   : 0;
    }

    std::optional<double> stepOf(Id counter) const
    {
        const size_t stepping = labelAfter(m_code, m_loop.header, m_code[m_loop.header + 1].operands[1]);
        std::optional<double> step;
        bool everyTurn = false;
        for (size_t at = m_loop.header; at < m_loop.merge; ++at) {
            everyTurn = m_code[at].op == spv::OpLabel ? at == stepping : everyTurn;
            if (m_module.pointerWrittenBy(m_code[at]) != counter)
                continue;
            const Instruction& sum = m_module.definition(m_code[at].operands[1]);
            const bool adds = sum.op == spv::OpIAdd || sum.op == spv::OpFAdd;
            if (step || !everyTurn || m_code[at].op != spv::OpStore ||
                (!adds && sum.op != spv::OpISub && sum.op != spv::OpFSub) || loadedBy(sum.operands[0]) != counter)
                return std::nullopt;
            step = m_module.constantValue(sum.operands[1]).value_or(0) * (adds ? 1 : -1);
        }
        return step;
    }

    std::optional<double> startOf(Id counter) const
    {
        for (size_t at = m_loop.header - 1; m_code[at].op != spv::OpLabel; --at) {
            if (m_module.pointerWrittenBy(m_code[at]) == counter)
                return m_module.storesImplicitZero(m_code[at]) ? 0
                       : m_code[at].op == spv::OpStore         ? m_module.constantValue(m_code[at].operands[1])
                                                               : std::nullopt;
        }
        return std::nullopt;
    }

    const Module& m_module;
    const Code& m_code;
    const Loop& m_loop;
};

class Surveyor {
public:
    explicit Surveyor(const Module& module) : m_module(module) {}

    QList<Loop> loops;

    double turnsOf(size_t function)
    {
        if (!m_turns.contains(function)) {
            const double turns = turnsIn(function, 0, m_module.functions[function].size());
            m_turns.insert(function, turns);
        }
        return m_turns.value(function);
    }

private:
    double turnsIn(size_t function, size_t begin, size_t end)
    {
        const Code& code = m_module.functions[function];
        double turns = 0;
        for (size_t at = begin; at < end; ++at) {
            if (const std::optional<size_t> callee = m_module.calleeOf(code[at]))
                turns += turnsOf(*callee);
            if (code[at].op != spv::OpLoopMerge)
                continue;
            Loop loop{function, at - 1, labelAfter(code, at, code[at].operands[0]), code[at].token};
            const size_t test = testOf(code, loop);
            const double own = test ? CounterRun(m_module, loop).turnsUnder(code[test].operands[0]) : endless;
            loop.isSureToStart =
                own > 0 && own < endless && m_module.definition(code[test].operands[0]).op != spv::OpLogicalAnd;
            turns += loop.turns = (own + 1) * (1 + turnsIn(function, at + 1, loop.merge));
            loops.append(loop);
            at = loop.merge;
        }
        return turns;
    }

    const Module& m_module;
    QHash<size_t, double> m_turns;
};

/// llvmpipe counts the turns of all loops in one variable. LLVM works out its value from one loop to the next, in a
/// time that about doubles with each loop in a row, and starts afresh only at a loop that contains another. A fence is
/// such a loop. It spends two turns of the driver's limit, so it goes only where a row grows long, with calls expanded.
/// The user's own nested loops do not part a row, since the driver may unroll the inner one.
class Fencer {
public:
    Fencer(const Module& module, const QList<Loop>& loops) : m_module(module)
    {
        for (const Loop& loop : loops)
            m_merges.insert({loop.function, loop.header}, loop.merge);
        rowsOf(0);
    }

    QList<std::pair<size_t, size_t>> fences; ///< Before a place in a function.

private:
    /// How many loops in a row some code starts and ends with.
    struct Rows {
        int first = 0;
        int last = 0;
        bool isParted = false; ///< Else they are one row.
    };

    Rows rowsOf(size_t function)
    {
        if (!m_rows.contains(function)) {
            const Rows rows = rowsIn(function, 0, m_module.functions[function].size());
            m_rows.insert(function, rows);
        }
        return m_rows.value(function);
    }

    Rows rowsIn(size_t function, size_t begin, size_t end)
    {
        const Code& code = m_module.functions[function];
        Rows rows;
        for (size_t at = begin; at < end; ++at) {
            Rows next;
            size_t before = at;
            if (const std::optional<size_t> callee = m_module.calleeOf(code[at])) {
                next = rowsOf(*callee);
            } else if (const size_t merge = m_merges.value({function, at})) {
                next = {1, std::max(rowsIn(function, at + 1, merge).last, 1)};
                before = at - 1; // The branch to its header.
                at = merge;
            }
            if (next.first > 0 && rows.last + next.first > longestRow) {
                fences.append({function, before});
                rows = {rows.first, 1, true};
            }
            rows = {rows.first + (rows.isParted ? 0 : next.first), next.last + (next.isParted ? 0 : rows.last),
                    rows.isParted || next.isParted};
        }
        return rows;
    }

    const Module& m_module;
    QHash<std::pair<size_t, size_t>, size_t> m_merges; ///< By function and header.
    QHash<size_t, Rows> m_rows;
};

} // namespace

LoopSurvey surveyLoops(const Module& module)
{
    Surveyor surveyor(module);
    const double turns = surveyor.turnsOf(0);
    return {surveyor.loops, turns};
}

QList<Loop> riskyLoops(const LoopSurvey& survey)
{
    QList<Loop> risky = survey.turns > surelyAllowed ? survey.loops : QList<Loop>();
    risky.removeIf([](const Loop& loop) { return loop.turns <= tinyLoop; });
    return risky;
}

void guardLoops(Module& module, const QList<Loop>& loops)
{
    std::map<std::pair<size_t, size_t>, Code, std::greater<>>
        insertions; // Before a place in a function; the last first.
    for (const auto& place : Fencer(module, loops).fences)
        insertions[place] = {module.callHook("Fence", {})};
    for (int index = 0; index < loops.size(); ++index) {
        const Loop& loop = loops[index];
        Code& code = module.functions[loop.function];
        const Id merge = code[loop.merge].result;
        const size_t test = testOf(code, loop);
        const size_t branch = test ? test : loop.header + 2;
        const Instruction gate = module.make(spv::OpLabel, 0, {});
        const Id body = std::exchange(code[branch].operands[test ? 1 : 0], gate.result);
        const Instruction enter = module.callHook("Enter", {}, module.intType());
        const Instruction turn = module.callHook("Turn", {}, module.declare(spv::OpTypeBool, 0, {}));
        insertions[{loop.function, loop.header - 1}].push_back(enter);
        insertions[{loop.function, branch + 1}] = {
            gate, turn, {spv::OpBranchConditional, 0, 0, {turn.result, body, merge}}};
        Code& after = insertions[{loop.function, loop.merge + 1}];
        after.insert(after.begin(), module.callHook("Leave", {module.integer(index), enter.result}));
        if (Instruction& next = code[loop.merge + 1];
            next.op == spv::OpUnreachable) { // Nothing came after a loop without an exit.
            const Id returns = code.front().type;
            next = module.definition(returns).op == spv::OpTypeVoid
                       ? Instruction{spv::OpReturn}
                       : Instruction{spv::OpReturnValue, 0, 0, {module.declare(spv::OpConstantNull, returns, {})}};
        }
    }
    for (const auto& [place, added] : insertions) {
        Code& code = module.functions[place.first];
        code.insert(code.begin() + std::ptrdiff_t(place.second), added.begin(), added.end());
    }
}

} // namespace shaderscope::glsl
