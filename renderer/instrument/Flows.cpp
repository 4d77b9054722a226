#include "Flows.h"

#include <spirv_cross/GLSL.std.450.h>

namespace shaderscope::glsl {
namespace {

int cellAfter(int cell, int offset)
{
    return cell < 0 ? -1 : cell + offset;
}

/// Whether a number of the result is made from a number of an operand. Matrices are laid out by columns.
bool isMadeFrom(const Module& module, const Instruction& instruction, int number, qsizetype operand, int ofOperand)
{
    const auto rowsOf = [&](Id value) {
        const Instruction& type = module.definition(module.definition(value).type);
        return numbersIn(module, type.op == spv::OpTypeMatrix ? type.operands[0] : type.result);
    };
    const auto& operands = instruction.operands;
    const int rows = rowsOf(instruction.result);
    const int row = number % rows;
    const int column = number / rows;
    switch (instruction.op) {
    case spv::OpMatrixTimesVector:
    case spv::OpMatrixTimesMatrix:
        return operand == 0 ? ofOperand % rows == row : ofOperand / rowsOf(operands[1]) == column;
    case spv::OpVectorTimesMatrix: return operand == 0 || ofOperand / rowsOf(operands[1]) == number;
    case spv::OpOuterProduct: return ofOperand == (operand == 0 ? row : column);
    case spv::OpTranspose: return ofOperand == row * rowsOf(operands[0]) + column;
    case spv::OpExtInst: break;
    default: return number == ofOperand || readsTexture(instruction);
    }
    switch (operands[1]) {
    case GLSLstd450Cross: return number != ofOperand;
    case GLSLstd450Normalize:
    case GLSLstd450Reflect:
    case GLSLstd450Refract:
    case GLSLstd450MatrixInverse: return true;
    default: return number == ofOperand;
    }
}

} // namespace

bool readsTexture(const Instruction& instruction)
{
    return instruction.op >= spv::OpSampledImage && instruction.op <= spv::OpImageQuerySamples;
}

QVarLengthArray<Id, 4> FlowRecorder::valuesIn(const Instruction& instruction) const
{
    const spv::Op op = instruction.op;
    const auto& all = instruction.operands;
    const bool handsOn = op == spv::OpStore || op == spv::OpReturnValue || op == spv::OpFunctionCall;
    if (!handsOn && (onlyDeclares(instruction) || !holdsFloats(instruction.type)))
        return {};
    const qsizetype first = op == spv::OpExtInst ? 2 : op == spv::OpFunctionCall ? 1 : 0;
    const qsizetype end = op == spv::OpCompositeExtract || op == spv::OpLoad ? 1
                          : readsTexture(instruction) || op == spv::OpVectorShuffle || op == spv::OpCompositeInsert
                              ? std::min<qsizetype>(all.size(), 2)
                              : all.size();
    return {all.begin() + first, all.begin() + end};
}

Address FlowRecorder::compute(const Instruction& instruction)
{
    using enum Flow::Kind;
    const auto& operands = instruction.operands;
    const Id result = instruction.result;
    const int to = cellOf(result);
    const Id firstType = m_module.definition(operands[0]).type;
    switch (instruction.op) {
    case spv::OpLoad: {
        const Place place = m_module.placeOf(operands[0]);
        return pick(result, cellOf(place), addressOf(m_module, place));
    }
    case spv::OpCompositeExtract:
        return pick(result, cellOf(operands[0]),
                    addressIn(m_module, firstType, Path(operands.begin() + 1, operands.end())));
    case spv::OpVectorExtractDynamic: return pick(result, cellOf(operands[0]), {0, {operands[1]}, {1}});
    case spv::OpCompositeInsert:
        add(Copy, to, cellOf(operands[1]), sizeOf(result));
        add(Copy, to + addressIn(m_module, instruction.type, Path(operands.begin() + 2, operands.end())).offset,
            cellOf(operands[0]), sizeOf(operands[0]));
        break;
    case spv::OpCompositeConstruct:
        for (int at = 0; const Id part : operands)
            add(Copy, to + std::exchange(at, at + sizeOf(part)), cellOf(part), sizeOf(part));
        break;
    case spv::OpVectorShuffle:
        for (int i = 0, split = sizeOf(operands[0]); i + 2 < operands.size(); ++i) {
            const int index = int(operands[i + 2]);
            add(Copy, to + i, index < split ? cellOf(operands[0]) + index : cellOf(operands[1]) + index - split, 1);
        }
        break;
    case spv::OpSelect:
        add(Copy, to, cellOf(operands[2]), sizeOf(result));
        add(WhereTrue, to, cellOf(operands[1]), sizeOf(result));
        break;
    default: combine(instruction);
    }
    return {};
}

int FlowRecorder::store(const Place& place, Id value)
{
    const Address address = addressOf(m_module, place);
    const int cell = cellAfter(cellOf(place), address.offset);
    add(address.indices.isEmpty() ? Flow::Kind::Copy : Flow::Kind::ToIndexed, cell, cellOf(value), sizeOf(value));
    return cell;
}

void FlowRecorder::renew(Id value)
{
    add(Flow::Kind::Copy, cellOf(value), -1, sizeOf(value));
}

void FlowRecorder::enter(const Instruction& call, const QList<Id>& parameters)
{
    for (qsizetype i = 0; i < parameters.size(); ++i) {
        const Place parameter = m_module.placeOf(parameters[i]);
        add(Flow::Kind::Copy, cellOf(parameter), cellOf(m_module.placeOf(call.operands[i + 1])),
            numbersIn(m_module, parameter.type));
    }
}

int FlowRecorder::giveBack(const Instruction& function, Id value)
{
    add(Flow::Kind::Copy, cellOf(function.result), cellOf(value), sizeOf(value));
    return cellOf(function.result);
}

void FlowRecorder::leave(const Instruction& call, const QList<Id>& parameters)
{
    add(Flow::Kind::Copy, cellOf(call.result), cellOf(call.operands[0]), sizeOf(call.result));
    for (qsizetype i = 0; i < parameters.size(); ++i) {
        const Place argument = m_module.placeOf(call.operands[i + 1]);
        if (m_module.definition(argument.root).op == spv::OpVariable) // It may be an out argument.
            add(Flow::Kind::Copy, cellOf(argument), cellOf(m_module.placeOf(parameters[i])),
                numbersIn(m_module, argument.type));
    }
}

bool FlowRecorder::holdsFloats(Id type) const
{
    const Instruction& definition = m_module.definition(type);
    if (definition.op == spv::OpTypeStruct)
        return std::ranges::any_of(definition.operands, [this](Id member) { return holdsFloats(member); });
    if (definition.op == spv::OpTypeVector || definition.op == spv::OpTypeMatrix || definition.op == spv::OpTypeArray)
        return holdsFloats(definition.operands[0]);
    return definition.op == spv::OpTypeFloat;
}

int FlowRecorder::cellFor(std::pair<Id, int> key, Id type)
{
    if (!m_cells.contains(key))
        m_cells.insert(key, holdsFloats(type) ? std::exchange(m_count, m_count + numbersIn(m_module, type)) : -1);
    return m_cells.value(key);
}

void FlowRecorder::add(Flow::Kind kind, int to, int from, int size)
{
    if (to >= 0)
        m_pending.append({kind, to, from, size});
}

Address FlowRecorder::pick(Id result, int cell, const Address& address)
{
    add(address.indices.isEmpty() ? Flow::Kind::Copy : Flow::Kind::FromIndexed, cellOf(result),
        cellAfter(cell, address.offset), sizeOf(result));
    return address;
}

void FlowRecorder::combine(const Instruction& instruction)
{
    renew(instruction.result);
    const int size = sizeOf(instruction.result);
    const QVarLengthArray<Id, 4> values = valuesIn(instruction);
    for (qsizetype operand = 0; operand < values.size(); ++operand) {
        const int from = cellOf(values[operand]);
        const int operandSize = from < 0 ? 0 : sizeOf(values[operand]);
        for (int number = 0; number < size; ++number) {
            for (int ofOperand = 0; ofOperand < operandSize; ++ofOperand) {
                if (size == 1 || operandSize == 1 || isMadeFrom(m_module, instruction, number, operand, ofOperand))
                    add(Flow::Kind::Join, cellOf(instruction.result) + number, from + ofOperand, 1);
            }
        }
    }
}

} // namespace shaderscope::glsl
