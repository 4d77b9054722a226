#include "CodePattern.h"

#include "Result.h"

#include <QRegularExpression>

namespace shaderscope::glsl {
namespace {

bool isDecimal(char c)
{
    return c >= '0' && c <= '9';
}

QByteArray readingOf(Scalar scalar, int place)
{
    const char* conversion = scalar == Scalar::Float ? "uintBitsToFloat" : scalar == Scalar::Int ? "int" : "uint";
    return fill("%1(%2[%3][%4])", conversion, numbersUniform, place / 4, place % 4).toLatin1();
}

} // namespace

// SPIRV-Cross names things _123 after their ids, and those shift when two constants become equal or cease to be.
CodePattern CodePattern::of(const QByteArray& marked, const QList<Literal>& literals)
{
    CodePattern pattern;
    pattern.shape.reserve(marked.size());
    QHash<int, qsizetype> ranks;
    for (const char* at = marked.constData(); *at;) {
        const char before = pattern.shape.isEmpty() ? ' ' : pattern.shape.back();
        const char c = *at++;
        pattern.shape.append(c);
        if (!isDecimal(*at) || (c != mark && (c != '_' || before == '_' || std::isalnum(uchar(before)))))
            continue;
        int number = 0;
        while (isDecimal(*at))
            number = number * 10 + *at++ - '0';
        if (c == mark)
            pattern.literals.append(literals[number]);
        else
            pattern.shape += QByteArray::number(*ranks.insert(number, ranks.value(number, ranks.size())));
    }
    return pattern;
}

QByteArray CodePattern::code(const QMap<int, int>& live) const
{
    QByteArray text;
    qsizetype copied = 0;
    for (int index = 0; index < literals.size(); ++index) {
        const qsizetype next = shape.indexOf(mark, copied);
        text += QByteArrayView(shape).sliced(copied, next - copied);
        text += live.contains(index) ? readingOf(literals[index].scalar, live[index]) : literals[index].text;
        copied = next + 1;
    }
    text += QByteArrayView(shape).sliced(copied);
    if (live.isEmpty())
        return text;
    static const QRegularExpression tables(fill("^const (?=.*%1)", numbersUniform),
                                           QRegularExpression::MultilineOption);
    const qsizetype declarations = text.indexOf('\n', text.lastIndexOf("\n#extension") + 1) + 1;
    return QString::fromLatin1(text)
        .insert(declarations, fill("uniform uvec4 %1[%2];\n", numbersUniform, mostLiveNumbers / 4))
        .remove(tables)
        .toLatin1();
}

} // namespace shaderscope::glsl
