#include "FeedOffer.h"

#include "Controls.h"
#include "Feeding.h"
#include "Limits.h"

namespace shaderscope {
namespace {

constexpr auto feedNotice = "feed";

bool isSolidWithoutDepth(const ValidDraw& valid)
{
    constexpr int fewestVertices = 12; // A tetrahedron's.
    const Draw& draw = valid.draw;
    const auto isSpatial = [](const BoundAttribute& attribute) {
        return attribute.pointer.enabled && attribute.pointer.size >= 3;
    };
    const auto isMatrix = [](const glsl::Variable& uniform) { return uniform.active && uniform.columns == 4; };
    return draw.mode == Mode::Triangles && draw.count >= fewestVertices && !draw.depth.enabled && !draw.cull.enabled &&
           !draw.blend.enabled && std::ranges::any_of(valid.attributes, isSpatial) &&
           std::ranges::any_of(valid.program->uniforms, isMatrix);
}

} // namespace

FeedOffer::FeedOffer(const Workbench& bench, SceneCommands& commands)
    : Panel(bench), m_commands(commands), m_bar(new NoticeBar)
{
    setLayout(makeBox(QBoxLayout::TopToBottom, {m_bar}));
    connect(&bench.document, &Document::changed, this, [this](Document::Cause cause) {
        if (cause == Document::Cause::Opened)
            m_declined.clear();
    });
}

void FeedOffer::refresh()
{

    const ProgramPtr program = m_bench.program();
    QList<glsl::Variable> unfed =
        program ? unfedInputs(m_bench.session(), *m_bench.selection.draw(), *program) : QList<glsl::Variable>();
    const bool isCaptured = program && !m_bench.selection.draw()->script.isEmpty();
    unfed.removeIf(
        [&](const glsl::Variable& input) { return m_declined.contains(input.name) || (isCaptured && !input.active); });
    const ScenePtr scene = m_bench.preview.scene();
    const bool isOwn = program && !isCaptured && m_bench.document.state().example.isEmpty();
    if (!unfed.isEmpty())
        offerData(unfed.first());
    else
        offerSetting(isOwn && scene ? scene->plan->draw(m_bench.selection.indexOf(ObjectKind::Steps)) : nullptr);
}

NoticeBar::Choice FeedOffer::declining(const QString& offer)
{
    return {tr("Not Now"), [this, offer] {
                m_declined.insert(offer);
                refresh();
            }};
}

void FeedOffer::offerSetting(const ValidDraw* valid)
{
    const auto offer = [&](const QString& text, const QString& action, const QString& path, const QString& value) {
        const auto set = [=, this] {
            const FieldRef field = fieldOfStep(m_bench.selection.indexOf(ObjectKind::Steps), path);
            if (const std::optional<Fix> fix = makeFix(m_bench.session(), action, {{field, value}}))
                m_bench.document.apply(*fix);
        };
        m_bar->post(feedNotice, Severity::Note, text, {{action, set}, declining('.' + path)});
    };
    const bool isAsAdded = valid && valid->draw.count == 3 && valid->draw.first == 0 && !valid->draw.indexType;
    if (const qint64 held = isAsAdded ? std::min<qint64>(valid->verticesHeld(), limits::verticesPerDraw) : 0;
        held >= 6 && !m_declined.contains(".count"))
        offer(fill(tr("The buffers hold %1 vertices, and the draw's count is 3."), held), tr("Draw Them All"), "count",
              asText(held));
    else if (valid && isSolidWithoutDepth(*valid) && !m_declined.contains(".depth.enabled"))
        offer(tr("Without the depth test, far faces paint over near ones."), tr("Turn It On"), "depth.enabled", "true");
    else
        m_bar->withdraw(feedNotice);
}

void FeedOffer::offerData(const glsl::Variable& input)
{
    QList<NoticeBar::Choice> choices{{tr("Give It a Buffer"), [this, input] { m_commands.feed(input); }}};
    if (input.sampler) {
        choices = {{tr("Image…"), [this, input] { m_commands.addImages({}, input); }},
                   {tr("Checker"), [this, input] {
                        m_commands.addTexture(checkerOf(input.sampler->kind.value_or(TextureKind::Flat)), input);
                    }}};
    }
    // The newest texture of its kind that the draw does not have yet.
    const QList<Texture>& textures = m_bench.session().textures;
    const auto spare = std::find_if(textures.rbegin(), textures.rend(), [&](const Texture& texture) {
        return input.sampler && input.sampler->kind == texture.kind &&
               input.sampler->shadow == isDepth(texture.format) &&
               !std::ranges::count(m_bench.selection.draw()->textures, texture.name, &TextureBinding::texture);
    });
    const QString spareName = spare == textures.rend() ? QString() : spare->name;
    if (!spareName.isEmpty())
        choices.prepend({withoutMnemonics(tr("Use '%1'").arg(spareName)),
                         [this, input, spareName] { m_commands.useTexture(spareName, input); }});
    if (std::exchange(m_spare, spareName) != spareName)
        m_bar->withdraw(feedNotice);
    choices.append(declining(input.name));
    m_bar->post(feedNotice, Severity::Note,
                fill(input.sampler ? tr("%1 %2 has no texture of its own.") : tr("%1 %2 has no data."), input.typeName,
                     input.name),
                choices);
}

} // namespace shaderscope
