#include "Conventions.h"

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
    static const auto scalars =
        spellings<BuiltIn>({{Time, "time globaltime"}, {TimeDelta, "delta timedelta deltatime"}, {Frame, "frame"}});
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
    if (shape.columns == 1)
        return lookUp(shape.rows == 1 ? scalars : vectors, name, prefixes, whole);
    const std::optional<BuiltIn> found = lookUp(matrices, name, prefixes, matrixSuffixes);
    const bool fits = shape.rows == shape.columns &&
                      (shape.rows == 4 || (shape.rows == 3 && (found == NormalMatrix || found == Model)));
    return fits ? found : std::nullopt;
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
