#include "Moving.h"

#include "Transforms.h"

namespace shaderscope::calls {
namespace {

struct Sides {
    QString width;
    QString height;
};

Sides sidesOf(QSize size)
{
    return size.isValid() ? Sides{asText(size.width()), asText(size.height())} : Sides{"canvas.width", "canvas.height"};
}

QString valueOf(QStringList components, UniformShape shape)
{
    components = components.mid(0, shape.components());
    while (components.size() < shape.components())
        components.append("0");
    return components.size() == 1 ? components.first() : '[' + components.join(", ") + ']';
}

QString withTransform(const QString& matrix, const Transform& written, const Sides& sides)
{
    const Transform transform = completed(written);
    QStringList a;
    for (qsizetype i = 0; i < transform.arguments.size(); ++i) {
        const QString start = numberText(transform.arguments[i] + 0.0);
        const QString growth = numberText(transform.perSecond[i]) + " * time";
        a.append(transform.perSecond[i] == 0 ? start : start == "0" ? growth : start + " + " + growth);
    }
    const auto orElse = [&](int i, const QString& fallback) { return a[i] == "0" ? fallback : a[i]; };
    const QString chained = matrix + "\n      .";
    switch (transform.operation) {
    case Operation::Perspective: a[1] = orElse(1, sides.width + " / " + sides.height); break;
    case Operation::Translate:
    case Operation::Scale: return chained + fill("%1(%2)", nameOf(transform.operation), a.join(", "));
    case Operation::Rotate: return chained + fill("rotateAxisAngle(%1, %2)", a.mid(1).join(", "), a[0]);
    case Operation::PixelsToClip:
        return chained + fill("multiply(ortho(0, %1, %2, 0, 1, -1)).scale(1, 1, -1)", orElse(0, sides.width),
                              orElse(1, sides.height));
    case Operation::InverseTranspose: return "inverseTranspose(" + matrix + ')';
    default: break;
    }
    return chained + fill("multiply(%1(%2))", nameOf(transform.operation), a.join(", "));
}

Formula matrixFormula(const TransformStack& stack, const UniformValue& value)
{
    QString matrix = "new DOMMatrix()";
    for (const Transform& transform : stack.transforms)
        matrix = withTransform(matrix, transform, sidesOf(value.size));
    const auto indices = [&](int count) {
        return fill(", [%1]", count == 3 && stack.planar ? "0, 1, 3" : QString("0, 1, 2, 3").left(3 * count - 2));
    };
    const UniformShape shape = value.shape;
    return {"numbersOf(" + matrix +
                (shape.rows == 4 && shape.columns == 4 ? QString() : indices(shape.columns) + indices(shape.rows)) +
                ')',
            "matrices"};
}

std::optional<Formula> builtInFormula(BuiltIn builtIn, const UniformValue& value, const Camera& camera)
{
    const auto of = [&](const QStringList& components, const char* helper = "") {
        return Formula{valueOf(components, value.shape), helper};
    };
    switch (builtIn) {
    case BuiltIn::Time:
    case BuiltIn::TimeDelta:
    case BuiltIn::Frame: return of({nameOf(builtIn)});
    case BuiltIn::FrameRate: return of({"1 / timeDelta"});
    case BuiltIn::Resolution: return of({sidesOf(value.size).width, sidesOf(value.size).height, "1"});
    case BuiltIn::Mouse: return of({"mouse.x", "mouse.y", "mouse.down"}, "mouse");
    case BuiltIn::MouseShare: return of({"mouse.x / canvas.width", "mouse.y / canvas.height"}, "mouse");
    case BuiltIn::MouseDrag: return of({"mouse.drag[0]", "mouse.drag[1]", "mouse.drag[2]", "mouse.drag[3]"}, "mouse");
    case BuiltIn::Date: return of({"date()[0]", "date()[1]", "date()[2]", "date()[3]"}, "date");
    case BuiltIn::CameraPosition:
    case BuiltIn::Model: return std::nullopt;
    default: return matrixFormula(stackOf(builtIn, camera), value);
    }
}

} // namespace

QString listOf(DataType type, const Numbers& numbers)
{
    return elementsText(type, numbers).replace("-nan", "nan").replace("nan", "NaN").replace("inf", "Infinity");
}

std::optional<Formula> formulaOf(const UniformValue& value, const Camera& camera)
{
    if (const auto* builtIn = std::get_if<BuiltIn>(&value.source))
        return builtInFormula(*builtIn, value, camera);
    if (const auto* stack = std::get_if<TransformStack>(&value.source))
        return matrixFormula(*stack, value);
    if (const auto* sizes = std::get_if<TextureSize>(&value.source)) {
        QStringList components;
        for (const auto& [width, height, depth] : sizes->found) {
            const Sides sides = sidesOf({width, height});
            components += QStringList{sides.width, sides.height, asText(depth), "0"}.first(value.shape.rows);
        }
        return Formula{valueOf(components, value.shape)};
    }
    const auto* series = std::get_if<Series>(&value.source);
    if (!series || series->frames.size() < 2)
        return std::nullopt;
    QString text = "[\n";
    for (const Numbers& frame : series->frames)
        text += "      " + valueOf(listOf(DataType::Float, frame).split(", ", Qt::SkipEmptyParts), value.shape) + ",\n";
    return Formula{text + fill("    ][Math.floor(time * %1 + 1e-6) % ", numberText(series->fps)) +
                   asText(series->frames.size()) + ']'};
}

} // namespace shaderscope::calls
