// Numbers to and from the bytes of a buffer, in the machine's byte order, as in a JavaScript typed array.
#pragma once

#include "GlEnums.h"
#include "Result.h"
#include "Uniform.h"

#include <QByteArray>

namespace shaderscope {

/// A packed type counts as one 32-bit element.
int sizeOf(DataType type);
bool isFloat(DataType type);
bool isPacked(DataType type);
/// The value of an integer type that normalizes to 1.
double largestOf(DataType type);

constexpr DataType dataTypeOf(IndexType type)
{
    return static_cast<DataType>(type);
}

/// `bytes` points to sizeOf(type) bytes, at any alignment.
double readElement(DataType type, const char* bytes);

/// Fails, and says why, when the value does not fit the type.
Result<> appendElement(QByteArray& bytes, DataType type, double value);

/// The `count` components that an attribute reads at `bytes`, before normalizing. A packed type gives its four fields.
Numbers readComponents(DataType type, int count, const char* bytes);

Result<QByteArray> packElements(DataType type, const Numbers& values);

/// The shortest text that reads back as the same element, in any locale.
QByteArray elementText(DataType type, double value);

/// Those texts with commas between them.
QString elementsText(DataType type, const Numbers& values);

/// Floats to 4 digits or so, for reading.
QString shortText(const Numbers& values, DataType type = DataType::Float);

/// The shortest text that reads back as the same double, in any locale.
QByteArray numberText(double value);

} // namespace shaderscope
