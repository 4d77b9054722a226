// A pixel's history in words, for the window and the terminal.
#include "PixelHistory.h"

namespace shaderscope {
namespace {

/// With enough digits to tell the two apart, and each from 1.
QString depthComparison(const Fragment& fragment, Comparison func, const QString& pattern)
{
    const double stored = fragment.storedDepth.value_or(0);
    const auto isExact = [&](int digits) {
        const auto text = [=](double depth) { return QString::number(depth, 'g', digits); };
        return (fragment.depth == stored || text(fragment.depth) != text(stored)) &&
               (fragment.depth == 1 || text(fragment.depth) != "1") && (stored == 1 || text(stored) != "1");
    };
    int digits = 4;
    while (digits < 8 && !isExact(digits))
        ++digits;
    return fill(pattern, QString::number(fragment.depth, 'g', digits), nameOf(func),
                QString::number(stored, 'g', digits));
}

QString clearText(const Clear& clear)
{
    QStringList parts;
    if (clear.color)
        parts << fill(Text::tr("color to (%1)"), colorText(*clear.color));
    if (clear.depth)
        parts << fill(Text::tr("depth to %1"), shortText({*clear.depth}));
    if (clear.stencil)
        parts << fill(Text::tr("stencil to %1"), *clear.stencil);
    return parts.isEmpty() ? Text::tr("Cleared nothing.") : fill(Text::tr("Cleared %1."), parts.join(", "));
}

} // namespace

QString colorText(const Rgba& color)
{
    return shortText(Numbers(color.begin(), color.end()));
}

QString subjectOf(const PixelEvent& event, const Session& session)
{
    const QString& name = nameOfStep(session.steps[event.step]);
    if (!event.fragment)
        return fill(Text::tr("Clear '%1'"), name);
    const Primitive& primitive = event.fragment->primitive;
    const QString text = fill(std::array{Text::tr("Point %1 of '%2'"), Text::tr("Line %1 of '%2'"),
                                         Text::tr("Triangle %1 of '%2'")}[primitive.corners.size() - 1],
                              primitive.index, name);
    return drawAt(session, event.step)->instances > 1 ? fill(Text::tr("%1, instance %2"), text, primitive.instance)
                                                      : text;
}

QString verdictOf(const PixelEvent& event, const Session& session, int samples)
{
    if (!event.fragment)
        return clearText(std::get<Clear>(session.steps[event.step]));
    const Fragment& fragment = *event.fragment;
    const Draw& draw = *drawAt(session, event.step);
    switch (fragment.outcome) {
    case Outcome::Culled:
        return fragment.facing == Facing::Back ? Text::tr("Culled: it faces away.")
                                               : Text::tr("Culled: it faces the viewer.");
    case Outcome::Scissored: return fill(Text::tr("Scissored: outside the box (%1)."), fieldOf(draw, "scissor").text);
    case Outcome::Discarded: return Text::tr("Discarded by the fragment shader.");
    case Outcome::Stencil: {
        const StencilState& stencil = draw.stencil;
        const StencilFace face = stencil.face(fragment.facing == Facing::Back);
        return fill(Text::tr("Failed the stencil test %2: the reference %1 against the stored %3."),
                    stencil.ref & stencil.valueMask, nameOf(face.func),
                    fragment.storedStencil.value_or(0) & stencil.valueMask);
    }
    case Outcome::Depth:
        return depthComparison(fragment, draw.depth.func,
                               Text::tr("Failed the depth test %2: %1 against the stored %3."));
    case Outcome::Written: break;
    }
    QStringList parts{draw.blend.enabled ? Text::tr("Written, with blending") : Text::tr("Written")};
    if (fragment.samplesWritten < samples)
        parts << fill(Text::tr("%1 of %2 samples"), fragment.samplesWritten, samples);
    if (draw.colorMask != Draw().colorMask)
        parts << fill(Text::tr("color mask %1"), fieldOf(draw, "colorMask").text);
    if (fragment.storedDepth)
        parts << depthComparison(fragment, draw.depth.func, Text::tr("passed %2: depth %1 against the stored %3"));
    return parts.join("; ") + '.';
}

} // namespace shaderscope
