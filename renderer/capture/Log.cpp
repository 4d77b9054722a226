#include "Log.h"

namespace shaderscope::capture {
namespace {

/// A letter for each argument: a constant, an int, a float, a bool or a handle.
const QHash<QString, QByteArray>& signatures()
{
    static const QHash<QString, QByteArray> all = [] {
        QHash<QString, QByteArray> table;
        for (const auto& [signature, functions] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"c", "activeTexture enable disable cullFace frontFace depthFunc blendEquation"},
                 {"cc", "blendEquationSeparate blendFunc"},
                 {"ccc", "texParameteri"},
                 {"cccc", "blendFuncSeparate stencilOpSeparate"},
                 {"ccii", "stencilFuncSeparate"},
                 {"ch", "bindTexture"},
                 {"cii", "drawArrays"},
                 {"ciii", "drawArraysInstanced"},
                 {"cici", "drawElements"},
                 {"cicii", "drawElementsInstanced"},
                 {"h", "bindVertexArray useProgram"},
                 {"hcc", "samplerParameteri"},
                 {"i", "enableVertexAttribArray disableVertexAttribArray stencilMask clearStencil"},
                 {"ih", "bindSampler"},
                 {"ii", "vertexAttribDivisor"},
                 {"iiii", "viewport scissor"},
                 {"iicbii", "vertexAttribPointer"},
                 {"iicii", "vertexAttribIPointer"},
                 {"b", "depthMask"},
                 {"bbbb", "colorMask"},
                 {"f", "clearDepth"},
                 {"ff", "depthRange polygonOffset"},
                 {"ffff", "blendColor clearColor"}}) {
            for (const QString& function : QString(functions).split(' '))
                table.insert(function, signature);
        }
        return table;
    }();
    return all;
}

/// As the float that WebGL gets, in few digits.
double asFloat(double value)
{
    return std::isfinite(float(value)) ? elementText(DataType::Float, float(value)).toDouble() : float(value);
}

} // namespace

ConstantNames constantNamesIn(const QJsonArray& pairs)
{
    ConstantNames names;
    for (const auto& pair : pairs)
        names.insert(pair.toArray().at(1).toInt(), pair.toArray().at(0).toString());
    names.insert({{0, "ZERO"},
                  {1, "ONE"},
                  {0x8D61, "HALF_FLOAT"},
                  {0x8C42, "SRGB8_ALPHA8"},
                  {0x8C40, "SRGB8"},
                  {0x84FE, "TEXTURE_MAX_ANISOTROPY"}});
    return names;
}

QString handleIn(const QJsonValue& value)
{
    return value["id"].isDouble() ? asText(value["id"].toInt()) : QString();
}

double numberIn(const QJsonValue& value)
{
    if (value.isObject())
        return value["number"] == "Infinity" ? qInf() : value["number"] == "-Infinity" ? -qInf() : qQNaN();
    bool isNumber = true;
    const double number = value.isNull() || value.isUndefined() ? 0 : value.toVariant().toDouble(&isNumber);
    return isNumber ? number : qQNaN();
}

calls::TypedArray arrayIn(const QJsonValue& value)
{
    using enum DataType;
    static const QHash<QString, DataType> types{
        {"Float32Array", Float},        {"Float16Array", HalfFloat}, {"Int8Array", Byte},         {"Int16Array", Short},
        {"Uint16Array", UnsignedShort}, {"Int32Array", Int},         {"Uint32Array", UnsignedInt}};
    return {{},
            types.value(value["type"].toString(), UnsignedByte),
            Blob(QByteArray::fromBase64(value["bytes"].toString().toLatin1()))};
}

Entry::Entry(const QJsonArray& json, const ConstantNames& names)
    : function(json.at(0).toString()), arguments(json.at(1).toArray()), result(json.at(2)), error(json.at(3).toInt()),
      stack(json.at(4).toInt(-1)), m_names(names)
{
    if (function == "texParameterf" || function == "samplerParameterf")
        function.back() = 'i';
    if (function == "stencilFunc" || function == "stencilOp") {
        function += "Separate";
        arguments.prepend(int(Face::FrontAndBack));
    } else if (function == "stencilMaskSeparate") { // WebGL draws only while both faces have the same.
        function = "stencilMask";
        arguments = {at(1)};
    } else if (function == "drawRangeElements") {
        function = "drawElements";
        arguments = {at(0), at(3), at(4), at(5)};
    }
}

int Entry::whole(qsizetype index) const
{
    const double number = numberIn(at(index));
    return std::isfinite(number) ? int(qint64(std::fmod(number, 0x1p32))) : 0;
}

double Entry::finite(qsizetype index) const
{
    const double number = asFloat(numberIn(at(index)));
    return std::isfinite(number) ? number : 0;
}

bool Entry::flag(qsizetype index) const
{
    return at(index).isString() ? !at(index).toString().isEmpty() : std::abs(numberIn(at(index))) > 0;
}

QString Entry::nameOfConstant(int number) const
{
    return m_names.value(number, "0x" + QString::number(unsigned(number), 16));
}

Numbers Entry::numbers(qsizetype first) const
{
    const QJsonArray list = at(first).isArray() ? at(first).toArray() : arguments;
    const bool isWhole = function.endsWith('i') || function.endsWith("iv");
    Numbers values;
    for (qsizetype i = at(first).isArray() ? 0 : first; i < list.size(); ++i) {
        const double value = numberIn(list[i]);
        values.append(!isWhole ? asFloat(value) : std::isfinite(value) ? std::trunc(value) : 0);
    }
    return values;
}

bool Entry::hasUndefinedConstant() const
{
    const QByteArray signature = signatures().value(function);
    for (qsizetype i = 0; i < signature.size(); ++i) {
        if (signature[i] == 'c' && at(i)["number"] == "NaN")
            return true;
    }
    return false;
}

QList<calls::Call> Entry::stateCalls() const
{
    const QByteArray signature = signatures().value(function);
    calls::Call call{function};
    for (qsizetype i = 0; i < signature.size(); ++i) {
        switch (signature[i]) {
        case 'c': call.arguments.append(calls::constant(name(i))); break;
        case 'i': call.arguments.append(double(whole(i))); break;
        case 'f': call.arguments.append(finite(i)); break;
        case 'b': call.arguments.append(flag(i)); break;
        default: call.arguments.append(calls::Handle{handle(i)});
        }
    }
    if (signature.isEmpty())
        return {};
    if (isDraw()) // Its numbers have other names too.
        call.arguments[0] = calls::constant(Mode(whole(0)));
    if (!function.startsWith("stencil") || call.name(0) != nameOf(Face::FrontAndBack))
        return {call};
    calls::Call back = call;
    back.arguments[0] = calls::constant(Face::Back);
    return {call, back};
}

} // namespace shaderscope::capture
