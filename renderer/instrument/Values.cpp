#include "Values.h"

namespace shaderscope::glsl {
namespace {

int lengthOf(const Module& module, const Instruction& type)
{
    return type.op == spv::OpTypeStruct  ? int(type.operands.size())
           : type.op == spv::OpTypeArray ? int(module.constantValue(type.operands[1]).value_or(0))
                                         : int(type.operands[1]);
}

bool isScalar(const Instruction& type)
{
    return type.op == spv::OpTypeFloat || type.op == spv::OpTypeInt || type.op == spv::OpTypeBool;
}

bool isAggregate(const Instruction& type)
{
    return type.op == spv::OpTypeStruct || type.op == spv::OpTypeArray || type.op == spv::OpTypeMatrix;
}

Scalar scalarOf(const Instruction& type)
{
    return type.op == spv::OpTypeFloat  ? Scalar::Float
           : type.op == spv::OpTypeBool ? Scalar::Bool
           : type.operands[1]           ? Scalar::Int
                                        : Scalar::Uint;
}

void addParts(const Module& module, ValuePart part, qsizetype most, QList<ValuePart>& parts)
{
    const Instruction& type = module.definition(part.type);
    if (isScalar(type) || type.op == spv::OpTypeVector) {
        part.offset = parts.isEmpty() ? 0 : parts.last().offset + parts.last().size;
        part.size = isScalar(type) ? 1 : lengthOf(module, type);
        part.scalar = scalarOf(isScalar(type) ? type : module.definition(type.operands[0]));
        parts.append(part);
    }
    for (int i = 0; isAggregate(type) && i < lengthOf(module, type) && parts.size() < most; ++i) {
        const bool isMember = type.op == spv::OpTypeStruct;
        ValuePart inner = part;
        inner.suffix += isMember ? '.' + module.memberName(part.type, i) : fill("[%1]", i);
        inner.indices.append(i);
        inner.type = type.operands[isMember ? i : 0];
        addParts(module, inner, most, parts);
    }
}

} // namespace

QList<ValuePart> partsOf(const Module& module, Id type, qsizetype most)
{
    QList<ValuePart> parts;
    addParts(module, {.type = type}, most, parts);
    return parts;
}

int numbersIn(const Module& module, Id type)
{
    const Instruction& definition = module.definition(type);
    if (definition.op == spv::OpTypeStruct)
        return std::accumulate(definition.operands.begin(), definition.operands.end(), 0,
                               [&](int sum, Id member) { return sum + numbersIn(module, member); });
    if (isAggregate(definition) || definition.op == spv::OpTypeVector)
        return lengthOf(module, definition) * numbersIn(module, definition.operands[0]);
    return isScalar(definition) ? 1 : 0;
}

Address addressIn(const Module& module, Id type, const Path& path)
{
    Address address{.type = type};
    for (const int index : path) {
        const Instruction& outer = module.definition(address.type);
        const int member = outer.op == spv::OpTypeStruct ? index : 0;
        address.type = outer.operands[member];
        for (int before = 0; before < member; ++before)
            address.offset += numbersIn(module, outer.operands[before]);
        if (index < 0)
            address.strides.append(numbersIn(module, address.type));
        else if (outer.op != spv::OpTypeStruct)
            address.offset += index * numbersIn(module, address.type);
    }
    return address;
}

Address addressOf(const Module& module, const Place& place)
{
    const Path path = module.pathOf(place);
    Address address = addressIn(module, place.type, path);
    for (qsizetype i = 0; i < path.size(); ++i) {
        if (path[i] < 0)
            address.indices.append(place.indices[i]);
    }
    return address;
}

QString typeNameOf(const Module& module, Id type)
{
    const Instruction& definition = module.definition(type);
    if (isScalar(definition))
        return std::array{"float", "int", "uint", "bool"}[size_t(scalarOf(definition))];
    if (definition.op == spv::OpTypeStruct || (!isAggregate(definition) && definition.op != spv::OpTypeVector))
        return module.nameOf(type);
    const int length = lengthOf(module, definition);
    const Instruction& element = module.definition(definition.operands[0]);
    if (definition.op == spv::OpTypeVector)
        return fill("%1vec%2", std::array{"", "i", "u", "b"}[size_t(scalarOf(element))], length);
    if (definition.op == spv::OpTypeArray)
        return fill("%1[%2]", typeNameOf(module, element.result), length);
    return lengthOf(module, element) == length ? fill("mat%1", length)
                                               : fill("mat%1x%2", length, lengthOf(module, element));
}

Code noteOf(Module& module, int number, Id value, const ValuePart& part)
{
    Code code;
    if (!part.indices.isEmpty()) {
        QVarLengthArray<uint32_t, 4> operands{value};
        operands.append(part.indices.data(), part.indices.size());
        value = code.emplace_back(module.make(spv::OpCompositeExtract, part.type, operands)).result;
    }
    const QByteArray hook =
        std::array{"Float", "Int", "Uint", "Bool"}[size_t(part.scalar)] + QByteArray::number(part.size);
    code.push_back(module.callHook(hook, {module.integer(number), value}));
    return code;
}

Code loadOf(Module& module, const Place& place)
{
    Code code;
    Id pointer = place.root;
    if (place.member >= 0) {
        const uint32_t storage = module.definition(place.root).operands[0];
        pointer = code.emplace_back(module.make(spv::OpAccessChain,
                                                module.declare(spv::OpTypePointer, 0, {storage, place.type}),
                                                {place.root, module.integer(place.member)}))
                      .result;
    }
    const bool isValue =
        module.definition(module.definition(pointer).type).op != spv::OpTypePointer; // A const parameter.
    code.push_back(module.make(isValue ? spv::OpCopyObject : spv::OpLoad, place.type, {pointer}));
    return code;
}

} // namespace shaderscope::glsl
