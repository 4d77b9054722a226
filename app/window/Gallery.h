// The examples as pictures to choose from.
#pragma once

#include <QWidget>

#include <QHash>
#include <QImage>
#include <optional>

namespace shaderscope {

/// By the example and the width.
using Thumbnails = QHash<std::pair<QString, int>, QImage>;

/// The name of the chosen one, or nothing. The pictures that are missing are drawn while the user looks.
std::optional<QString> askForExample(QWidget* parent, Thumbnails& drawn);

} // namespace shaderscope
