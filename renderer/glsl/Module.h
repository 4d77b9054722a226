// A SPIR-V module as lists of instructions, to analyse and to add to. It comes from glslang, so it is taken to be
// valid.
#pragma once

#include "Glslang.h"

#include <QVarLengthArray>
#include <spirv_cross/spirv.hpp>

namespace shaderscope::glsl {

using Id = uint32_t;

struct Instruction {
    spv::Op op = spv::OpNop;
    Id type = 0;
    Id result = 0;
    QVarLengthArray<uint32_t, 4> operands;
    int token = -1; ///< The one of the preprocessed source that glslang was at. Past the last in code that we added.
};

using Code = std::vector<Instruction>;

/// What a pointer points to: a variable, or a part of one.
struct Place {
    Id root = 0;
    int member = -1; ///< In a block without a name, such as the one of gl_Position, the member is the variable.
    QString name;    ///< As the user spells it; empty for one that glslang or the rewriter made.
    Id type = 0;     ///< Of the variable's whole value.
    QVarLengthArray<Id, 4> indices;
    std::pair<Id, int> key() const { return {root, member}; }
};

/// Indices into a value, from the outside in. One that is not constant is -1.
using Path = QList<int>;

class Module {
public:
    explicit Module(const Spirv& spirv);
    Spirv assembled() const;

    /// Each from OpFunction to OpFunctionEnd. The first is the entry point, which sets globals and calls the user's
    /// main.
    std::vector<Code> functions;
    const Code& globals() const { return m_globals; }

    /// As it was read or added, whatever has happened to `functions` since.
    const Instruction& definition(Id id) const { return m_definitions[id]; }
    QString nameOf(Id id) const;
    QString memberName(Id type, int member) const;
    std::optional<uint32_t> decoration(Id id, spv::Decoration kind) const;
    /// Of a scalar constant.
    std::optional<double> constantValue(Id id) const;

    /// The place in `functions` of the one that it calls. None for a hook, or for what is not a call.
    std::optional<size_t> calleeOf(const Instruction& instruction) const;

    /// Over the instructions of the entry point, with each call of one of the `functions` expanded, as a driver does.
    double expandedSum(const std::function<double(const Instruction&)>& weight) const;

    Place placeOf(Id pointer) const;
    Path pathOf(const Place& place) const;
    /// As in the source: ".lights[2].x", with "[…]" for an index that is not constant.
    QString suffixOf(Id type, const Path& path) const;
    /// The pointer that an instruction writes through, or 0.
    Id pointerWrittenBy(const Instruction& instruction) const;
    /// Whether it stores the zero that a variable gets for lack of an initialiser.
    bool storesImplicitZero(const Instruction& instruction) const;

    /// Gives it a result.
    Instruction make(spv::Op op, Id type, const QVarLengthArray<uint32_t, 4>& operands);
    /// A type or constant, which is added unless it is there.
    Id declare(spv::Op op, Id type, const QVarLengthArray<uint32_t, 4>& operands);
    Id intType() { return declare(spv::OpTypeInt, 0, {32, 1}); }
    Id integer(int value) { return declare(spv::OpConstant, intType(), {uint32_t(value)}); }

    /// A call of a function that the runtime defines in GLSL, under hookPrefix + name. Its stub is added on first use.
    Instruction callHook(const QByteArray& name, const QVarLengthArray<Id, 4>& arguments, Id returns = 0);

private:
    Id addStub(const QByteArray& name, const QVarLengthArray<Id, 4>& arguments, Id returns);

    std::array<uint32_t, 5> m_header{};
    Code m_globals;
    Code m_stubs;
    Code m_definitions;
    QHash<std::pair<Id, int>, QByteArray> m_names; ///< With -1 for no member.
    QHash<Id, size_t> m_functionPlaces;
    QHash<QByteArray, Id> m_hooks;
    QHash<QList<uint32_t>, Id> m_declared;
    Id m_sideEffect = 0;
};

constexpr QByteArrayView hookPrefix = "webgl_hook";

/// It declares a function, a block or a variable, and does nothing when the shader runs.
inline bool onlyDeclares(const Instruction& instruction)
{
    const spv::Op op = instruction.op;
    return op == spv::OpFunction || op == spv::OpFunctionParameter || op == spv::OpLabel || op == spv::OpVariable;
}

} // namespace shaderscope::glsl
