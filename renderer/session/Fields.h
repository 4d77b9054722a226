// Every field of a session, described once: its key in the file, its range, and what it means.
// The reader, the writer, renaming and the property forms walk these lists. Defaults are the members' initialisers.
#pragma once

#include "Limits.h"
#include "ObjectRef.h"

#include <limits>
#include <tuple>

namespace shaderscope {

struct Range {
    double minimum = -std::numeric_limits<double>::infinity();
    double maximum = std::numeric_limits<double>::infinity();
};

template <class Owner, class Value>
struct Field {
    const char* key;
    Value Owner::*member;
    Range range;
    const char* help = nullptr;       ///< Untranslated. The property forms show the fields that have one.
    std::optional<ObjectKind> refers; ///< Set when the value is the name of such an object.

    constexpr Field meaning(const char* text) const { return {key, member, range, text, refers}; }
    constexpr Field naming(ObjectKind kind) const { return {key, member, range, help, kind}; }
};

template <class Owner, class Value>
constexpr Field<Owner, Value> field(const char* key, Value Owner::*member, Range range = {})
{
    return {key, member, range};
}

namespace ranges {
constexpr Range natural{0, std::numeric_limits<int>::max()};
constexpr Range side{1, limits::pictureSide};
constexpr Range byte{0, 255};
} // namespace ranges

template <class T>
struct Of {
};

template <class T>
constexpr auto scriptField()
{
    return field("script", &T::script)
        .meaning(QT_TRANSLATE_NOOP("Text", "The file and the line where a captured page made this call."));
}

constexpr auto fieldsOf(Of<Canvas>)
{
    using T = Canvas;
    return std::tuple{
        field("width", &T::width, ranges::side),
        field("height", &T::height, ranges::side),
        field("fill", &T::fill),
        field("webgl", &T::webgl, {1, 2}).meaning(QT_TRANSLATE_NOOP("Text", "Whose rules apply: WebGL 1's or 2's.")),
        field("antialias", &T::antialias)
            .meaning(QT_TRANSLATE_NOOP("Text", "Keep four samples for each pixel, which smooths edges.")),
        field("alpha", &T::alpha).meaning(QT_TRANSLATE_NOOP("Text", "Store alpha, through which a page would show.")),
        field("premultipliedAlpha", &T::premultipliedAlpha)
            .meaning(QT_TRANSLATE_NOOP("Text", "A page takes the colors as already multiplied by their alpha.")),
        field("depth", &T::depth)
            .meaning(QT_TRANSLATE_NOOP("Text", "Have a depth buffer. Without one, the depth test always passes.")),
        field("stencil", &T::stencil)
            .meaning(QT_TRANSLATE_NOOP("Text", "Have a stencil buffer. Without one, the stencil test always passes.")),
        field("loopBudget", &T::loopBudget, {1000, limits::loopBudget})};
}

constexpr auto fieldsOf(Of<Camera>)
{
    using T = Camera;
    return std::tuple{field("target", &T::target), field("yaw", &T::yaw), field("pitch", &T::pitch, {-90, 90}),
                      field("distance", &T::distance, {1e-9, 1e12}), field("fov", &T::fov, {1, 179})};
}

constexpr auto fieldsOf(Of<Buffer>)
{
    using T = Buffer;
    return std::tuple{
        field("name", &T::name),
        field("type", &T::type)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "The typed array that the bytes were written as. Attributes may read them as another type.")),
        field("data", &T::data)};
}

constexpr auto fieldsOf(Of<Attribute>)
{
    using T = Attribute;
    return std::tuple{
        field("name", &T::name).meaning(QT_TRANSLATE_NOOP("Text", "The vertex shader's input that this feeds.")),
        field("column", &T::column, {0, 3})
            .meaning(QT_TRANSLATE_NOOP("Text", "A matrix input takes one attribute for each column.")),
        field("enabled", &T::enabled)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "enableVertexAttribArray: read from the buffer. When off, every vertex gets the constant.")),
        field("buffer", &T::buffer)
            .naming(ObjectKind::Buffers)
            .meaning(QT_TRANSLATE_NOOP("Text", "The buffer that was bound to ARRAY_BUFFER when the pointer was set.")),
        field("size", &T::size, {1, 4})
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "How many numbers each vertex reads. Missing ones are filled from (0, 0, 0, 1).")),
        field("type", &T::type).meaning(QT_TRANSLATE_NOOP("Text", "How each number is stored in the buffer.")),
        field("normalized", &T::normalized)
            .meaning(QT_TRANSLATE_NOOP("Text", "Scale whole numbers to 0 to 1, or to -1 to 1 if they are signed.")),
        field("integer", &T::integer)
            .meaning(
                QT_TRANSLATE_NOOP("Text", "vertexAttribIPointer: keep whole numbers whole, for an int or uint input.")),
        field("stride", &T::stride, ranges::natural)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "Bytes from one vertex to the next. 0 means that they follow each other with no gap.")),
        field("offset", &T::offset, ranges::natural)
            .meaning(QT_TRANSLATE_NOOP("Text", "Bytes from the start of the buffer to the first vertex.")),
        field("divisor", &T::divisor, ranges::natural)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "vertexAttribDivisor: move on once for this many instances. 0 moves on for each vertex.")),
        field("constant", &T::constant)
            .meaning(QT_TRANSLATE_NOOP("Text", "vertexAttrib4f: what the input reads while it is not enabled.")),
        field("script", &T::script)};
}

