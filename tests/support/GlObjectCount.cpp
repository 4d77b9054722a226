#include "GlObjectCount.h"

#include <epoxy/gl.h>

namespace shaderscope::test {

int countGlObjects()
{
    constexpr GLuint highestName = 1'000'000;
    int count = 0;
    for (GLuint name = 1; name < highestName; ++name)
        count += glIsTexture(name) + glIsBuffer(name) + glIsShader(name) + glIsProgram(name);
    return count;
}

} // namespace shaderscope::test
