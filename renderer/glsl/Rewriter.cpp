#include "Rewriter.h"

#include "Declarations.h"
#include "Glslang.h"
#include "Limits.h"

#include <QHash>

namespace shaderscope::glsl {
namespace {

constexpr qsizetype longestKeyword = 64;

/// texture2DProjLodEXT is textureProjLod: later versions choose by the sampler's type.
QString modernTextureFunction(QStringView name)
{
    return name.toString().remove("2D").remove("Cube").remove("EXT");
}

/// Works on a copy of each token's text, so that the indices of the outline stay valid.
class Rewriter {
public:
    Rewriter(const QString& source, Stage stage, Version version)
        : m_stage(stage), m_version(version), m_all(scan(source)), m_outline(outlineOf(m_all, version))
    {
    }

    Rewritten run(const QList<Variable>& uniforms)
    {
        renameWords();
        dropInvariance();
        for (const Declaration& declaration : std::as_const(m_outline.declarations))
            zero(declaration);
        returnZeros();
        selectSamplers(uniforms);

        Rewritten out{header() + "#line 1\n"};
        for (int i = 0; i < m_texts.size(); ++i) {
            out.text += m_before.value(i) + m_texts[i] + m_after.value(i) + '\n';
            out.lines.append(m_outline.tokens[i].line);
        }
        if (m_stage == Stage::Vertex)
            m_start += "gl_Position = vec4(0); gl_PointSize = 1.0; ";
        out.text += "void main() { " + m_start + "webgl_main(); }\n";
        return out;
    }

private:
    QString header() const
    {
        QString text = "#version 330 core\n#extension GL_ARB_shading_language_packing : enable\n";
        for (const Token& token : m_all) {
            if (token.inDirective && token.text.startsWith(u"GL_") && m_version == Version::Desktop330)
                text += fill("#extension %1 : enable\n", token.text.toString());
        }
        return text + "layout(std140) uniform;\n" + m_globals;
    }

    /// Declares what stands in for a built-in variable, at its first use.
    QString standIn(const QString& name, const QString& declaration, const QString& start = {})
    {
        if (!m_globals.contains(declaration)) {
            m_globals += declaration + '\n';
            m_start += start;
        }
        return name;
    }

    QString builtInVariable(QStringView name)
    {
        if (const std::optional<int> constant = builtInConstant(name))
            return fill("(%1)", *constant);
        if (name == u"gl_FragColor")
            return standIn("webgl_FragColor", "layout(location = 0) out vec4 webgl_FragColor;",
                           "webgl_FragColor = vec4(0); ");
        if (name == u"gl_FragData") {
            return standIn("webgl_FragData",
                           fill("layout(location = 0) out vec4 webgl_FragData[%1];", limits::drawBuffers),
                           zeroStatement("vec4", "webgl_FragData", fill("[%1]", limits::drawBuffers)));
        }
        if (name == u"gl_FragDepthEXT")
            return "gl_FragDepth";
        if (name == u"gl_InstanceID") { // A slow draw is split into runs of instances, each of which GL counts from 0.
            const QString first = firstInstanceUniform.toString();
            return standIn("(gl_InstanceID + " + first + ")", "uniform int " + first + ";");
        }
        if (name.startsWith(u"gl_DepthRange")) {
            const QString uniform = depthRangeUniform.toString();
            return standIn("web" + name.toString(),
                           fill("struct %1Parameters { float %2, %3, %4; }; uniform %1Parameters %1;", uniform,
                                userName(u"near"), userName(u"far"), userName(u"diff")));
        }
        return name.toString();
    }

    /// All of the user's names get the prefix, whatever their scope, but for those that also mean something else.
    QString userName(QStringView word) const
    {
        if (word == u"main")
            return "webgl_main";
        const bool safe = couldBeSwizzle(word) || word.size() > longestKeyword;
        return m_declared.contains(word) && !safe ? userPrefix.toString() + word.toString() : word.toString();
    }