constexpr auto fieldsOf(Of<VertexArray>)
{
    using T = VertexArray;
    return std::tuple{field("name", &T::name),
                      field("attributes", &T::attributes)
                          .meaning(QT_TRANSLATE_NOOP("Text", "How each input of a vertex shader reads a buffer.")),
                      field("indexBuffer", &T::indexBuffer)
                          .naming(ObjectKind::Buffers)
                          .meaning(QT_TRANSLATE_NOOP("Text", "The ELEMENT_ARRAY_BUFFER, which drawElements reads."))};
}

constexpr auto fieldsOf(Of<Program>)
{
    using T = Program;
    return std::tuple{
        field("name", &T::name),
        field("dialect", &T::dialect)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "webgl has a vertex and a fragment shader. fragment has only the second, and covers the "
                        "canvas. So does shadertoy, whose code is a mainImage(). sound is kept, and not run.")),
        field("vertex", &T::vertex), field("fragment", &T::fragment)};
}

constexpr auto fieldsOf(Of<Include>)
{
    return std::tuple{field("name", &Include::name), field("code", &Include::code),
                      field("namedBy", &Include::namedBy)};
}

constexpr auto fieldsOf(Of<Sampler>)
{
    using T = Sampler;
    return std::tuple{
        field("minFilter", &T::minFilter)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "TEXTURE_MIN_FILTER: how texels are mixed when the texture looks smaller than it is.")),
        field("magFilter", &T::magFilter)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "TEXTURE_MAG_FILTER: how texels are mixed when the texture looks larger than it is.")),
        field("wrapS", &T::wrapS)
            .meaning(QT_TRANSLATE_NOOP("Text", "TEXTURE_WRAP_S: what lies left and right of the texture.")),
        field("wrapT", &T::wrapT)
            .meaning(QT_TRANSLATE_NOOP("Text", "TEXTURE_WRAP_T: what lies above and below the texture.")),
        field("wrapR", &T::wrapR)
            .meaning(QT_TRANSLATE_NOOP("Text", "TEXTURE_WRAP_R: what lies in front of and behind a 3D texture.")),
        field("compare", &T::compare)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "TEXTURE_COMPARE_FUNC: how a shadow sampler compares its reference with the stored depth."))};
}

constexpr auto fieldsOf(Of<Texture>)
{
    using T = Texture;
    return std::tuple{
        field("name", &T::name),
        field("kind", &T::kind)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "The target that it binds to, which decides the type of sampler that reads it.")),
        field("format", &T::format)
            .meaning(QT_TRANSLATE_NOOP("Text", "The channels that are stored, and their precision.")),
        field("flipY", &T::flipY)
            .meaning(QT_TRANSLATE_NOOP("Text", "UNPACK_FLIP_Y_WEBGL: put an image's bottom row at t = 0.")),
        field("premultiplyAlpha", &T::premultiplyAlpha)
            .meaning(
                QT_TRANSLATE_NOOP("Text", "UNPACK_PREMULTIPLY_ALPHA_WEBGL: multiply colors by their alpha on upload.")),
        field("mipmaps", &T::mipmaps)
            .meaning(QT_TRANSLATE_NOOP("Text", "generateMipmap: make the smaller copies that a MIPMAP filter needs.")),
        field("sampler", &T::sampler).meaning(QT_TRANSLATE_NOOP("Text", "texParameteri: how the texture is read.")),
        field("content", &T::content)
            .meaning(QT_TRANSLATE_NOOP(
                "Text",
                "Its own images or data, the keys, the canvas's last frame, or what stands in for a missing medium.")),
        field("origin", &T::origin),
        field("images", &T::images),
        field("width", &T::width, {0, limits::pictureSide})
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "Texels in a row. Images bring their own size, and a target may give it the canvas's.")),
        field("height", &T::height, ranges::side).meaning(QT_TRANSLATE_NOOP("Text", "Rows of texels.")),
        field("depth", &T::depth, ranges::side).meaning(QT_TRANSLATE_NOOP("Text", "Layers of a 3D or array texture.")),
        field("type", &T::type).meaning(QT_TRANSLATE_NOOP("Text", "How each number of typed-in data is stored.")),
        field("levels", &T::levels, {1, 15})
            .meaning(QT_TRANSLATE_NOOP(
                "Text",
                "How many mip levels the data holds, largest first. More than one take the place of generateMipmap.")),
        field("data", &T::data)};
}

