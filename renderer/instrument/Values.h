// How a value of any type is cut into scalars and vectors, and handed to the runtime.
#pragma once

#include "Module.h"

namespace shaderscope::glsl {

/// A scalar, a vector or a matrix's column within a value.
struct ValuePart {
    QString suffix; ///< "[2].color"; empty when it is the whole value.
    int offset = 0; ///< In numbers.
    int size = 1;
    Scalar scalar = Scalar::Float;
    QVarLengthArray<uint32_t, 4> indices;
    Id type = 0;
};

/// In order, and at most `most`. None for what holds no numbers, such as a sampler.
QList<ValuePart> partsOf(const Module& module, Id type, qsizetype most = std::numeric_limits<qsizetype>::max());

int numbersIn(const Module& module, Id type);

/// Where a part of a value starts, in numbers.
struct Address {
    int offset = 0;
    QVarLengthArray<Id, 4> indices; ///< Those that are not constant. Each adds itself times its stride.
    QList<int> strides;
    Id type = 0; ///< Of the part.
};

Address addressIn(const Module& module, Id type, const Path& path);
Address addressOf(const Module& module, const Place& place);

/// "vec3", "Light[4]".
QString typeNameOf(const Module& module, Id type);

/// The code that hands one part of a value to the runtime, under a number.
Code noteOf(Module& module, int number, Id value, const ValuePart& part);

/// The code that loads a place's whole variable. The last instruction's result is the value.
Code loadOf(Module& module, const Place& place);

} // namespace shaderscope::glsl
