#include "PictureViews.h"

#include "Controls.h"
#include "PixelHistory.h"

namespace shaderscope {
namespace {

QString titleOf(const FrameView& view)
{
    return std::array{PictureViews::tr("Depth"),
                      PictureViews::tr("Overdraw"),
                      PictureViews::tr("Facing"),
                      PictureViews::tr("Loop Turns"),
                      PictureViews::tr("NaN and Infinity"),
                      view.varying,
                      view.varying}[size_t(view.kind)];
}

QImage rampKey(int steps)
{
    QImage key(steps, 1, QImage::Format_RGB32);
    for (int i = 0; i < steps; ++i)
        key.setPixel(i, 0, rampColor(steps > 1 ? double(i) / (steps - 1) : 0));
    return key;
}

} // namespace

PictureViews::PictureViews(const Workbench& bench, Viewport& viewport)
    : m_bench(bench), m_viewport(viewport), m_cover(new PictureCover(viewport)),
      m_menu(new QMenu(tr("S&how As"), &viewport)), m_inspector(bench.preview, {0, 1}, [this] { return prepare(); })
{
    m_cover->setObjectName("pictureView");
    m_menu->setObjectName("showAs");
    m_inspector.addView(m_cover);
    m_describing.setSingleShot(true);
    connect(m_menu, &QMenu::aboutToShow, this, &PictureViews::fillMenu);
    connect(&m_describing, &QTimer::timeout, this, &PictureViews::describe);
    connect(&viewport, &Viewport::hovered, this, [this](std::optional<QPoint> pixel) {
        m_hovered = pixel;
        if (!m_describing.isActive())
            m_describing.start(15);
    });
    connect(&bench.preview, &Preview::frameDrawn, this, [this] {
        if (m_hovered && !m_describing.isActive())
            m_describing.start(150);
    });
    connect(&bench.preview, &Preview::shownChanged, this, [this] { // Raw depths are all but white.
        const Texture* shown = named(m_bench.session().textures, m_bench.preview.inputs().shown.texture);
        if (const bool showsDepth = shown && isDepth(shown->format);
            std::exchange(m_showsDepth, showsDepth) != showsDepth)
            choose(showsDepth ? std::optional(FrameView{FrameView::Kind::Depth}) : std::nullopt);
    });
    connect(&bench.document, &Document::changed, this, [this](Document::Cause cause) {
        if (cause == Document::Cause::Opened)
            choose(std::nullopt);
    });
}

void PictureViews::fillMenu()
{
    m_menu->clear();
    using enum FrameView::Kind;
    QList<std::optional<FrameView>> views{std::nullopt,      FrameView{Depth}, FrameView{Overdraw},
                                          FrameView{Facing}, FrameView{Cost},  FrameView{Bad}};
    for (const glsl::Variable& varying :
         m_bench.program() ? viewableVaryings(*m_bench.program()) : QList<glsl::Variable>())
        views.append(FrameView{Varying, varying.name});
    for (const std::optional<FrameView>& view : std::as_const(views)) {
        if (view && view->kind == Varying && m_menu->actions().size() == 6)
            m_menu->addSeparator();
        QAction* action = m_menu->addAction(view ? titleOf(*view) : tr("Colors"), this, [this, view] { choose(view); });
        action->setCheckable(true);
        action->setChecked(view == m_view);
    }
}

void PictureViews::choose(const std::optional<FrameView>& view)
{
    m_view = view;
    m_shown.reset();
    m_image = {};
    m_cover->present({}, {});
    m_cover->setVisible(view.has_value());
    m_inspector.request();
}

void PictureViews::showProbe(const std::optional<std::pair<QString, ValueImage>>& probe)
{
    if (probe) {
        m_cover->show();
        showImage({FrameView::Kind::Probe, probe->first}, probe->second);
    } else if (isProbing()) {
        choose(m_view);
    }
}

RenderThread::Inspection PictureViews::prepare()
{
    const ScenePtr scene = m_bench.preview.scene();
    if (!scene || !m_view || isProbing())
        return {};
    return [this, scene, view = *m_view, inputs = m_bench.preview.inputs()](gl::Lab& lab) {
        return [this, view,
                image = viewOf({*scene, inputs, lab}, view).map([](const Viewed& viewed) { return viewed.image; })] {
            if (view == m_view && !isProbing())
                showImage(view, image);
        };
    };
}

void PictureViews::showImage(const FrameView& view, const Result<ValueImage>& image)
{
    using enum FrameView::Kind;
    m_shown = view;
    m_image = image.value_or(ValueImage());
    const auto number = [](double value) { return QString::number(value, 'g', 4); };
    QString caption =
        fill(m_image.components > 1 ? tr("%1 as red, green and blue, from %2 to %3") : tr("%1, from %2 to %3"),
             titleOf(view), number(m_image.lowest), number(m_image.highest));
    const bool isFlat = m_image.lowest == m_image.highest;
    if (view.kind == Facing || view.kind == Bad)
        caption = view.kind == Bad ? tr("Magenta where a color is NaN or infinite")
                                   : tr("Facing, with culling off: back is dark and front is light");
    else if (isFlat || m_image.least.isEmpty())
        caption = isFlat ? fill(tr("%1 is %2 wherever it has a value"), titleOf(view), number(m_image.lowest))
                         : tr("%1 is a number nowhere").arg(titleOf(view));
    if (view.kind != Bad && m_image.badPixels > 0)
        caption = fill(tr("%1; magenta is NaN or infinite"), caption);
    const int steps =
        view.kind == Facing || view.kind == Overdraw ? int(std::min(m_image.highest - m_image.lowest + 1, 56.0)) : 56;
    m_cover->present(m_image.picture, image ? caption : image.error(),
                     !m_image.least.isEmpty() && m_image.components == 1 && !isFlat ? rampKey(steps) : QImage());
    describe();
}

void PictureViews::describe()
{
    const std::optional<Rgba> color = m_hovered ? m_viewport.colorAt(*m_hovered) : std::nullopt;
    if (!m_hovered || !color)
        return emit described({});
    QString value = colorText(*color);
    if (m_shown) {
        const Numbers numbers = m_image.at(*m_hovered);
        value = (m_shown->kind == FrameView::Kind::Bad ? QString() : titleOf(*m_shown) + ' ') +
                (numbers.isEmpty()                          ? tr("none")
                 : m_shown->kind == FrameView::Kind::Facing ? (numbers[0] > 0 ? tr("front") : tr("back"))
                                                            : elementsText(DataType::Float, numbers));
    }
    emit described(fill(tr("Pixel (%1, %2): %3"), m_hovered->x(), m_hovered->y(), value));
}

} // namespace shaderscope
