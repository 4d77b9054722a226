// Turns a model's materials into the uniforms, textures and state of draws.
#pragma once

#include "ModelImport.h"
#include "Open.h"

struct aiMaterial;

namespace shaderscope {

/// `wanted`, or `wanted` and a number where the list has an item of that name.
template <class List>
QString unusedModelName(const List& items, const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; named(items, name); ++number)
        name = fill("%1 %2", wanted, number);
    return name;
}

/// Adds textures and notes to `opened`, which must outlive it, as must the model.
class ModelMaterials {
public:
    ModelMaterials(const ImportedModel& model, Opened& opened);

    /// Empty for the material that Assimp makes up where the file has none.
    QString name(unsigned index) const;

    /// Sets what the model template's fragment shader reads, and blending.
    void apply(unsigned index, const VertexArray& array, Draw& draw);

private:
    const aiMaterial& material(unsigned index) const;
    QString addTexture(Texture texture);
    std::optional<Texture> colorTexture(const aiMaterial& material);
    Result<Blob> readImage(const QString& reference) const;

    const aiScene& m_scene;
    QList<QDir> m_folders;
    Opened& m_opened;
    QHash<QString, Result<Blob>> m_images; ///< By the model's name for them, so that each is read and noted once.
};

} // namespace shaderscope
