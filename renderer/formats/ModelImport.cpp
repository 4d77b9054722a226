#include "ModelImport.h"

#include "Limits.h"
#include "ModelFiles.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <span>

namespace shaderscope {
namespace {

/// Hands Assimp the files that findModelFile() finds, and keeps the name of each that it does not.
class ModelFolder : public Assimp::DefaultIOSystem {
public:
    explicit ModelFolder(const QDir& folder) : m_folders{folder} {}

    bool Exists(const char* name) const override { return !findModelFile(m_folders, name).isEmpty(); }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override
    {
        const QString path = findModelFile(m_folders, name);
        if (!path.isEmpty() && QFileInfo(path).size() <= limits::fileBytes) {
            if (const QDir folder = QFileInfo(path).dir(); !m_folders.contains(folder))
                m_folders.append(folder);
            return DefaultIOSystem::Open(QFile::encodeName(path).constData(), "rb");
        }
        const QString file = QString(name).replace('\\', '/').section('/', -1).trimmed();
        if (!file.isEmpty() && !m_missing.contains(file))
            m_missing.append(file);
        return nullptr;
    }

    const QList<QDir>& folders() const { return m_folders; }
    const QStringList& missing() const { return m_missing; }

private:
    QList<QDir> m_folders;
    QStringList m_missing;
};

bool hasPolygons(const aiMesh* mesh)
{
    return (mesh->mPrimitiveTypes & aiPrimitiveType_POLYGON) != 0;
}

/// Assimp's triangulation trusts the indices.
bool canTriangulate(const aiMesh* mesh)
{
    return std::ranges::all_of(std::span(mesh->mFaces, mesh->mNumFaces), [&](const aiFace& face) {
        return face.mNumIndices > 0 &&
               std::ranges::max(std::span(face.mIndices, face.mNumIndices)) < mesh->mNumVertices;
    });
}

} // namespace

Result<ImportedModel> importModel(const QString& path)
{
    const QFileInfo file(path);
    Assimp::Importer importer;
    auto* folder = new ModelFolder(file.dir());
    importer.SetIOHandler(folder); // Takes ownership.

    // Assimp's own steps for transforms, normals and joining each take longer than the import, so they stay off.
    const aiScene* scene = importer.ReadFile(file.fileName().toStdString(), 0);
    if (scene) {
        const std::span meshes(scene->mMeshes, scene->mNumMeshes);
        if (std::ranges::any_of(meshes, hasPolygons)) {
            if (!std::ranges::all_of(meshes, canTriangulate))
                return failure(indexOutOfRangeText());
            scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
        }
    }
    if (!scene)
        return failure(QString::fromUtf8(importer.GetErrorString()).simplified());

    ImportedModel model{importer.GetOrphanedScene(), folder->folders()};
    for (const QString& name : folder->missing()) {
        // After a miss, Assimp tries the material file that has the model's own name.
        if (model.notes.isEmpty() || name != file.completeBaseName() + ".mtl")
            model.notes.append(unavailableInput(
                fill(Text::tr("The material file \"%1\" is missing. The model is shown without it."), name)));
    }
    return model;
}

QString indexOutOfRangeText()
{
    return Text::tr("A face names a vertex that the model does not have.");
}

} // namespace shaderscope
