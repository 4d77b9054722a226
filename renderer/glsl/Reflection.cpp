#include "Reflection.h"

#include "Limits.h"
#include "Rewriter.h"

#include <glslang/MachineIndependent/localintermediate.h>

namespace shaderscope::glsl {
namespace {

double numbersIn(const glslang::TType& type)
{
    double count = type.isMatrix() ? type.getMatrixRows() * type.getMatrixCols() : type.getVectorSize();
    if (type.isStruct()) {
        for (const glslang::TTypeLoc& member : *type.getStruct())
            count += numbersIn(*member.type);
    }
    return count * (type.isArray() ? type.getOuterArraySize() : 1);
}

struct Survey : glslang::TIntermTraverser {
    QSet<long long> mentioned;
    QList<const glslang::TIntermSymbol*> globals;
    Interface interface;
    QString tooLarge;

    void visitSymbol(glslang::TIntermSymbol* symbol) override
    {
        mentioned.insert(symbol->getId());
        if (!symbol->getQualifier().isUniform() && numbersIn(symbol->getType()) > limits::variableNumbers)
            tooLarge = textOf(symbol->getName());
        if (symbol->getName().starts_with("gl_"))
            interface.builtIns.insert(textOf(symbol->getName()));
    }

    bool visitBranch(glslang::TVisit /*visit*/, glslang::TIntermBranch* branch) override
    {
        interface.discards |= branch->getFlowOp() == glslang::EOpKill;
        return true;
    }

    bool visitLoop(glslang::TVisit /*visit*/, glslang::TIntermLoop* /*loop*/) override
    {
        interface.hasLoops = true;
        return true;
    }

    bool visitBinary(glslang::TVisit /*visit*/, glslang::TIntermBinary* node) override
    {
        interface.hasDynamicIndex |= node->getOp() == glslang::EOpIndexIndirect;
        return true;
    }

