// Pictures that are generated in place of media that we may not ship, or cannot play.
#pragma once

#include "StockMedia.h"
#include "Texels.h"

namespace shaderscope {

/// Fills in the bytes of texels that have their size and format, top row first, as an image file has them.
/// The same medium always gives the same.
void generateStandIn(const StockMedium& medium, Texels& texels);

} // namespace shaderscope
