// The four channels of the Shadertoy tab that is being edited, as thumbnails that open a choice of others.
#pragma once

#include "Inspector.h"
#include "Panel.h"
#include "ToyPasses.h"
#include <QToolButton>

namespace shaderscope {

class ChannelBar : public Panel {
    Q_OBJECT
public:
    explicit ChannelBar(const Workbench& bench);

    /// It hides for any shader that is not a Shadertoy pass.
    void follow(const ShaderRef& shader);

private:
    void refresh() override;
    RenderThread::Inspection prepareThumbnails();
    void fillMenu(int channel);
    void addSettings(QMenu* menu, int channel, const TextureBinding& bound);
    void choose(int channel, const std::function<QString(Session&)>& textureIn, const Sampler& sampler);
    void chooseFile(int channel);

    QString m_program;
    std::array<QToolButton*, toyChannels> m_buttons{};
    QHash<QString, QImage> m_thumbnails; ///< By texture.
    Inspector m_painting;
};

} // namespace shaderscope
