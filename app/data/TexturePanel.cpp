#include "TexturePanel.h"

#include "Controls.h"
#include "TargetValidator.h"
#include "Theme.h"

namespace shaderscope {
namespace {

constexpr auto textureNotice = "texture";
constexpr int widestTypedTexture = 64;

void presentKeepingPlace(ChoiceBox& box, const QStringList& options)
{
    box.present(options, options.value(box.currentIndex(), options.first()));
}

} // namespace

TexturePanel::TexturePanel(const Workbench& bench)
    : Panel(bench), m_choice(new ChoiceBox(tr("Texture"))), m_level(new ChoiceBox(tr("Mip level"))),
      m_layer(new ChoiceBox(tr("Face or layer"))), m_channel(new ChoiceBox(tr("Channel"))),
      m_linked(new QCheckBox(tr("Linked"))), m_inspect(new QPushButton(tr("Show in the Picture"))),
      m_notices(new NoticeBar), m_view(new TexelView), m_table(new CellTable("texelCells")),
      m_status(plainLabel({}, "dim")), m_black(new NumberField({tr("black")})), m_white(new NumberField({tr("white")})),
      m_body(new QWidget),
      m_empty(plainLabel(tr("There is no texture yet. Drop an image on the window, or add one from the Scene menu."),
                         "empty")),
      m_reading(bench.preview, {0, 6, 100}, [this] { return prepare(); })
{
    m_reading.addView(this);
    m_choice->setToolTip(tr("Its filters, wrap and flip are under Properties."));
    m_inspect->setToolTip(tr("There, its pixels have a history and can be traced."));
    connect(m_inspect, &QPushButton::clicked, this, [this] {
        m_bench.preview.show({texture()->name, chosenLayers().first()});
    });
    m_channel->present({tr("All channels"), tr("Red"), tr("Green"), tr("Blue"), tr("Alpha")}, tr("All channels"));
    m_linked->setToolTip(tr("Reload the image when its file changes, and save a link to it in place of its bytes."));

    QBoxLayout* halves = makeBox(QBoxLayout::LeftToRight, {m_view, m_table});
    halves->setStretch(0, 1);
    halves->setStretch(1, 2);
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_notices});
    column->addLayout(halves, 1);
    column->addLayout(makeStatusRow());
    column->insertLayout(0, makeBox(QBoxLayout::LeftToRight,
                                    {m_choice, m_level, m_layer, m_channel, m_linked, m_inspect}, 4, {10, 0, 8, 4}));
    m_body->setLayout(column);
    setLayout(makeBox(QBoxLayout::TopToBottom, {m_body, m_empty}));

    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        m_bench.selection.select({ObjectKind::Textures, index});
    });
    for (const ChoiceBox* box : {m_level, m_layer, m_channel})
        connect(box, &QComboBox::activated, this, &TexturePanel::refresh);
    connect(m_view, &TexelView::texelHovered, this, &TexturePanel::describe);
    connect(m_linked, &QCheckBox::clicked, this, [this](bool linked) {
        for (const Image& image : QList(texture()->images))
            m_bench.document.setLinked(image, linked);
    });
    connect(&m_table->cellModel(), &CellModel::edited, this, [this](const Result<Blob>& bytes) {
        const int index = m_bench.selection.indexOf(ObjectKind::Textures);
        if (!bytes)
            m_notices->post("refusal", Severity::Error, bytes.error());
        else if (m_notices->withdraw("refusal"); index >= 0)
            m_bench.document.edit(tr("Edit %1").arg(texture()->name),
                                  [&](Session& session) { session.textures[index].data = *bytes; });
    });
}

