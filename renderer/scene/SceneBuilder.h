// Makes scenes from the successive values of one session, redoing only what an edit changed. Makes no GL calls.
#pragma once

#include "DrawValidator.h"

namespace shaderscope {

/// Compiles and decodes, so it belongs on a worker thread. One thread at a time.
class SceneBuilder {
public:
    /// A plan that equals the last one is the same object.
    ScenePtr build(const Session& session);

    /// Those that link, by name. It has no effect on later scenes.
    QHash<QString, ProgramPtr> programsOf(const Session& session);

    /// For another document, whose programs must not fall back to this one's.
    void forgetLastGood()
    {
        m_lastGood.clear();
        m_lastPlan = {};
    }

private:
    struct CachedTexture {
        Texture content;
        bool isLive = false;
        Result<std::shared_ptr<const Texels>> texels;
    };

    const glsl::CompiledShader& compiled(const glsl::Assembly& assembly, Stage stage, Dialect dialect);
    ProgramPtr linked(const Program& program, Scene& scene);
    Resources resourcesOf(const Session& session);
    Plan planOf(Scene& scene, const QSet<QString>& broken);

    SweptCache<std::tuple<Stage, Dialect, QString>, std::pair<glsl::Assembly, glsl::CompiledShader>> m_shaders;
    SweptCache<QString, std::optional<CachedTexture>> m_textures;
    IndexRanges m_ranges;
    QHash<QString, ProgramPtr> m_lastGood;
    Shared<Plan> m_lastPlan;
};

} // namespace shaderscope
