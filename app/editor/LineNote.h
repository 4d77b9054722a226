// What a trace says about one line of a shader.
#pragma once

#include <QList>
#include <QString>

namespace shaderscope {

struct LineNote {
    enum class State { Plain, NotRun, Current };
    State state = State::Plain;
    QString values;
    bool isAhead = false; ///< The values are from a step after the current one.
    bool isBad = false;   ///< One of them is NaN or infinite.
    bool operator==(const LineNote&) const = default;
};

/// From the first line on.
using LineNotes = QList<LineNote>;

} // namespace shaderscope
