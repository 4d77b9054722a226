#include "Settings.h"

namespace shaderscope::calls {
namespace {

template <class List>
QList<Argument> argumentsOf(const List& values)
{
    QList<Argument> arguments;
    for (const auto value : values) {
        if constexpr (std::is_same_v<decltype(value), const bool>)
            arguments.append(value);
        else
            arguments.append(double(value));
    }
    return arguments;
}

class SettingList {
public:
    QList<Setting> settings;

    /// A call and its Separate form have one key.
    void set(const QString& function, const QList<Argument>& arguments)
    {
        settings.append({QString(function).remove("Separate"), {function, arguments}});
    }

    void toggle(const char* capability, bool enabled)
    {
        settings.append({capability, {enabled ? "enable" : "disable", {constant(capability)}}});
    }

    void scissorAndMask(const std::optional<PixelRect>& scissor, const ColorMask& mask)
    {
        toggle("SCISSOR_TEST", scissor.has_value());
        if (scissor)
            set("scissor", argumentsOf(*scissor));
        set("colorMask", argumentsOf(mask));
    }

    void stencil(const StencilState& state)
    {
        toggle("STENCIL_TEST", state.enabled);
        set("stencilMask", {double(state.writeMask)});
        const auto test = [&](const StencilFace& face) {
            return QList<Argument>{constant(face.func), double(state.ref), double(state.valueMask)};
        };
        const auto operations = [](const StencilFace& face) {
            return QList<Argument>{constant(face.fail), constant(face.depthFail), constant(face.pass)};
        };
        for (const Face side : {Face::Front, Face::Back}) {
            const StencilFace face = state.face(side == Face::Back);
            const QList<Argument> which{constant(side)};
            settings.append({"stencilFunc" + nameOf(side), {"stencilFuncSeparate", which + test(face)}});
            settings.append({"stencilOp" + nameOf(side), {"stencilOpSeparate", which + operations(face)}});
        }
    }

    void blend(const BlendState& state)
    {
        const BlendFunction& rgb = state.rgb;
        const BlendFunction alpha = state.alpha.value_or(rgb);
        toggle("BLEND", state.enabled);
        if (alpha.equation == rgb.equation)
            set("blendEquation", {constant(rgb.equation)});
        else
            set("blendEquationSeparate", {constant(rgb.equation), constant(alpha.equation)});
        if (alpha.src == rgb.src && alpha.dst == rgb.dst)
            set("blendFunc", {constant(rgb.src), constant(rgb.dst)});
        else
            set("blendFuncSeparate", {constant(rgb.src), constant(rgb.dst), constant(alpha.src), constant(alpha.dst)});
        set("blendColor", argumentsOf(state.color));
        toggle("SAMPLE_ALPHA_TO_COVERAGE", state.alphaToCoverage);
    }
};

} // namespace

QList<Argument> wholeBox(QSize size)
{
    if (size.isValid())
        return {0.0, 0.0, double(size.width()), double(size.height())};
    return {0.0, 0.0, CanvasSide{false}, CanvasSide{true}};
}

Constant faceConstant(TextureKind kind, int face)
{
    return constant(nameOf(kind) + (kind == TextureKind::Cube
                                        ? fill("_%1_%2", face % 2 ? "NEGATIVE" : "POSITIVE", QChar("XYZ"[face / 2 % 3]))
                                        : QString()));
}

QList<Setting> settingsOf(const Draw& draw, QSize size)
{
    SettingList list;
    list.set("viewport", draw.viewport ? argumentsOf(*draw.viewport) : wholeBox(size));
    list.scissorAndMask(draw.scissor, draw.colorMask);
    list.toggle("CULL_FACE", draw.cull.enabled);
    list.set("cullFace", {constant(draw.cull.face)});
    list.set("frontFace", {constant(draw.cull.frontFace)});
    list.toggle("DEPTH_TEST", draw.depth.enabled);
    list.set("depthFunc", {constant(draw.depth.func)});
    list.set("depthMask", {draw.depth.mask});
    list.set("depthRange", argumentsOf(draw.depth.range));
    list.toggle("POLYGON_OFFSET_FILL", draw.depth.polygonOffset != DepthState().polygonOffset);
    list.set("polygonOffset", argumentsOf(draw.depth.polygonOffset));
    list.stencil(draw.stencil);
    list.blend(draw.blend);
    return list.settings;
}

QList<Setting> settingsOf(const Clear& clear)
{
    SettingList list;
    list.scissorAndMask(clear.scissor, clear.colorMask);
    if (clear.color)
        list.set("clearColor", argumentsOf(*clear.color));
    if (clear.depth) { // The masks hold for a clear too.
        list.set("depthMask", {true});
        list.set("clearDepth", {*clear.depth});
    }
    if (clear.stencil) {
        list.set("stencilMask", {double(StencilState().writeMask)});
        list.set("clearStencil", {double(*clear.stencil)});
    }
    return list.settings;
}

Call actionOf(const Draw& draw)
{
    Call call{"drawArrays", {constant(draw.mode), double(draw.first), double(draw.count)}};
    if (draw.indexType)
        call = {"drawElements",
                {constant(draw.mode), double(draw.count), constant(*draw.indexType), double(draw.offset)}};
    if (draw.instances != 1) {
        call.function += "Instanced";
        call.arguments.append(double(draw.instances));
    }
    return call;
}

Call actionOf(const Clear& clear)
{
    QStringList bits;
    for (const auto& [cleared, bit] : {std::pair(clear.color.has_value(), "COLOR_BUFFER_BIT"),
                                       {clear.depth.has_value(), "DEPTH_BUFFER_BIT"},
                                       {clear.stencil.has_value(), "STENCIL_BUFFER_BIT"}}) {
        if (cleared)
            bits.append(bit);
    }
    return {"clear", {bits.isEmpty() ? Argument(0.0) : Argument(Constant{bits})}};
}

Call uniformCall(const glsl::Variable& uniform, const QString& location, const UniformSource& source, QSize size)
{
    const UniformValue value{source, uniform.shape(), size};
    if (uniform.columns > 1) {
        const QString rows = uniform.rows == uniform.columns ? QString() : fill("x%1", uniform.rows);
        return {fill("uniformMatrix%1%2fv", uniform.columns, rows), {Handle{location}, false, value}};
    }
    // A bool takes floats too, and so is true for any number but 0.
    const char* type = uniform.sampler ? "i" : std::array{"f", "i", "ui", "f"}[size_t(uniform.scalar)];
    return {fill("uniform%1%2%3", uniform.rows, type, value.shape.components() > 1 ? "v" : ""),
            {Handle{location}, value}};
}

QList<Call> callsFor(const Attribute& pointer, int location, glsl::Scalar scalar)
{
    const QList<Argument> slot{double(location)};
    if (!pointer.enabled) {
        return {{QString("vertexAttrib") + std::array{"4f", "I4i", "I4ui"}[size_t(scalar)],
                 slot + argumentsOf(pointer.constant)}};
    }
    QList<Argument> layout{double(pointer.size), constant(pointer.type), double(pointer.stride),
                           double(pointer.offset)};
    if (!pointer.integer)
        layout.insert(2, pointer.normalized);
    QList<Call> calls{{pointer.integer ? "vertexAttribIPointer" : "vertexAttribPointer", slot + layout}};
    if (pointer.divisor)
        calls.append({"vertexAttribDivisor", {double(location), double(pointer.divisor)}});
    return calls;
}

} // namespace shaderscope::calls
