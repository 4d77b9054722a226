// Which of a shader's numbers are made from which, so that a NaN can be followed back through a trace. Each number of
// each variable and of each intermediate value has a cell; without recursion, one is enough.
#pragma once

#include "Values.h"

namespace shaderscope::glsl {

/// From `size` cells in a row to as many others.
struct Flow {
    enum class Kind {
        Copy,
        Join,        ///< The cells keep what they have, too.
        ToIndexed,   ///< A copy to where the site's indices say,
        FromIndexed, ///< from there,
        WhereTrue,   ///< or of the components for which the site's condition holds.
    };
    Kind kind = Kind::Copy;
    int to = 0;
    int from = -1; ///< -1 for numbers that come from no cell.
    int size = 1;
};

bool readsTexture(const Instruction& instruction);

/// It is shown a function's instructions in order, and collects their flows until they are taken.
class FlowRecorder {
public:
    explicit FlowRecorder(const Module& module) : m_module(module) {}

    int cells() const { return m_count; }
    /// The first; -1 for what holds no floats.
    int cellOf(Id value) { return cellFor({value, -1}, m_module.definition(value).type); }
    /// Of the whole variable.
    int cellOf(const Place& place) { return cellFor(place.key(), place.type); }

    /// The operands that are not literals or labels; none unless floats can flow through the instruction.
    QVarLengthArray<Id, 4> valuesIn(const Instruction& instruction) const;

    /// The site that takes these flows must note the indices that are returned, or the condition of an OpSelect.
    Address compute(const Instruction& instruction);
    /// Returns the first cell written. The site that takes the flow must note the place's indices.
    int store(const Place& place, Id value);
    /// Makes a value come from nothing.
    void renew(Id value);

    void enter(const Instruction& call, const QList<Id>& parameters);
    /// Returns the first cell of the function's result.
    int giveBack(const Instruction& function, Id value);
    void leave(const Instruction& call, const QList<Id>& parameters);

    bool isPending() const { return !m_pending.isEmpty(); }
    QList<Flow> take() { return std::exchange(m_pending, {}); }

private:
    bool holdsFloats(Id type) const;
    int sizeOf(Id value) const { return numbersIn(m_module, m_module.definition(value).type); }
    int cellFor(std::pair<Id, int> key, Id type);
    void add(Flow::Kind kind, int to, int from, int size);
    Address pick(Id result, int cell, const Address& address);
    void combine(const Instruction& instruction);

    const Module& m_module;
    QHash<std::pair<Id, int>, int> m_cells;
    int m_count = 0;
    QList<Flow> m_pending;
};

} // namespace shaderscope::glsl
