#include "UnwrittenReads.h"

#include "Loops.h"

namespace shaderscope::glsl {
namespace {

constexpr qsizetype mostWrittenParts = 256; // Past this a variable counts as written, so that the walk stays quick.

bool mayOverlap(const Path& one, const Path& other)
{
    const qsizetype shared = std::min(one.size(), other.size());
    return std::equal(one.begin(), one.begin() + shared, other.begin(),
                      [](int a, int b) { return a == b || a < 0 || b < 0; });
}

/// Walks the code in order, into calls too. A read counts when nothing before it writes what it reads, unless a later
/// turn of a loop might be the first to reach it.
class ReadWalker {
public:
    ReadWalker(const Module& module, int tokens) : m_module(module), m_tokens(tokens)
    {
        for (const Code& function : module.functions)
            m_functions.insert(function.front().result, &function);
        for (const Loop& loop : surveyLoops(module).loops) {
            if (loop.isSureToStart)
                m_sureLoops.insert(module.functions[loop.function][loop.merge].result);
        }
        for (const Instruction& global : module.globals()) {
            if (global.op == spv::OpVariable &&
                (global.operands[0] == spv::StorageClassPrivate || global.operands[0] == spv::StorageClassOutput))
                m_unwritten.insert(global.result, {});
        }
    }

    QList<UnwrittenRead> found;

    void walk(const Code& code)
    {
        const qsizetype outer = m_open.size();
        for (size_t at = 0; at < code.size(); ++at) {
            const Instruction& instruction = code[at];
            if (instruction.op == spv::OpLoopMerge)
                m_open.append({instruction.operands[0], true, instruction.operands[1],
                               !m_sureLoops.contains(instruction.operands[0])});
            else if (instruction.op == spv::OpSelectionMerge)
                m_open.append(Construct{instruction.operands[0]});
            else if (instruction.op == spv::OpBranch || instruction.op == spv::OpReturn ||
                     instruction.op == spv::OpReturnValue)
                jump(instruction, outer);
            else if (instruction.op == spv::OpLabel && m_open.size() > outer &&
                     m_open.last().merge == instruction.result)
                close();
            else if (const Code* callee =
                         instruction.op == spv::OpFunctionCall ? m_functions.take(instruction.operands[0]) : nullptr)
                walk(*callee);
            else if (instruction.op == spv::OpLoad && !isHandedOn(code, at))
                read(code, at);
            else if (const Id pointer = m_module.pointerWrittenBy(instruction))
                write(m_module.placeOf(pointer), instruction);
        }
    }

private:
    /// A variable that has not been written whole.
    struct Unwritten {
        qsizetype depth = 0; ///< How many constructs are open around its declaration.
        QList<Path> written;
    };

    struct Read {
        Id root = 0;
        Path path;
        UnwrittenRead report;
        qsizetype loop = 0; ///< The outermost open construct that can repeat it without declaring the variable anew.
    };

    struct Construct {
        Id merge = 0;
        bool isLoop = false;
        Id step = 0;          ///< Where `continue` goes.
        bool maySkip = false; ///< Whether the loop can be over without getting this far.
        QList<Read> doubtful; ///< Reads that a turn of this loop may skip. A write later in the loop clears them.
        QList<Read> held;     ///< Reads in each turn of this inner loop, which are doubtful once it is over.
    };

    Path rootPathOf(const Place& place) const
    {
        return (place.member < 0 ? Path() : Path{place.member}) + m_module.pathOf(place);
    }

    /// To a parameter that may be inout, which need not read it.
    bool isHandedOn(const Code& code, size_t load) const
    {
        const size_t value = load + (code[load + 1].op == spv::OpVectorShuffle ? 1 : 0);
        const Instruction& next = code[value + 1];
        if (next.op != spv::OpStore || next.operands[1] != code[value].result ||
            !m_module.placeOf(next.operands[0]).name.isEmpty())
            return false;
        return m_unwritten.contains(m_module.placeOf(code[load].operands[0]).root) &&
               std::any_of(code.begin() + std::ptrdiff_t(load), code.end(), [&](const Instruction& later) {
                   return later.op == spv::OpLoad && later.operands[0] == next.operands[0];
               });
    }

    /// The constructs from `outer` on are the function's own.
    void jump(const Instruction& exit, qsizetype outer)
    {
        for (auto open = m_open.begin() + outer; open != m_open.end(); ++open)
            open->maySkip = open->maySkip || exit.op != spv::OpBranch || exit.operands[0] == open->merge ||
                            exit.operands[0] == open->step;
    }