constexpr auto fieldsOf(Of<Target>)
{
    using T = Target;
    return std::tuple{
        field("name", &T::name),
        field("colors", &T::colors)
            .naming(ObjectKind::Textures)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "COLOR_ATTACHMENT0 and on: the texture that takes each output of the fragment shader.")),
        field("depthStencil", &T::depthStencil)
            .naming(ObjectKind::Textures)
            .meaning(
                QT_TRANSLATE_NOOP("Text", "A texture of a DEPTH format. Without one, the depth test always passes.")),
        field("followsCanvas", &T::followsCanvas)
            .meaning(QT_TRANSLATE_NOOP("Text", "Its textures take the size of the canvas.")),
        field("feedback", &T::feedback)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "Its textures last from frame to frame, and a draw to them may read what they held before."))};
}

constexpr auto fieldsOf(Of<Series>)
{
    return std::tuple{field("fps", &Series::fps, {0.001, 1000}), field("frames", &Series::frames)};
}

constexpr auto fieldsOf(Of<CullState>)
{
    using T = CullState;
    return std::tuple{
        field("enabled", &T::enabled)
            .meaning(QT_TRANSLATE_NOOP("Text", "CULL_FACE: skip the triangles that face one way.")),
        field("face", &T::face).meaning(QT_TRANSLATE_NOOP("Text", "cullFace: which triangles are skipped.")),
        field("frontFace", &T::frontFace)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "frontFace: the order of the corners, on screen, of a triangle that faces the viewer."))};
}

constexpr auto fieldsOf(Of<DepthState>)
{
    using T = DepthState;
    return std::tuple{
        field("enabled", &T::enabled)
            .meaning(QT_TRANSLATE_NOOP("Text", "DEPTH_TEST: keep a fragment only if its depth passes the comparison.")),
        field("func", &T::func)
            .meaning(QT_TRANSLATE_NOOP("Text", "depthFunc: how the new depth must compare with the stored one.")),
        field("mask", &T::mask)
            .meaning(QT_TRANSLATE_NOOP("Text", "depthMask: store the depth of fragments that pass.")),
        field("range", &T::range)
            .meaning(QT_TRANSLATE_NOOP("Text", "depthRange: the depths that the near and the far plane get.")),
        field("polygonOffset", &T::polygonOffset)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "polygonOffset: a factor of the slope, and units, added to a triangle's depth."))};
}

constexpr auto fieldsOf(Of<StencilFace>)
{
    using T = StencilFace;
    return std::tuple{
        field("func", &T::func)
            .meaning(QT_TRANSLATE_NOOP("Text", "stencilFunc: how the reference must compare with the stored value.")),
        field("fail", &T::fail)
            .meaning(
                QT_TRANSLATE_NOOP("Text", "stencilOp: what happens to the stored value when the stencil test fails.")),
        field("depthFail", &T::depthFail)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "stencilOp: what happens when the stencil test passes and the depth test fails.")),
        field("pass", &T::pass).meaning(QT_TRANSLATE_NOOP("Text", "stencilOp: what happens when both tests pass."))};
}

constexpr auto fieldsOf(Of<StencilState>)
{
    using T = StencilState;
    return std::tuple{
        field("enabled", &T::enabled)
            .meaning(QT_TRANSLATE_NOOP("Text", "STENCIL_TEST: needs a canvas with a stencil buffer.")),
        field("ref", &T::ref, ranges::byte).meaning(QT_TRANSLATE_NOOP("Text", "stencilFunc: the reference value.")),
        field("valueMask", &T::valueMask, ranges::byte)
            .meaning(QT_TRANSLATE_NOOP("Text", "stencilFunc: the bits that are compared.")),
        field("writeMask", &T::writeMask, ranges::byte)
            .meaning(QT_TRANSLATE_NOOP("Text", "stencilMask: the bits that may change.")),
        field("front", &T::front)
            .meaning(QT_TRANSLATE_NOOP("Text", "For triangles that face the viewer, and for points and lines.")),
        field("back", &T::back).meaning(QT_TRANSLATE_NOOP("Text", "Other rules for triangles that face away."))};
}