    QString renamed(const Token& token, bool called)
    {
        if (token.kind != TokenKind::Word)
            return token.text.toString();
        const WordKind kind = classify(token.text, m_version);
        if (kind == WordKind::Name)
            return userName(token.text);
        if (kind == WordKind::BuiltInVariable)
            return builtInVariable(token.text);
        if (kind == WordKind::BuiltInFunction && called && m_version != Version::Es300 &&
            token.text.startsWith(u"texture"))
            return modernTextureFunction(token.text);
        if (token.is(u"attribute"))
            return "in";
        if (token.is(u"varying"))
            return m_stage == Stage::Vertex ? "out" : "in";
        return token.text.toString();
    }

    void renameWords()
    {
        for (const Declaration& declaration : std::as_const(m_outline.declarations)) {
            m_declared.insert(m_outline.nameOf(declaration).text);
            if (declaration.kind == DeclarationKind::Struct)
                m_structs.insert(m_outline.nameOf(declaration).text);
        }
        const QList<Token>& tokens = m_outline.tokens;
        bool inLayout = false;
        for (qsizetype i = 0; i < tokens.size(); ++i) {
            inLayout = (inLayout && !tokens[i].is(u")")) || (tokens[i].is(u"layout") && m_version != Version::Es100);
            const bool isLayoutKey = inLayout && i > 0 && !tokens[i - 1].is(u"=");
            const bool isRedeclared = i > 0 && tokens[i - 1].is(u"invariant") && tokens[i].text.startsWith(u"gl_");
            m_texts.append(isLayoutKey || isRedeclared ? tokens[i].text.toString()
                                                       : renamed(tokens[i], tokens.value(i + 1).is(u"(")));
        }
    }

    /// Invariance only matters for gl_Position, and the versions disagree on where else it may stand.
    void dropInvariance()
    {
        const QList<Token>& tokens = m_outline.tokens;
        for (qsizetype i = 0; i + 1 < tokens.size(); ++i) {
            if (!tokens[i].is(u"invariant") || (tokens[i + 1].is(u"gl_Position") && tokens.value(i + 2).is(u";")))
                continue;
            const bool wholeStatement = classify(tokens[i + 1].text, m_version) != WordKind::Qualifier;
            m_texts[i].clear();
            while (wholeStatement && i + 1 < tokens.size() && !tokens[i].is(u";"))
                m_texts[++i].clear();
        }
    }

    QString textOf(TokenRange range) const { return m_texts.mid(range.begin, range.end - range.begin).join(' '); }

    // A zero of any type is a twin variable that is never written. SPIRV-Cross zeroes each variable once a call,
    // which is not enough for the user's own, since a loop can reach their declaration again.
    QString newTwin() { return fill("webgl_zero%1", m_twins++); }

    QString zeroStatement(const QString& type, const QString& name, const QString& array)
    {
        return fill("{ %1 %2%3; %4 = %2; } ", type, newTwin(), array, name);
    }

    void zero(const Declaration& declaration)
    {
        const QString name = m_texts[declaration.name];
        const QString array = textOf(declaration.array);
        const QString type = textOf(declaration.type);
        const bool isVariable = declaration.kind == DeclarationKind::Variable;
        const bool isOutput = m_outline.hasQualifier(declaration, u"out") ||
                              (m_stage == Stage::Vertex && m_outline.hasQualifier(declaration, u"varying"));
        const int body = m_outline.scopes[declaration.scope].body;
        if (isVariable && declaration.scope > 0 && !declaration.initialized) {
            const QString twin = newTwin();
            // After a comma glslang would read the name of a struct as a type, so such a variable is declared by
            // itself.
            const bool hidesType = m_structs.contains(m_outline.nameOf(declaration).text);
            m_texts[declaration.name] = twin + array + (hidesType ? "; " + type + ' ' : ", ") + name;
            m_after[declaration.array.end - 1] += " = " + twin;
        } else if (declaration.kind == DeclarationKind::Function) {
            m_function = declaration;
            m_returnTypes.insert(declaration.array.end, {type == "void" || type.contains('{') ? QString() : type,
                                                         declaration.qualifiers.begin});
        } else if (isOutput && isVariable && !type.contains('{')) {
            m_start += zeroStatement(type, name, array);
        } else if (isOutput && body >= 0) {
            m_after[body] += fill(" %1 = %2;", name, globalTwin(type, array, m_function.qualifiers.begin));
        }
    }

