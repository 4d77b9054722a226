#include "ChannelBar.h"

#include "Background.h"
#include "Controls.h"
#include "Dialogs.h"
#include "Feeding.h"
#include "SceneCommands.h"
#include "ShadertoyHeader.h"
#include "ShadertoyMedia.h"
#include "StandIns.h"
#include "TexelImage.h"
#include "Theme.h"

#include <QListWidget>
#include <QWidgetAction>

namespace shaderscope {
namespace {

constexpr QSize channelThumbnail(64, 40);

QIcon thumbnailIcon(const QImage& image, const char* otherwise)
{
    if (image.isNull())
        return themedIcon(otherwise, &Theme::dimText);
    const QPixmap pixmap = QPixmap::fromImage(image.convertToFormat(QImage::Format_RGB32).scaled(channelThumbnail * 2));
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QImage opaqueImageOf(const Texels& texels, bool upsideDown)
{
    return imageOf(texels, 0, channelsOf(texels.format) == 1 ? 0 : -1, channelThumbnail * 2)
        .mirrored(false, upsideDown && !isShownTopDown(texels));
}

QImage previewOf(const StockMedium& medium)
{
    Texels texels{medium.kind, medium.format, DataType::UnsignedByte, std::min(medium.width, 96),
                  std::min(medium.height, 64)};
    generateStandIn(medium, texels);
    return opaqueImageOf(texels, true);
}

} // namespace

ChannelBar::ChannelBar(const Workbench& bench)
    : Panel(bench), m_painting(bench.preview, {150, 40, 1000}, [this] { return prepareThumbnails(); })
{
    setObjectName("channels");
    QBoxLayout* row = makeBox(QBoxLayout::LeftToRight, {}, 4, {6, 4, 6, 4});
    for (int channel = 0; channel < toyChannels; ++channel) {
        QToolButton* button = m_buttons[channel] = iconButton("plus", fill("iChannel%1", channel));
        button->setProperty("role", "channel");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFixedHeight(channelThumbnail.height() + 8);
        button->setFocusPolicy(Qt::TabFocus);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(new QMenu(button));
        connect(button->menu(), &QMenu::aboutToShow, this, [this, channel] { fillMenu(channel); });
        connect(button->menu(), &QMenu::aboutToHide, button,
                [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
        row->addWidget(button, 1);
    }
    setLayout(row);
    m_painting.addView(this);
    hide();
}

void ChannelBar::follow(const ShaderRef& shader)
{
    const Program* program = named(m_bench.session().programs, shader.program);
    m_program = shader.program;
    setVisible(program && glsl::isShadertoy(*program) && firstDrawOf(m_bench.session(), m_program) >= 0);
    refresh();
}

void ChannelBar::refresh()
{
    for (int channel = 0; channel < toyChannels && !isHidden(); ++channel) {
        const QString name = channelOf(m_bench.session(), m_program, channel).value_or(TextureBinding()).texture;
        const Texture* texture = named(m_bench.session().textures, name);
        const QImage image = m_thumbnails.value(name);
        QToolButton* button = m_buttons[channel];
        const QString text = fill("iChannel%1\n%2", channel, name.isEmpty() ? tr("empty") : withoutMnemonics(name));
        if (button->text() == text && button->property("image") == image.cacheKey())
            continue;
        button->setProperty("image", image.cacheKey());
        button->setIconSize(image.isNull() ? QSize(20, 20) : channelThumbnail * 0.8);
        button->setIcon(thumbnailIcon(image, !texture                                ? "plus"
                                             : texture->content == Content::Keyboard ? "keyboard"
                                                                                     : "texture"));
        button->setText(text);
        button->setToolTip(
            plainToolTip(texture && texture->content >= Content::StandIn ? tr("%1, a stand-in").arg(name) : name));
    }
}

RenderThread::Inspection ChannelBar::prepareThumbnails()
{
    const ScenePtr scene = m_bench.preview.scene();
    if (!scene || scene->session.textures.isEmpty())
        return {};
    return [this, scene, inputs = m_bench.preview.inputs()](gl::Lab& lab) {
        QHash<QString, QImage> images;
        for (const Texture& texture : scene->session.textures) {
            const DecodedTexture decoded = scene->resources.textures.value(texture.name);
            if (decoded.live && texture.content == Content::Own)
                images.insert(texture.name, lab.thumbnailOf(*scene->plan, inputs, texture.name, channelThumbnail * 2));
            else if (decoded.texels && !decoded.live)
                images.insert(texture.name, opaqueImageOf(**decoded.texels, !texture.flipY));
        }
        return [this, images] {
            m_thumbnails.removeIf([&](const auto& old) { return !images.contains(old.key()); });
            for (const QString& name : images.keys()) { // An icon that stays the same causes no repaint.
                if (m_thumbnails.value(name) != images[name])
                    m_thumbnails.insert(name, images[name]);
            }
            refresh();
        };
    };
}

void ChannelBar::choose(int channel, const std::function<QString(Session&)>& textureIn, const Sampler& sampler)
{
    m_bench.document.edit(tr("Change iChannel%1").arg(channel), [&](Session& session) {
        setChannel(session, m_program, channel, textureIn(session), sampler);
    });
}

void ChannelBar::chooseFile(int channel)
{
    if (const std::optional<Texture> texture = askForTexture(window(), {}))
        choose(
            channel, [&](Session& session) { return shareTexture(session, *texture); },
            toySampler(ToyFilter::Mipmap, texture->kind == TextureKind::Flat));
}

void ChannelBar::fillMenu(int channel)
{
    QMenu* menu = m_buttons[channel]->menu();
    menu->clear();
    auto* grid = new QListWidget;
    grid->setObjectName("channelChoices");
    grid->setAccessibleName(tr("What the channel reads"));
    grid->setViewMode(QListView::IconMode);
    grid->setMovement(QListView::Static);
    grid->setWordWrap(true);
    grid->setIconSize(channelThumbnail);
    grid->setGridSize({104, channelThumbnail.height() + 2 * fontMetrics().height() + 12});
    grid->setFixedSize(6 * grid->gridSize().width() + 24, 4 * grid->gridSize().height() + 16);
    QList<std::function<void()>> choices;
    const auto offer = [&](const QString& name, const QIcon& icon, const std::function<void()>& run) {
        grid->addItem(new QListWidgetItem(icon, name));
        grid->item(grid->count() - 1)->setSizeHint(grid->gridSize() - QSize(4, 4));
        choices.append(run);
    };
    const auto shared = [this, channel](const Texture& texture, const Sampler& sampler) {
        choose(
            channel, [&](Session& session) { return shareTexture(session, texture); }, sampler);
    };

    offer(tr("Nothing"), thumbnailIcon({}, "close"),
          [this, channel] { choose(channel, [](Session&) { return QString(); }, {}); });
    for (const ToyPass pass :
         {ToyPass::BufferA, ToyPass::BufferB, ToyPass::BufferC, ToyPass::BufferD, ToyPass::CubeA}) {
        const auto drawnTexture = [pass](Session& session) {
            if (!hasPass(session, pass))
                addPass(session, pass, templateOf(pass));
            return session.targets.value(indexNamed(session.targets, nameOf(pass))).colors.value(0);
        };
        offer(nameOf(pass),
              thumbnailIcon(hasPass(m_bench.session(), pass) ? m_thumbnails.value(nameOf(pass)) : QImage(), "target"),
              [=, this] { choose(channel, drawnTexture, toySampler(ToyFilter::Linear, false)); });
    }
    offer(tr("Keyboard"), thumbnailIcon({}, "keyboard"),
          [=] { shared(keyboardTexture(), toySampler(ToyFilter::Nearest, false)); });
    offer(tr("Your Image…"), thumbnailIcon({}, "plus"), [this, channel] { chooseFile(channel); });
    for (const Texture& texture : m_bench.session().textures) {
        if (texture.origin.isEmpty() && !fromName<ToyPass>(texture.name) && texture.content != Content::Keyboard)
            offer(texture.name, thumbnailIcon(m_thumbnails.value(texture.name), "texture"),
                  [=] { shared(texture, texture.sampler); });
    }
    for (const StockMedium& medium : stockMedia()) {
        offer(medium.title, thumbnailIcon(previewOf(medium), ""), [=, this] {
            const bool cube = medium.kind == TextureKind::Cube;
            const auto read = [=] {
                return toyMedium(cube                                 ? "cubemap"
                                 : medium.kind == TextureKind::Volume ? "volume"
                                                                      : "texture",
                                 medium.hash, {}, {!cube});
            };
            if (const std::optional<Texture> texture =
                    resultInBackground(window(), tr("Opening %1…").arg(medium.title), Cancel::Allowed, read))
                shared(*texture, toySampler(ToyFilter::Mipmap, !cube));
        });
    }
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(grid, signal, this, [=, this](const QListWidgetItem* item) {
            if (menu->isVisible()) // Later, since a choice may open a dialog.
                QMetaObject::invokeMethod(this, choices[grid->row(item)], Qt::QueuedConnection);
            menu->close();
        });
    }
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(grid);
    menu->addAction(holder);
    menu->setActiveAction(holder);
    if (const std::optional<TextureBinding> bound = channelOf(m_bench.session(), m_program, channel))
        addSettings(menu, channel, *bound);
}

void ChannelBar::addSettings(QMenu* menu, int channel, const TextureBinding& bound)
{
    const Texture texture = m_bench.session().textures.value(indexNamed(m_bench.session().textures, bound.texture));
    const Sampler sampler = bound.sampler.value_or(texture.sampler);
    const ToyFilter filter = filterOf(sampler);
    const bool repeats = sampler.wrapS == Wrap::Repeat;
    const auto offer = [=, this](const QString& text, bool checked, const Texture& read, const Sampler& how) {
        QAction* action = menu->addAction(text, this, [=, this] {
            choose(
                channel, [&](Session& session) { return shareTexture(session, read); }, how);
        });
        action->setCheckable(true);
        action->setChecked(checked);
    };
    menu->addSeparator();
    offer(tr("&Nearest"), filter == ToyFilter::Nearest, texture, toySampler(ToyFilter::Nearest, repeats));
    offer(tr("&Linear"), filter == ToyFilter::Linear, texture, toySampler(ToyFilter::Linear, repeats));
    offer(tr("&Mipmap"), filter == ToyFilter::Mipmap, texture, toySampler(ToyFilter::Mipmap, repeats));
    menu->addSeparator();
    offer(tr("&Repeat"), repeats, texture, toySampler(filter, !repeats));
    Texture flipped = texture;
    flipped.flipY = !texture.flipY;
    if (texture.kind == TextureKind::Flat && (!texture.images.isEmpty() || texture.content == Content::StandIn))
        offer(tr("&Flip Vertically"), texture.flipY, flipped, sampler);
}

} // namespace shaderscope
