// Edits one field of the session where it is shown: a flag flips, a choice gets a menu, and the rest is typed.
#pragma once

#include "Document.h"

#include <QWidget>

namespace shaderscope {

/// `rect` is in `over`. `refused` gets the reason when what was typed does not fit.
void editInPlace(Document& document, const FieldRef& field, const QString& shown, QWidget* over, QRect rect,
                 const std::function<void(const QString&)>& refused);

} // namespace shaderscope