    /// Declared ahead of a function, where no parameter can hide the name of its type.
    QString globalTwin(const QString& type, const QString& array, int functionStart)
    {
        QString twin = newTwin();
        m_before[functionStart] += fill("%1 %2%3; ", type, twin, array);
        return twin;
    }

    /// ES 1.00 lets a loop's index choose a sampler, and 3.30 does not: the call is made once for each element.
    void selectSamplers(const QList<Variable>& uniforms)
    {
        const QList<Token>& tokens = m_outline.tokens;
        const auto outwards = [&](int from, int by, QStringView opener, QStringView closer) {
            for (int depth = 0; from > 0 && from + 1 < tokens.size(); from += by) {
                depth += tokens[from].is(opener) ? 1 : tokens[from].is(closer) ? -1 : 0;
                if (depth < 0)
                    break;
            }
            return from;
        };
        for (int i = int(tokens.size()) - 4; i > 0 && m_version == Version::Es100; --i) {
            const Variable* array = tokens[i + 1].is(u"[") ? named(uniforms, tokens[i].text.toString()) : nullptr;
            const bool isArgument = tokens[i - 1].is(u"(") || tokens[i - 1].is(u",");
            const int start = array && array->sampler && isArgument ? outwards(i, -1, u")", u"(") - 1 : -1;
            if (start < 0 || tokens[start + 1].text != u"(" || m_texts[i].isEmpty())
                continue;
            const int bracket = outwards(i + 2, 1, u"[", u"]");
            const int end = outwards(bracket, 1, u"(", u")") + 1;
            const auto call = [&](int element) {
                return textOf({start, i + 2}) + QString::number(element) + textOf({bracket, end});
            };
            QString choice = "(";
            for (int element = 0; element + 1 < array->arraySize; ++element)
                choice += fill("(%1) == %2 ? %3 : ", textOf({i + 2, bracket}), element, call(element));
            choice += call(array->arraySize - 1) + ')';
            std::fill(m_texts.begin() + start, m_texts.begin() + end, QString());
            m_texts[start] = choice;
        }
    }

    /// A function that runs off its end returns zero.
    void returnZeros()
    {
        for (const Scope& scope : std::as_const(m_outline.scopes)) {
            const auto [type, start] = m_returnTypes.value(scope.tokens.begin);
            if (scope.body >= 0 && !type.isEmpty())
                m_texts[scope.tokens.end - 1] = fill("return %1; }", globalTwin(type, {}, start));
        }
    }

    Stage m_stage;
    Version m_version;
    QList<Token> m_all;
    Outline m_outline;
    QSet<QStringView> m_declared;
    QSet<QStringView> m_structs;
    QStringList m_texts;
    QHash<int, QString> m_after; ///< Text to insert after a token.
    QHash<int, QString> m_before;
    QHash<int, std::pair<QString, int>>
        m_returnTypes;      ///< With its function's first token, by the one that opens the parameters.
    Declaration m_function; ///< The one whose parameters come next.
    QString m_globals;
    QString m_start; ///< Statements that run before the user's main().
    int m_twins = 0;
};

} // namespace

bool couldBeSwizzle(QStringView word)
{
    return word.size() <= 4 &&
           std::ranges::all_of(word, [](QChar c) { return QStringView(u"xyzwrgbastpq").contains(c); });
}

Rewritten rewrite(const QString& preprocessed, Stage stage, Version version, const QList<Variable>& uniforms)
{
    return Rewriter(preprocessed, stage, version).run(uniforms);
}

} // namespace shaderscope::glsl
