// Qt's keys as JavaScript numbers them.
#pragma once

#include <QKeyEvent>

namespace shaderscope {

/// KeyboardEvent.keyCode, as on a US keyboard; 0 for a key that has none.
int keyCodeOf(const QKeyEvent& event);

} // namespace shaderscope
