#include "GlState.h"

namespace shaderscope::calls {
namespace {

struct Effect {
    const char* functions; ///< With spaces between them.
    const char* meaning;
    void (*apply)(GlState& gl, const Call& call);
};

template <class T, size_t count>
std::array<T, count> numbersFrom(const Call& call, qsizetype first = 0)
{
    std::array<T, count> values{};
    for (size_t i = 0; i < count; ++i)
        values[i] = T(call.at<std::conditional_t<std::is_same_v<T, bool>, bool, double>>(first + qsizetype(i)));
    return values;
}

Attribute& slotOf(GlState& gl, const Call& call)
{
    VertexArrayState& array = gl.vertexArrays[gl.vertexArray];
    return *array.pointers.insert(call.whole(0), array.at(call.whole(0)));
}

TextureState& boundTexture(GlState& gl, const Call& call)
{
    // A cube map's face is no kind of its own.
    return gl
        .textures[gl.units.value({gl.activeUnit, fromName<TextureKind>(call.name(0)).value_or(TextureKind::Cube)})];
}

StencilFace& faceOf(GlState& gl, const Call& call)
{
    StencilState& stencil = gl.fixed.stencil;
    StencilFace& back = stencil.back ? *stencil.back : stencil.back.emplace(stencil.front);
    return call.choice<Face>(0) == Face::Back ? back : stencil.front;
}

BlendFunction& alphaBlendOf(GlState& gl)
{
    BlendState& blend = gl.fixed.blend;
    return blend.alpha ? *blend.alpha : blend.alpha.emplace(blend.rgb);
}

void pointAttribute(GlState& gl, const Call& call)
{
    Attribute& slot = slotOf(gl, call);
    slot.buffer = gl.arrayBuffer;
    slot.size = call.whole(1);
    slot.type = call.choice<DataType>(2);
    slot.integer = call.function == "vertexAttribIPointer";
    slot.normalized = call.at<bool>(3);
    slot.stride = call.whole(slot.integer ? 3 : 4);
    slot.offset = call.whole(slot.integer ? 4 : 5);
}

void setTextureParameter(GlState& gl, const Call& call)
{
    Sampler& sampler =
        call.function == "samplerParameteri" ? gl.samplers[call.handle(0)] : boundTexture(gl, call).sampler;
    const QString name = call.name(1);
    if (name == "TEXTURE_MIN_FILTER")
        sampler.minFilter = call.choice<MinFilter>(2);
    else if (name == "TEXTURE_MAG_FILTER")
        sampler.magFilter = call.choice<MagFilter>(2);
    else if (name == "TEXTURE_COMPARE_FUNC")
        sampler.compare = call.choice<Comparison>(2);
    else if (name.startsWith("TEXTURE_WRAP"))
        (name.endsWith('S')   ? sampler.wrapS
         : name.endsWith('T') ? sampler.wrapT
                              : sampler.wrapR) = call.choice<Wrap>(2);
}

void setCapability(GlState& gl, const Call& call)
{
    for (const auto& [name, flag] : {std::pair("CULL_FACE", &gl.fixed.cull.enabled),
                                     {"DEPTH_TEST", &gl.fixed.depth.enabled},
                                     {"STENCIL_TEST", &gl.fixed.stencil.enabled},
                                     {"BLEND", &gl.fixed.blend.enabled},
                                     {"SAMPLE_ALPHA_TO_COVERAGE", &gl.fixed.blend.alphaToCoverage},
                                     {"SCISSOR_TEST", &gl.scissorTest},
                                     {"POLYGON_OFFSET_FILL", &gl.polygonOffsetFill}}) {
        if (call.name(0) == QLatin1StringView(name))
            *flag = call.function == "enable";
    }
}

void noteDraw(GlState& gl, const Call& call)
{
    Draw& draw = gl.fixed;
    const bool indexed = call.function.startsWith("drawElements");
    draw.mode = call.choice<Mode>(0);
    draw.first = indexed ? 0 : call.whole(1);
    draw.count = call.whole(indexed ? 1 : 2);
    draw.indexType = indexed ? std::optional(call.choice<IndexType>(2)) : std::nullopt;
    draw.offset = indexed ? call.whole(3) : 0;
    draw.instances = call.function.endsWith("Instanced") ? call.whole(call.arguments.size() - 1) : 1;
}

void leaveAlone(GlState& /*gl*/, const Call& /*call*/) {}

// clang-format off
constexpr auto effects = std::to_array<Effect>({
    {"getExtension", QT_TRANSLATE_NOOP("Text", "Switches on a part of WebGL that is optional."), leaveAlone},
    {"createShader", QT_TRANSLATE_NOOP("Text", "Makes a shader that has no text yet."),
     [](GlState& gl, const Call& call) {
         gl.shaders[call.result] = {call.name(0) == "VERTEX_SHADER" ? Stage::Vertex : Stage::Fragment};
     }},
    {"shaderSource", QT_TRANSLATE_NOOP("Text", "Gives the shader its text."),
     [](GlState& gl, const Call& call) { gl.shaders[call.handle(0)].source = call.at<ShaderText>(1).source; }},
    {"compileShader", QT_TRANSLATE_NOOP("Text", "Compiles the shader's text. A failure throws nothing."),
     [](GlState& gl, const Call& call) { gl.shaders[call.handle(0)].compiled = true; }},
    {"createProgram", QT_TRANSLATE_NOOP("Text", "Makes a program that has no shaders yet."),
     [](GlState& gl, const Call& call) { gl.programs[call.result] = {}; }},
    {"attachShader", QT_TRANSLATE_NOOP("Text", "Gives the program one of its two shaders."),
     [](GlState& gl, const Call& call) {
         gl.programs[call.handle(0)].shaders[size_t(gl.shaders.value(call.handle(1)).stage)] = call.handle(1);
     }},
    {"bindAttribLocation", QT_TRANSLATE_NOOP("Text", "Chooses the slot that an input will read once the program is linked."),
     leaveAlone},
    {"linkProgram", QT_TRANSLATE_NOOP("Text", "Joins the shaders. The program now has attributes, uniforms and varyings."),
     [](GlState& gl, const Call& call) { gl.programs[call.handle(0)].linked = true; }},
    {"getUniformLocation getUniformBlockIndex",
     QT_TRANSLATE_NOOP("Text", "Looks up a name in the program, to set it by later. It changes no state."),
     [](GlState& gl, const Call& call) { gl.names[call.result] = {call.handle(0), call.at<QString>(1)}; }},
    {"uniformBlockBinding", QT_TRANSLATE_NOOP("Text", "Tells a uniform block which binding point to read."),
     [](GlState& gl, const Call& call) {
         gl.programs[call.handle(0)].blockBindings[gl.names.value(call.handle(1)).second] = call.whole(2);
     }},
    {"useProgram", QT_TRANSLATE_NOOP("Text", "Chooses the program that draws, and whose uniforms are set."),
     [](GlState& gl, const Call& call) { gl.program = call.handle(0); }},
    {"uniform", QT_TRANSLATE_NOOP("Text", "Sets a uniform of the current program, which remembers it."),
     [](GlState& gl, const Call& call) {
         if (const auto [program, name] = gl.names.value(call.handle(0)); program == gl.program)
             gl.programs[program].uniforms[name] = call.at<UniformValue>(call.arguments.size() - 1).source;
     }},

    {"createBuffer", QT_TRANSLATE_NOOP("Text", "Makes an empty buffer."),
     [](GlState& gl, const Call& call) { gl.buffers[call.result] = {}; }},
    {"bindBuffer",
     QT_TRANSLATE_NOOP("Text", "Chooses the buffer that later calls mean. ARRAY_BUFFER is global; "
                               "ELEMENT_ARRAY_BUFFER belongs to the vertex array."),
     [](GlState& gl, const Call& call) { gl.bufferAt(call.name(0)) = call.handle(1); }},
    {"bufferData", QT_TRANSLATE_NOOP("Text", "Copies bytes into the buffer that is bound. It names no buffer itself."),
     [](GlState& gl, const Call& call) { gl.buffers[gl.bufferAt(call.name(0))] = call.at<TypedArray>(1); }},
    {"bindBufferRange", QT_TRANSLATE_NOOP("Text", "Puts a part of a buffer on a binding point, for uniform blocks."),
     [](GlState& gl, const Call& call) {
         gl.uniformBuffer = call.handle(2);
         gl.blockBuffers[call.whole(1)] = {{}, call.handle(2), call.whole(3)};
     }},

    {"createVertexArray", QT_TRANSLATE_NOOP("Text", "Makes a vertex array, with every slot disabled."),
     [](GlState& gl, const Call& call) { gl.vertexArrays[call.result] = {}; }},
    {"bindVertexArray", QT_TRANSLATE_NOOP("Text", "Chooses the vertex array: all slots and the index buffer at once."),
     [](GlState& gl, const Call& call) { gl.vertexArray = call.handle(0); }},
    {"vertexAttribPointer vertexAttribIPointer",
     QT_TRANSLATE_NOOP("Text", "The slot remembers this layout, and the buffer that ARRAY_BUFFER holds right now."),
     pointAttribute},
    {"enableVertexAttribArray", QT_TRANSLATE_NOOP("Text", "Makes the slot read its buffer, in place of a constant."),
     [](GlState& gl, const Call& call) { slotOf(gl, call).enabled = true; }},
    {"disableVertexAttribArray", QT_TRANSLATE_NOOP("Text", "Makes the slot give its constant."),
     [](GlState& gl, const Call& call) { slotOf(gl, call).enabled = false; }},
    {"vertexAttribDivisor", QT_TRANSLATE_NOOP("Text", "Makes the slot move on by instance, not by vertex."),
     [](GlState& gl, const Call& call) { slotOf(gl, call).divisor = call.whole(1); }},
    {"vertexAttrib4f vertexAttribI4i vertexAttribI4ui",
     QT_TRANSLATE_NOOP("Text", "Sets what a slot gives while it is disabled. No vertex array remembers this."),
     [](GlState& gl, const Call& call) { gl.constants[call.whole(0)] = numbersFrom<double, 4>(call, 1); }},

    {"createTexture", QT_TRANSLATE_NOOP("Text", "Makes a texture that has no texels yet."),
     [](GlState& gl, const Call& call) { gl.textures[call.result] = {}; }},
    {"activeTexture", QT_TRANSLATE_NOOP("Text", "Chooses the texture unit that later calls mean."),
     [](GlState& gl, const Call& call) { gl.activeUnit = call.name(0).remove("TEXTURE").toInt(); }},
    {"bindTexture", QT_TRANSLATE_NOOP("Text", "Puts a texture on the active unit, or takes it off with null."),
     [](GlState& gl, const Call& call) {
         gl.units[{gl.activeUnit, call.choice<TextureKind>(0)}] = call.handle(1);
         boundTexture(gl, call).kind = call.choice<TextureKind>(0);
     }},
    {"pixelStorei", QT_TRANSLATE_NOOP("Text", "Sets how later uploads read their pixels."),
     [](GlState& gl, const Call& call) {
         gl.unpackFlags.remove(call.name(0));
         if (call.at<bool>(1))
             gl.unpackFlags.insert(call.name(0));
     }},
    {"texImage2D texImage3D", QT_TRANSLATE_NOOP("Text", "Copies pixels into the texture on the active unit."),
     [](GlState& gl, const Call& call) {
         boundTexture(gl, call).texels = call.at<Pixels>(call.arguments.size() - 1).texels;
         boundTexture(gl, call).followsCanvas = std::holds_alternative<CanvasSide>(call.arguments[3]);
         if (call.at<Pixels>(call.arguments.size() - 1).level == 0)
             ++boundTexture(gl, call).uploads;
     }},
    {"generateMipmap", QT_TRANSLATE_NOOP("Text", "Makes the smaller copies that a MIPMAP filter needs."),
     [](GlState& gl, const Call& call) { boundTexture(gl, call).mipmaps = true; }},
    {"texParameteri", QT_TRANSLATE_NOOP("Text", "Sets how the texture on the active unit is read. The texture remembers it."),
     setTextureParameter},

    {"texSubImage2D", QT_TRANSLATE_NOOP("Text", "Replaces texels of the texture on the active unit."), leaveAlone},
    {"copyTexImage2D copyTexSubImage2D copyTexSubImage3D",
     QT_TRANSLATE_NOOP("Text", "Copies what has been drawn into the texture on the active unit."), leaveAlone},
    {"createSampler", QT_TRANSLATE_NOOP("Text", "Makes a sampler object, with a new texture's settings."),
     [](GlState& gl, const Call& call) { gl.samplers[call.result] = {}; }},
    {"samplerParameteri", QT_TRANSLATE_NOOP("Text", "Sets how textures are read through this sampler object."),
     setTextureParameter},
    {"bindSampler", QT_TRANSLATE_NOOP("Text", "Makes a unit read its textures by these settings, or by their own with null."),
     [](GlState& gl, const Call& call) { gl.unitSamplers[call.whole(0)] = call.handle(1); }},
    {"createFramebuffer", QT_TRANSLATE_NOOP("Text", "Makes a framebuffer that has no textures yet."),
     [](GlState& gl, const Call& call) { gl.framebuffers[call.result] = {}; }},
    {"bindFramebuffer", QT_TRANSLATE_NOOP("Text", "Chooses where draws and clears go. null is the canvas."),
     [](GlState& gl, const Call& call) { gl.framebuffer = call.handle(1); }},
    {"framebufferTexture2D framebufferTextureLayer",
     QT_TRANSLATE_NOOP("Text", "Gives the bound framebuffer a texture to draw to."),
     [](GlState& gl, const Call& call) {
         gl.framebuffers[gl.framebuffer][call.name(1)] = call.handle(call.function.endsWith("2D") ? 3 : 2);
     }},
    {"drawBuffers", QT_TRANSLATE_NOOP("Text", "Sends each output of the fragment shader to an attachment."), leaveAlone},
    {"readBuffer", QT_TRANSLATE_NOOP("Text", "Chooses the attachment that copies are made from."), leaveAlone},
    {"enable disable", QT_TRANSLATE_NOOP("Text", "Switches one stage of the pipeline on or off for all later calls."),
     setCapability},
    {"viewport", QT_TRANSLATE_NOOP("Text", "Sets the box of pixels that clip space is stretched over."),
     [](GlState& gl, const Call& call) {
         const bool whole = std::holds_alternative<CanvasSide>(call.arguments.last());
         gl.fixed.viewport = whole ? std::nullopt : std::optional(numbersFrom<int, 4>(call));
     }},
    {"scissor", QT_TRANSLATE_NOOP("Text", "Sets the box that the scissor test lets through."),
     [](GlState& gl, const Call& call) { gl.fixed.scissor = numbersFrom<int, 4>(call); }},
    {"colorMask", QT_TRANSLATE_NOOP("Text", "Chooses which of red, green, blue and alpha are written."),
     [](GlState& gl, const Call& call) { gl.fixed.colorMask = numbersFrom<bool, 4>(call); }},
    {"cullFace", QT_TRANSLATE_NOOP("Text", "Chooses which triangles culling skips."),
     [](GlState& gl, const Call& call) { gl.fixed.cull.face = call.choice<Face>(0); }},
    {"frontFace", QT_TRANSLATE_NOOP("Text", "Chooses the winding of the triangles that count as facing the viewer."),
     [](GlState& gl, const Call& call) { gl.fixed.cull.frontFace = call.choice<Winding>(0); }},
    {"depthFunc", QT_TRANSLATE_NOOP("Text", "Chooses the comparison of the depth test."),
     [](GlState& gl, const Call& call) { gl.fixed.depth.func = call.choice<Comparison>(0); }},
    {"depthMask", QT_TRANSLATE_NOOP("Text", "Chooses whether depths are stored, by clears too."),
     [](GlState& gl, const Call& call) { gl.fixed.depth.mask = call.at<bool>(0); }},
    {"depthRange", QT_TRANSLATE_NOOP("Text", "Sets the depths of the near and the far plane."),
     [](GlState& gl, const Call& call) { gl.fixed.depth.range = numbersFrom<double, 2>(call); }},
    {"polygonOffset", QT_TRANSLATE_NOOP("Text", "Sets what is added to a triangle's depth."),
     [](GlState& gl, const Call& call) { gl.fixed.depth.polygonOffset = numbersFrom<double, 2>(call); }},
    {"stencilMask", QT_TRANSLATE_NOOP("Text", "Chooses the stencil bits that may change, by clears too."),
     [](GlState& gl, const Call& call) { gl.fixed.stencil.writeMask = call.whole(0); }},
    {"stencilFuncSeparate", QT_TRANSLATE_NOOP("Text", "Sets the stencil test's comparison, reference and mask."),
     [](GlState& gl, const Call& call) {
         faceOf(gl, call).func = call.choice<Comparison>(1);
         gl.fixed.stencil.ref = call.whole(2);
         gl.fixed.stencil.valueMask = call.whole(3);
     }},
    {"stencilOpSeparate", QT_TRANSLATE_NOOP("Text", "Sets what the tests' outcomes do to the stored stencil value."),
     [](GlState& gl, const Call& call) {
         StencilFace& face = faceOf(gl, call);
         face = {face.func, call.choice<StencilOp>(1), call.choice<StencilOp>(2), call.choice<StencilOp>(3)};
     }},
    {"blendEquation blendEquationSeparate", QT_TRANSLATE_NOOP("Text", "Chooses how blending combines its two values."),
     [](GlState& gl, const Call& call) {
         alphaBlendOf(gl).equation = call.choice<BlendEquation>(call.arguments.size() - 1);
         gl.fixed.blend.rgb.equation = call.choice<BlendEquation>(0);
     }},
    {"blendFunc blendFuncSeparate", QT_TRANSLATE_NOOP("Text", "Sets the weights of the fragment and of what is there."),
     [](GlState& gl, const Call& call) {
         alphaBlendOf(gl).src = call.choice<BlendFactor>(call.arguments.size() - 2);
         alphaBlendOf(gl).dst = call.choice<BlendFactor>(call.arguments.size() - 1);
         gl.fixed.blend.rgb.src = call.choice<BlendFactor>(0);
         gl.fixed.blend.rgb.dst = call.choice<BlendFactor>(1);
     }},
    {"blendColor", QT_TRANSLATE_NOOP("Text", "Sets what the CONSTANT blend factors stand for."),
     [](GlState& gl, const Call& call) { gl.fixed.blend.color = numbersFrom<double, 4>(call); }},
    {"clearColor", QT_TRANSLATE_NOOP("Text", "Sets the color that clear will use. It draws nothing."),
     [](GlState& gl, const Call& call) { gl.clear.color = numbersFrom<double, 4>(call); }},
    {"clearDepth", QT_TRANSLATE_NOOP("Text", "Sets the depth that clear will use."),
     [](GlState& gl, const Call& call) { gl.clear.depth = call.at<double>(0); }},
    {"clearStencil", QT_TRANSLATE_NOOP("Text", "Sets the stencil value that clear will use."),
     [](GlState& gl, const Call& call) { gl.clear.stencil = call.whole(0); }},
    {"clear", QT_TRANSLATE_NOOP("Text", "Fills the buffers that it names with the clear values."), leaveAlone},
    {"drawArrays drawArraysInstanced",
     QT_TRANSLATE_NOOP("Text", "Runs the current program on the vertices in order, under all the state that is set."),
     noteDraw},
    {"drawElements drawElementsInstanced",
     QT_TRANSLATE_NOOP("Text", "Runs the current program on the vertices that the index buffer names, under all the "
                               "state that is set."),
     noteDraw},
});
// clang-format on

const Effect* effectOf(const Call& call)
{
    static const QHash<QString, const Effect*> byName = [] {
        QHash<QString, const Effect*> all;
        for (const Effect& effect : effects) {
            for (const QString& function : QString(effect.functions).split(' '))
                all.insert(function, &effect);
        }
        return all;
    }();
    return byName.value(call.function, call.function.startsWith("uniform") ? byName.value("uniform") : nullptr);
}

} // namespace

QString& GlState::bufferAt(const QString& target)
{
    return target == "ARRAY_BUFFER"     ? arrayBuffer
           : target == "UNIFORM_BUFFER" ? uniformBuffer
                                        : vertexArrays[vertexArray].indexBuffer;
}

void GlState::apply(const Call& call)
{
    if (const Effect* effect = effectOf(call))
        effect->apply(*this, call);
}

QString explain(const Call& call)
{
    const Effect* effect = effectOf(call);
    return effect ? Text::tr(effect->meaning) : QString();
}

} // namespace shaderscope::calls
