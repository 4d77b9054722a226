// What a WebGL context remembers, and what each call does to it. Objects go by their variables; empty is null.
// A call that a browser would refuse for its values is remembered as it was asked for.
#pragma once

#include "Call.h"

#include <QSet>

namespace shaderscope::calls {

struct ShaderState {
    Stage stage = Stage::Vertex;
    std::optional<QString> source;
    bool compiled = false; ///< compileShader was called, whatever came of it.
};

struct ProgramState {
    std::array<QString, 2> shaders; ///< By stage.
    bool linked = false;            ///< linkProgram was called.
    QHash<QString, UniformSource> uniforms;
    QHash<QString, int> blockBindings;
};

struct VertexArrayState {
    QMap<int, Attribute> pointers; ///< By location; a slot that no call has touched is left out.
    QString indexBuffer;

    Attribute at(int location) const { return pointers.value(location, {.enabled = false}); }
};

struct TextureState {
    std::optional<TextureKind> kind; ///< From when it is first bound.
    std::shared_ptr<const Texels> texels;
    bool followsCanvas = false;
    int uploads = 0;
    bool mipmaps = false;
    Sampler sampler;
};

struct GlState {
    QHash<QString, TypedArray> buffers;
    QHash<QString, ShaderState> shaders;
    QHash<QString, ProgramState> programs;
    QHash<QString, VertexArrayState> vertexArrays; ///< With the default one, under null.
    QHash<QString, TextureState> textures;
    QHash<QString, Sampler> samplers;
    QHash<QString, QMap<QString, QString>> framebuffers; ///< The texture at each attachment point.
    QHash<QString, std::pair<QString, QString>> names;   ///< The program and the name behind a location or block index.

    QString arrayBuffer;
    QString uniformBuffer;
    QString vertexArray;
    QString program;
    QString framebuffer;
    int activeUnit = 0;
    QMap<int, QString> unitSamplers;
    QMap<std::pair<int, TextureKind>, QString> units;
    QMap<int, BlockBinding> blockBuffers; ///< By binding point.
    QMap<int, Rgba> constants;            ///< By location.
    QSet<QString> unpackFlags;

    Draw fixed; ///< Viewport, scissor box, cull, depth, stencil, blend and masks; and the last draw call's arguments.
    bool scissorTest = false;
    bool polygonOffsetFill = false;
    Clear clear{.color = Rgba{}, .depth = 1, .stencil = 0};

    /// For ARRAY_BUFFER, UNIFORM_BUFFER or ELEMENT_ARRAY_BUFFER.
    QString& bufferAt(const QString& target);
    void apply(const Call& call);
};

/// A sentence on what a call does.
QString explain(const Call& call);

} // namespace shaderscope::calls
