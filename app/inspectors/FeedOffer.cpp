#include "FeedOffer.h"

#include "Controls.h"
#include "Feeding.h"

namespace shaderscope {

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
    constexpr auto id = "feed";
    const ProgramPtr program = m_bench.program();
    QList<glsl::Variable> unfed =
        program ? unfedInputs(m_bench.session(), *m_bench.selection.draw(), *program) : QList<glsl::Variable>();
    unfed.removeIf([this](const glsl::Variable& input) { return m_declined.contains(input.name); });
    if (unfed.isEmpty()) {
        m_bar->withdraw(id);
        return;
    }
    const glsl::Variable input = unfed.first();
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
        m_bar->withdraw(id);
    choices.append({tr("Not Now"), [this, input] {
                        m_declined.insert(input.name);
                        refresh();
                    }});
    m_bar->post(id, Severity::Note,
                fill(input.sampler ? tr("%1 %2 has no texture of its own.") : tr("%1 %2 has no data."), input.typeName,
                     input.name),
                choices);
}

} // namespace shaderscope