    bool visitAggregate(glslang::TVisit /*visit*/, glslang::TIntermAggregate* node) override
    {
        if (node->getOp() != glslang::EOpLinkerObjects)
            return true;
        for (const TIntermNode* child : node->getSequence())
            globals.append(child->getAsSymbolNode());
        return false;
    }
};

Scalar scalarOf(glslang::TBasicType type)
{
    switch (type) {
    case glslang::EbtInt: return Scalar::Int;
    case glslang::EbtUint: return Scalar::Uint;
    case glslang::EbtBool: return Scalar::Bool;
    default: return Scalar::Float;
    }
}

SamplerType samplerOf(const glslang::TSampler& sampler)
{
    SamplerType type{std::nullopt, sampler.isShadow()};
    if (sampler.dim == glslang::Esd2D && !sampler.isMultiSample())
        type.kind = sampler.isArrayed() ? TextureKind::Array : TextureKind::Flat;
    else if (sampler.dim == glslang::Esd3D)
        type.kind = TextureKind::Volume;
    else if (sampler.dim == glslang::EsdCube && !sampler.isArrayed())
        type.kind = TextureKind::Cube;
    return type;
}

QString elementTypeName(const Variable& variable)
{
    if (variable.columns > 1)
        return variable.rows == variable.columns ? fill("mat%1", variable.rows)
                                                 : fill("mat%1x%2", variable.columns, variable.rows);
    const auto scalar = size_t(variable.scalar);
    if (variable.rows > 1)
        return fill("%1vec%2", std::array{"", "i", "u", "b"}[scalar], variable.rows);
    return std::array{"float", "int", "uint", "bool"}[scalar];
}

/// Appends a variable for each leaf of the type. `variable` has what all of them share.
void flatten(const glslang::TType& type, Variable variable, QList<Variable>& leaves)
{
    const int arraySize = type.isArray() ? std::max(type.getOuterArraySize(), 1) : 0;
    if (type.getQualifier().flat)
        variable.interpolation = "flat";
    else if (type.getQualifier().nopersp)
        variable.interpolation = "noperspective";

    if (type.isStruct()) {
        const QString stem = variable.name;
        for (int element = 0; element < std::max(arraySize, 1); ++element) {
            for (const glslang::TTypeLoc& member : *type.getStruct()) {
                variable.name =
                    (arraySize ? fill("%1[%2]", stem, element) : stem) + '.' + textOf(member.type->getFieldName());
                flatten(*member.type, variable, leaves);
            }
        }
        return;
    }
    const bool isSampler = type.getBasicType() == glslang::EbtSampler;
    variable.scalar = scalarOf(isSampler ? glslang::TBasicType(type.getSampler().type) : type.getBasicType());
    variable.rows = type.isMatrix() ? type.getMatrixRows() : type.getVectorSize();
    variable.columns = type.isMatrix() ? type.getMatrixCols() : 1;
    variable.arraySize = arraySize;
    if (isSampler)
        variable.sampler = samplerOf(type.getSampler());
    variable.typeName = isSampler ? textOf(type.getSampler().getString()) : elementTypeName(variable);
    if (arraySize)
        variable.typeName += fill("[%1]", arraySize);
    variable.precision = type.getPrecisionQualifierString();
    leaves.append(variable);
}

/// What the leaves of a struct do not tell: the names of its types, and the order of its members.
QString structureOf(const glslang::TType& type)
{
    if (type.getBasicType() != glslang::EbtStruct)
        return {};
    QStringList members;
    for (const glslang::TTypeLoc& member : *type.getStruct())
        members.append((structureOf(*member.type) + ' ' + textOf(member.type->getFieldName())).trimmed());
    const QString array = type.isArray() ? fill("[%1]", type.getOuterArraySize()) : QString();
    return fill("%1 { %2 }%3", textOf(type.getTypeName()), members.join(", "), array).trimmed();
}

void notePrecisions(const glslang::TType& type, const QString& name, QMap<QString, QString>& precisions)
{
    if (!type.isStruct()) {
        precisions.insert(name, type.getPrecisionQualifierString());
        return;
    }
    for (const glslang::TTypeLoc& member : *type.getStruct())
        notePrecisions(*member.type, name + '.' + textOf(member.type->getFieldName()), precisions);
}

double numberOf(const glslang::TConstUnion& constant)
{
    switch (scalarOf(constant.getType())) {
    case Scalar::Int: return constant.getIConst();
    case Scalar::Uint: return constant.getUConst();
    case Scalar::Bool: return constant.getBConst() ? 1 : 0;
    case Scalar::Float: break;
    }
    return constant.getDConst();
}

QList<Variable>* listFor(const glslang::TType& type, Interface& interface)
{
    switch (type.getQualifier().storage) {
    case glslang::EvqVaryingIn: return &interface.inputs;
    case glslang::EvqVaryingOut: return &interface.outputs;
    case glslang::EvqUniform: return type.getBasicType() == glslang::EbtBlock ? nullptr : &interface.uniforms;
    default: return nullptr;
    }
}

} // namespace

QString textOf(std::string_view text)
{
    return withoutUserPrefix(QString::fromLatin1(text.data(), qsizetype(text.size())));
}

Result<Interface> reflect(const glslang::TIntermediate& tree)
{
    Survey survey;
    if (tree.getTreeRoot())
        tree.getTreeRoot()->traverse(&survey);

    if (!survey.tooLarge.isEmpty())
        return failure(
            fill(Text::tr("'%1' holds more than the limit of %2 numbers."), survey.tooLarge, limits::variableNumbers));
    double numbers = 0;
    for (const glslang::TIntermSymbol* symbol : std::as_const(survey.globals)) {
        const glslang::TType& type = symbol->getType();
        QList<Variable>* list = listFor(type, survey.interface);
        Variable variable;
        // Stages match a block of varyings by the block's name, not by its instance's.
        variable.name = textOf(type.getBasicType() == glslang::EbtBlock ? type.getTypeName() : symbol->getName());
        if (type.getBasicType() == glslang::EbtBlock && tree.getProfile() == EEsProfile)
            notePrecisions(type, variable.name, survey.interface.blockPrecisions);
        if (!list || variable.name.startsWith("gl_"))
            continue;
        numbers += numbersIn(type);
        if (numbers > limits::uniformNumbers) {
            return failure(
                fill(Text::tr("With '%1', the uniforms, inputs and outputs hold more than the limit of %2 numbers."),
                     variable.name, limits::uniformNumbers));
        }
        variable.structure = structureOf(type);
        variable.mentioned = survey.mentioned.contains(symbol->getId());
        if (type.getQualifier().hasLocation())
            variable.location = int(type.getQualifier().layoutLocation);

        const qsizetype first = list->size();
        flatten(type, variable, *list);
        const glslang::TConstUnionArray& initial = symbol->getConstArray();
        for (qsizetype leaf = first, next = 0; leaf < list->size(); ++leaf) {
            Variable& filled = (*list)[leaf];
            while (next < initial.size() && filled.initial.size() < filled.shape().components())
                filled.initial.append(numberOf(initial[size_t(next++)]));
        }
    }
    return survey.interface;
}

} // namespace shaderscope::glsl
