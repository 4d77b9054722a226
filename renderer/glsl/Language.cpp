#include "Language.h"

#include <QHash>
#include <QStringTokenizer>

namespace shaderscope::glsl {
namespace {

struct WordGroup {
    WordKind kind;
    Version since;
    QStringView words;
};

constexpr WordGroup wordGroups[] = {
    {WordKind::Control, Version::Es100, u"break continue do for while if else discard return struct precision"},
    {WordKind::Control, Version::Es300, u"switch case default"},
    {WordKind::Qualifier, Version::Es100, u"attribute const uniform varying in out inout lowp mediump highp invariant"},
    {WordKind::Qualifier, Version::Es300, u"layout centroid flat smooth"},
    {WordKind::Qualifier, Version::Desktop330, u"noperspective"},
    {WordKind::Literal, Version::Es100, u"true false"},
    {WordKind::Type, Version::Es100,
     u"void bool int float vec2 vec3 vec4 bvec2 bvec3 bvec4 ivec2 ivec3 ivec4 mat2 mat3 mat4 sampler2D samplerCube"},
    {WordKind::Type, Version::Es300,
     u"uint uvec2 uvec3 uvec4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 sampler3D sampler2DArray "
     u"sampler2DShadow samplerCubeShadow sampler2DArrayShadow isampler2D isampler3D isamplerCube isampler2DArray "
     u"usampler2D usampler3D usamplerCube usampler2DArray"},
    {WordKind::Type, Version::Desktop330,
     u"sampler1D sampler1DArray sampler1DShadow sampler2DRect samplerBuffer sampler2DMS sampler2DMSArray"},
    {WordKind::BuiltInFunction, Version::Es100,
     u"radians degrees sin cos tan asin acos atan pow exp log exp2 log2 sqrt inversesqrt abs sign floor ceil fract mod "
     u"min max clamp mix step smoothstep length distance dot cross normalize faceforward reflect refract "
     u"matrixCompMult lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual any all not dFdx dFdy fwidth "
     u"texture2D texture2DProj texture2DLod texture2DProjLod textureCube textureCubeLod texture2DLodEXT "
     u"texture2DProjLodEXT textureCubeLodEXT texture2DGradEXT texture2DProjGradEXT textureCubeGradEXT"},
    {WordKind::BuiltInFunction, Version::Es300,
     u"sinh cosh tanh asinh acosh atanh trunc round roundEven modf isnan isinf floatBitsToInt floatBitsToUint "
     u"intBitsToFloat uintBitsToFloat packSnorm2x16 unpackSnorm2x16 packUnorm2x16 unpackUnorm2x16 packHalf2x16 "
     u"unpackHalf2x16 outerProduct transpose determinant inverse texture textureSize textureProj textureLod "
     u"textureOffset texelFetch texelFetchOffset textureProjOffset textureLodOffset textureProjLod "
     u"textureProjLodOffset textureGrad textureGradOffset textureProjGrad textureProjGradOffset"},
};

std::optional<Version> versionOf(QStringView number, QStringView profile)
{
    if (number == u"100" && profile.isEmpty())
        return Version::Es100;
    if (number == u"300" && profile == u"es")
        return Version::Es300;
    constexpr std::array<QStringView, 6> desktop{u"110", u"120", u"130", u"140", u"150", u"330"};
    if (std::ranges::count(desktop, number) && (profile.isEmpty() || profile == u"core"))
        return Version::Desktop330;
    return std::nullopt;
}

} // namespace

QString versionName(Version version)
{
    return std::array{"GLSL ES 1.00", "GLSL ES 3.00", "GLSL 3.30"}[size_t(version)];
}

QString versionLine(Version version)
{
    return std::array{"#version 100\n", "#version 300 es\n", "#version 330 core\n"}[size_t(version)];
}

VersionDirective findVersion(const QList<Token>& tokens)
{
    bool first = true;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.directive() == u"version") {
            QList<QStringView> words;
            int end = token.end();
            while (++i < tokens.size() && tokens[i].inDirective && tokens[i].kind != TokenKind::Directive) {
                if (tokens[i].kind != TokenKind::Comment) {
                    words.append(tokens[i].text);
                    end = tokens[i].end();
                }
            }
            return {versionOf(words.value(0), words.value(1)), {token.line, token.column, end - token.offset}, first};
        }
        first &= token.kind == TokenKind::Comment;
    }
    return {};
}

QList<QStringView> keywordsOf(Version version)
{
    QList<QStringView> words;
    for (const WordGroup& group : wordGroups) {
        if (group.since <= version && group.kind != WordKind::BuiltInFunction)
            words += group.words.split(u' ');
    }
    return words;
}

WordKind classify(QStringView word, Version version)
{
    static const auto groups = [] {
        QHash<QStringView, const WordGroup*> table;
        for (const WordGroup& group : wordGroups) {
            for (const QStringView name : QStringTokenizer(group.words, u' '))
                table.insert(name, &group);
        }
        return table;
    }();
    if (word.startsWith(u"gl_"))
        return WordKind::BuiltInVariable;
    const WordGroup* group = groups.value(word);
    return group && group->since <= version ? group->kind : WordKind::Name;
}

} // namespace shaderscope::glsl
