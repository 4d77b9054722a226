// WebGL's constants as types. Each value is GL's own number, and this is the one table of their names.
#pragma once

#include "EnumNames.h"

namespace shaderscope {

enum class DataType : unsigned {
    Byte = 0x1400,
    UnsignedByte = 0x1401,
    Short = 0x1402,
    UnsignedShort = 0x1403,
    Int = 0x1404,
    UnsignedInt = 0x1405,
    Float = 0x1406,
    HalfFloat = 0x140B,
    PackedInt = 0x8D9F,
    PackedUnsignedInt = 0x8368
};
constexpr auto namesOf(DataType)
{
    using enum DataType;
    return std::to_array<Named<DataType>>({{Byte, "BYTE"},
                                           {UnsignedByte, "UNSIGNED_BYTE"},
                                           {Short, "SHORT"},
                                           {UnsignedShort, "UNSIGNED_SHORT"},
                                           {Int, "INT"},
                                           {UnsignedInt, "UNSIGNED_INT"},
                                           {Float, "FLOAT"},
                                           {HalfFloat, "HALF_FLOAT"},
                                           {PackedInt, "INT_2_10_10_10_REV"},
                                           {PackedUnsignedInt, "UNSIGNED_INT_2_10_10_10_REV"}});
}

enum class IndexType : unsigned { UnsignedByte = 0x1401, UnsignedShort = 0x1403, UnsignedInt = 0x1405 };
constexpr auto namesOf(IndexType)
{
    using enum IndexType;
    return std::to_array<Named<IndexType>>(
        {{UnsignedByte, "UNSIGNED_BYTE"}, {UnsignedShort, "UNSIGNED_SHORT"}, {UnsignedInt, "UNSIGNED_INT"}});
}

enum class Mode : unsigned {
    Points = 0,
    Lines = 1,
    LineLoop = 2,
    LineStrip = 3,
    Triangles = 4,
    TriangleStrip = 5,
    TriangleFan = 6
};
constexpr auto namesOf(Mode)
{
    using enum Mode;
    return std::to_array<Named<Mode>>({{Points, "POINTS"},
                                       {Lines, "LINES"},
                                       {LineLoop, "LINE_LOOP"},
                                       {LineStrip, "LINE_STRIP"},
                                       {Triangles, "TRIANGLES"},
                                       {TriangleStrip, "TRIANGLE_STRIP"},
                                       {TriangleFan, "TRIANGLE_FAN"}});
}

enum class Face : unsigned { Front = 0x0404, Back = 0x0405, FrontAndBack = 0x0408 };
constexpr auto namesOf(Face)
{
    using enum Face;
    return std::to_array<Named<Face>>({{Front, "FRONT"}, {Back, "BACK"}, {FrontAndBack, "FRONT_AND_BACK"}});
}

enum class Winding : unsigned { Clockwise = 0x0900, CounterClockwise = 0x0901 };
constexpr auto namesOf(Winding)
{
    using enum Winding;
    return std::to_array<Named<Winding>>({{Clockwise, "CW"}, {CounterClockwise, "CCW"}});
}

enum class Comparison : unsigned {
    Never = 0x0200,
    Less = 0x0201,
    Equal = 0x0202,
    LessOrEqual = 0x0203,
    Greater = 0x0204,
    NotEqual = 0x0205,
    GreaterOrEqual = 0x0206,
    Always = 0x0207
};
constexpr auto namesOf(Comparison)
{
    using enum Comparison;
    return std::to_array<Named<Comparison>>({{Never, "NEVER"},
                                             {Less, "LESS"},
                                             {Equal, "EQUAL"},
                                             {LessOrEqual, "LEQUAL"},
                                             {Greater, "GREATER"},
                                             {NotEqual, "NOTEQUAL"},
                                             {GreaterOrEqual, "GEQUAL"},
                                             {Always, "ALWAYS"}});
}

enum class StencilOp : unsigned {
    Keep = 0x1E00,
    Zero = 0,
    Replace = 0x1E01,
    Incr = 0x1E02,
    Decr = 0x1E03,
    Invert = 0x150A,
    IncrWrap = 0x8507,
    DecrWrap = 0x8508
};
constexpr auto namesOf(StencilOp)
{
    using enum StencilOp;
    return std::to_array<Named<StencilOp>>({{Keep, "KEEP"},
                                            {Zero, "ZERO"},
                                            {Replace, "REPLACE"},
                                            {Incr, "INCR"},
                                            {Decr, "DECR"},
                                            {Invert, "INVERT"},
                                            {IncrWrap, "INCR_WRAP"},
                                            {DecrWrap, "DECR_WRAP"}});
}

enum class BlendEquation : unsigned {
    Add = 0x8006,
    Subtract = 0x800A,
    ReverseSubtract = 0x800B,
    Min = 0x8007,
    Max = 0x8008
};
constexpr auto namesOf(BlendEquation)
{
    using enum BlendEquation;
    return std::to_array<Named<BlendEquation>>({{Add, "FUNC_ADD"},
                                                {Subtract, "FUNC_SUBTRACT"},
                                                {ReverseSubtract, "FUNC_REVERSE_SUBTRACT"},
                                                {Min, "MIN"},
                                                {Max, "MAX"}});
}

enum class BlendFactor : unsigned {
    Zero = 0,
    One = 1,
    SrcColor = 0x0300,
    OneMinusSrcColor = 0x0301,
    SrcAlpha = 0x0302,
    OneMinusSrcAlpha = 0x0303,
    DstAlpha = 0x0304,
    OneMinusDstAlpha = 0x0305,
    DstColor = 0x0306,
    OneMinusDstColor = 0x0307,
    SrcAlphaSaturate = 0x0308,
    ConstantColor = 0x8001,
    OneMinusConstantColor = 0x8002,
    ConstantAlpha = 0x8003,
    OneMinusConstantAlpha = 0x8004
};
constexpr auto namesOf(BlendFactor)
{
    using enum BlendFactor;
    return std::to_array<Named<BlendFactor>>({{Zero, "ZERO"},
                                              {One, "ONE"},
                                              {SrcColor, "SRC_COLOR"},
                                              {OneMinusSrcColor, "ONE_MINUS_SRC_COLOR"},
                                              {SrcAlpha, "SRC_ALPHA"},
                                              {OneMinusSrcAlpha, "ONE_MINUS_SRC_ALPHA"},
                                              {DstAlpha, "DST_ALPHA"},
                                              {OneMinusDstAlpha, "ONE_MINUS_DST_ALPHA"},
                                              {DstColor, "DST_COLOR"},
                                              {OneMinusDstColor, "ONE_MINUS_DST_COLOR"},
                                              {SrcAlphaSaturate, "SRC_ALPHA_SATURATE"},
                                              {ConstantColor, "CONSTANT_COLOR"},
                                              {OneMinusConstantColor, "ONE_MINUS_CONSTANT_COLOR"},
                                              {ConstantAlpha, "CONSTANT_ALPHA"},
                                              {OneMinusConstantAlpha, "ONE_MINUS_CONSTANT_ALPHA"}});
}

enum class TextureKind : unsigned { Flat = 0x0DE1, Cube = 0x8513, Volume = 0x806F, Array = 0x8C1A };
constexpr auto namesOf(TextureKind)
{
    using enum TextureKind;
    return std::to_array<Named<TextureKind>>(
        {{Flat, "TEXTURE_2D"}, {Cube, "TEXTURE_CUBE_MAP"}, {Volume, "TEXTURE_3D"}, {Array, "TEXTURE_2D_ARRAY"}});
}

enum class TextureFormat : unsigned {
    Rgba8 = 0x8058,
    Rgb8 = 0x8051,
    Rg8 = 0x822B,
    R8 = 0x8229,
    Srgb8Alpha8 = 0x8C43,
    Luminance = 0x1909,
    LuminanceAlpha = 0x190A,
    Alpha = 0x1906,
    Rgba16f = 0x881A,
    Rgba32f = 0x8814,
    R32f = 0x822E,
    Rg32f = 0x8230,
    R16f = 0x822D,
    Rg16f = 0x822F,
    Rgba32i = 0x8D82,
    Rg32i = 0x823B,
    R32i = 0x8235,
    Rgba32ui = 0x8D70,
    Rg32ui = 0x823C,
    R32ui = 0x8236,
    Depth16 = 0x81A5,
    Depth24 = 0x81A6,
    Depth32f = 0x8CAC,
    Depth24Stencil8 = 0x88F0
};
constexpr auto namesOf(TextureFormat)
{
    using enum TextureFormat;
    return std::to_array<Named<TextureFormat>>({{Rgba8, "RGBA8"},
                                                {Rgb8, "RGB8"},
                                                {Rg8, "RG8"},
                                                {R8, "R8"},
                                                {Srgb8Alpha8, "SRGB8_ALPHA8"},
                                                {Luminance, "LUMINANCE"},
                                                {LuminanceAlpha, "LUMINANCE_ALPHA"},
                                                {Alpha, "ALPHA"},
                                                {Rgba16f, "RGBA16F"},
                                                {Rgba32f, "RGBA32F"},
                                                {R32f, "R32F"},
                                                {Rg32f, "RG32F"},
                                                {R16f, "R16F"},
                                                {Rg16f, "RG16F"},
                                                {Rgba32i, "RGBA32I"},
                                                {Rg32i, "RG32I"},
                                                {R32i, "R32I"},
                                                {Rgba32ui, "RGBA32UI"},
                                                {Rg32ui, "RG32UI"},
                                                {R32ui, "R32UI"},
                                                {Depth16, "DEPTH_COMPONENT16"},
                                                {Depth24, "DEPTH_COMPONENT24"},
                                                {Depth32f, "DEPTH_COMPONENT32F"},
                                                {Depth24Stencil8, "DEPTH24_STENCIL8"}});
}

enum class MinFilter : unsigned {
    Nearest = 0x2600,
    Linear = 0x2601,
    NearestMipmapNearest = 0x2700,
    LinearMipmapNearest = 0x2701,
    NearestMipmapLinear = 0x2702,
    LinearMipmapLinear = 0x2703
};
constexpr auto namesOf(MinFilter)
{
    using enum MinFilter;
    return std::to_array<Named<MinFilter>>({{Nearest, "NEAREST"},
                                            {Linear, "LINEAR"},
                                            {NearestMipmapNearest, "NEAREST_MIPMAP_NEAREST"},
                                            {LinearMipmapNearest, "LINEAR_MIPMAP_NEAREST"},
                                            {NearestMipmapLinear, "NEAREST_MIPMAP_LINEAR"},
                                            {LinearMipmapLinear, "LINEAR_MIPMAP_LINEAR"}});
}

enum class MagFilter : unsigned { Nearest = 0x2600, Linear = 0x2601 };
constexpr auto namesOf(MagFilter)
{
    using enum MagFilter;
    return std::to_array<Named<MagFilter>>({{Nearest, "NEAREST"}, {Linear, "LINEAR"}});
}

enum class Wrap : unsigned { Repeat = 0x2901, ClampToEdge = 0x812F, MirroredRepeat = 0x8370 };
constexpr auto namesOf(Wrap)
{
    using enum Wrap;
    return std::to_array<Named<Wrap>>(
        {{Repeat, "REPEAT"}, {ClampToEdge, "CLAMP_TO_EDGE"}, {MirroredRepeat, "MIRRORED_REPEAT"}});
}

} // namespace shaderscope
