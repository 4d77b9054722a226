#include "Elements.h"

#include <QFloat16>

#include <charconv>
#include <cmath>
#include <cstring>

namespace shaderscope {
namespace {

/// Calls `visit` with a zero of the C++ type that stores one element.
template <class Visitor>
auto withStorage(DataType type, Visitor visit)
{
    switch (type) {
    case DataType::Byte: return visit(qint8{});
    case DataType::UnsignedByte: return visit(quint8{});
    case DataType::Short: return visit(qint16{});
    case DataType::UnsignedShort: return visit(quint16{});
    case DataType::Int: return visit(qint32{});
    case DataType::Float: return visit(float{});
    case DataType::HalfFloat: return visit(qfloat16{0.0F});
    case DataType::UnsignedInt:
    case DataType::PackedInt:
    case DataType::PackedUnsignedInt: break;
    }
    return visit(quint32{});
}

template <class Real>
QByteArray shortest(Real value)
{
    std::array<char, 32> text{};
    const bool whole = std::abs(value) < 1e15 && value == std::trunc(value);
    const auto end = whole ? std::to_chars(text.begin(), text.end(), value, std::chars_format::fixed)
                           : std::to_chars(text.begin(), text.end(), value);
    return {text.data(), end.ptr - text.data()};
}

} // namespace

int sizeOf(DataType type)
{
    return withStorage(type, [](auto zero) { return int(sizeof zero); });
}

bool isFloat(DataType type)
{
    return type == DataType::Float || type == DataType::HalfFloat;
}

bool isPacked(DataType type)
{
    return type == DataType::PackedInt || type == DataType::PackedUnsignedInt;
}

double readElement(DataType type, const char* bytes)
{
    return withStorage(type, [&](auto stored) {
        std::memcpy(static_cast<void*>(&stored), bytes, sizeof stored);
        return double(stored);
    });
}

Result<> appendElement(QByteArray& bytes, DataType type, double value)
{
    return withStorage(type, [&]<class Stored>(Stored stored) -> Result<> {
        if constexpr (std::is_integral_v<Stored>) {
            const qint64 lowest = std::numeric_limits<Stored>::lowest() + 0;
            const qint64 highest = std::numeric_limits<Stored>::max();
            if (value != std::trunc(value) || value < double(lowest) || value > double(highest)) {
                return failure(fill(Text::tr("%1 does not fit %2, which holds whole numbers from %3 to %4."),
                                    numberText(value), nameOf(type), lowest, highest));
            }
            stored = Stored(value);
        } else {
            stored = Stored(float(value));
            if (std::isfinite(value) && !std::isfinite(float(stored)))
                return failure(fill(Text::tr("%1 is too large for %2."), numberText(value), nameOf(type)));
        }
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof stored);
        return {};
    });
}

double largestOf(DataType type)
{
    return withStorage(type, []<class Stored>(Stored) { return double(std::numeric_limits<Stored>::max()); });
}

Numbers readComponents(DataType type, int count, const char* bytes)
{
    Numbers values;
    for (int i = 0; i < count && !isPacked(type); ++i)
        values.append(readElement(type, bytes + qsizetype(i) * sizeOf(type)));
    for (int i = 0; i < 4 && isPacked(type); ++i) {
        const int span = i < 3 ? 1024 : 4;
        const int field = int(quint32(readElement(type, bytes)) >> (10 * i)) % span;
        values.append(type == DataType::PackedInt && field >= span / 2 ? field - span : field);
    }
    return values;
}

Result<QByteArray> packElements(DataType type, const Numbers& values)
{
    QByteArray bytes;
    bytes.reserve(values.size() * sizeOf(type));
    for (const double value : values) {
        if (const Result<> appended = appendElement(bytes, type, value); !appended)
            return failure(appended.error());
    }
    return bytes;
}

QByteArray elementText(DataType type, double value)
{
    return std::isnan(value) ? "NaN" : isFloat(type) ? shortest(float(value)) : shortest(value);
}

QString elementsText(DataType type, const Numbers& values)
{
    QByteArrayList texts;
    for (const double value : values)
        texts.append(elementText(type, value));
    return QString::fromLatin1(texts.join(", "));
}

QString shortText(const Numbers& values, DataType type)
{
    QStringList texts;
    for (const double value : values) {
        const bool rounds = isFloat(type) && std::abs(value) >= 0.01 && std::abs(value) < 1e6;
        texts.append(std::isnan(value) ? "NaN"
                                       : QString::number(rounds ? std::round(value * 1000) / 1000 : value + 0.0, 'g',
                                                         rounds || !isFloat(type) ? 10 : 3));
    }
    return texts.join(", ");
}

QByteArray numberText(double value)
{
    if (std::isfinite(value))
        return shortest(value);
    return std::isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
}

} // namespace shaderscope
