#include "Module.h"

#include "Rewriter.h"

#include <spirv_cross/GLSL.std.450.h>

#include <bit>

namespace shaderscope::glsl {
namespace {

QList<uint32_t> identityOf(const Instruction& instruction)
{
    return QList<uint32_t>{uint32_t(instruction.op), instruction.type} +
           QList<uint32_t>(instruction.operands.begin(), instruction.operands.end());
}

/// Empty for the names that are not the user's.
QString spelledByUser(const QByteArray& name)
{
    const QString text = QString::fromLatin1(name).section('(', 0, 0);
    if (text.startsWith(userPrefix))
        return withoutUserPrefix(text);
    if (text == "webgl_main" || text.startsWith("webgl_Frag"))
        return text == "webgl_main" ? "main" : text.mid(3);
    return text.startsWith("webgl_") || text == "param" || text == "indexable" || text == "main" ? QString() : text;
}

} // namespace

Module::Module(const Spirv& spirv) : m_definitions(spirv[3])
{
    std::copy_n(spirv.begin(), m_header.size(), m_header.begin());
    int token = -1;
    for (size_t at = m_header.size(); at < spirv.size(); at += spirv[at] >> 16) {
        Instruction instruction{spv::Op(spirv[at] & 0xffff), 0, 0, {}, token};
        bool hasResult = false;
        bool hasType = false;
        spv::HasResultAndType(instruction.op, &hasResult, &hasType);
        const uint32_t* word = &spirv[at] + 1;
        instruction.type = hasType ? *word++ : 0;
        instruction.result = hasResult ? *word++ : 0;
        instruction.operands.append(word, &spirv[at] + (spirv[at] >> 16) - word);
        if (instruction.op == spv::OpLine && word[1] > 0)
            token = int(word[1]) - 1;
        if (instruction.op == spv::OpLine || instruction.op == spv::OpNoLine)
            continue;
        if (instruction.op == spv::OpName)
            m_names.insert({word[0], -1}, reinterpret_cast<const char*>(word + 1));
        else if (instruction.op == spv::OpMemberName)
            m_names.insert({word[0], int(word[1])}, reinterpret_cast<const char*>(word + 2));
        if (instruction.op == spv::OpFunction) {
            m_functionPlaces.insert(instruction.result, functions.size());
            functions.emplace_back();
        }
        if (hasResult)
            m_definitions[instruction.result] = instruction;
        (functions.empty() ? m_globals : functions.back()).push_back(std::move(instruction));
    }
}

Spirv Module::assembled() const
{
    Spirv spirv(m_header.begin(), m_header.end());
    spirv[3] = uint32_t(m_definitions.size());
    const auto append = [&](const Code& code) {
        for (const Instruction& instruction : code) {
            const size_t start = spirv.size();
            spirv.push_back(instruction.op);
            for (const Id id : {instruction.type, instruction.result}) {
                if (id)
                    spirv.push_back(id);
            }
            spirv.insert(spirv.end(), instruction.operands.begin(), instruction.operands.end());
            spirv[start] |= uint32_t(spirv.size() - start) << 16;
        }
    };
    append(m_globals);
    std::ranges::for_each(functions, append);
    append(m_stubs);
    return spirv;
}

QString Module::nameOf(Id id) const
{
    return spelledByUser(m_names.value({id, -1}));
}

QString Module::memberName(Id type, int member) const
{
    return spelledByUser(m_names.value({type, member}));
}

std::optional<uint32_t> Module::decoration(Id id, spv::Decoration kind) const
{
    for (const Instruction& global : m_globals) {
        if (global.op == spv::OpDecorate && global.operands[0] == id && global.operands[1] == uint32_t(kind))
            return global.operands.last();
    }
    return std::nullopt;
}

std::optional<double> Module::constantValue(Id id) const
{
    const Instruction& constant = definition(id);
    if (constant.op != spv::OpConstant)
        return std::nullopt;
    const Instruction& type = definition(constant.type);
    const uint32_t bits = constant.operands[0];
    return type.op == spv::OpTypeFloat ? double(std::bit_cast<float>(bits))
           : type.operands[1]          ? double(int32_t(bits))
                                       : double(bits);
}

std::optional<size_t> Module::calleeOf(const Instruction& instruction) const
{
    if (instruction.op != spv::OpFunctionCall || !m_functionPlaces.contains(instruction.operands[0]))
        return std::nullopt;
    return m_functionPlaces.value(instruction.operands[0]);
}

double Module::expandedSum(const std::function<double(const Instruction&)>& weight) const
{
    std::vector<double> sums(functions.size(), -1);
    const std::function<double(size_t)> sumOf = [&](size_t function) {
        if (sums[function] < 0) {
            sums[function] = 0;
            for (const Instruction& instruction : functions[function]) {
                const std::optional<size_t> callee = calleeOf(instruction);
                sums[function] += callee ? sumOf(*callee) : weight(instruction);
            }
        }
        return sums[function];
    };
    return sumOf(0);
}

Place Module::placeOf(Id pointer) const
{
    Place place;
    for (; definition(pointer).op == spv::OpAccessChain; pointer = definition(pointer).operands[0]) {
        const auto& operands = definition(pointer).operands;
        for (qsizetype i = operands.size() - 1; i > 0; --i)
            place.indices.insert(place.indices.cbegin(), operands[i]);
    }
    place.root = pointer;
    place.name = nameOf(pointer);
    const Instruction& type = definition(definition(pointer).type);
    place.type = type.op == spv::OpTypePointer ? type.operands[1] : type.result;
    const auto name = m_names.constFind({pointer, -1});
    if (name != m_names.cend() && name->isEmpty() && definition(place.type).op == spv::OpTypeStruct &&
        !place.indices.isEmpty()) {
        place.member = int(constantValue(place.indices.first()).value_or(0));
        place.indices.remove(0);
        place.name = memberName(place.type, place.member);
        place.type = definition(place.type).operands[place.member];
    }
    return place;
}

Path Module::pathOf(const Place& place) const
{
    Path path;
    for (const Id index : place.indices)
        path.append(int(constantValue(index).value_or(-1)));
    return path;
}

QString Module::suffixOf(Id type, const Path& path) const
{
    QString suffix;
    for (const int number : path) {
        const Instruction& outer = definition(type);
        suffix += number < 0                      ? QString("[…]")
                  : outer.op == spv::OpTypeStruct ? '.' + memberName(type, number)
                  : outer.op == spv::OpTypeVector ? '.' + QString("xyzw").mid(number, 1)
                                                  : fill("[%1]", number);
        type = outer.operands[outer.op == spv::OpTypeStruct ? number : 0];
    }
    return suffix;
}

Id Module::pointerWrittenBy(const Instruction& instruction) const
{
    const bool splitsFraction = instruction.op == spv::OpExtInst && instruction.operands[1] == GLSLstd450Modf;
    return instruction.op == spv::OpStore ? instruction.operands[0] : splitsFraction ? instruction.operands[3] : 0;
}

bool Module::storesImplicitZero(const Instruction& instruction) const
{
    const Instruction& value = definition(instruction.op == spv::OpStore ? instruction.operands[1] : 0);
    return value.op == spv::OpLoad && m_names.value({value.operands[0], -1}).startsWith("webgl_zero");
}

Instruction Module::make(spv::Op op, Id type, const QVarLengthArray<uint32_t, 4>& operands)
{
    return m_definitions.emplace_back(Instruction{op, type, Id(m_definitions.size()), operands});
}

Id Module::declare(spv::Op op, Id type, const QVarLengthArray<uint32_t, 4>& operands)
{
    for (size_t i = 0, count = m_declared.isEmpty() ? m_globals.size() : 0; i < count; ++i)
        m_declared.insert(identityOf(m_globals[i]), m_globals[i].result);
    Id& id = m_declared[identityOf({op, type, 0, operands})];
    if (!id)
        id = m_globals.emplace_back(make(op, type, operands)).result;
    return id;
}

Id Module::addStub(const QByteArray& name, const QVarLengthArray<Id, 4>& arguments, Id returns)
{
    // A stub writes a global, or SPIRV-Cross would take it for pure and move its calls.
    if (!m_sideEffect) {
        const Id pointer = declare(spv::OpTypePointer, 0, {spv::StorageClassPrivate, intType()});
        m_sideEffect = m_globals.emplace_back(make(spv::OpVariable, pointer, {spv::StorageClassPrivate})).result;
    }
    QVarLengthArray<uint32_t, 4> signature{returns};
    for (const Id argument : arguments)
        signature.append(definition(argument).type);
    const Id stub =
        m_stubs
            .emplace_back(make(spv::OpFunction, returns,
                               {spv::FunctionControlDontInlineMask, declare(spv::OpTypeFunction, 0, signature)}))
            .result;
    for (qsizetype i = 1; i < signature.size(); ++i)
        m_stubs.push_back(make(spv::OpFunctionParameter, signature[i], {}));
    m_stubs.push_back(make(spv::OpLabel, 0, {}));
    m_stubs.push_back({spv::OpStore, 0, 0, {m_sideEffect, integer(0)}});
    m_stubs.push_back(definition(returns).op == spv::OpTypeVoid
                          ? Instruction{spv::OpReturn}
                          : Instruction{spv::OpReturnValue, 0, 0, {declare(spv::OpConstantNull, returns, {})}});
    m_stubs.push_back({spv::OpFunctionEnd});

    const QByteArray text = hookPrefix.toByteArray() + name;
    Instruction naming{spv::OpName, 0, 0, QVarLengthArray<uint32_t, 4>(2 + text.size() / 4, 0U)};
    naming.operands[0] = stub;
    std::memcpy(&naming.operands[1], text.constData(), text.size());
    m_globals.insert(std::ranges::find(m_globals, spv::OpName, &Instruction::op), naming);
    return stub;
}

Instruction Module::callHook(const QByteArray& name, const QVarLengthArray<Id, 4>& arguments, Id returns)
{
    returns = returns ? returns : declare(spv::OpTypeVoid, 0, {});
    if (!m_hooks.contains(name))
        m_hooks.insert(name, addStub(name, arguments, returns));
    QVarLengthArray<uint32_t, 4> operands{m_hooks.value(name)};
    operands.append(arguments.data(), arguments.size());
    return make(spv::OpFunctionCall, returns, operands);
}

} // namespace shaderscope::glsl
