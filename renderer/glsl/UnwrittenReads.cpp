#include "UnwrittenReads.h"

namespace shaderscope::glsl {
namespace {

/// Walks the code in order, into calls too. A read counts when nothing before it writes its variable, unless a later
/// turn of a loop might be the first to reach it.
class ReadWalker {
public:
    ReadWalker(const Module& module, int tokens) : m_module(module), m_tokens(tokens)
    {
        for (const Code& function : module.functions)
            m_functions.insert(function.front().result, &function);
        for (const Instruction& global : module.globals()) {
            if (global.op == spv::OpVariable &&
                (global.operands[0] == spv::StorageClassPrivate || global.operands[0] == spv::StorageClassOutput))
                m_unwritten.insert(global.result);
        }
    }

    QList<UnwrittenRead> found;

    void walk(const Code& code)
    {
        const qsizetype outer = m_open.size();
        for (size_t at = 0; at < code.size(); ++at) {
            const Instruction& instruction = code[at];
            if (instruction.op == spv::OpLoopMerge || instruction.op == spv::OpSelectionMerge)
                m_open.append({instruction.operands[0], instruction.op == spv::OpLoopMerge});
            else if (instruction.op == spv::OpLabel && m_open.size() > outer &&
                     m_open.last().merge == instruction.result)
                close();
            else if (const Code* callee =
                         instruction.op == spv::OpFunctionCall ? m_functions.take(instruction.operands[0]) : nullptr)
                walk(*callee);
            else if (instruction.op == spv::OpLoad && !isHandedOn(code, at))
                read(code, at);
            else if (const Id pointer = m_module.pointerWrittenBy(instruction))
                write(m_module.placeOf(pointer).root, instruction);
        }
    }

private:
    struct Construct {
        Id merge = 0;
        bool isLoop = false;
        QList<std::pair<Id, UnwrittenRead>> doubtful; ///< Reads under a condition in this loop.
    };

    /// To a parameter that may be inout, which need not read it.
    bool isHandedOn(const Code& code, size_t load) const
    {
        const Instruction& next = code[load + 1];
        if (next.op != spv::OpStore || next.operands[1] != code[load].result ||
            !m_module.placeOf(next.operands[0]).name.isEmpty())
            return false;
        return m_unwritten.contains(m_module.placeOf(code[load].operands[0]).root) &&
               std::any_of(code.begin() + std::ptrdiff_t(load), code.end(), [&](const Instruction& later) {
                   return later.op == spv::OpLoad && later.operands[0] == next.operands[0];
               });
    }

    void write(Id variable, const Instruction& store)
    {
        if (m_module.storesImplicitZero(store))
            m_unwritten.insert(variable);
        else if (store.token < m_tokens)
            m_unwritten.remove(variable);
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

    void read(const Code& code, size_t at)
    {
        const Instruction& load = code[at];
        const Place place = m_unwritten.isEmpty() ? Place() : m_module.placeOf(load.operands[0]);
        if (place.name.isEmpty() || !m_unwritten.contains(place.root) || load.token >= m_tokens)
            return;
        const bool isOptional = mayBeIgnored(code, at);
        const auto loop = std::ranges::find(m_open, true, &Construct::isLoop);
        if (std::any_of(loop, m_open.end(), [&](const Construct& open) { return isOptional || !open.isLoop; })) {
            loop->doubtful.append({place.root, {place.name, load.token}});
        } else {
            found.append({place.name, load.token});
            m_unwritten.remove(place.root);
        }
    }

    void close()
    {
        for (const auto& [variable, read] : m_open.takeLast().doubtful) {
            if (m_unwritten.remove(variable))
                found.append(read);
        }
    }

    const Module& m_module;
    int m_tokens;
    QHash<Id, const Code*> m_functions; ///< Those not walked yet.
    QSet<Id> m_unwritten;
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
