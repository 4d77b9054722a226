// Small sessions that draw to targets.
#pragma once

#include "Session.h"

namespace shaderscope::test {

/// A 16 x 16 canvas with no steps yet.
Session bareCanvas();
/// Appends a draw that covers its target with an ES 3.00 fragment shader, whose `out vec4 color` is declared. The
/// textures go on units 0 and on.
Draw& addCover(Session& session, const QString& code, const QString& target = {}, const QStringList& textures = {});
/// A texture that is read with NEAREST, and a target of the same name that has only it.
Texture& addTarget(Session& session, const QString& name, TextureFormat format = TextureFormat::Rgba32f);

/// "count" gains 1 in each frame, and the canvas shows it as red / 255.
Session counterSession();
/// One for each thing that passes can do. Each shows something else than black.
QList<std::pair<QString, Session>> passSessions();

} // namespace shaderscope::test
