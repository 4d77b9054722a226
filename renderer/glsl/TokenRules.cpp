#include "TokenRules.h"

#include "Declarations.h"
#include "Rewriter.h"

namespace shaderscope::glsl {
namespace {

constexpr int structLevels = 4;

QString spellingOf(const Token& token)
{
    return withoutUserPrefix(token.text.toString());
}

/// The preprocessor prints a pragma's words with no space between them.
const Token* invariantAllPragma(const QList<Token>& tokens)
{
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        if (!tokens[i].is(u"#pragma"))
            continue;
        QString words;
        for (qsizetype next = i + 1; next < tokens.size() && tokens[next].line == tokens[i].line; ++next)
            words += tokens[next].text;
        if (words == "STDGLinvariant(all)")
            return &tokens[i];
    }
    return nullptr;
}

class TokenRules {
public:
    TokenRules(const QList<Token>& tokens, Stage stage, Version version, Verdict& verdict)
        : m_stage(stage), m_version(version), m_outline(outlineOf(tokens, version)), m_code(m_outline.tokens),
          m_invariantAll(invariantAllPragma(tokens)), m_verdict(verdict)
    {
    }

    void run()
    {
        checkParameters();
        checkStructLevels();
        if (m_version == Version::Es100) {
            collectInvariants();
            return;
        }
        checkVoidChoices();
        if (m_invariantAll && m_stage == Stage::Fragment)
            fail(*m_invariantAll,
                 Text::tr("In GLSL ES 3.00, only a vertex shader can make all its outputs invariant."));
    }

private:
    void fail(const Token& token, const QString& sentence)
    {
        m_verdict.errors.append({token.line, spellingOf(token), sentence, true});
    }

    bool at(qsizetype index, QStringView text) const
    {
        return index >= 0 && index < m_code.size() && m_code[index].is(text);
    }

    /// In a browser, a function's parameters and its body are one scope in every version.
    void checkParameters()
    {
        QHash<QStringView, int> parameterScopes;
        for (const Declaration& declaration : std::as_const(m_outline.declarations)) {
            const Token& name = m_outline.nameOf(declaration);
            if (declaration.kind == DeclarationKind::Parameter) {
                parameterScopes.insert(name.text, declaration.scope);
                if (at(declaration.type.begin, u"struct"))
                    fail(m_code[declaration.type.begin],
                         Text::tr("A struct cannot be defined in a parameter. Define it above the function."));
            } else if (declaration.kind == DeclarationKind::Variable &&
                       parameterScopes.value(name.text, -1) == declaration.scope) {
                // The body of an if, else or do is a scope even without braces, which the outline does not show.
                const int before = declaration.qualifiers.begin - 1;
                if (at(before, u";") || at(before, u"{") || at(before, u"}"))
                    fail(name, fill(Text::tr("'%1' is already a parameter of this function."), spellingOf(name)));
            }
        }
    }

    /// ES has no struct definition inside another, so each level is a name that was defined earlier.
    void checkStructLevels()
    {
        struct Nest {
            int levels = 1;
            int scopeEnd = 0;
        };
        QHash<QStringView, QList<Nest>> structs; // Of one name, the innermost last.
        const Declaration* open = nullptr;       // The named struct whose fields are being read.
        int deepestField = 0;
        for (const Declaration& declaration : std::as_const(m_outline.declarations)) {
            if (declaration.kind == DeclarationKind::Struct)
                open = &declaration;
            if (declaration.kind != DeclarationKind::Field)
                continue;
            const Token& type = m_code[declaration.type.begin];
            QList<Nest>& visible = structs[type.text];
            while (!visible.isEmpty() && visible.last().scopeEnd <= declaration.name)
                visible.removeLast();
            const int levels = visible.isEmpty() ? 0 : visible.last().levels;
            if (levels == structLevels)
                fail(type, fill(Text::tr("With '%1' in it, this is nested deeper than WebGL's limit of %2 structs."),
                                spellingOf(type), structLevels));
            deepestField = std::max(deepestField, levels);
            if (at(declaration.array.end + 1, u"}")) {
                if (open)
                    structs[m_outline.nameOf(*open).text].append(
                        {deepestField + 1, m_outline.scopes[open->scope].tokens.end});
                open = nullptr;
                deepestField = 0;
            }
        }
    }

    /// In glslang's tree, a ?: between void calls is the same as an if.
    void checkVoidChoices()
    {
        QHash<QStringView, bool> alwaysVoid;
        for (const Declaration& declaration : std::as_const(m_outline.declarations)) {
            const QStringView name = m_outline.nameOf(declaration).text;
            if (declaration.kind == DeclarationKind::Function || declaration.kind == DeclarationKind::Struct)
                alwaysVoid[name] = alwaysVoid.value(name, true) && declaration.kind == DeclarationKind::Function &&
                                   at(declaration.type.begin, u"void");
        }
        for (qsizetype i = 0; i < m_code.size(); ++i) {
            if (!at(i, u"?"))
                continue;
            qsizetype callee = i + 1;
            while (at(callee, u"("))
                ++callee;
            // Wherever else such a call could stand, an operator that cannot take it follows.
            if (at(callee + 1, u"(") && alwaysVoid.value(m_code[callee].text))
                fail(m_code[i], Text::tr("In WebGL 2, ?: cannot choose between void calls. Use if and else."));
        }
    }

    void collectInvariants()
    {
        Interface& interface = m_verdict.interface;
        for (const Declaration& declaration : std::as_const(m_outline.declarations)) {
            if (declaration.scope == 0 && m_outline.hasQualifier(declaration, u"invariant"))
                interface.invariants.append(spellingOf(m_outline.nameOf(declaration)));
        }
        for (qsizetype i = 0; i + 1 < m_code.size(); ++i) {
            if (!at(i, u"invariant") || classify(m_code[i + 1].text, m_version) == WordKind::Qualifier)
                continue;
            do {
                const Token& name = m_code[++i];
                if (name.is(u"gl_FrontFacing"))
                    fail(name, Text::tr("gl_FrontFacing cannot be declared invariant."));
                else if (!name.text.startsWith(u"gl_Frag") || name.is(u"gl_FragCoord")) // The others are no varyings.
                    interface.invariants.append(spellingOf(name));
            } while (at(++i, u","));
        }
        if (m_invariantAll && m_stage == Stage::Vertex) {
            interface.invariants += {"gl_Position", "gl_PointSize"};
            for (const Variable& output : std::as_const(interface.outputs))
                interface.invariants.append(output.name);
        }
    }

    Stage m_stage;
    Version m_version;
    Outline m_outline;
    const QList<Token>& m_code;
    const Token* m_invariantAll;
    Verdict& m_verdict;
};

} // namespace

void applyTokenRules(const QList<Token>& tokens, Stage stage, Version version, Verdict& verdict)
{
    if (version != Version::Desktop330)
        TokenRules(tokens, stage, version, verdict).run();
}

} // namespace shaderscope::glsl
