#include "Growth.h"

#include "Diagnostics.h"
#include "Limits.h"

namespace shaderscope::glsl {
namespace {

/// glslang walks an expression by recursion, and would run out of stack on an endless one.
std::optional<Finding> overlongExpression(const QList<Token>& tokens)
{
    struct Level {
        int start = 0; ///< The length at its bracket.
        bool isCall = false;
    };
    QList<Level> open;
    int length = 0;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        length += token.kind == TokenKind::Punctuation ? 1 : 0;
        if (token.is(u";") || token.kind == TokenKind::Directive) {
            open.clear();
            length = 0;
        } else if (token.is(u"(")) {
            open.append({length, i > 0 && (tokens[i - 1].kind == TokenKind::Word || tokens[i - 1].is(u"]"))});
        } else if (token.is(u",") && !open.isEmpty() && open.last().isCall) { // Arguments stand side by side.
            length = open.last().start;
        } else if (token.is(u")") && !open.isEmpty()) {
            open.removeLast();
        }
        if (length > limits::expressionOperators)
            return compileError(
                fill(Text::tr("This expression has more than the limit of %1 operators."), limits::expressionOperators),
                token.place());
    }
    return std::nullopt;
}

/// Counts the tokens that macros would make, without making them.
class MacroCounter {
public:
    explicit MacroCounter(const QList<Token>& tokens) : m_tokens(tokens) {}

    double total = 0;

    std::optional<Finding> run()
    {
        for (int at = 0; at < m_tokens.size();) {
            const Token& token = m_tokens[at];
            if (token.directive() == u"undef")
                m_macros.remove(m_tokens.value(at + 1).text);
            if (token.directive() == u"define")
                at = define(at + 1);
            else
                total += sizeAt(at, int(m_tokens.size()), {});
            if (total > limits::expandedTokens || m_steps > limits::expandedTokens)
                return compileError(
                    fill(Text::tr(
                             "Macros make the shader longer than the limit of %1 million tokens, or nest too deeply."),
                         limits::expandedTokens / 1'000'000),
                    token.place());
        }
        return std::nullopt;
    }

private:
    struct Definition {
        std::optional<QList<QStringView>> parameters;
        TokenRange body;
    };
    struct Argument {
        double size = 0;
        QStringView callee; ///< Its last word, which a bracket after the parameter would call.
    };
    using Arguments = QHash<QStringView, Argument>;

    /// Returns where the directive ends.
    int define(int name)
    {
        int end = name;
        while (m_tokens.value(end).inDirective && m_tokens[end].kind != TokenKind::Directive)
            ++end;
        Definition macro{std::nullopt, {name + 1, end}};
        if (name + 1 < end && m_tokens[name + 1].is(u"(") && m_tokens[name + 1].offset == m_tokens[name].end()) {
            QList<QStringView>& parameters = macro.parameters.emplace();
            for (int& at = macro.body.begin; at < end && !m_tokens[at++].is(u")");) {
                if (m_tokens[at - 1].kind == TokenKind::Word)
                    parameters.append(m_tokens[at - 1].text);
            }
        }
        if (name < end)
            m_macros.insert(m_tokens[name].text, macro);
        return end;
    }

    /// Of a token, or of a macro with its arguments. Moves `at` past them.
    double sizeAt(int& at, int end, const Arguments& given)
    {
        const Argument meant = given.value(m_tokens[at].text, {1, m_tokens[at].text});
        const bool isParameter = given.contains(m_tokens[at++].text);
        const QStringView word = meant.callee;
        m_steps += m_depth > limits::macroDepth ? limits::expandedTokens : 1;
        if (m_steps > limits::expandedTokens || m_expanding.contains(word))
            return meant.size;
        double largest = meant.size;
        const int after = at;
        ++m_depth;
        for (auto [macro, last] = std::as_const(m_macros).equal_range(word); macro != last; ++macro) {
            int next = after;
            if (macro->parameters ? !(next < end && m_tokens[next].is(u"(")) : isParameter)
                continue;
            const Arguments arguments =
                macro->parameters ? argumentsAt(next, end, macro->parameters.value_or(QList<QStringView>()), given)
                                  : Arguments();
            m_expanding.append(word);
            double size = 0;
            for (int inner = macro->body.begin; inner < macro->body.end;)
                size += sizeAt(inner, macro->body.end, arguments);
            m_expanding.removeLast();
            largest = std::max(largest, size);
            at = std::max(at, next);
        }
        --m_depth;
        return largest;
    }

    Arguments argumentsAt(int& at, int end, const QList<QStringView>& parameters, const Arguments& given)
    {
        Arguments arguments;
        qsizetype index = 0;
        for (int open = 0; at < end;) {
            open += m_tokens[at].is(u"(") ? 1 : m_tokens[at].is(u")") ? -1 : 0;
            index += open == 1 && m_tokens[at].is(u",") ? 1 : 0;
            Argument& argument = arguments[parameters.value(index)];
            if (const Token& token = m_tokens[at]; token.kind == TokenKind::Word)
                argument.callee = given.value(token.text, {1, token.text}).callee;
            argument.size += sizeAt(at, end, given);
            if (open == 0)
                break;
        }
        return arguments;
    }

    const QList<Token>& m_tokens;
    QMultiHash<QStringView, Definition> m_macros;
    QList<QStringView> m_expanding;
    int m_depth = 0;
    qint64 m_steps = 0;
};

std::optional<Finding> oversizedStruct(const Outline& outline)
{
    QHash<QStringView, double> fields;
    QStringView open;
    for (const Declaration& declaration : outline.declarations) {
        if (declaration.kind == DeclarationKind::Struct)
            fields.insert(open = outline.nameOf(declaration).text, 0);
        else if (declaration.kind != DeclarationKind::Field)
            open = {};
        else if (const double size = fields.value(outline.tokens[declaration.type.begin].text, 1);
                 !open.isEmpty() && (fields[open] += size) > limits::uniformNumbers)
            return compileError(fill(Text::tr("'%1' holds more than the limit of %2 numbers."), open.toString(),
                                     limits::uniformNumbers),
                                outline.nameOf(declaration).place());
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> growthError(const QList<Token>& tokens, const Outline& outline,
                                   const std::function<Result<QString>()>& preprocess)
{
    std::optional<Finding> error = overlongExpression(tokens);
    MacroCounter macros(tokens);
    if (!error && std::ranges::count(tokens, QStringView(u"define"), &Token::directive))
        error = macros.run();
    if (!error && macros.total > double(tokens.size() + limits::expressionOperators)) {
        if ((error = overlongExpression(scan(preprocess().value_or(QString())))))
            error->place = {};
    }
    return error ? error : oversizedStruct(outline);
}

} // namespace shaderscope::glsl
