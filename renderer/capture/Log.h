// Reads what resources/capture/recorder.js logs. A page can tamper with that, so nothing here trusts it.
#pragma once

#include "Call.h"

#include <QJsonArray>
#include <QJsonObject>

namespace shaderscope::capture {

/// The names of WebGL's constants, by their numbers.
using ConstantNames = QHash<int, QString>;
ConstantNames constantNamesIn(const QJsonArray& pairs);

/// The variable that stands for an object; empty for null.
QString handleIn(const QJsonValue& value);
/// As JavaScript converts it.
double numberIn(const QJsonValue& value);
calls::TypedArray arrayIn(const QJsonValue& value);

/// One call. Its arguments are read as WebGL would convert them.
class Entry {
public:
    Entry(const QJsonArray& json, const ConstantNames& names);

    QString function; ///< Its name in WebGL 2.
    QJsonArray arguments;
    QJsonValue result;
    int error = 0; ///< What getError() gave.
    int stack = -1;

    bool isDraw() const { return function.startsWith("drawArrays") || function.startsWith("drawElements"); }
    QJsonValue at(qsizetype index) const { return arguments.at(index); }
    int whole(qsizetype index) const;
    /// 0 in place of NaN and infinity.
    double finite(qsizetype index) const;
    bool flag(qsizetype index) const;
    QString handle(qsizetype index) const { return handleIn(at(index)); }
    /// Of a constant; its number in hexadecimal when it has none.
    QString name(qsizetype index) const { return nameOfConstant(whole(index)); }
    QString nameOfConstant(int number) const;
    /// Those of an array at this place, or else all from here on.
    Numbers numbers(qsizetype first) const;

    bool hasUndefinedConstant() const;
    /// The same in the forms that calls::GlState follows. None when it has no effect there.
    QList<calls::Call> stateCalls() const;

private:
    const ConstantNames& m_names;
};

} // namespace shaderscope::capture
