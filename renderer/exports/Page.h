// A session as one HTML page in plain WebGL, which needs no library and no network.
#pragma once

#include "Result.h"
#include "Session.h"

namespace shaderscope {

/// The files whose content a session holds, and which a page or a whole session file would take in.
QStringList filesTakenIn(const Session& session);

/// In WebGL 1 where that draws the same. Fails, with the first reason, for a session that has errors or that no browser
/// can draw.
Result<QByteArray> pageOf(const Session& session);

} // namespace shaderscope
