#include "Conventions.h"

#include <QRegularExpression>

#include <QHash>

namespace shaderscope {
namespace {

template <class Meaning>
QHash<QString, Meaning> spellings(std::initializer_list<std::pair<Meaning, const char*>> rows)
{
    QHash<QString, Meaning> table;
    for (const auto& [meaning, words] : rows) {
        for (const QString& word : QString::fromLatin1(words).split(' '))
            table.insert(word, meaning);
    }
    return table;
}

/// Looks a name up with any one of the prefixes and any one of the suffixes taken off.
template <class Meaning>
std::optional<Meaning> lookUp(const QHash<QString, Meaning>& table, const QString& name, const QStringList& prefixes,
                              const QStringList& suffixes)
{
    const QString plain = name.toLower().remove('_');
    for (const QString& prefix : prefixes) {
        for (const QString& suffix : suffixes) {
            if (!plain.startsWith(prefix) || !plain.sliced(prefix.size()).endsWith(suffix))
                continue;
            const auto found = table.find(plain.sliced(prefix.size()).chopped(suffix.size()));
            if (found != table.end())
                return *found;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<BuiltIn> conventionalUniform(const QString& name, UniformShape shape)
{
    using enum BuiltIn;
    static const auto scalars = spellings<BuiltIn>({{Time, "time globaltime"},
                                                    {TimeDelta, "delta timedelta deltatime"},
                                                    {FrameRate, "framerate"},
                                                    {Frame, "frame"}});
    static const auto vectors =
        spellings<BuiltIn>({{Resolution, "resolution"},
                            {Mouse, "mouse"},
                            {Date, "date"},
                            {CameraPosition, "camera cameraposition camerapos eye eyeposition viewpos viewposition"}});
    static const auto matrices = spellings<BuiltIn>(
        {{Model, "model world m"},
         {View, "view v"},
         {Projection, "projection proj p perspective"},
         {ModelView, "modelview mv worldview"},
         {ViewProjection, "viewprojection viewproj vp projectionview projview"},
         {ModelViewProjection, "modelviewprojection modelviewproj mvp worldviewprojection wvp matrix transform"},
         {NormalMatrix, "normal n"}});
    static const QStringList prefixes{"", "u", "i"};
    static const QStringList whole{""};
    static const QStringList matrixSuffixes{"", "matrix", "mat", "mtx"};

    if (shape.elements > 1)
        return std::nullopt;
    if (shape.columns == 1 && shape.rows == 4 && name == "iMouse")
        return MouseDrag;
    if (shape.columns == 1 && shape.rows == 2 && name == "mouse") // As GLSL Sandbox has it.
        return MouseShare;
    if (shape.columns == 1)
        return lookUp(shape.rows == 1 ? scalars : vectors, name, prefixes, whole);
    const std::optional<BuiltIn> found = lookUp(matrices, name, prefixes, matrixSuffixes);
    const bool fits = shape.rows == shape.columns &&
                      (shape.rows == 4 || (shape.rows == 3 && (found == NormalMatrix || found == Model)));
    return fits ? found : std::nullopt;
}

std::optional<int> conventionalUnit(const QString& name)
{
    static const QRegularExpression numbered(
        R"(^(?:iChannel|u_tex|u_texture_?|iCh(?=\d\.sampler))(\d)(?:\.sampler)?$)");
    const QRegularExpressionMatch match = numbered.match(name);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

std::optional<UniformSource> conventionalTextureFact(const QString& name)
{
    if (name == "iChannelResolution")
        return TextureSize{0};
    if (name == "iSampleRate")
        return Numbers{44100};
    if (name.startsWith("iCh") && name.endsWith(".loaded"))
        return Numbers{1};
    const QString sampler = name.endsWith("Resolution") ? name.chopped(10)
                            : name.endsWith(".size")    ? name.chopped(4) + "sampler"
                                                        : QString();
    const std::optional<int> unit = conventionalUnit(sampler);
    return unit ? std::optional(TextureSize{*unit}) : std::nullopt;
}

bool isLastFrameName(const QString& name)
{
    static const auto names = spellings<bool>({{true, "backbuffer prevframe previousframe lastframe"}});
    return lookUp(names, name, {"", "u", "i"}, {""}).has_value();
}

QString conventionalAttribute(const QString& name)
{
    static const auto roles = spellings<QString>({{"position", "position pos vertex vert coordinates coords"},
                                                  {"normal", "normal norm nrm"},
                                                  {"texcoord", "texcoord texcoords texturecoord texturecoords uv st"},
                                                  {"color", "color colour col"},
                                                  {"tangent", "tangent"}});
    static const QStringList prefixes{"", "a", "in", "i", "v", "attr", "vertex", "avertex", "invertex", "vert"};
    static const QStringList suffixes{"", "0"};
    return lookUp(roles, name, prefixes, suffixes).value_or(QString());
}

bool isColorName(const QString& name)
{
    static const QStringList words{"col",     "tint",     "rgb",    "albedo",    "diffuse",
                                   "ambient", "specular", "emissi", "background"};
    return std::ranges::any_of(words, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
}

} // namespace shaderscope
