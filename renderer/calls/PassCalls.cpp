#include "PassCalls.h"

#include "Passes.h"

namespace shaderscope::calls {
namespace {

class PassCalls {
public:
    QList<Needs> frame;

    PassCalls(const Scene& scene, SetUp& setUp) : m_session(scene.session), m_plan(*scene.plan), m_setUp(setUp) {}

    void beginFrame(int step)
    {
        for (const Texture& texture : m_session.textures) {
            if (texture.content == Content::Keyboard && reads(m_plan.steps, texture.name))
                onTexture(step, m_setUp.texture(texture.name, 0), TextureKind::Flat,
                          {"texSubImage2D",
                           {constant(TextureKind::Flat), 0.0, 0.0, 0.0, 256.0, 3.0,
                            constant(m_session.canvas.webgl == 2 ? "RED" : "LUMINANCE"),
                            constant(DataType::UnsignedByte), Handle{keysVariable}}});
        }
        for (const Target& target : m_session.targets) {
            const auto needsClear = [&](const QString& name) {
                return m_plan.live.contains(name) && !m_plan.live[name].lasts && startMatters(m_plan, name);
            };
            Clear clear;
            if (std::ranges::any_of(target.colors, needsClear))
                clear.color = Rgba{};
            if (needsClear(target.depthStencil))
                std::tie(clear.depth, clear.stencil) = std::pair(1, 0);
            for (int layer = 0;
                 clear != Clear() && m_plan.targets.contains(target.name) && layer < m_plan.targets[target.name].layers;
                 ++layer)
                frame.append({step, settingsOf(clear) << framebufferSetting(m_setUp.framebuffer(target.name, layer)),
                              actionOf(clear), false});
        }
    }

    void beginPass(int step, const QList<PlanStep>& pass)
    {
        const QString name = destinationOf(pass.first()).first;
        const ValidTarget target = m_plan.targets[name];
        for (int index = 0; index < target.colors.size(); ++index) {
            const QString& texture = target.colors[index];
            if (!reads(pass, texture))
                continue;
            const Texels& shape = *m_plan.live[texture].shape;
            const QString copy = m_setUp.texture(texture, 0, SetUp::Copy::Yes);
            for (int layer = 0; layer < std::min(shape.layers, target.layers); ++layer) {
                const Setting from = framebufferSetting(m_setUp.framebuffer(name, layer));
                if (target.colors.size() > 1)
                    frame.append({step, {from}, {"readBuffer", {constant(fill("COLOR_ATTACHMENT%1", index))}}, false});
                const bool layered = shape.kind == TextureKind::Volume || shape.kind == TextureKind::Array;
                QList<Argument> arguments{faceConstant(shape.kind, layer), 0.0, 0.0, 0.0};
                if (layered)
                    arguments << double(layer);
                onTexture(step, copy, shape.kind,
                          {layered ? "copyTexSubImage3D" : "copyTexSubImage2D", arguments + wholeBox(target.size)},
                          {from});
            }
            renewMipmaps(step, copy, shape);
        }
    }

    void endPass(int step, const QList<PlanStep>& pass)
    {
        for (const QString& texture : m_plan.targets[destinationOf(pass.first()).first].colors)
            renewMipmaps(step, m_setUp.texture(texture, 0), *m_plan.live[texture].shape);
    }

    void endFrame(int step)
    {
        for (const Texture& texture : m_session.textures) {
            if (texture.content != Content::LastFrame || !reads(m_plan.steps, texture.name))
                continue;
            const QString variable = m_setUp.texture(texture.name, 0);
            const QList<Argument> start{constant(TextureKind::Flat), 0.0,
                                        constant(m_session.canvas.alpha ? "RGBA" : "RGB")};
            onTexture(step, variable, TextureKind::Flat, {"copyTexImage2D", start + wholeBox({}) << 0.0},
                      {framebufferSetting({})});
            renewMipmaps(step, variable, *m_plan.live[texture.name].shape);
        }
    }

private:
    void onTexture(int step, const QString& variable, TextureKind kind, const Call& call, QList<Setting> settings = {})
    {
        frame.append({step, settings << textureSetting(0, kind, variable), call, false});
    }

    void renewMipmaps(int step, const QString& variable, const Texels& shape)
    {
        if (shape.mipmaps)
            onTexture(step, variable, shape.kind, {"generateMipmap", {constant(shape.kind)}});
    }

    const Session& m_session;
    const Plan& m_plan;
    SetUp& m_setUp;
};

} // namespace

Setting framebufferSetting(const QString& variable)
{
    return {"framebuffer", {"bindFramebuffer", {constant("FRAMEBUFFER"), Handle{variable}}}};
}

Setting textureSetting(int unit, TextureKind kind, const QString& variable)
{
    return {fill("TEXTURE%1 %2", unit, nameOf(kind)), {"bindTexture", {constant(kind), Handle{variable}}}};
}

QList<Needs> withPassCalls(const QList<Needs>& steps, const Scene& scene, SetUp& setUp)
{
    if (steps.isEmpty() || scene.plan->live.isEmpty())
        return steps;
    PassCalls calls(scene, setUp);
    QList<QList<PlanStep>> passes = passesOf(*scene.plan);
    calls.beginFrame(steps.first().step);
    for (const Needs& needs : steps) {
        if (!passes.isEmpty() && indexOf(passes.first().first()) == needs.step)
            calls.beginPass(needs.step, passes.first());
        calls.frame.append(needs);
        if (!passes.isEmpty() && indexOf(passes.first().last()) == needs.step)
            calls.endPass(needs.step, passes.takeFirst());
    }
    calls.endFrame(steps.last().step);
    return calls.frame;
}

} // namespace shaderscope::calls