QBoxLayout* TexturePanel::makeStatusRow()
{
    m_status->setObjectName("texelStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (NumberField* field : {m_black, m_white}) {
        field->setToolTip(tr("The value that shows as this. The texture does not change."));
        field->setFixedWidth(fontMetrics().horizontalAdvance('0') * 15);
        connect(field, &NumberField::edited, this, &TexturePanel::refresh);
    }
    QAction* fit = makeAction(this, {"fitRange", tr("Fit"), {}}, [this] {
        m_fitting.post([this, texels = m_shown, layers = m_shownLayers, channel = m_channel->currentIndex() - 1,
                        owner = m_rangeOwner] {
            QMetaObject::invokeMethod(this, [=, this, range = rangeOf(texels, layers, channel)] {
                if (owner != m_rangeOwner)
                    return;
                const bool fitsAlready = range == ShownRange{m_black->value(), m_white->value()};
                setRange(fitsAlready ? usualRangeOf(texels.format) : range);
                refresh();
            });
        });
    });
    fit->setToolTip(tr("Show the least value as black and the greatest as white. Press again to go back."));
    QBoxLayout* row = makeBox(QBoxLayout::LeftToRight, {m_status, m_black, m_white, buttonFor(fit)}, 4, {10, 2, 6, 2});
    row->setStretch(0, 1);
    return row;
}

void TexturePanel::setRange(ShownRange range)
{
    m_black->setValue(range.black);
    m_white->setValue(range.white);
}

/// A cube's first choice is all of its faces.
QList<int> TexturePanel::chosenLayers() const
{
    const int layer = std::max(m_layer->currentIndex(), 0) - (texture()->kind == TextureKind::Cube ? 1 : 0);
    return layer < 0 ? QList{0, 1, 2, 3, 4, 5} : QList{layer};
}

const Texture* TexturePanel::texture() const
{
    const int index = m_bench.selection.indexOf(ObjectKind::Textures);
    return index < 0 ? nullptr : &m_bench.session().textures[index];
}

void TexturePanel::refresh()
{
    m_body->setVisible(texture());
    m_empty->setVisible(!texture());
    if (!texture())
        return release();
    const Texture& shown = *texture();
    if (m_choice->choice() != shown.name)
        m_table->reset();
    if (const std::pair owner(shown.name, shown.format); std::exchange(m_rangeOwner, owner) != owner) {
        setRange(usualRangeOf(shown.format));
        m_channel->setCurrentIndex(0);
        m_channel->setVisible(!isDepth(shown.format));
    }

    m_choice->present(objectNames(m_bench.session(), ObjectKind::Textures), shown.name);
    const QString file = shown.images.value(0).file;
    m_linked->setVisible(!file.isEmpty());
    m_linked->setChecked(m_bench.document.state().files.contains(file));
    const std::optional<LiveTexture> live = livenessOf(m_bench.session(), shown);
    m_inspect->setVisible(live && live->content == Content::Own);
    m_table->setVisible(!live && shown.content == Content::Own && shown.images.isEmpty() && !isDepth(shown.format) &&
                        shown.width <= widestTypedTexture && shown.height <= widestTypedTexture);
    if (!m_table->isHidden())
        showData(shown);
    const ScenePtr scene = m_bench.preview.scene();
    if (!scene || !scene->resources.textures.contains(shown.name))
        return;
    if (const auto texels = scene->resources.textures.value(shown.name).texels) {
        m_notices->withdraw(textureNotice);
        showChoices(live ? gl::shapeOn({*texels, {}, live->followsCanvas}, m_bench.preview.inputs().canvasSize())
                         : **texels);
        m_reading.request();
    } else {
        m_notices->post(textureNotice, Severity::Warning, texels.error());
        release();
    }
}

void TexturePanel::release()
{
    m_asked = {};
    m_shown = {};
    m_shownLayers.clear();
    m_view->setImages({});
}

