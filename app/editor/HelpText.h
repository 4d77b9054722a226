// What the editor says about a call or a name, as rich text in which the user's words stay text.
#pragma once

#include "Help.h"
#include "Scene.h"

namespace shaderscope {

/// The argument that is being written is bold.
QString richTextOf(const assist::CallHelp& call);

/// For a uniform, with what the draws of `program` give it.
QString richTextOf(const assist::Description& description, const Scene* scene, const QString& program,
                   const FrameInputs& inputs);

} // namespace shaderscope
