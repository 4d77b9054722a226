// The state of a draw as JSON.
#pragma once

#include "Pipeline.h"
#include "StateFigure.h"

#include <QJsonObject>

namespace shaderscope::cli {

QJsonObject stateJson(const calls::Timeline& timeline, const diagram::Moment& moment, const Pipeline& pipeline);

} // namespace shaderscope::cli
