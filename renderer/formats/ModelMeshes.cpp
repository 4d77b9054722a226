#include "ModelMeshes.h"

#include "EqualVertices.h"
#include "Limits.h"
#include "ModelImport.h"

#include <assimp/scene.h>
#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <cmath>
#include <future>
#include <map>
#include <numeric>

namespace shaderscope {
namespace {

struct PlacedMesh {
    const aiMesh* mesh;
    glm::mat4 matrix;
};

std::vector<PlacedMesh> placedMeshes(const aiScene& scene)
{
    std::vector<PlacedMesh> placed;
    std::vector<std::pair<const aiNode*, glm::mat4>> nodes;
    if (scene.mRootNode)
        nodes.emplace_back(scene.mRootNode, glm::mat4(1));
    for (size_t i = 0; i < nodes.size(); ++i) {
        const aiNode& node = *nodes[i].first;
        const glm::mat4 matrix = nodes[i].second * glm::transpose(glm::make_mat4(node.mTransformation[0]));
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            if (mesh < scene.mNumMeshes && scene.mMeshes[mesh]->HasPositions())
                placed.push_back({scene.mMeshes[mesh], matrix});
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            nodes.emplace_back(child, matrix);
    }
    return placed;
}

glm::vec3 toGlm(const aiVector3D& v)
{
    return {v.x, v.y, v.z};
}

/// The set of texture coordinates that the material's color texture uses.
const aiVector3D* texcoordsOf(const aiScene& scene, const aiMesh& mesh)
{
    int set = 0;
    if (mesh.mMaterialIndex < scene.mNumMaterials)
        scene.mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_UVWSRC_DIFFUSE(0), set);
    return mesh.mTextureCoords[mesh.HasTextureCoords(set) ? set : 0];
}

/// Appends the indices of the faces that are of the part's kind, and returns them. No faces mean a point cloud.
std::span<quint32> appendFaces(Mesh& part, const aiMesh& mesh, bool mirrored)
{
    if (!mesh.HasFaces()) {
        const std::span<quint32> points = part.indices.grow(mesh.mNumVertices);
        std::iota(points.begin(), points.end(), 0);
        return points;
    }
    const unsigned corners = cornersOf(part.mode);
    const qsizetype first = part.indices.size();
    quint32* out = part.indices.grow(qsizetype(mesh.mNumFaces) * corners).data();
    qsizetype count = 0;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        for (unsigned i = 0; face.mNumIndices == corners && i < corners; ++i)
            out[count++] = face.mIndices[mirrored ? corners - 1 - i : i];
    }
    part.indices.resize(first + count);
    return part.indices.values().last(count);
}

Result<> appendMesh(Mesh& part, const aiScene& scene, const PlacedMesh& placed, bool join)
{
    const aiMesh& mesh = *placed.mesh;
    const glm::mat3 linear(placed.matrix);
    const std::span<quint32> indices = appendFaces(part, mesh, glm::determinant(linear) < 0);
    if (indices.empty())
        return {};
    if (std::ranges::max(indices) >= mesh.mNumVertices)
        return failure(indexOutOfRangeText());
    const std::vector<quint32> kept = join ? joinEqualVertices(mesh, indices) : std::vector<quint32>();
    const qsizetype first = part.positions.size();
    const qsizetype count = join ? qsizetype(kept.size()) : mesh.mNumVertices;
    for (quint32& index : first ? indices : std::span<quint32>())
        index += quint32(first);

    // Where only some meshes of a part have an attribute, the others get `absent`.
    const auto copy = [&](auto& column, const auto* source, auto absent, auto convert) {
        if (!source && column.isEmpty())
            return;
        std::ranges::fill(column.grow(first - column.size()), absent);
        const auto out = column.grow(count);
        for (qsizetype i = 0; i < count; ++i)
            out[i] = source ? convert(source[join ? kept[i] : i]) : absent;
    };
    const glm::vec3 shift(placed.matrix[3]);
    const glm::mat3 normalMatrix = glm::inverseTranspose(linear);
    // Most of the time goes to the system handing out fresh pages, which two threads can wait for at once.
    std::future<void> positions = std::async(count > 100000 ? std::launch::async : std::launch::deferred, [&] {
        copy(part.positions, mesh.mVertices, glm::vec3(0),
             [&](const aiVector3D& v) { return linear * toGlm(v) + shift; });
    });
    copy(part.normals, mesh.mNormals, glm::vec3(0), [&](const aiVector3D& v) {
        const glm::vec3 normal = normalMatrix * toGlm(v);
        const float length = glm::length(normal);
        return std::isnormal(length) ? normal / length : glm::vec3(0);
    });
    copy(part.texcoords, texcoordsOf(scene, mesh), glm::vec2(0),
         [](const aiVector3D& v) { return glm::vec2(v.x, v.y); });
    copy(part.colors, mesh.mColors[0], glm::vec3(1), [](const aiColor4D& c) { return glm::vec3(c.r, c.g, c.b); });
    positions.get();
    return {};
}

/// Nodes can repeat a mesh, so that a small file stands for more than a session can hold.
bool exceedsSessionLimit(const std::vector<PlacedMesh>& meshes)
{
    qint64 triples = 0;
    for (const PlacedMesh& placed : meshes)
        triples += qint64(placed.mesh->mNumVertices) + placed.mesh->mNumFaces;
    return triples * qint64(sizeof(glm::vec3)) > limits::fileBytes;
}

} // namespace

Result<std::vector<ModelPart>> gatherParts(const aiScene& scene, GatherOptions options)
{
    const std::vector<PlacedMesh> meshes = placedMeshes(scene);
    if (exceedsSessionLimit(meshes))
        return failure(fill(Text::tr("Its meshes are larger than the limit of %1 MiB."), limits::fileBytes >> 20));

    std::vector<ModelPart> parts;
    for (const auto& [mode, type] : {std::pair(Mode::Triangles, aiPrimitiveType_TRIANGLE),
                                     {Mode::Lines, aiPrimitiveType_LINE},
                                     {Mode::Points, aiPrimitiveType_POINT}}) {
        std::map<unsigned, Mesh> byMaterial;
        for (const PlacedMesh& placed : meshes) {
            const aiMesh& mesh = *placed.mesh;
            if (mesh.HasFaces() ? (mesh.mPrimitiveTypes & type) == 0 : mode != Mode::Points)
                continue;
            Mesh& part = byMaterial[options.byMaterial ? mesh.mMaterialIndex : 0];
            part.mode = mode;
            if (const Result<> appended = appendMesh(part, scene, placed, options.joinVertices); !appended)
                return failure(appended.error());
        }
        for (auto& [material, mesh] : byMaterial) {
            if (!mesh.indices.isEmpty())
                parts.push_back({material, std::move(mesh)});
        }
    }
    if (parts.empty())
        return failure(Text::tr("It has no triangles, lines or points."));
    return parts;
}

} // namespace shaderscope