    void write(const Place& place, const Instruction& store)
    {
        if (m_module.storesImplicitZero(store)) {
            m_unwritten.insert(place.root, {m_open.size()});
            return;
        }
        if (store.token >= m_tokens)
            return;
        const Path path = rootPathOf(place);
        for (Construct& open : m_open)
            open.doubtful.removeIf(
                [&](const Read& read) { return read.root == place.root && mayOverlap(read.path, path); });
        const auto variable = m_unwritten.find(place.root);
        if (variable == m_unwritten.end() || variable->written.contains(path))
            return;
        variable->written.append(path);
        if (path.isEmpty() || variable->written.size() > mostWrittenParts)
            m_unwritten.erase(variable);
    }

    /// glslang evaluates both sides of a simple ?:, && or ||, without a branch.
    static bool mayBeIgnored(const Code& code, size_t load)
    {
        for (size_t at = load; code[at].result && code[at].op != spv::OpLabel; ++at) {
            if (code[at].op == spv::OpSelect || code[at].op == spv::OpLogicalAnd || code[at].op == spv::OpLogicalOr)
                return true;
        }
        return false;
    }

    /// The parts of a loaded value that are picked from it or computed with. Of one that is only copied, the whole.
    QList<Path> partsUsed(const Code& code, size_t load) const
    {
        const Id value = code[load].result;
        QList<Path> parts;
        for (size_t at = load + 1; code[at].op != spv::OpLabel && code[at].op != spv::OpFunctionEnd; ++at) {
            const spv::Op op = code[at].op;
            const auto& operands = code[at].operands;
            const bool computes = op == spv::OpExtInst
                                      ? std::find(operands.begin() + 2, operands.end(), value) != operands.end()
                                      : op >= spv::OpSNegate && op <= spv::OpDot && operands.contains(value);
            if (op == spv::OpCompositeExtract && operands[0] == value) {
                parts.append(Path(operands.begin() + 1, operands.end()));
            } else if (op == spv::OpVectorShuffle && operands[0] == value && operands[1] == value) {
                for (qsizetype i = 2; i < operands.size(); ++i)
                    parts.append(Path{int(operands[i])});
            } else if (computes) {
                const Instruction& type = m_module.definition(code[load].type);
                for (int i = 0;
                     (type.op == spv::OpTypeVector || type.op == spv::OpTypeMatrix) && i < int(type.operands[1]); ++i)
                    parts.append(Path{i});
            }
            if (op == spv::OpStore && !parts.isEmpty())
                break;
        }
        return parts.isEmpty() ? QList<Path>{Path()} : parts;
    }

    void read(const Code& code, size_t at)
    {
        const Instruction& load = code[at];
        const Place place = m_unwritten.isEmpty() ? Place() : m_module.placeOf(load.operands[0]);
        if (place.name.isEmpty() || !m_unwritten.contains(place.root) || m_reported.contains(place.root) ||
            load.token >= m_tokens)
            return;
        const Unwritten variable = m_unwritten.value(place.root);
        const auto loop = std::ranges::find(m_open.begin() + std::min(variable.depth, m_open.size()), m_open.end(),
                                            true, &Construct::isLoop);
        const auto skippable = std::ranges::find(m_open.rbegin(), m_open.rend(), true, &Construct::maySkip);
        for (const Path& part : partsUsed(code, at)) {
            const Path path = rootPathOf(place) + part;
            if (std::ranges::any_of(variable.written, [&](const Path& written) { return mayOverlap(written, path); }))
                continue;
            const QString suffix =
                variable.written.isEmpty() ? QString() : m_module.suffixOf(place.type, m_module.pathOf(place) + part);
            const Read read{place.root, path, {place.name + suffix, load.token}, loop - m_open.begin()};
            if (std::any_of(loop, m_open.end(),
                            [&](const Construct& open) { return !open.isLoop || mayBeIgnored(code, at); }))
                loop->doubtful.append(read);
            else if (skippable.base() - loop > 1)
                skippable->held.append(read);
            else
                report(read);
        }
    }

    void report(const Read& read)
    {
        if (!m_reported.contains(read.root))
            found.append(read.report);
        m_reported.insert(read.root);
    }

    void close()
    {
        const Construct closed = m_open.takeLast();
        for (const Read& read : closed.held)
            m_open[read.loop].doubtful.append(read);
        for (const Read& read : closed.doubtful)
            report(read);
    }

    const Module& m_module;
    int m_tokens;
    QHash<Id, const Code*> m_functions; ///< Those not walked yet.
    QHash<Id, Unwritten> m_unwritten;
    QSet<Id> m_reported;
    QSet<Id> m_sureLoops; ///< The labels after those that take a first turn.
    QList<Construct> m_open;
};

} // namespace

QList<UnwrittenRead> unwrittenReads(const Module& module, int tokens)
{
    ReadWalker walker(module, tokens);
    walker.walk(module.functions.front());
    return walker.found;
}

} // namespace shaderscope::glsl
