// Changes JSON so that it stays JSON, which changes of bytes seldom do.
#pragma once

#include <QByteArray>

namespace shaderscope::test {

/// Empty when the text is no JSON.
QByteArray mutatedJson(const QByteArray& text, unsigned seed);

} // namespace shaderscope::test
