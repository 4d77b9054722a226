// What went wrong in a page that its session alone would not show.
#pragma once

#include "SessionMaker.h"
#include "Visit.h"

namespace shaderscope::capture {

/// JavaScript's errors, and the files that did not come.
QList<Remark> remarksOn(const Visit& visit, const PageFolder& folder);

Remark remarkOnNoDraw(const Visit& visit, const PageFolder& folder);

/// Adds those about its WebGL calls. A draw that the browser refused for a reason that no finding gives is hidden.
void remarkOnCalls(MadeSession& made, const KeptFrame& kept, const Replay& replay, const QStringList& browserWords);

} // namespace shaderscope::capture
