#include "ToyTools.h"

#include "ChannelBar.h"
#include "Controls.h"
#include "EditorPanel.h"
#include "NoticeBar.h"
#include "Shadertoy.h"
#include "ShadertoyHeader.h"

namespace shaderscope {

ToyTools::ToyTools(const Workbench& bench, EditorPanel& editor, NoticeBar& notices)
    : QObject(&editor), m_bench(bench), m_editor(editor), m_notices(notices), m_channels(new ChannelBar(bench)),
      m_passes(new QMenu(tr("Shadertoy &Tabs"), &editor)),
      m_addButton(iconButton("plus", tr("Add or remove a Shadertoy tab")))
{
    m_passes->setObjectName("passMenu");
    m_addButton->setMenu(m_passes);
    m_addButton->setPopupMode(QToolButton::InstantPopup);
    editor.setCornerWidget(m_addButton);
    connect(m_passes, &QMenu::aboutToShow, this, &ToyTools::fillPassMenu);
    connect(&bench.document, &Document::changed, this, &ToyTools::onShaderChanged);
    connect(&editor, &EditorPanel::shaderChanged, this, [this] {
        onShaderChanged();
        const Draw* selected = m_bench.selection.draw();
        if (const QString program = m_editor.currentShader().program;
            !m_channels->isHidden() && selected && selected->program != program)
            m_bench.selection.select({ObjectKind::Steps, firstDrawOf(m_bench.session(), program)});
    });
}

QWidget* ToyTools::channels() const
{
    return m_channels;
}

void ToyTools::onShaderChanged()
{
    const bool isToy = std::ranges::any_of(m_bench.session().programs, glsl::isShadertoy);
    m_addButton->setVisible(isToy);
    m_passes->setEnabled(isToy);
    m_channels->follow(m_editor.currentShader());
    offerToOpen();
}

void ToyTools::offerToOpen()
{
    constexpr auto id = "pasted";
    const ShaderRef ref = m_editor.currentShader();
    const Program* program = named(m_bench.session().programs, ref.program);
    const QString text = program ? program->shader(ref.stage).source : QString();
    if (!program || !(isShadertoyExport(text) || (program->dialect == Dialect::WebGl && glsl::isShadertoyCode(text)))) {
        m_beforePaste = {ref, text};
        return m_notices.withdraw(id);
    }
    const auto open = [this, ref] {
        const QString pasted = shaderAt(m_bench.session(), ref)->source;
        if (m_beforePaste.first == ref)
            m_bench.document.edit(tr("Take Out the Paste"), [&](Session& session) {
                setShaderSource(session, ref, m_beforePaste.second, m_bench.document.state().files);
            });
        emit openWanted(pasted);
    };
    m_notices.post(id, Severity::Note, tr("This is from Shadertoy, and needs a session of its own."),
                   {{tr("Open It"), open}});
}

void ToyTools::fillPassMenu()
{
    m_passes->clear();
    for (const Named<ToyPass>& entry : namesOf(ToyPass{})) {
        const ToyPass pass = entry.value;
        const bool has = hasPass(m_bench.session(), pass);
        if (pass == ToyPass::Image || (pass == ToyPass::Sound && !has))
            continue;
        QAction* action = m_passes->addAction(entry.name, this, [this, pass, has] {
            m_bench.document.edit((has ? tr("Remove %1") : tr("Add %1")).arg(nameOf(pass)), [&](Session& session) {
                has ? removePass(session, pass) : addPass(session, pass, templateOf(pass));
            });
            m_editor.showShader(pass == ToyPass::Common ? ShaderRef{.include = commonInclude}
                                                        : ShaderRef{nameOf(pass)});
        });
        action->setCheckable(true);
        action->setChecked(has);
    }
}

} // namespace shaderscope
