// Small sessions for tests to start from.
#pragma once

#include "Session.h"

namespace shaderscope::test {

Blob blobOf(DataType type, const Numbers& numbers);

/// Puts the version line and the precision before the code, and declares `out vec4 color` in a fragment shader.
QString es3Vertex(const QString& code);
QString es3Fragment(const QString& code);

/// A 16 x 16 canvas without antialiasing, covered by one triangle: buffer "corners", attribute "position".
Session coveredBy(const QString& fragmentShader);

Draw& firstDraw(Session& session);
Attribute& firstAttribute(Session& session);

/// A lone fragment shader of one color, such as "1.0, 0.0, 0.0".
QByteArray flatShader(const QByteArray& rgb);

} // namespace shaderscope::test
