// The types of expressions, as far as completing what follows a dot needs them.
#include "CodeIndex.h"

#include "Reference.h"

namespace shaderscope::assist {
namespace {

constexpr int deepestExpression = 24;

QString withComponents(const QString& vector, qsizetype count)
{
    const QString prefix = vector.chopped(4);
    if (count > 1)
        return fill("%1vec%2", prefix, count);
    return prefix == "i" ? "int" : prefix == "u" ? "uint" : prefix == "b" ? "bool" : "float";
}

QString elementOf(const QString& type)
{
    return type.endsWith("[]")      ? type.chopped(2)
           : type.startsWith("mat") ? "vec" + type.right(1)
           : componentsOf(type)     ? withComponents(type, 1)
                                    : QString();
}

} // namespace

int componentsOf(const QString& type)
{
    return type.size() <= 5 && type.right(4).startsWith("vec") ? std::max(type.back().digitValue(), 0) : 0;
}

/// A matrix times a vector is a vector, and a vector times a scalar too.
QString CodeIndex::widestIn(glsl::TokenRange range, int depth) const
{
    const auto rank = [](const QString& type) {
        const bool isScalar = QStringList{"float", "int", "uint", "bool"}.contains(type);
        return type.isEmpty() ? 0 : isScalar ? 1 : type.startsWith("mat") ? 2 : 3;
    };
    QString widest;
    for (int i = range.begin, brackets = 0; i < range.end && rank(widest) < 3; ++i) {
        brackets += tokens[i].is(u"(") || tokens[i].is(u"[") ? 1 : tokens[i].is(u")") || tokens[i].is(u"]") ? -1 : 0;
        const bool goesOn =
            i + 1 < range.end && (tokens[i + 1].is(u".") || tokens[i + 1].is(u"(") || tokens[i + 1].is(u"["));
        if (const QString type = brackets == 0 && !goesOn ? typeEndingAt(i, depth + 1) : QString();
            rank(type) > rank(widest))
            widest = type;
    }
    return widest;
}

QString CodeIndex::typeOfCall(int opener, int closer, int depth) const
{
    const glsl::Token& name = token(opener - 1);
    const glsl::WordKind kind = glsl::classify(name.text, version);
    const auto ofArguments = [&] { return widestIn({opener + 1, closer}, depth); };
    if (name.kind != glsl::TokenKind::Word || kind == glsl::WordKind::Control)
        return ofArguments();
    if (kind == glsl::WordKind::Type)
        return name.text.toString();
    if (const Symbol* callee = lookUp(name.text, name.offset)) {
        if (callee->kind == SymbolKind::Macro) {
            const QString type = callee->token == opener - 1 ? QString() : widestIn(callee->body, depth);
            return type.isEmpty() ? ofArguments() : type;
        }
        const QList<const Symbol*> twins = twinsOf(*callee);
        const bool allAgree = std::ranges::count(twins, callee->type, &Symbol::type) == twins.size();
        const QString given = allAgree ? QString() : ofArguments();
        const auto fitting = std::ranges::find_if(
            twins, [&](const Symbol* twin) { return twin->parameters.value(0).split(' ').contains(given); });
        return fitting == twins.end() ? callee->type : (*fitting)->type;
    }
    const QList<ReferenceEntry> overloads = builtInsNamed(name.text, version);
    const QString type = overloads.isEmpty() ? QString() : overloads.first().type;
    if (type == "bvec")
        return "bvec" + ofArguments().right(1);
    return type.startsWith("gen") || type == "mat" ? ofArguments() : type == "gvec4" ? "vec4" : type;
}

QString CodeIndex::typeEndingAt(int index, int depth) const
{
    const glsl::Token& last = token(index);
    if (depth > deepestExpression)
        return {};
    if (last.kind == glsl::TokenKind::Number)
        return last.text.contains('.') ? "float" : "int";
    if (last.is(u")") || last.is(u"]")) {
        const int opener = openerBefore(index);
        return opener < 0      ? QString()
               : last.is(u")") ? typeOfCall(opener, index, depth)
                               : elementOf(typeEndingAt(opener - 1, depth + 1));
    }
    if (last.kind != glsl::TokenKind::Word)
        return {};
    if (token(index - 1).is(u".")) {
        const QString whole = typeEndingAt(index - 2, depth + 1);
        if (componentsOf(whole))
            return withComponents(whole, last.text.size());
        const Symbol* field = fieldOf(whole, last.text);
        return field ? field->type : QString();
    }
    if (const Symbol* symbol = resolve(index))
        return symbol->kind == SymbolKind::Macro ? widestIn(symbol->body, depth) : symbol->type;
    const QList<ReferenceEntry> builtIns = builtInsNamed(last.text, version);
    return builtIns.isEmpty() ? QString() : builtIns.first().type;
}

} // namespace shaderscope::assist
