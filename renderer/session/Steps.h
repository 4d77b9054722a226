// The steps of a frame and the state that they run under. Every default is WebGL's.
#pragma once

#include "GlEnums.h"
#include "Uniform.h"

namespace shaderscope {

using Rgba = std::array<double, 4>;
using ColorMask = std::array<bool, 4>;
using PixelRect = std::array<int, 4>; ///< x, y from the bottom left; width, height.

/// The vertices of one primitive: 1, 2 or 3.
constexpr int cornersOf(Mode mode)
{
    return mode == Mode::Points ? 1 : mode < Mode::Triangles ? 2 : 3;
}

/// "+X" to "-Z" for a cube map's faces.
inline QString faceName(int face)
{
    return QString(QChar("+-"[face % 2])) + "XYZ"[face / 2 % 3];
}

struct CullState {
    bool enabled = false;
    Face face = Face::Back;
    Winding frontFace = Winding::CounterClockwise;
    bool operator==(const CullState&) const = default;
};

struct DepthState {
    bool enabled = false;
    Comparison func = Comparison::Less;
    bool mask = true;
    std::array<double, 2> range{0, 1};
    std::array<double, 2> polygonOffset{0, 0};
    bool operator==(const DepthState&) const = default;
};

struct StencilFace {
    Comparison func = Comparison::Always;
    StencilOp fail = StencilOp::Keep;
    StencilOp depthFail = StencilOp::Keep;
    StencilOp pass = StencilOp::Keep;
    bool operator==(const StencilFace&) const = default;
};

/// WebGL requires both faces to share the reference and the masks.
struct StencilState {
    bool enabled = false;
    int ref = 0;
    int valueMask = 255;
    int writeMask = 255;
    StencilFace front;
    std::optional<StencilFace> back; ///< As the front when unset.

    StencilFace face(bool isBack) const { return isBack ? back.value_or(front) : front; }
    bool operator==(const StencilState&) const = default;
};

struct BlendFunction {
    BlendEquation equation = BlendEquation::Add;
    BlendFactor src = BlendFactor::One;
    BlendFactor dst = BlendFactor::Zero;
    bool operator==(const BlendFunction&) const = default;
};

struct BlendState {
    bool enabled = false;
    BlendFunction rgb;
    std::optional<BlendFunction> alpha; ///< As rgb when unset.
    Rgba color{0, 0, 0, 0};
    bool alphaToCoverage = false;
    bool operator==(const BlendState&) const = default;
};

struct Sampler {
    MinFilter minFilter = MinFilter::NearestMipmapLinear;
    MagFilter magFilter = MagFilter::Linear;
    Wrap wrapS = Wrap::Repeat;
    Wrap wrapT = Wrap::Repeat;
    Wrap wrapR = Wrap::Repeat;
    std::optional<Comparison> compare; ///< For a shadow sampler.

    bool usesMipmaps() const { return minFilter != MinFilter::Nearest && minFilter != MinFilter::Linear; }
    bool operator==(const Sampler&) const = default;
};

struct TextureBinding {
    int unit = 0;
    QString texture;
    std::optional<Sampler> sampler; ///< A sampler object, which takes the place of the texture's own settings.
    bool operator==(const TextureBinding&) const = default;
};

struct BlockBinding {
    QString name; ///< The uniform block's; "Lights[1]" in an array of blocks.
    QString buffer;
    int offset = 0;
    bool operator==(const BlockBinding&) const = default;
};

struct Clear {
    QString name;
    bool hidden = false;
    QString target; ///< Empty for the canvas.
    int layer = 0;  ///< Or the face, of the target's textures.
    std::optional<Rgba> color;
    std::optional<double> depth;
    std::optional<int> stencil;
    std::optional<PixelRect> scissor;
    ColorMask colorMask{true, true, true, true};
    QString script; ///< As a draw's.
    bool operator==(const Clear&) const = default;
};

struct Draw {
    QString name;
    bool hidden = false;
    QString target; ///< Empty for the canvas.
    int layer = 0;  ///< Or the face, of the target's textures.
    QString program;
    QString vertexArray; ///< May be empty, for a shader that works from gl_VertexID.
    Mode mode = Mode::Triangles;
    int first = 0; ///< Of drawArrays.
    int count = 0;
    std::optional<IndexType> indexType; ///< Set for drawElements.
    int offset = 0;                     ///< Of drawElements, in bytes.
    int instances = 1;
    bool matchNames = true;  ///< Whether inputs that the draw leaves unset are fed by their name (Conventions.h).
    QList<Uniform> uniforms; ///< Entries outlive their declaration, so that values survive edits of the shader.
    QList<TextureBinding> textures;
    QList<BlockBinding> uniformBlocks;
    std::optional<PixelRect> viewport; ///< The whole target when unset.
    std::optional<PixelRect> scissor;
    CullState cull;
    DepthState depth;
    StencilState stencil;
    BlendState blend;
    ColorMask colorMask{true, true, true, true};
    QString script; ///< Where a captured page made the call: "main.js:42".
    bool operator==(const Draw&) const = default;
};

using Step = std::variant<Clear, Draw>;

} // namespace shaderscope
