// The texture for one of Shadertoy's media: the real file where the user has it, else a stand-in.
#pragma once

#include "Session.h"

namespace shaderscope {

struct ToyReading {
    bool flipped = true;
    bool srgb = false;
};

/// `type` and `path` are as an export has them; of a stock medium's name, the start is enough. Only the file's name is
/// looked for: in `folder`, if there is one, and in the media folders. `read` gains the files that it comes from.
Texture toyMedium(const QString& type, const QString& path, const QString& folder, ToyReading reading,
                  QStringList* read = nullptr);

} // namespace shaderscope