void TexturePanel::showData(const Texture& shown)
{
    const QList<int> channels = sourceChannels(shown.format);
    CellLayout layout = CellLayout::of(shown.type, int(channels.size()));
    for (qsizetype i = 0; i < channels.size(); ++i)
        layout.columns[i].title = QStringList{tr("red"), tr("green"), tr("blue"), tr("alpha")}[channels[i]];
    // A row for each texel that the size calls for, so that a texture that was made larger can be filled in.
    const int layers = shown.kind == TextureKind::Cube   ? 6
                       : shown.kind == TextureKind::Flat ? 1
                                                         : std::min(shown.depth, widestTypedTexture);
    const Texels shape{shown.kind, shown.format, shown.type, shown.width, shown.height, layers};
    const qsizetype needed = shape.bytesOfLevels(shown.levels);
    m_table->cellModel().present(
        shown.data.size() < needed ? Blob(shown.data.bytes().leftJustified(needed, 0)) : shown.data, layout);
}

void TexturePanel::showChoices(const Texels& shape)
{
    QStringList levels;
    for (int level = 0; level < shape.levels(); ++level)
        levels.append(fill(tr("Level %1: %2 × %3"), level, shape.level(level).width, shape.level(level).height));
    QStringList layers(shape.kind == TextureKind::Cube ? 1 : 0, tr("All faces"));
    for (int layer = 0; layer < shape.layers; ++layer)
        layers.append(shape.kind == TextureKind::Cube ? faceName(layer) : tr("Layer %1").arg(layer));
    presentKeepingPlace(*m_level, levels);
    presentKeepingPlace(*m_layer, layers);
    m_layer->setVisible(layers.size() > 1);
}

RenderThread::Inspection TexturePanel::prepare()
{
    const ScenePtr scene = m_bench.preview.scene();
    const QString name = texture() ? texture()->name : QString();
    const DecodedTexture decoded = scene ? scene->resources.textures.value(name) : DecodedTexture();
    const std::shared_ptr<const Texels> texels = decoded.texels.value_or(nullptr);
    if (!texels)
        return {};
    const int level = std::max(m_level->currentIndex(), 0);
    const QList<int> layers = chosenLayers();
    const int channel = m_channel->currentIndex() - 1;
    const ShownRange range{m_black->value(), m_white->value()};
    const std::tuple wanted(texels, level, layers, channel, range);
    if (wanted == m_asked && !decoded.live)
        return {};

    const auto paint = [=, this](const Texels& read) {
        QList<int> within;
        QList<QImage> images;
        for (const int layer : layers)
            images.append(imageOf(read, within.emplaceBack(std::min(layer, read.layers - 1)), channel, {}, range));
        QMetaObject::invokeMethod(this, [=, this] {
            if (!m_view->isVisible())
                return;
            m_asked = wanted;
            m_shown = read;
            m_shownLayers = within;
            m_view->setImages(images);
            describe(m_hovered.first, m_hovered.second);
            if (!decoded.live) // The controls may have gone back meanwhile to what was shown before.
                m_reading.request();
        });
    };
    return [=, this, inputs = m_bench.preview.inputs()](gl::Lab& lab) -> std::function<void()> {
        return [=, this,
                read = decoded.live ? lab.readLive(*scene->plan, inputs, name, level)
                                    : lab.objects().readLevel(texels, std::min(level, texels->levels() - 1))] {
            if (read)
                m_painting.post([=] { paint(*read); });
            else
                m_notices->post(textureNotice, Severity::Warning, read.error());
        };
    };
}

void TexturePanel::describe(int image, QPoint texel)
{
    m_hovered = {image, texel};
    if (image >= m_shownLayers.size() || !QRect(0, 0, m_shown.width, m_shown.height).contains(texel)) {
        m_status->setText(
            fill(isShownTopDown(m_shown) ? tr("%1, %2. t = 0 is at the top.") : tr("%1, %2. t = 0 is at the bottom."),
                 nameOf(m_shown.kind), nameOf(m_shown.format)));
        return;
    }
    if (!isShownTopDown(m_shown))
        texel.setY(m_shown.height - 1 - texel.y());
    const QString face = m_shownLayers.size() > 1 ? faceName(image) + "   " : QString();
    m_status->setText(face + fill(tr("Texel (%1, %2): %3"), texel.x(), texel.y(),
                                  elementsText(m_shown.type, m_shown.at(texel.x(), texel.y(), m_shownLayers[image]))));
}

} // namespace shaderscope
