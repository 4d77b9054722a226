// Replay's clears, draws and copies.
#include "Copies.h"
#include "Limits.h"
#include "Replay.h"

namespace shaderscope::capture {
namespace {

constexpr int stencilBits = 255;

std::optional<TextureKind> kindOfSampler(const QString& type)
{
    if (!type.contains("SAMPLER"))
        return std::nullopt;
    return type.contains("CUBE")    ? TextureKind::Cube
           : type.contains("3D")    ? TextureKind::Volume
           : type.contains("ARRAY") ? TextureKind::Array
                                    : TextureKind::Flat;
}

/// Without what makes no difference, so that the session reads as the page was meant.
Draw tidied(Draw draw)
{
    draw.stencil.ref = std::clamp(draw.stencil.ref, 0, stencilBits);
    draw.stencil.valueMask &= stencilBits;
    draw.stencil.writeMask &= stencilBits;
    if (draw.stencil.back == draw.stencil.front)
        draw.stencil.back.reset();
    if (draw.blend.alpha == draw.blend.rgb)
        draw.blend.alpha.reset();
    return draw;
}

} // namespace

void Replay::add(const Entry& entry, const LoggedStep& logged, const QList<Uniform>& uniforms)
{
    if (!logged.destination.fitsASession)
        return;
    if (logged.destination.isCanvas)
        m_resized.reset();
    Played& played =
        steps.emplaceBack(Played{logged, uniforms, logged.destination.isCanvas && std::exchange(m_isBlank, false),
                                 entry.error ? entry.function : QString()});
    std::visit([&](auto& step) { step.script = scriptAt(entry.stack); }, played.logged.step);
}

bool Replay::addLastResize()
{
    const auto isOnCanvas = [](const Played& played) { return played.logged.destination.isCanvas; };
    if (!m_resized || frames.isEmpty() || std::ranges::none_of(steps, isOnCanvas))
        return false;
    steps.insert(frames.last().end++,
                 Played{{Clear{.name = "canvas size set", .color = Rgba{}, .script = *m_resized}}});
    return true;
}

void Replay::noteInputs(LoggedStep& logged, QList<Uniform>& uniforms)
{
    const calls::VertexArrayState array = m_gl.vertexArrays.value(m_gl.vertexArray);
    const calls::ProgramState state = m_gl.programs.value(m_gl.program);
    for (const LoggedProgram::Variable& input : logged.program->attributes) {
        const int columns =
            input.type.contains("MAT") ? std::clamp(input.type.section("MAT", 1).left(1).toInt(), 1, 4) : 1;
        for (int column = 0; column < columns && input.location >= 0 && input.location < limits::attributes; ++column) {
            Attribute pointer = array.at(input.location + column);
            std::tie(pointer.name, pointer.column) = std::pair(input.name, column);
            if (!pointer.enabled)
                pointer.constant = m_gl.constants.value(input.location + column, pointer.constant);
            const UsedBuffer buffer = buffers.used(std::exchange(pointer.buffer, {}));
            logged.attributes.append({pointer, buffer});
        }
    }
    if (std::get<Draw>(logged.step).indexType)
        logged.indices = buffers.used(array.indexBuffer);
    for (const QString& block : logged.program->blocks) {
        const BlockBinding binding = m_gl.blockBuffers.value(state.blockBindings.value(block));
        logged.blocks.append({{block, {}, binding.offset}, buffers.used(binding.buffer)});
    }
    for (const LoggedProgram::Variable& uniform : logged.program->uniforms) {
        Numbers values = std::get<Numbers>(state.uniforms.value(uniform.name));
        if (!values.isEmpty())
            uniforms.append({uniform.name, values});
        const std::optional<TextureKind> kind = kindOfSampler(uniform.type);
        values.resize(kind ? std::min(uniform.size, limits::textureUnits) : 0);
        for (const double unit : std::as_const(values)) {
            std::optional<UsedTexture> used =
                unit >= 0 && unit < limits::textureUnits ? textures.on(int(unit), *kind) : std::nullopt;
            if (!used || std::ranges::count(logged.textures, used->unit, &UsedTexture::unit))
                continue;
            used->uniform = uniform.name;
            logged.textures.append(*used);
        }
    }
}

void Replay::addDraw(const Entry& entry)
{
    m_gl.apply(entry.stateCalls().value(0));
    if (m_discards)
        return;
    Draw draw = tidied(m_gl.fixed);
    draw.matchNames = false;
    draw.scissor = scissor();
    if (!m_gl.polygonOffsetFill)
        draw.depth.polygonOffset = {};
    if (textures.isCanvasOff())
        draw.colorMask = {};
    LoggedStep logged{draw, textures.destination(), programs.current()};
    QList<Uniform> uniforms;
    if (logged.program)
        noteInputs(logged, uniforms);
    add(entry, logged, uniforms);
}

void Replay::addClear(const Entry& entry)
{
    constexpr int depthBit = 0x100;
    constexpr int stencilBit = 0x400;
    constexpr int colorBit = 0x4000;
    Clear clear = m_gl.clear;
    Destination destination = textures.destination();
    int bits = entry.whole(0);
    if (entry.function != "clear") {
        const QString what = entry.name(0);
        Numbers values = entry.numbers(2);
        std::ranges::replace_if(
            values, [](double value) { return !std::isfinite(value); }, 0);
        bits = what == "COLOR" ? colorBit
                               : (what.contains("DEPTH") ? depthBit : 0) | (what.contains("STENCIL") ? stencilBit : 0);
        clear.color = {values.value(0), values.value(1), values.value(2), values.value(3)};
        clear.depth = values.value(0);
        clear.stencil = int(std::fmod(values.value(what == "STENCIL" ? 0 : 1), stencilBits + 1));
        if (what == "COLOR" && destination.colors.size() > 1)
            destination = {
                false, destination.colors.mid(entry.whole(1), 1), {}, destination.layer, destination.fitsASession};
    }
    const int stencilMask = m_gl.fixed.stencil.writeMask & stencilBits;
    if (bits & stencilBit && stencilMask != 0 && stencilMask != stencilBits)
        complain(Text::tr("a clear of some stencil bits only"));
    clear.color = bits & colorBit ? clear.color : std::nullopt;
    clear.depth = bits & depthBit && m_gl.fixed.depth.mask ? clear.depth : std::nullopt;
    clear.stencil =
        bits & stencilBit && stencilMask ? std::optional(clear.stencil.value_or(0) & stencilBits) : std::nullopt;
    clear.scissor = scissor();
    clear.colorMask = textures.isCanvasOff() ? ColorMask{} : m_gl.fixed.colorMask;
    add(entry, {clear, destination});
}

void Replay::addCopy(const Entry& entry)
{
    constexpr int colorBit = 0x4000;
    const bool isBlit = entry.function == "blitFramebuffer";
    const UsedTexture read = textures.source();
    const StorePtr& source = read.store;
    const Destination destination = isBlit ? textures.destination() : textures.destinationOfCopy(entry);
    if (isBlit && entry.whole(8) != colorBit)
        complain(Text::tr("blitFramebuffer of depth or stencil"));
    if (isBlit && !(entry.whole(8) & colorBit))
        return;
    if (!source || source->kind != TextureKind::Flat || source->size[0] == 0 || (!isBlit && entry.whole(1) != 0) ||
        entry.function.endsWith("3D"))
        return textures.loseCopy(entry, fill(Text::tr("%1 with the canvas, a layer or a mip level"), entry.function));

    const auto corners = [&](int first) {
        return glm::dvec4(entry.whole(first), entry.whole(first + 1), entry.whole(first + 2), entry.whole(first + 3));
    };
    glm::dvec4 from = corners(isBlit ? 0 : entry.function.contains("Sub") ? 4 : 3);
    glm::dvec4 to = corners(4);
    if (!isBlit) {
        const glm::dvec2 at = entry.function.contains("Sub") ? glm::dvec2(corners(2)) : glm::dvec2(0);
        to = {at, at.x + from.z, at.y + from.w};
        from += glm::dvec4(0, 0, from.x, from.y);
    }
    for (int axis = 0; axis < 2; ++axis) {
        if (to[axis] > to[axis + 2]) {
            std::swap(to[axis], to[axis + 2]);
            std::swap(from[axis], from[axis + 2]);
        }
    }
    to = glm::clamp(to, -1e8, 1e8);
    Played copy = copyOf(source, from, destination, {int(to.x), int(to.y), int(to.z - to.x), int(to.w - to.y)},
                         isBlit && entry.name(9) == "LINEAR", isBlit ? scissor() : std::nullopt);
    std::tie(copy.logged.textures[0].unlogged, copy.logged.textures[0].version) =
        std::pair(read.unlogged, read.version);
    add(entry, copy.logged, copy.uniforms);
}

} // namespace shaderscope::capture
