// Shadertoy's tabs and channels, as the programs, targets, textures and draws that a session makes of them.
#pragma once

#include "Session.h"

namespace shaderscope {

/// In the order of the site's tabs. Each one's name is that of its program, and of its target and texture if it has
/// any.
enum class ToyPass { Common, BufferA, BufferB, BufferC, BufferD, CubeA, Image, Sound };

constexpr auto namesOf(ToyPass)
{
    using enum ToyPass;
    return std::to_array<Named<ToyPass>>({{Common, commonInclude},
                                          {BufferA, "Buffer A"},
                                          {BufferB, "Buffer B"},
                                          {BufferC, "Buffer C"},
                                          {BufferD, "Buffer D"},
                                          {CubeA, "Cube A"},
                                          {Image, "Image"},
                                          {Sound, "Sound"}});
}

constexpr int toyChannels = 4;

/// A canvas that fills its panel, with one triangle, "canvas", to cover it.
Session coveredCanvas();

/// A program and a last draw that cover the canvas with the newest texture, as post-processing does.
void addCoveringDraw(Session& session);

/// The code that a new tab starts with.
QString templateOf(ToyPass pass);
bool hasPass(const Session& session, ToyPass pass);
/// Buffers are drawn in the order that they were added, then the cube map, then all else.
void addPass(Session& session, ToyPass pass, const QString& code);
/// The channels that read it are emptied.
void removePass(Session& session, ToyPass pass);

/// Shadertoy's three filters, with one wrap for all sides.
enum class ToyFilter { Nearest, Linear, Mipmap };
Sampler toySampler(ToyFilter filter, bool repeats);
ToyFilter filterOf(const Sampler& sampler);
Texture keyboardTexture();

/// The name of the session's texture that is like this one but for its name and mipmaps. It is added if there is none.
QString shareTexture(Session& session, Texture texture);

std::optional<TextureBinding> channelOf(const Session& session, const QString& program, int channel);
/// For every draw of the program; an empty name empties it. What only this channel read goes, unless it is drawn to.
void setChannel(Session& session, const QString& program, int channel, const QString& texture, const Sampler& sampler);

} // namespace shaderscope
