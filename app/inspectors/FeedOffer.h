// Offers data to an attribute or a sampler that the selected draw's shaders declare and the draw does not feed,
// and then the two settings that a draw made from nothing usually lacks.
#pragma once

#include "SceneCommands.h"

namespace shaderscope {

class FeedOffer : public Panel {
    Q_OBJECT

public:
    FeedOffer(const Workbench& bench, SceneCommands& commands);

private:
    void refresh() override;
    void offerData(const glsl::Variable& input);
    void offerSetting(const ValidDraw* valid);
    NoticeBar::Choice declining(const QString& offer);

    SceneCommands& m_commands;
    NoticeBar* m_bar;
    QSet<QString> m_declined;
    QString m_spare; ///< The existing texture that is on offer.
};

} // namespace shaderscope
