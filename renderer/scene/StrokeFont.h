// A sheet of 16 x 16 characters made of straight strokes, laid out as Shadertoy's font texture is. It has ASCII only.
#pragma once

#include <glm/glm.hpp>

namespace shaderscope {

/// `place` runs from 0 to 1, from the top left. Red is coverage, green and blue are the direction away from the
/// nearest stroke, and alpha is 0.5 plus the distance from its edge, in cells.
glm::vec4 strokeFontAt(glm::vec2 place);

} // namespace shaderscope
