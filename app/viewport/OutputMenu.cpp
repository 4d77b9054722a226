#include "OutputMenu.h"

#include "Controls.h"

namespace shaderscope {

OutputMenu::OutputMenu(Preview& preview, QWidget* parent) : QMenu(tr("Show &Target"), parent), m_preview(preview)
{
    setObjectName("outputMenu");
    connect(this, &QMenu::aboutToShow, this, &OutputMenu::rebuild);
}

QString OutputMenu::titleOf(const Output& output, const Scene& scene)
{
    const std::shared_ptr<const Texels> shape = scene.plan->live.value(output.texture).shape;
    if (!shape || shape->kind == TextureKind::Flat)
        return shape ? output.texture : tr("Canvas");
    return output.texture + ' ' + (shape->kind == TextureKind::Cube ? faceName(output.layer) : asText(output.layer));
}

void OutputMenu::rebuild()
{
    constexpr int mostLayers = 64;
    clear();
    const ScenePtr scene = m_preview.scene();
    QList<Output> outputs{{}};
    for (const Texture& texture : scene ? scene->session.textures : QList<Texture>()) {
        const LiveTexture live = scene->plan->live.value(texture.name);
        for (int layer = 0;
             live.shape && live.content == Content::Own && layer < std::min(live.shape->layers, mostLayers); ++layer)
            outputs.append({texture.name, layer});
    }
    for (const Output& output : std::as_const(outputs)) {
        QAction* action = addAction(scene ? withoutMnemonics(titleOf(output, *scene)) : tr("Canvas"), this,
                                    [this, output] { m_preview.show(output); });
        action->setCheckable(true);
        action->setChecked(output == m_preview.inputs().shown);
    }
}

} // namespace shaderscope
