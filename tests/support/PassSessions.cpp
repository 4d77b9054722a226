#include "PassSessions.h"

#include "Sessions.h"
#include "ToyPasses.h"

namespace shaderscope::test {
namespace {

Session twoOutputs()
{
    Session session = bareCanvas();
    addTarget(session, "first");
    addTarget(session, "second", TextureFormat::Rgba8);
    session.targets[0].colors.append("second");
    addCover(session, "", "first");
    session.programs[0].fragment.source = "#version 300 es\nprecision highp float;\nlayout(location = 0) out vec4 "
                                          "one;\nlayout(location = 1) out vec4 two;\n"
                                          "void main() {\none = vec4(-8, 0, 0, 1);\ntwo = vec4(0, 0.2, 0, 1);\n}";
    addCover(session,
             "uniform sampler2D iChannel0, iChannel1; void main() { color = vec4(texture(iChannel0, vec2(0)).r / -20., "
             "texture(iChannel1, vec2(0)).g, 0, 1); }",
             {}, {"first", "second"});
    return session;
}

Session layers(TextureKind kind, const QString& read)
{
    Session session = bareCanvas();
    Texture& texture = addTarget(session, "layers", TextureFormat::Rgba8);
    texture.kind = kind;
    texture.width = texture.height = texture.depth = 4;
    session.targets[0].followsCanvas = false;
    session.steps.append(Clear{.target = "layers", .layer = 1, .color = Rgba{1, 0, 0, 1}});
    addCover(session, "uniform vec2 u_resolution; void main() { color = vec4(0, u_resolution.x / 20., 0, 1); }",
             "layers")
        .layer = 3;
    addCover(session, read, {}, {"layers"});
    return session;
}

Session depthTexture(bool compared)
{
    Session session = bareCanvas();
    addTarget(session, "depth", TextureFormat::Depth24).sampler.compare =
        compared ? std::optional(Comparison::Less) : std::nullopt;
    session.targets[0].depthStencil = session.targets[0].colors.takeFirst();
    addCover(session, "void main() { gl_FragDepth = gl_FragCoord.x < 8. ? 0.2 : 0.6; }", "depth").depth.enabled = true;
    addCover(session,
             compared ? "uniform highp sampler2DShadow map; void main() { color = vec4(texture(map, "
                        "vec3(gl_FragCoord.xy / 16., 0.4)), 0, 1, 1); }"
                      : "uniform highp sampler2D map; void main() { color = vec4(texture(map, gl_FragCoord.xy / "
                        "16.).r, 0, 1, 1); }",
             {}, {"depth"});
    return session;
}

Session trails()
{
    Session session = counterSession();
    session.textures[0].format = TextureFormat::Rgba8;
    session.programs[0].fragment.source = es3Fragment("void main() { color = vec4(0.2, 0, 0, 1); }");
    Draw& draw = firstDraw(session);
    draw.textures.clear();
    draw.blend = {true, {BlendEquation::Add, BlendFactor::One, BlendFactor::One}};
    session.programs[1].fragment.source.remove(" / 255.");
    return session;
}

Session mipmapped()
{
    Session session = bareCanvas();
    Texture& texture = addTarget(session, "half", TextureFormat::Rgba16f);
    texture.mipmaps = true;
    addCover(session, "void main() { color = vec4(gl_FragCoord.x < 8. ? 0.8 : 0., 0, 0, 1); }", "half");
    addCover(session, "uniform sampler2D map; void main() { color = textureLod(map, vec2(0.1), 9.); }", {}, {"half"})
        .textures[0]
        .sampler = toySampler(ToyFilter::Mipmap, false);
    return session;
}

Session backBuffer()
{
    Session session = bareCanvas();
    addCover(session, "uniform sampler2D backbuffer; void main() { color = vec4(texture(backbuffer, vec2(0.5)).rgb + "
                      "vec3(0, 0.2, 0), 1); }");
    return session;
}

} // namespace

Session bareCanvas()
{
    Session session = coveredCanvas();
    session.canvas = {.width = 16, .height = 16, .antialias = false};
    return session;
}

Draw& addCover(Session& session, const QString& code, const QString& target, const QStringList& textures)
{
    const QString name = fill("pass%1", session.programs.size());
    session.programs.append({name, Dialect::Fragment, {}, {es3Fragment(code)}});
    Draw draw{.name = name, .target = target, .program = name, .vertexArray = "canvas", .count = 3};
    for (const QString& texture : textures)
        draw.textures.append({int(draw.textures.size()), texture});
    return std::get<Draw>(session.steps.emplaceBack(draw));
}

Texture& addTarget(Session& session, const QString& name, TextureFormat format)
{
    session.targets.append({name, {name}, {}, true});
    return session.textures.emplaceBack(
        Texture{.name = name, .format = format, .sampler = toySampler(ToyFilter::Nearest, false)});
}

Session counterSession()
{
    Session session = bareCanvas();
    addTarget(session, "count");
    session.targets[0].feedback = true;
    const QString head =
        "uniform sampler2D last;\nvoid main() {\nfloat before = texelFetch(last, ivec2(gl_FragCoord.xy), 0).r;\n";
    addCover(session, head + "color = vec4(before + 1., 0, 0, 1);\n}", "count", {"count"});
    addCover(session, head + "color = vec4(before / 255., 0, 0, 1);\n}", {}, {"count"});
    return session;
}

QList<std::pair<QString, Session>> passSessions()
{
    return {{"two outputs", twoOutputs()},
            {"cube faces",
             layers(TextureKind::Cube, "uniform samplerCube map; void main() { color = texture(map, vec3(-1, 0, 0)) + "
                                       "texture(map, vec3(0, -1, 0)) + texture(map, vec3(0, 0, 1)); }")},
            {"array layers",
             layers(TextureKind::Array, "uniform highp sampler2DArray map; void main() { color = texture(map, vec3(0, "
                                        "0, 1)) + texture(map, vec3(0, 0, 3)) + texture(map, vec3(0)); }")},
            {"volume layers",
             layers(TextureKind::Volume, "uniform highp sampler3D map; void main() { color = texture(map, vec3(0, 0, "
                                         "0.4)) + texture(map, vec3(0, 0, 0.9)) + texture(map, vec3(0)); }")},
            {"depth", depthTexture(false)},
            {"shadow", depthTexture(true)},
            {"counter", counterSession()},
            {"trails", trails()},
            {"mipmaps", mipmapped()},
            {"back buffer", backBuffer()}};
}

} // namespace shaderscope::test
