// Every field of a session, described once: its key in the file and its range.
// The reader and the writer walk these lists. Defaults are the members' initialisers.
#pragma once

#include "Limits.h"
#include "Session.h"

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

constexpr auto fieldsOf(Of<Canvas>)
{
    using T = Canvas;
    return std::tuple{field("width", &T::width, ranges::side),
                      field("height", &T::height, ranges::side),
                      field("fill", &T::fill),
                      field("webgl", &T::webgl, {1, 2}),
                      field("antialias", &T::antialias),
                      field("alpha", &T::alpha),
                      field("premultipliedAlpha", &T::premultipliedAlpha),
                      field("depth", &T::depth),
                      field("stencil", &T::stencil)};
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
    return std::tuple{field("name", &T::name), field("type", &T::type), field("data", &T::data)};
}

constexpr auto fieldsOf(Of<Attribute>)
{
    using T = Attribute;
    return std::tuple{field("name", &T::name),
                      field("column", &T::column, {0, 3}),
                      field("enabled", &T::enabled),
                      field("buffer", &T::buffer),
                      field("size", &T::size, {1, 4}),
                      field("type", &T::type),
                      field("normalized", &T::normalized),
                      field("integer", &T::integer),
                      field("stride", &T::stride, ranges::natural),
                      field("offset", &T::offset, ranges::natural),
                      field("divisor", &T::divisor, ranges::natural),
                      field("constant", &T::constant)};
}

constexpr auto fieldsOf(Of<VertexArray>)
{
    using T = VertexArray;
    return std::tuple{field("name", &T::name), field("attributes", &T::attributes),
                      field("indexBuffer", &T::indexBuffer)};
}

constexpr auto fieldsOf(Of<Program>)
{
    using T = Program;
    return std::tuple{field("name", &T::name), field("dialect", &T::dialect), field("vertex", &T::vertex),
                      field("fragment", &T::fragment)};
}

constexpr auto fieldsOf(Of<Sampler>)
{
    using T = Sampler;
    return std::tuple{field("minFilter", &T::minFilter), field("magFilter", &T::magFilter), field("wrapS", &T::wrapS),
                      field("wrapT", &T::wrapT), field("wrapR", &T::wrapR)};
}

constexpr auto fieldsOf(Of<Texture>)
{
    using T = Texture;
    return std::tuple{field("name", &T::name),
                      field("kind", &T::kind),
                      field("format", &T::format),
                      field("flipY", &T::flipY),
                      field("premultiplyAlpha", &T::premultiplyAlpha),
                      field("mipmaps", &T::mipmaps),
                      field("sampler", &T::sampler),
                      field("images", &T::images),
                      field("width", &T::width, ranges::side),
                      field("height", &T::height, ranges::side),
                      field("depth", &T::depth, ranges::side),
                      field("type", &T::type),
                      field("data", &T::data)};
}

constexpr auto fieldsOf(Of<Target>)
{
    using T = Target;
    return std::tuple{field("name", &T::name), field("colors", &T::colors), field("depthStencil", &T::depthStencil),
                      field("followsCanvas", &T::followsCanvas), field("feedback", &T::feedback)};
}

constexpr auto fieldsOf(Of<Series>)
{
    return std::tuple{field("fps", &Series::fps, {0.001, 1000}), field("frames", &Series::frames)};
}

constexpr auto fieldsOf(Of<CullState>)
{
    using T = CullState;
    return std::tuple{field("enabled", &T::enabled), field("face", &T::face), field("frontFace", &T::frontFace)};
}

constexpr auto fieldsOf(Of<DepthState>)
{
    using T = DepthState;
    return std::tuple{field("enabled", &T::enabled), field("func", &T::func), field("mask", &T::mask),
                      field("range", &T::range), field("polygonOffset", &T::polygonOffset)};
}

constexpr auto fieldsOf(Of<StencilFace>)
{
    using T = StencilFace;
    return std::tuple{field("func", &T::func), field("fail", &T::fail), field("depthFail", &T::depthFail),
                      field("pass", &T::pass)};
}

constexpr auto fieldsOf(Of<StencilState>)
{
    using T = StencilState;
    return std::tuple{field("enabled", &T::enabled),
                      field("ref", &T::ref, ranges::byte),
                      field("valueMask", &T::valueMask, ranges::byte),
                      field("writeMask", &T::writeMask, ranges::byte),
                      field("front", &T::front),
                      field("back", &T::back)};
}

constexpr auto fieldsOf(Of<BlendFunction>)
{
    using T = BlendFunction;
    return std::tuple{field("equation", &T::equation), field("src", &T::src), field("dst", &T::dst)};
}

constexpr auto fieldsOf(Of<BlendState>)
{
    using T = BlendState;
    return std::tuple{field("enabled", &T::enabled), field("rgb", &T::rgb), field("alpha", &T::alpha),
                      field("color", &T::color), field("alphaToCoverage", &T::alphaToCoverage)};
}

constexpr auto fieldsOf(Of<TextureBinding>)
{
    using T = TextureBinding;
    return std::tuple{field("unit", &T::unit, {0, limits::textureUnits - 1}), field("texture", &T::texture)};
}

constexpr auto fieldsOf(Of<BlockBinding>)
{
    using T = BlockBinding;
    return std::tuple{field("name", &T::name), field("buffer", &T::buffer),
                      field("offset", &T::offset, ranges::natural)};
}

// A step's first key says what kind it is, and holds its name.
constexpr auto fieldsOf(Of<Clear>)
{
    using T = Clear;
    return std::tuple{field("clear", &T::name),      field("hidden", &T::hidden),
                      field("target", &T::target),   field("color", &T::color),
                      field("depth", &T::depth),     field("stencil", &T::stencil, ranges::byte),
                      field("scissor", &T::scissor), field("colorMask", &T::colorMask)};
}

constexpr auto fieldsOf(Of<Draw>)
{
    using T = Draw;
    return std::tuple{field("draw", &T::name),
                      field("hidden", &T::hidden),
                      field("target", &T::target),
                      field("program", &T::program),
                      field("vertexArray", &T::vertexArray),
                      field("mode", &T::mode),
                      field("first", &T::first, ranges::natural),
                      field("count", &T::count, ranges::natural),
                      field("indexType", &T::indexType),
                      field("offset", &T::offset, ranges::natural),
                      field("instances", &T::instances, ranges::natural),
                      field("matchNames", &T::matchNames),
                      field("uniforms", &T::uniforms),
                      field("textures", &T::textures),
                      field("uniformBlocks", &T::uniformBlocks),
                      field("viewport", &T::viewport),
                      field("scissor", &T::scissor),
                      field("cull", &T::cull),
                      field("depth", &T::depth),
                      field("stencil", &T::stencil),
                      field("blend", &T::blend),
                      field("colorMask", &T::colorMask)};
}

constexpr auto fieldsOf(Of<Session>)
{
    using T = Session;
    return std::tuple{
        field("title", &T::title),       field("canvas", &T::canvas),   field("camera", &T::camera),
        field("programs", &T::programs), field("buffers", &T::buffers), field("vertexArrays", &T::vertexArrays),
        field("steps", &T::steps),       field("targets", &T::targets), field("textures", &T::textures)};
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
