// A uniform as JavaScript that works out its value in each frame.
#pragma once

#include "Call.h"

namespace shaderscope::calls {

struct Formula {
    QString text;
    QString helper; ///< The script in resources/page that it needs, if any.
};

/// Nothing for a value that never changes. It may use `time`, `timeDelta` and `frame`.
std::optional<Formula> formulaOf(const UniformValue& value, const Camera& camera);

/// As JavaScript spells them, with commas between them.
QString listOf(DataType type, const Numbers& numbers);

} // namespace shaderscope::calls
