#include "Model.h"

#include "Examples.h"
#include "Files.h"
#include "ModelImport.h"
#include "ModelMaterials.h"
#include "ModelMeshes.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace shaderscope {
namespace {

/// Calls `use` with the import and its parts, and words a failure of any step.
template <class T, class Use>
Result<T> withModel(const QString& path, bool byMaterial, Use use)
{
    const QFileInfo file(path);
    if (!file.isFile() || !file.isReadable() || file.size() > limits::fileBytes) {
        if (const Result<QByteArray> refused = readFile(path); !refused) // It has the words for each of these.
            return failure(refused.error());
    }
    const auto refuse = [&](const QString& why) { return failure(fill(Text::tr("Cannot open %1. %2"), path, why)); };
    try {
        const Result<ImportedModel> model = importModel(path);
        if (!model)
            return refuse(model.error());
        Result<std::vector<ModelPart>> parts =
            gatherParts(*model->scene, {byMaterial, path.endsWith(".obj", Qt::CaseInsensitive)});
        if (!parts)
            return refuse(parts.error());
        for (ModelPart& part : *parts)
            makeNormals(part.mesh);
        return use(*model, *parts);
    } catch (const std::exception& error) {
        return refuse(QString::fromUtf8(error.what()));
    }
}

/// The sphere around the box fills the height of the picture.
Camera cameraFraming(const Bounds& bounds)
{
    const glm::dvec3 center = bounds.center();
    Camera camera{.target = {center.x, center.y, center.z}};
    camera.distance = std::clamp(glm::length(bounds.reach()) / std::sin(glm::radians(camera.fov / 2)), 1e-9, 1e12);
    return camera;
}

/// Gives the attributes the template's names, and a constant to each input that the model has no data for.
void feedModelShader(VertexArray& array)
{
    for (const auto& [name, constant] :
         {std::pair("normal", Rgba{0, 0, 0, 1}), {"texcoord", {0, 0, 0, 1}}, {"color", {1, 1, 1, 1}}}) {
        if (!named(array.attributes, name))
            array.attributes.append({.name = name, .enabled = false, .constant = constant});
    }
    for (Attribute& attribute : array.attributes)
        attribute.name.prepend("a_");
}

QString modelStem(const QString& path)
{
    const QString stem = QFileInfo(path).completeBaseName();
    return stem.isEmpty() ? "model" : stem;
}

Opened modelSession(const QString& path, const ImportedModel& model, std::vector<ModelPart>& parts)
{
    Opened opened{.session = {.title = QFileInfo(path).fileName(),
                              .canvas = {.fill = true, .alpha = false},
                              .programs = {templateProgram("model", "model")},
                              .steps = {meshBackground()}},
                  .notes = model.notes};
    Session& session = opened.session;
    ModelMaterials materials(model, opened);
    Bounds bounds;
    QList<Step> blended; // They come last, so that what lies behind them is there.
    for (ModelPart& part : parts) {
        bounds.add(part.mesh.positions.values());
        const QString material = materials.name(part.material);
        const QString name = unusedModelName(session.vertexArrays, material.isEmpty() ? modelStem(path) : material);
        const Geometry geometry = geometryOf(std::move(part.mesh), name, parts.size() > 1 ? name + ' ' : QString());
        Draw draw = addMeshTo(session, geometry);
        feedModelShader(session.vertexArrays.last());
        draw.program = session.programs.first().name;
        draw.uniforms = {{"u_modelView", BuiltIn::ModelView},
                         {"u_projection", BuiltIn::Projection},
                         {"u_normalMatrix", BuiltIn::NormalMatrix},
                         {"u_pointSize", Numbers{3}}};
        materials.apply(part.material, geometry.array, draw);
        (draw.blend.enabled ? blended : session.steps).append(draw);
    }
    session.steps += blended;
    session.camera = cameraFraming(bounds);
    return opened;
}

void fitUnitCube(std::span<glm::vec3> positions)
{
    Bounds bounds;
    bounds.add(positions);
    const glm::dvec3 center = bounds.center();
    const glm::dvec3 reach = bounds.reach();
    const double longest = std::max({reach.x, reach.y, reach.z});
    for (glm::vec3& position : positions)
        position = (glm::dvec3(position) - center) / longest;
}

} // namespace

QStringList modelSuffixes()
{
    return {"obj", "gltf", "glb", "ply", "stl"};
}

bool isModelPath(const QString& path)
{
    return modelSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<Opened> importSession(const QString& path)
{
    return withModel<Opened>(path, true, [&](const ImportedModel& model, std::vector<ModelPart>& parts) {
        return modelSession(path, model, parts);
    });
}

Result<Geometry> importGeometry(const QString& path)
{
    return withModel<Geometry>(path, false, [&](const ImportedModel&, std::vector<ModelPart>& parts) {
        Mesh& mesh = parts.front().mesh; // A draw has one mode, so triangles win over lines, and lines over points.
        fitUnitCube(mesh.positions.values());
        return geometryOf(std::move(mesh), modelStem(path));
    });
}

} // namespace shaderscope
