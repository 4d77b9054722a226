#include "TargetValidator.h"

#include "Limits.h"

namespace shaderscope {
namespace {

bool isColorRenderable(TextureFormat format)
{
    using enum TextureFormat;
    return !isDepth(format) && !isInteger(format) && format != Luminance && format != LuminanceAlpha && format != Alpha;
}

/// What is wrong with one attachment by itself, or nothing.
QString attachmentError(const QString& name, bool forDepth, const Resources& resources)
{
    const auto texture = resources.textures.find(name);
    if (texture == resources.textures.end())
        return name.isEmpty() ? Text::tr("One of its colors has no texture.")
                              : fill(Text::tr("There is no texture '%1'."), name);
    if (!texture->texels || !texture->live)
        return fill(Text::tr("'%1' cannot be made. %2"), name, texture->texels ? QString() : texture->texels.error());
    const Texels& shape = **texture->texels;
    if (texture->live->content == Content::Keyboard || texture->live->content == Content::LastFrame)
        return fill(Text::tr("'%1' holds the keyboard or the last frame, and cannot be drawn to."), name);
    if (forDepth ? !isDepth(shape.format) : !isColorRenderable(shape.format))
        return fill(forDepth ? Text::tr("'%1' is %2, but depth needs a DEPTH format.")
                             : Text::tr("'%1' is %2, which colors cannot be drawn to."),
                    name, nameOf(shape.format));
    if (texture->live->followsCanvas && shape.kind == TextureKind::Cube)
        return fill(Text::tr("'%1' is a cube map, which is square and cannot follow the canvas."), name);
    return {};
}

QString sizeText(QSize size)
{
    return size.isValid() ? fill("%1 × %2", size.width(), size.height()) : Text::tr("as large as the canvas");
}

} // namespace

std::optional<LiveTexture> livenessOf(const Session& session, const Texture& texture)
{
    if (texture.content == Content::Keyboard || texture.content == Content::LastFrame)
        return LiveTexture{
            {}, texture.content, texture.content == Content::LastFrame, texture.content == Content::LastFrame};
    std::optional<LiveTexture> live;
    for (const Target& target : session.targets) {
        if (!target.colors.contains(texture.name) && target.depthStencil != texture.name)
            continue;
        const LiveTexture before = live.value_or(LiveTexture());
        live = {{}, Content::Own, before.followsCanvas || target.followsCanvas, before.lasts || target.feedback};
    }
    return live;
}

tl::expected<ValidTarget, Finding> validateTarget(const Session& session, const Target& target,
                                                  const Resources& resources)
{
    const auto refuse = [&](const QString& path, const QString& why) {
        const FieldRef field{{ObjectKind::Targets, indexNamed(session.targets, target.name)}, path};
        return tl::unexpected(Finding{"target-incomplete",
                                      Severity::Error,
                                      fill(Text::tr("The target '%1' is incomplete. %2"), target.name, why),
                                      {},
                                      {},
                                      {},
                                      {field}});
    };
    ValidTarget valid{target.colors, target.depthStencil, false, target.feedback, {}, limits::pictureSide};
    const QStringList attachments = valid.attachments();
    if (attachments.isEmpty())
        return refuse("colors", Text::tr("It has no textures."));
    if (target.colors.size() > limits::drawBuffers)
        return refuse("colors", fill(Text::tr("It can have at most %1 colors."), limits::drawBuffers));
    for (qsizetype i = 0; i < attachments.size(); ++i) {
        const bool forDepth = i == target.colors.size();
        const QString path = forDepth ? "depthStencil" : fill("colors.%1", i);
        if (const QString why = attachmentError(attachments[i], forDepth, resources); !why.isEmpty())
            return refuse(path, why);
        if (attachments.indexOf(attachments[i]) < i)
            return refuse(path, fill(Text::tr("'%1' is attached twice."), attachments[i]));
        const LiveTexture live = resources.textures[attachments[i]].live.value_or(LiveTexture());
        if (i > 0 && live.fixedSize() != valid.size)
            return refuse(path, fill(Text::tr("'%1' is %2, but '%3' is %4."), attachments[i],
                                     sizeText(live.fixedSize()), attachments.first(), sizeText(valid.size)));
        valid.size = live.fixedSize();
        valid.hasStencil = live.shape->format == TextureFormat::Depth24Stencil8;
        if (live.shape->kind != TextureKind::Flat) // A 2D texture, such as a depth buffer, serves every layer.
            valid.layers = std::min(valid.layers, live.shape->layers);
    }
    valid.layers = valid.layers == limits::pictureSide ? 1 : valid.layers;
    return valid;
}

std::optional<Finding> destinationError(const Session& session, int step, const Resources& resources)
{
    const QString& name = targetOf(session.steps[step]);
    const int layer = layerOf(session.steps[step]);
    const auto valid = resources.targets.find(name);
    if (name.isEmpty() || (valid != resources.targets.end() && layer < valid->layers))
        return std::nullopt;
    const Target* target = named(session.targets, name);
    Finding finding{"missing-object", Severity::Error, fill(Text::tr("There is no target '%1'."), name)};
    if (valid != resources.targets.end())
        finding = {"target-incomplete",
                   Severity::Error,
                   fill(Text::tr("There is no layer %1. Layers count from 0, and the target '%2' has %3."), layer, name,
                        valid->layers),
                   {},
                   {},
                   {},
                   {fieldOfStep(step, "layer")}};
    else if (target)
        finding = validateTarget(session, *target, resources).error();
    finding.step = step;
    finding.fields.append(fieldOfStep(step, "target"));
    return finding;
}

} // namespace shaderscope