constexpr auto fieldsOf(Of<BlendFunction>)
{
    using T = BlendFunction;
    return std::tuple{
        field("equation", &T::equation)
            .meaning(QT_TRANSLATE_NOOP("Text", "blendEquation: how the two weighted values are combined.")),
        field("src", &T::src).meaning(QT_TRANSLATE_NOOP("Text", "blendFunc: the weight of the fragment's value.")),
        field("dst", &T::dst)
            .meaning(QT_TRANSLATE_NOOP("Text", "blendFunc: the weight of the value that is already there."))};
}

constexpr auto fieldsOf(Of<BlendState>)
{
    using T = BlendState;
    return std::tuple{
        field("enabled", &T::enabled)
            .meaning(
                QT_TRANSLATE_NOOP("Text", "BLEND: mix the fragment with what is there, in place of replacing it.")),
        field("rgb", &T::rgb).meaning(QT_TRANSLATE_NOOP("Text", "For red, green and blue.")),
        field("alpha", &T::alpha).meaning(QT_TRANSLATE_NOOP("Text", "blendFuncSeparate: other rules for alpha.")),
        field("color", &T::color)
            .meaning(QT_TRANSLATE_NOOP("Text", "blendColor: what the CONSTANT factors stand for.")),
        field("alphaToCoverage", &T::alphaToCoverage)
            .meaning(QT_TRANSLATE_NOOP(
                "Text",
                "SAMPLE_ALPHA_TO_COVERAGE: on an antialiased canvas, alpha decides how much of a pixel is covered."))};
}

constexpr auto fieldsOf(Of<TextureBinding>)
{
    using T = TextureBinding;
    return std::tuple{
        field("unit", &T::unit, {0, limits::textureUnits - 1})
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "activeTexture: the number that a sampler uniform must hold to read this texture.")),
        field("texture", &T::texture)
            .naming(ObjectKind::Textures)
            .meaning(QT_TRANSLATE_NOOP("Text", "bindTexture: the texture on that unit.")),
        field("sampler", &T::sampler)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "bindSampler: a sampler object, whose settings take the place of the texture's own."))};
}

constexpr auto fieldsOf(Of<BlockBinding>)
{
    using T = BlockBinding;
    return std::tuple{
        field("name", &T::name).meaning(QT_TRANSLATE_NOOP("Text", "The uniform block, as the shader names it.")),
        field("buffer", &T::buffer)
            .naming(ObjectKind::Buffers)
            .meaning(
                QT_TRANSLATE_NOOP("Text", "bindBufferRange: the buffer that holds its members, laid out as std140.")),
        field("offset", &T::offset, ranges::natural)
            .meaning(QT_TRANSLATE_NOOP("Text", "Bytes from the start of the buffer; a multiple of 256."))};
}

template <class T>
constexpr auto targetField()
{
    return field("target", &T::target)
        .naming(ObjectKind::Targets)
        .meaning(
            QT_TRANSLATE_NOOP("Text", "bindFramebuffer: the textures that are drawn to. With none, it is the canvas."));
}

template <class T>
constexpr auto layerField()
{
    return field("layer", &T::layer, ranges::natural)
        .meaning(QT_TRANSLATE_NOOP(
            "Text", "The layer of the target's textures, or a cube map's face: 0 to 5 for +X, -X, +Y, -Y, +Z, -Z."));
}

// A step's first key says what kind it is, and holds its name.
constexpr auto fieldsOf(Of<Clear>)
{
    using T = Clear;
    return std::tuple{
        field("clear", &T::name),
        field("hidden", &T::hidden).meaning(QT_TRANSLATE_NOOP("Text", "Skip this step.")),
        targetField<T>(),
        layerField<T>(),
        field("color", &T::color).meaning(QT_TRANSLATE_NOOP("Text", "clearColor: fill the color buffer with this.")),
        field("depth", &T::depth)
            .meaning(QT_TRANSLATE_NOOP("Text", "clearDepth: fill the depth buffer with this; 1 is the farthest.")),
        field("stencil", &T::stencil, ranges::byte)
            .meaning(QT_TRANSLATE_NOOP("Text", "clearStencil: fill the stencil buffer with this.")),
        field("scissor", &T::scissor)
            .meaning(QT_TRANSLATE_NOOP("Text",
                                       "scissor: clear only this box: x and y from the bottom left, width, height.")),
        field("colorMask", &T::colorMask)
            .meaning(QT_TRANSLATE_NOOP("Text", "colorMask: which of red, green, blue and alpha are written.")),
        scriptField<T>()};
}

