#include "ShadertoyHeader.h"

#include "Files.h"
#include "Scanner.h"

namespace shaderscope::glsl {
namespace {

TextureKind kindOf(const Session& session, const QString& name)
{
    const Texture* texture = named(session.textures, name);
    return texture ? texture->kind : TextureKind::Flat;
}

QString samplerTypeOn(const Session& session, const Draw& draw, int unit)
{
    const auto bound = std::ranges::find(draw.textures, unit, &TextureBinding::unit);
    switch (bound == draw.textures.end() ? TextureKind::Flat : kindOf(session, bound->texture)) {
    case TextureKind::Cube: return "samplerCube";
    case TextureKind::Volume: return "highp sampler3D";
    case TextureKind::Array: return "highp sampler2DArray";
    case TextureKind::Flat: break;
    }
    return "sampler2D";
}

QString wrapperText(const char* name)
{
    return decodeText(readFile(fill(":/runtime/shadertoy-%1.glsl", name)).value());
}

} // namespace

QString shadertoyHeader(const Session& session, const QString& program, const QString& code)
{
    const Draw* first = drawAt(session, firstDrawOf(session, program));
    const Draw draw = first ? *first : Draw();
    QString header = "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision mediump sampler3D;\n"
                     "#define HW_PERFORMANCE 1\n";
    const auto declare = [&](const QString& type, const QString& name) {
        if (code.contains(name.section('[', 0, 0)))
            header += fill("uniform %1 %2;\n", type, name);
    };
    for (const auto& [type, name] : {std::pair("vec3", "iResolution"),
                                     {"float", "iTime"},
                                     {"float", "iTimeDelta"},
                                     {"float", "iFrameRate"},
                                     {"int", "iFrame"},
                                     {"vec4", "iMouse"},
                                     {"vec4", "iDate"},
                                     {"float", "iSampleRate"},
                                     {"float", "iChannelTime[4]"},
                                     {"vec3", "iChannelResolution[4]"}})
        declare(type, name);
    for (int unit = 0; unit < 4; ++unit) {
        const QString type = samplerTypeOn(session, draw, unit);
        declare(type, fill("iChannel%1", unit));
        if (code.contains(fill("iCh%1.", unit)) && draw.target.isEmpty())
            declare(fill("struct { %1 sampler; vec3 size; float time; int loaded; }", type), fill("iCh%1", unit));
    }

    static const QString image = wrapperText("image");
    static const QString asserting = wrapperText("assert");
    static const QString cube = wrapperText("cube");
    const Target* target = named(session.targets, draw.target);
    if (target && kindOf(session, target->colors.value(0)) == TextureKind::Cube)
        return header + (code.contains("iResolution") ? "" : "uniform vec3 iResolution;\n") + cube;
    return header + (code.contains("st_assert") && !target ? asserting : image);
}

bool isShadertoy(const Program& program)
{
    return program.dialect == Dialect::Shadertoy ||
           (program.dialect == Dialect::Fragment && isShadertoyCode(program.fragment.source));
}

bool isShadertoyCode(const QString& code)
{
    const QList<Token> tokens = code.contains("mainImage") ? scan(code) : QList<Token>();
    bool hasMainImage = false;
    for (qsizetype i = 0; i + 1 < tokens.size(); ++i) {
        if (tokens[i].is(u"main") && tokens[i + 1].is(u"("))
            return false;
        hasMainImage |= tokens[i].is(u"mainImage");
    }
    return hasMainImage;
}

} // namespace shaderscope::glsl
