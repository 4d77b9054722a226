#include "Copies.h"

#include "Geometry.h"

namespace shaderscope::capture {
namespace {

LoggedProgramPtr copyingProgram()
{
    static const auto program = std::make_shared<const LoggedProgram>(LoggedProgram{
        {"#define SHADER_NAME copy\nattribute vec2 corner;\nuniform vec4 box;\nvarying vec2 place;\nvoid main() {\n"
         "  gl_Position = vec4(corner, 0, 1);\n  place = mix(box.xy, box.zw, corner * 0.5 + 0.5);\n}\n",
         "precision highp float;\nuniform sampler2D source;\nvarying vec2 place;\nvoid main() {\n"
         "  gl_FragColor = texture2D(source, place);\n}\n"}});
    return program;
}

} // namespace

Played copyOf(const StorePtr& source, glm::dvec4 from, const Destination& destination, PixelRect to, bool isLinear,
              std::optional<PixelRect> scissor)
{
    static const UsedBuffer triangle{"copy", DataType::Float,
                                     Blob(packElements(DataType::Float, coveringTriangle()).value())};
    const Sampler sampler{isLinear ? MinFilter::Linear : MinFilter::Nearest,
                          isLinear ? MagFilter::Linear : MagFilter::Nearest, Wrap::ClampToEdge, Wrap::ClampToEdge};
    from /= glm::dvec4(source->size[0], source->size[1], source->size[0], source->size[1]);
    return {{.step = Draw{.count = 3, .matchNames = false, .viewport = to, .scissor = scissor},
             .destination = destination,
             .program = copyingProgram(),
             .attributes = {{{.name = "corner", .size = 2}, triangle}},
             .textures = {{source, sampler, false, 0, "source"}}},
            {{"box", Numbers{from.x, from.y, from.z, from.w}}}};
}

} // namespace shaderscope::capture
