#include "Reference.h"

#include <span>

namespace shaderscope::assist {
namespace {

struct ReferenceRow {
    const char* declarations; ///< With semicolons between them.
    const char* description;
    std::optional<Stage> stage;
};

constexpr ReferenceRow builtInRows[] = {
    {"genType radians(genType degrees)", QT_TRANSLATE_NOOP("Reference", "Turns degrees into radians.")},
    {"genType degrees(genType radians)", QT_TRANSLATE_NOOP("Reference", "Turns radians into degrees.")},
    {"genType sin(genType angle)",
     QT_TRANSLATE_NOOP("Reference", "The sine of an angle in radians: a wave from -1 to 1 that repeats every 2π.")},
    {"genType cos(genType angle)",
     QT_TRANSLATE_NOOP("Reference", "The cosine of an angle in radians: the same wave as sin, starting at 1.")},
    {"genType tan(genType angle)",
     QT_TRANSLATE_NOOP("Reference", "The tangent of an angle in radians: sin divided by cos.")},
    {"genType asin(genType x)",
     QT_TRANSLATE_NOOP("Reference", "The angle whose sine is x. Undefined outside -1 to 1.")},
    {"genType acos(genType x)",
     QT_TRANSLATE_NOOP("Reference", "The angle whose cosine is x. Undefined outside -1 to 1.")},
    {"genType atan(genType y, genType x); genType atan(genType slope)",
     QT_TRANSLATE_NOOP("Reference",
                       "The angle of the point (x, y), from -π to π, or the angle of a slope. Undefined at (0, 0).")},
    {"genType sinh(genType x); genType cosh(genType x)",
     QT_TRANSLATE_NOOP("Reference", "The hyperbolic sine or cosine. Both grow as fast as exp.")},
    {"genType tanh(genType x)",
     QT_TRANSLATE_NOOP("Reference", "An S-shaped curve from -1 to 1, often used to tame bright colors.")},
    {"genType asinh(genType x); genType acosh(genType x); genType atanh(genType x)",
     QT_TRANSLATE_NOOP("Reference", "The inverse of a hyperbolic function.")},
    {"genType pow(genType x, genType y)",
     QT_TRANSLATE_NOOP("Reference", "x to the power of y. Undefined for a negative x, even when y is whole.")},
    {"genType exp(genType x)", QT_TRANSLATE_NOOP("Reference", "e to the power of x.")},
    {"genType log(genType x)", QT_TRANSLATE_NOOP("Reference", "The natural logarithm. Undefined unless x is above 0.")},
    {"genType exp2(genType x)", QT_TRANSLATE_NOOP("Reference", "2 to the power of x.")},
    {"genType log2(genType x)",
     QT_TRANSLATE_NOOP("Reference", "The logarithm to base 2. Undefined unless x is above 0.")},
    {"genType sqrt(genType x)", QT_TRANSLATE_NOOP("Reference", "The square root. Undefined for a negative x.")},
    {"genType inversesqrt(genType x)",
     QT_TRANSLATE_NOOP("Reference", "1 divided by the square root. Undefined unless x is above 0.")},
    {"genType abs(genType x)", QT_TRANSLATE_NOOP("Reference", "x without its sign.")},
    {"genType sign(genType x)", QT_TRANSLATE_NOOP("Reference", "-1, 0 or 1, as x is negative, zero or positive.")},
    {"genType floor(genType x)", QT_TRANSLATE_NOOP("Reference", "Rounds down to a whole number.")},
    {"genType ceil(genType x)", QT_TRANSLATE_NOOP("Reference", "Rounds up to a whole number.")},
    {"genType trunc(genType x)", QT_TRANSLATE_NOOP("Reference", "Rounds toward zero.")},
    {"genType round(genType x)", QT_TRANSLATE_NOOP("Reference", "The nearest whole number. A half may go either way.")},
    {"genType roundEven(genType x)",
     QT_TRANSLATE_NOOP("Reference", "The nearest whole number. A half goes to the even one.")},
    {"genType fract(genType x)",
     QT_TRANSLATE_NOOP("Reference", "What is left of x above floor(x): a ramp from 0 to 1 that repeats.")},
    {"genType mod(genType x, genType y); genType mod(genType x, float y)",
     QT_TRANSLATE_NOOP("Reference",
                       "The remainder of x divided by y. It has the sign of y, so it repeats evenly through zero.")},
    {"genType modf(genType x, out genType whole)",
     QT_TRANSLATE_NOOP("Reference", "Splits x into its fraction, which it returns, and its whole part.")},
    {"genType min(genType x, genType y); genType min(genType x, float y)",
     QT_TRANSLATE_NOOP("Reference", "The smaller of the two, for each component.")},
    {"genType max(genType x, genType y); genType max(genType x, float y)",
     QT_TRANSLATE_NOOP("Reference", "The larger of the two, for each component.")},
    {"genType clamp(genType x, genType low, genType high); genType clamp(genType x, float low, float high)",
     QT_TRANSLATE_NOOP("Reference", "Keeps x between low and high.")},
    {"genType mix(genType from, genType to, genType share); genType mix(genType from, genType to, float share)",
     QT_TRANSLATE_NOOP("Reference", "Blends two values: the first at a share of 0, and the second at 1.")},
    {"genType step(genType edge, genType x); genType step(float edge, genType x)",
     QT_TRANSLATE_NOOP("Reference", "0 while x is below the edge, and 1 from there on.")},
    {"genType smoothstep(genType start, genType end, genType x); genType smoothstep(float start, float end, genType x)",
     QT_TRANSLATE_NOOP("Reference",
                       "Eases from 0 to 1 as x goes from start to end. Undefined unless start is below end.")},
    {"bool isnan(float x); bvec isnan(vec x)",
     QT_TRANSLATE_NOOP("Reference", "Whether x is not a number. Some drivers always say false.")},
    {"bool isinf(float x); bvec isinf(vec x)",
     QT_TRANSLATE_NOOP("Reference", "Whether x is infinite, of either sign.")},
    {"genIType floatBitsToInt(genType x); genUType floatBitsToUint(genType x)",
     QT_TRANSLATE_NOOP("Reference", "The bits of a float, read as an integer.")},
    {"genType intBitsToFloat(genIType bits); genType uintBitsToFloat(genUType bits)",
     QT_TRANSLATE_NOOP("Reference", "The bits of an integer, read as a float.")},
    {"uint packSnorm2x16(vec2 v); vec2 unpackSnorm2x16(uint bits)",
     QT_TRANSLATE_NOOP("Reference", "Two numbers from -1 to 1, into or out of the halves of a uint.")},
    {"uint packUnorm2x16(vec2 v); vec2 unpackUnorm2x16(uint bits)",
     QT_TRANSLATE_NOOP("Reference", "Two numbers from 0 to 1, into or out of the halves of a uint.")},
    {"uint packHalf2x16(vec2 v); vec2 unpackHalf2x16(uint bits)",
     QT_TRANSLATE_NOOP("Reference", "Two 16-bit floats, into or out of the halves of a uint.")},
    {"float length(genType v)", QT_TRANSLATE_NOOP("Reference", "How long a vector is.")},
    {"float distance(genType a, genType b)", QT_TRANSLATE_NOOP("Reference", "How far apart two points are.")},
    {"float dot(genType a, genType b)",
     QT_TRANSLATE_NOOP(
         "Reference",
         "The sum of the products of the components. For unit vectors, the cosine of the angle between them.")},
    {"vec3 cross(vec3 a, vec3 b)",
     QT_TRANSLATE_NOOP("Reference", "A vector at right angles to both, as long as the area that they span.")},
    {"genType normalize(genType v)",
     QT_TRANSLATE_NOOP("Reference", "The same direction with a length of 1. Undefined for a zero vector.")},
    {"genType faceforward(genType normal, genType ray, genType reference)",
     QT_TRANSLATE_NOOP("Reference", "The normal, turned around unless the reference faces the ray.")},
    {"genType reflect(genType ray, genType normal)",
     QT_TRANSLATE_NOOP("Reference",
                       "A ray's direction after it bounces off a surface. The normal must have a length of 1.")},
    {"genType refract(genType ray, genType normal, float ratio)",
     QT_TRANSLATE_NOOP("Reference", "A ray's direction after it bends into a material, or zero if it cannot enter. "
                                    "Both vectors must have a length of 1.")},
    {"mat matrixCompMult(mat a, mat b)",
     QT_TRANSLATE_NOOP("Reference", "Multiplies entry by entry, where * gives the matrix product.")},
    {"mat outerProduct(vec column, vec row)", QT_TRANSLATE_NOOP("Reference", "The matrix of a column times a row.")},
    {"mat transpose(mat m)",
     QT_TRANSLATE_NOOP("Reference", "Swaps rows and columns. For a pure rotation, that is its inverse.")},
    {"float determinant(mat m)",
     QT_TRANSLATE_NOOP("Reference",
                       "The factor by which a matrix scales volumes. It is negative if the matrix mirrors.")},
    {"mat inverse(mat m)",
     QT_TRANSLATE_NOOP("Reference", "The matrix that undoes m. Undefined if its determinant is 0.")},
    {"bvec lessThan(vec a, vec b); bvec lessThanEqual(vec a, vec b); bvec greaterThan(vec a, vec b); bvec "
     "greaterThanEqual(vec a, vec b); bvec equal(vec a, vec b); bvec notEqual(vec a, vec b)",
     QT_TRANSLATE_NOOP("Reference", "Compares two vectors, with one answer for each component.")},
    {"bool any(bvec answers)", QT_TRANSLATE_NOOP("Reference", "Whether at least one component is true.")},
    {"bool all(bvec answers)", QT_TRANSLATE_NOOP("Reference", "Whether every component is true.")},
    {"bvec not(bvec answers)", QT_TRANSLATE_NOOP("Reference", "The opposite of each component.")},
    {"genType dFdx(genType value)",
     QT_TRANSLATE_NOOP("Reference", "How much a value changes from this pixel to the one on its right."),
     Stage::Fragment},
    {"genType dFdy(genType value)",
     QT_TRANSLATE_NOOP("Reference", "How much a value changes from this pixel to the one above it."), Stage::Fragment},
    {"genType fwidth(genType value)",
     QT_TRANSLATE_NOOP("Reference", "How much a value changes across one pixel, for edges that stay one pixel soft."),
     Stage::Fragment},
    {"vec4 texture2D(sampler2D image, vec2 uv); vec4 texture2D(sampler2D image, vec2 uv, float bias); gvec4 "
     "texture(gsampler image, vec uv); gvec4 texture(gsampler image, vec uv, float bias)",
     QT_TRANSLATE_NOOP(
         "Reference",
         "A texture's filtered color at coordinates from 0 to 1. A bias above 0 picks a blurrier mip level.")},
    {"vec4 textureCube(samplerCube image, vec3 direction)",
     QT_TRANSLATE_NOOP("Reference", "A cube map's color in a direction.")},
    {"vec4 texture2DProj(sampler2D image, vec uvw); gvec4 textureProj(gsampler image, vec uvw)",
     QT_TRANSLATE_NOOP("Reference", "Reads a texture after dividing the coordinates by their last component.")},
    {"vec4 texture2DLod(sampler2D image, vec2 uv, float level); vec4 textureCubeLod(samplerCube image, vec3 direction, "
     "float level); vec4 texture2DProjLod(sampler2D image, vec uvw, float level)",
     QT_TRANSLATE_NOOP("Reference", "Reads a texture at a mip level of your choice, where 0 is the sharpest."),
     Stage::Vertex},
    {"gvec4 textureLod(gsampler image, vec uv, float level); gvec4 textureProjLod(gsampler image, vec uvw, float "
     "level); vec4 texture2DLodEXT(sampler2D image, vec2 uv, float level); vec4 textureCubeLodEXT(samplerCube image, "
     "vec3 direction, float level); vec4 texture2DProjLodEXT(sampler2D image, vec uvw, float level)",
     QT_TRANSLATE_NOOP("Reference", "Reads a texture at a mip level of your choice, where 0 is the sharpest.")},
    {"gvec4 textureGrad(gsampler image, vec uv, vec dx, vec dy); gvec4 textureProjGrad(gsampler image, vec uvw, vec "
     "dx, vec dy); vec4 texture2DGradEXT(sampler2D image, vec2 uv, vec2 dx, vec2 dy); vec4 "
     "textureCubeGradEXT(samplerCube image, vec3 direction, vec3 dx, vec3 dy); vec4 texture2DProjGradEXT(sampler2D "
     "image, vec uvw, vec2 dx, vec2 dy)",
     QT_TRANSLATE_NOOP("Reference",
                       "Reads a texture at the mip level for the given change of coordinates from pixel to pixel.")},
    {"gvec4 textureOffset(gsampler image, vec uv, ivec offset); gvec4 textureProjOffset(gsampler image, vec uvw, ivec "
     "offset); gvec4 textureLodOffset(gsampler image, vec uv, float level, ivec offset); gvec4 "
     "textureProjLodOffset(gsampler image, vec uvw, float level, ivec offset); gvec4 textureGradOffset(gsampler image, "
     "vec uv, vec dx, vec dy, ivec offset); gvec4 textureProjGradOffset(gsampler image, vec uvw, vec dx, vec dy, ivec "
     "offset); gvec4 texelFetchOffset(gsampler image, ivec texel, int level, ivec offset)",
     QT_TRANSLATE_NOOP("Reference",
                       "As the function without Offset in its name, but a constant number of texels further on.")},
    {"gvec4 texelFetch(gsampler image, ivec texel, int level)",
     QT_TRANSLATE_NOOP("Reference", "One texel by its whole coordinates, with no filtering or wrapping.")},
    {"ivec2 textureSize(gsampler image, int level)",
     QT_TRANSLATE_NOOP("Reference", "The size of a mip level, in texels.")},
    {"vec4 gl_Position",
     QT_TRANSLATE_NOOP("Reference",
                       "Where the vertex goes, in clip space. What is seen has x, y and z between -w and w."),
     Stage::Vertex},
    {"float gl_PointSize", QT_TRANSLATE_NOOP("Reference", "The width of a point, in pixels."), Stage::Vertex},
    {"int gl_VertexID", QT_TRANSLATE_NOOP("Reference", "The index of this vertex."), Stage::Vertex},
    {"int gl_InstanceID", QT_TRANSLATE_NOOP("Reference", "The number of this instance, from 0."), Stage::Vertex},
    {"vec4 gl_FragCoord",
     QT_TRANSLATE_NOOP(
         "Reference",
         "The middle of this pixel, from the bottom left. z is its depth, and w is 1 divided by the clip-space w."),
     Stage::Fragment},
    {"bool gl_FrontFacing", QT_TRANSLATE_NOOP("Reference", "Whether the triangle is seen from its front."),
     Stage::Fragment},
    {"vec2 gl_PointCoord",
     QT_TRANSLATE_NOOP("Reference", "The place within a point, from 0 to 1, starting at its top left."),
     Stage::Fragment},
    {"vec4 gl_FragColor", QT_TRANSLATE_NOOP("Reference", "The color that the shader gives this fragment."),
     Stage::Fragment},
    {"vec4[] gl_FragData", QT_TRANSLATE_NOOP("Reference", "The colors for a target with several color textures."),
     Stage::Fragment},
    {"float gl_FragDepth", QT_TRANSLATE_NOOP("Reference", "Takes the place of the fragment's depth, from 0 to 1."),
     Stage::Fragment},
};

constexpr ReferenceRow shadertoyRows[] = {
    {"vec3 iResolution", QT_TRANSLATE_NOOP("Reference", "The size of the canvas, in pixels.")},
    {"float iTime", QT_TRANSLATE_NOOP("Reference", "The seconds that it has played.")},
    {"float iTimeDelta", QT_TRANSLATE_NOOP("Reference", "The seconds since the last frame.")},
    {"float iFrameRate", QT_TRANSLATE_NOOP("Reference", "Frames a second.")},
    {"int iFrame", QT_TRANSLATE_NOOP("Reference", "The number of this frame, from 0.")},
    {"vec4 iMouse", QT_TRANSLATE_NOOP("Reference", "xy is where the mouse was last dragged to, and zw where that drag "
                                                   "began. z is positive while the button is held.")},
    {"vec4 iDate",
     QT_TRANSLATE_NOOP("Reference", "The year, the month from 0, the day, and the seconds since midnight.")},
    {"float iSampleRate", QT_TRANSLATE_NOOP("Reference", "Sound samples a second.")},
    {"float[] iChannelTime", QT_TRANSLATE_NOOP("Reference", "The seconds that each channel has played.")},
    {"vec3[] iChannelResolution", QT_TRANSLATE_NOOP("Reference", "The size of each channel, in texels.")},
    {"sampler2D iChannel0; sampler2D iChannel1; sampler2D iChannel2; sampler2D iChannel3",
     QT_TRANSLATE_NOOP("Reference", "The texture of a channel.")},
};

constexpr ReferenceRow conventionalRows[] = {
    {"vec2 u_resolution", QT_TRANSLATE_NOOP("Reference", "The size of the canvas, in pixels.")},
    {"float u_time", QT_TRANSLATE_NOOP("Reference", "The seconds that it has played.")},
    {"float u_delta", QT_TRANSLATE_NOOP("Reference", "The seconds since the last frame.")},
    {"int u_frame", QT_TRANSLATE_NOOP("Reference", "The number of this frame, from 0.")},
    {"vec2 u_mouse", QT_TRANSLATE_NOOP("Reference", "Where the mouse is, in pixels from the bottom left.")},
    {"vec4 u_date",
     QT_TRANSLATE_NOOP("Reference", "The year, the month from 0, the day, and the seconds since midnight.")},
    {"vec3 u_camera", QT_TRANSLATE_NOOP("Reference", "Where the camera is.")},
    {"mat4 u_modelViewProjectionMatrix",
     QT_TRANSLATE_NOOP("Reference", "From the model's space to clip space, under the camera.")},
    {"mat4 u_viewMatrix", QT_TRANSLATE_NOOP("Reference", "From the world's space to the camera's.")},
    {"mat4 u_projectionMatrix", QT_TRANSLATE_NOOP("Reference", "From the camera's space to clip space.")},
    {"mat3 u_normalMatrix", QT_TRANSLATE_NOOP("Reference", "Turns normals into the camera's space.")},
};

QList<ReferenceEntry> entriesOf(std::span<const ReferenceRow> rows)
{
    QList<ReferenceEntry> entries;
    for (const ReferenceRow& row : rows) {
        for (const QString& declaration : QString(row.declarations).split("; ")) {
            const QString head = declaration.section('(', 0, 0);
            entries.append({head.section(' ', 1), head.section(' ', 0, 0), declaration,
                            declaration.section('(', 1).remove(')').split(", ", Qt::SkipEmptyParts), row.description,
                            row.stage});
        }
    }
    return entries;
}

bool isIn(glsl::Version version, const QString& name)
{
    const bool isOld = name.startsWith("texture2D") || name.startsWith("textureCube") || name == "gl_FragColor" ||
                       name == "gl_FragData";
    if (version == glsl::Version::Es100)
        return glsl::classify(name, version) != glsl::WordKind::Name && !name.endsWith("ID") && name != "gl_FragDepth";
    return !isOld;
}

} // namespace

QString ReferenceEntry::translatedDescription() const
{
    return QCoreApplication::translate("Reference", description);
}

QList<ReferenceEntry> builtInsOf(glsl::Version version)
{
    static const QList<ReferenceEntry> all = entriesOf(builtInRows);
    QList<ReferenceEntry> entries = all;
    entries.removeIf([&](const ReferenceEntry& entry) { return !isIn(version, entry.name); });
    return entries;
}

QList<ReferenceEntry> builtInsNamed(QStringView name, glsl::Version version)
{
    QList<ReferenceEntry> entries =
        glsl::classify(name, version) == glsl::WordKind::Name ? QList<ReferenceEntry>() : builtInsOf(version);
    entries.removeIf([&](const ReferenceEntry& entry) { return entry.name != name; });
    return entries;
}

const QList<ReferenceEntry>& shadertoyUniforms()
{
    static const QList<ReferenceEntry> entries = entriesOf(shadertoyRows);
    return entries;
}

const QList<ReferenceEntry>& conventionalUniforms()
{
    static const QList<ReferenceEntry> entries = entriesOf(conventionalRows);
    return entries;
}

} // namespace shaderscope::assist
