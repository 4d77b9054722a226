#include "Tunable.h"
#include "Conventions.h"

namespace shaderscope::assist {
namespace {

std::optional<Tunable> numberAt(const QString& line, const QList<glsl::Token>& tokens, qsizetype at)
{
    const glsl::Token token = tokens.value(at);
    if (token.kind != glsl::TokenKind::Number)
        return std::nullopt;
    QString digits = token.text.toString().toLower();
    const bool isWhole = digits.startsWith("0x") || (!digits.contains('.') && !digits.contains('e'));
    const bool hasSuffix = digits.endsWith(isWhole ? 'u' : 'f');
    digits.chop(hasSuffix ? 1 : 0);
    bool isValid = false;
    const double value = isWhole ? double(digits.toLongLong(&isValid, 0)) : digits.toDouble(&isValid);
    if (!isValid)
        return std::nullopt;

    // At the start of a line, a minus may go on from the line before.
    const glsl::Token operand = tokens.value(at - 2);
    const bool isSubtracted = at < 2 || operand.kind == glsl::TokenKind::Number || operand.is(u")") ||
                              operand.is(u"]") || operand.is(u"++") || operand.is(u"--") ||
                              (operand.kind == glsl::TokenKind::Word && !operand.is(u"return") &&
                               tokens.value(at - 3).directive() != u"define");
    const bool hasSign = tokens.value(at - 1).is(u"-") && !isSubtracted;
    const glsl::Token& first = tokens[hasSign ? at - 1 : at];
    const int length = token.end() - first.offset;
    return Tunable{Tunable::Kind::Number,
                   first.offset,
                   line.mid(first.column - 1, length),
                   !isWhole    ? "float"
                   : hasSuffix ? "uint"
                               : "int",
                   {hasSign ? -value : value},
                   1,
                   false,
                   first.column > 1 && line[first.column - 2] == '-',
                   {{0, length}}};
}

/// The name that an = or a #define gives this token's value to. Of calls, only mix() and vec4() hand it on.
QString assignedIn(const QList<glsl::Token>& tokens, qsizetype at)
{
    for (int depth = 0; --at > 0 && !tokens[at].is(u";");) {
        depth += int(tokens[at].is(u")")) - int(tokens[at].is(u"("));
        if (depth < 0 && !tokens[at - 1].is(u"mix") && !tokens[at - 1].is(u"vec4"))
            break;
        depth = std::max(depth, 0);
        if (tokens[at - 1].directive() == u"define")
            return tokens[at].text.toString();
        if (tokens[at].text.endsWith('='))
            return tokens[at - 1].text.toString();
    }
    return {};
}

std::optional<Tunable> vectorAt(const QString& line, const QList<glsl::Token>& tokens, qsizetype at)
{
    const qsizetype start = at;
    const glsl::Token& name = tokens[at];
    if (!(name.is(u"vec2") || name.is(u"vec3") || name.is(u"vec4")) || !tokens.value(at + 1).is(u"("))
        return std::nullopt;
    const int size = name.text.back().digitValue();
    Tunable vector{size == 2 ? Tunable::Kind::Pair : Tunable::Kind::Color, name.offset, {}, name.text.toString()};
    for (at += 1; vector.values.isEmpty() || tokens.value(at).is(u","); ++at) {
        at += tokens.value(at + 1).is(u"-") ? 2 : 1;
        const std::optional<Tunable> number = numberAt(line, tokens, at);
        if (!number)
            return std::nullopt;
        vector.values += number->values;
        vector.spans.append({number->offset - name.offset, int(number->text.size())});
    }
    if (!tokens.value(at).is(u")") || (vector.values.size() != size && vector.values.size() != 1))
        return std::nullopt;
    vector.text = line.mid(name.column - 1, tokens[at].end() - name.offset);
    vector.values.resize(size, vector.values.first());
    const std::optional<Tunable> divisor =
        tokens.value(at + 1).is(u"/") ? numberAt(line, tokens, at + 2) : std::nullopt;
    vector.isBytes = divisor && divisor->values.first() == 255;
    vector.white = vector.isBytes ? 255
                   : size > 2 && isColorName(assignedIn(tokens, start))
                       ? std::max(std::ceil(std::ranges::max(vector.values)), 1.0)
                       : 1;
    const auto isLevel = [&](double value) { return value >= 0 && value <= vector.white; };
    return size == 2 || std::ranges::all_of(vector.values, isLevel) ? std::optional(vector) : std::nullopt;
}

QString spelled(double value, const QString& type, const QString& before)
{
    if (type == "uint" || type == "int") {
        const auto whole = qint64(std::round(std::clamp(value, type == "uint" ? 0 : -2147483647.0, 4294967295.0)));
        return (before.startsWith("0x", Qt::CaseInsensitive) && whole >= 0 ? "0x" + QString::number(whole, 16)
                                                                           : QString::number(whole)) +
               (type == "uint" ? "u" : "");
    }
    const QString text = QString::number(value + 0.0, 'g', 7);
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

} // namespace

double Tunable::step() const
{
    if (isWhole() || isBytes)
        return 1;
    const double size = std::abs(*std::ranges::max_element(values, {}, [](double value) { return std::abs(value); }));
    const double power = size > 0 && kind == Kind::Number ? std::floor(std::log10(size)) : 0;
    return std::pow(10.0, power < 0 ? power - 1 : power - 2);
}

QString Tunable::with(const Numbers& changed) const
{
    QString result = text;
    for (qsizetype i = spans.size() - 1; i >= 0 && changed != values; --i) {
        const auto [start, length] = spans[i];
        QStringList parts;
        for (const double value : spans.size() == 1 ? changed : Numbers{changed[i]})
            parts.append(spelled(value, type, text));
        if (parts.size() > 1 || changed[i] != values[i])
            result.replace(start, length,
                           parts.count(parts.first()) == parts.size() ? parts.first() : parts.join(", "));
    }
    return followsMinus && result.startsWith('-') ? ' ' + result : result;
}

QList<Tunable> tunablesIn(const QString& line, const QList<glsl::Token>& all)
{
    QList<glsl::Token> tokens = all;
    tokens.removeIf([](const glsl::Token& token) { return token.kind == glsl::TokenKind::Comment; });
    const QStringView directive = tokens.isEmpty() ? QStringView() : tokens.first().directive();
    QList<Tunable> found;
    for (qsizetype at = 0; at < tokens.size() && directive != u"version" && directive != u"include"; ++at) {
        if (const std::optional<Tunable> vector = vectorAt(line, tokens, at))
            found.append(*vector);
        std::optional<Tunable> number = numberAt(line, tokens, at);
        if (!number)
            continue;
        // In a vector of floats, a whole number is only a short way to write one.
        const auto isAround = [&](const Tunable& other) { return other.end() > number->offset; };
        if (std::ranges::any_of(found, isAround))
            number->type = "float";
        found.append(*number);
    }
    return found;
}

} // namespace shaderscope::assist