constexpr auto fieldsOf(Of<Draw>)
{
    using T = Draw;
    return std::tuple{
        field("draw", &T::name),
        field("hidden", &T::hidden).meaning(QT_TRANSLATE_NOOP("Text", "Skip this step.")),
        targetField<T>(),
        layerField<T>(),
        field("program", &T::program)
            .naming(ObjectKind::Programs)
            .meaning(QT_TRANSLATE_NOOP("Text", "useProgram: the shaders that run.")),
        field("vertexArray", &T::vertexArray)
            .naming(ObjectKind::VertexArrays)
            .meaning(QT_TRANSLATE_NOOP("Text", "bindVertexArray: where the attributes and the indices come from.")),
        field("mode", &T::mode)
            .meaning(QT_TRANSLATE_NOOP("Text", "How vertices are joined into points, lines or triangles.")),
        field("first", &T::first, ranges::natural).meaning(QT_TRANSLATE_NOOP("Text", "drawArrays: the first vertex.")),
        field("count", &T::count, ranges::natural)
            .meaning(
                QT_TRANSLATE_NOOP("Text", "How many vertices or indices are drawn; not floats, and not triangles.")),
        field("indexType", &T::indexType)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "With a type, this is drawElements and reads the index buffer. With none, it is drawArrays.")),
        field("offset", &T::offset, ranges::natural)
            .meaning(QT_TRANSLATE_NOOP("Text", "drawElements: bytes from the start of the index buffer.")),
        field("instances", &T::instances, ranges::natural)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "How many times the vertices are drawn, each time with the next gl_InstanceID.")),
        field("matchNames", &T::matchNames)
            .meaning(
                QT_TRANSLATE_NOOP("Text", "Feed inputs that have no value by their name, such as u_time or aNormal.")),
        field("uniforms", &T::uniforms),
        field("textures", &T::textures).meaning(QT_TRANSLATE_NOOP("Text", "The textures on the texture units.")),
        field("uniformBlocks", &T::uniformBlocks)
            .meaning(QT_TRANSLATE_NOOP("Text", "The buffers behind the uniform blocks.")),
        field("viewport", &T::viewport)
            .meaning(QT_TRANSLATE_NOOP(
                "Text", "viewport: the box that clip space maps to: x and y from the bottom left, width, height.")),
        field("scissor", &T::scissor)
            .meaning(QT_TRANSLATE_NOOP("Text",
                                       "scissor: draw only in this box: x and y from the bottom left, width, height.")),
        field("cull", &T::cull).meaning(QT_TRANSLATE_NOOP("Text", "Skipping triangles by the way they face.")),
        field("depth", &T::depth).meaning(QT_TRANSLATE_NOOP("Text", "Hiding fragments behind others.")),
        field("stencil", &T::stencil)
            .meaning(QT_TRANSLATE_NOOP("Text", "Masking fragments by marks that earlier steps left.")),
        field("blend", &T::blend).meaning(QT_TRANSLATE_NOOP("Text", "Mixing fragments with what is already drawn.")),
        field("colorMask", &T::colorMask)
            .meaning(QT_TRANSLATE_NOOP("Text", "colorMask: which of red, green, blue and alpha are written.")),
        scriptField<T>()};
}

constexpr auto fieldsOf(Of<Remark>)
{
    return std::tuple{field("id", &Remark::id), field("message", &Remark::message), field("script", &Remark::script),
                      field("nearest", &Remark::nearest)};
}

constexpr auto fieldsOf(Of<CapturedPage>)
{
    using T = CapturedPage;
    return std::tuple{field("address", &T::address), field("root", &T::root), field("files", &T::files)};
}

constexpr auto fieldsOf(Of<Session>)
{
    using T = Session;
    return std::tuple{
        field("title", &T::title),       field("credit", &T::credit),   field("puzzle", &T::puzzle),
        field("canvas", &T::canvas),     field("camera", &T::camera),   field("programs", &T::programs),
        field("includes", &T::includes), field("buffers", &T::buffers), field("vertexArrays", &T::vertexArrays),
        field("steps", &T::steps),       field("targets", &T::targets), field("textures", &T::textures),
        field("remarks", &T::remarks),   field("page", &T::page)};
}

template <class T>
concept Described = requires
{
    fieldsOf(Of<T>{});
};

template <Described T, class Visitor>
void forEachField(Visitor visit)
{
    std::apply([&](const auto&... fields) { (visit(fields), ...); }, fieldsOf(Of<T>{}));
}

} // namespace shaderscope
