#include "TreeRules.h"

#include "Reflection.h"

#include <glslang/MachineIndependent/localintermediate.h>

namespace shaderscope::glsl {
namespace {

class TreeRule : public glslang::TIntermTraverser {
public:
    QList<Message> errors;

protected:
    void fail(const TIntermNode* node, const QString& token, const QString& sentence)
    {
        errors.append({node->getLoc().line, token, sentence, true});
    }
};

/// "Unsupported variants of GLSL ES 3.00 operators" in WebGL 2. Chromium also refuses ?: on any struct.
class OperandRule : public TreeRule {
public:
    explicit OperandRule(Version version) : m_version(version) {}

    bool visitSelection(glslang::TVisit /*visit*/, glslang::TIntermSelection* node) override
    {
        if (node->isArray() || node->isStruct())
            fail(node, "?", Text::tr("In WebGL, ?: cannot choose between structs or arrays. Use if and else."));
        return true;
    }

    bool visitAggregate(glslang::TVisit /*visit*/, glslang::TIntermAggregate* node) override
    {
        const auto isBarred = [](const TIntermNode* operand) {
            const glslang::TType& type = operand->getAsTyped()->getType();
            return type.getBasicType() == glslang::EbtVoid || type.containsArray();
        };
        if (m_version == Version::Es300 && node->getOp() == glslang::EOpComma &&
            std::ranges::any_of(node->getSequence(), isBarred))
            fail(node, ",",
                 Text::tr("In WebGL 2, the comma operator cannot take a void call, an array or a struct that holds an "
                          "array. Write separate statements."));
        return true;
    }

private:
    Version m_version;
};

/// A browser stretches "constant expression" to uniforms and other globals, for the sake of old pages, and no further.
/// glslang itself refuses a call to one of the user's functions.
class GlobalInitializerRule : public TreeRule {
public:
    void visitSymbol(glslang::TIntermSymbol* symbol) override
    {
        const glslang::TQualifier& qualifier = symbol->getQualifier();
        const QString name = textOf(symbol->getName());
        if (qualifier.isPipeInput() || qualifier.isPipeOutput() || (name.startsWith("gl_") && !qualifier.isConstant()))
            fail(symbol, name,
                 fill(Text::tr("A global's initializer cannot read '%1'. Give it its value in main()."), name));
    }

    bool visitUnary(glslang::TVisit /*visit*/, glslang::TIntermUnary* node) override
    {
        switch (node->getOp()) {
        case glslang::EOpDPdx: refuseCall(node, "dFdx"); break;
        case glslang::EOpDPdy: refuseCall(node, "dFdy"); break;
        case glslang::EOpFwidth: refuseCall(node, "fwidth"); break;
        default: refuseChange(node);
        }
        return true;
    }

    bool visitBinary(glslang::TVisit /*visit*/, glslang::TIntermBinary* node) override
    {
        const glslang::TIntermAggregate* parent = getParentNode()->getAsAggregate();
        const bool isDeclarator = parent && parent->getOp() == glslang::EOpSequence;
        if (!isDeclarator)
            refuseChange(node);
        return true;
    }

    bool visitAggregate(glslang::TVisit /*visit*/, glslang::TIntermAggregate* node) override
    {
        if (node->isTexture())
            fail(node->getSequence().front(), {},
                 Text::tr("A global's initializer cannot read a texture. Give it its value in main()."));
        return node->getOp() != glslang::EOpFunction && node->getOp() != glslang::EOpLinkerObjects;
    }

private:
    void refuseCall(const TIntermNode* node, const QString& name)
    {
        fail(node, name, fill(Text::tr("A global's initializer cannot call '%1'. Give it its value in main()."), name));
    }

    void refuseChange(const glslang::TIntermOperator* node)
    {
        if (node->modifiesState())
            fail(node, {}, Text::tr("A global's initializer cannot change a variable. Give it its value in main()."));
    }
};

} // namespace

QList<Message> treeErrors(const glslang::TIntermediate& tree, Version version)
{
    if (version == Version::Desktop330 || !tree.getTreeRoot())
        return {};
    OperandRule operands(version);
    tree.getTreeRoot()->traverse(&operands);
    GlobalInitializerRule initializers;
    tree.getTreeRoot()->traverse(&initializers);
    return operands.errors + initializers.errors;
}

} // namespace shaderscope::glsl
