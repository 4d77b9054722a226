// The examples as pictures to choose from.
#pragma once

#include <QWidget>

#include <optional>

namespace shaderscope {

/// The name of the chosen one, or nothing. The pictures are drawn while the user looks.
std::optional<QString> askForExample(QWidget* parent);

} // namespace shaderscope
