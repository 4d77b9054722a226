#include "ViewportPanel.h"

#include "Background.h"
#include "CanvasMenu.h"
#include "Controls.h"
#include "Dialogs.h"
#include "OutputMenu.h"
#include "PngFile.h"
#include "TransportBar.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QKeyEvent>
#include <QScreen>

namespace shaderscope {

ViewportPanel::ViewportPanel(Document& document, Preview& preview)
    : m_document(document), m_preview(preview), m_viewport(new Viewport(document, preview)),
      m_menu(new QMenu(tr("&Picture"), this)), m_tools(new QWidget(this)),
      m_outputButton(menuButton(tr("The canvas or the target that is shown"))),
      m_sizeButton(menuButton(tr("Canvas size and settings"))), m_zoomButton(menuButton(tr("Zoom")))
{
    auto* transport = new TransportBar(preview);
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_viewport, transport});
    column->setStretch(0, 1);
    setLayout(column);

    auto* canvasMenu = new CanvasMenu(document, this);
    const QList<QAction*> zoom = zoomActions();
    QAction* fullScreen = makeAction(this, {"fullScreen", tr("F&ull Screen"), {Qt::Key_F11}, "full-screen"},
                                     [this] { setFullScreen(!m_fullScreen); });
    QAction* copy = makeAction(this, {"copyPicture", tr("C&opy Picture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}}, [this] {
        m_preview.whenExact(this, [this] {
            if (const QImage image = m_viewport->picture(); !image.isNull())
                QApplication::clipboard()->setImage(image);
        });
    });
    QAction* save = makeAction(this, {"savePicture", tr("&Save Picture…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}},
                               [this] { m_preview.whenExact(this, [this] { savePicture(); }); });

    m_menu->addActions(transport->actions());
    m_menu->addSeparator();
    m_menu->addMenu(canvasMenu);
    m_outputButton->setMenu(new OutputMenu(preview, this));
    m_menu->addMenu(m_outputButton->menu());
    m_menu->addActions(zoom);
    m_menu->addAction(fullScreen);
    m_menu->addSeparator();
    m_menu->addActions({copy, save});
    // On the viewport too, so that the keys work when it is a window of its own.
    m_viewport->addActions(m_menu->actions());
    m_viewport->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_viewport->installEventFilter(this);

    m_sizeButton->setMenu(canvasMenu);
    m_zoomButton->menu()->addActions(zoom);
    m_tools->setLayout(
        makeBox(QBoxLayout::LeftToRight, {m_outputButton, m_sizeButton, m_zoomButton, buttonFor(fullScreen)}, 2));
    connect(m_viewport, &Viewport::viewChanged, this, &ViewportPanel::showSizeAndZoom);
    connect(&preview, &Preview::frameDrawn, this, &ViewportPanel::showSizeAndZoom);
    showSizeAndZoom();
}

void ViewportPanel::addMenuButton(const char* icon, QMenu* menu)
{
    QToolButton* button = iconButton(icon, plainName(menu->title()));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    static_cast<QBoxLayout*>(m_tools->layout())->insertWidget(3, button);
    m_viewport->addAction(m_menu->addMenu(menu));
}

QList<QAction*> ViewportPanel::zoomActions()
{
    return {
        makeAction(this, {"zoomIn", tr("Zoom &In"), {Qt::ALT | Qt::Key_Equal, Qt::ALT | Qt::Key_Plus}},
                   [this] { m_viewport->zoomBy(1); }),
        makeAction(this, {"zoomOut", tr("&Zoom Out"), {Qt::ALT | Qt::Key_Minus}}, [this] { m_viewport->zoomBy(-1); }),
        makeAction(this, {"zoomFit", tr("Fi&t"), {Qt::ALT | Qt::Key_0}}, [this] { m_viewport->setZoom(0); }),
        makeAction(this, {"zoomActual", tr("&Actual Pixels"), {Qt::ALT | Qt::Key_1}},
                   [this] { m_viewport->setZoom(1); })};
}

void ViewportPanel::showSizeAndZoom()
{
    const Canvas& canvas = m_document.session().canvas;
    const QSize size =
        m_preview.lastFrame() ? m_preview.lastFrame()->inputs.canvasSize() : QSize(canvas.width, canvas.height);
    m_sizeButton->setText(
        canvas.fill && !m_preview.lastFrame()
            ? tr("Fill")
            : fill(canvas.fill ? tr("Fill: %1 × %2") : tr("Fixed: %1 × %2"), size.width(), size.height()));
    const ScenePtr& scene = m_preview.scene();
    m_outputButton->setVisible(scene && !scene->session.targets.isEmpty());
    if (scene)
        m_outputButton->setText(withoutMnemonics(
            fontMetrics().elidedText(OutputMenu::titleOf(m_preview.inputs().shown, *scene), Qt::ElideMiddle, 120)));
    m_zoomButton->setText(tr("%1 %").arg(qRound(m_viewport->view().scale() * 100)));
}

void ViewportPanel::setFullScreen(bool full)
{
    if (full) {
        m_fullScreen = new QWidget(this, Qt::Window);
        m_fullScreen->setLayout(makeBox(QBoxLayout::TopToBottom, {m_viewport}));
        m_fullScreen->setScreen(screen());
        m_fullScreen->setGeometry(screen()->geometry());
        m_fullScreen->installEventFilter(this);
        m_fullScreen->showFullScreen();
        m_fullScreen->activateWindow();
    } else {
        static_cast<QBoxLayout*>(layout())->insertWidget(0, m_viewport, 1);
        m_fullScreen->hide();
        std::exchange(m_fullScreen, nullptr)->deleteLater();
        activateWindow();
    }
    m_viewport->setFocus();
}

bool ViewportPanel::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (m_fullScreen && (key == Qt::Key_Escape || (watched == m_fullScreen && event->type() == QEvent::Close)))
        setFullScreen(false);
    else if (key == Qt::Key_Space && !m_viewport->takesKeys())
        m_preview.playback().setPlaying(!m_preview.playback().isPlaying());
    else
        return false;
    return true;
}

void ViewportPanel::savePicture()
{
    const QImage image = m_viewport->picture(); // The frame that was on screen when the user asked.
    const QFileInfo source(m_document.state().sources().value(0, "picture"));
    const auto choice = askWhereToSave(this, tr("Save Picture"), source.path() + '/' + source.baseName() + ".png",
                                       {{tr("PNG pictures (*.png)"), "png"}});
    if (!choice)
        return;
    const auto written =
        resultInBackground(this, tr("Saving %1…").arg(choice->path), Cancel::Never, [image, path = choice->path] {
            return image.isNull() ? failure(tr("Nothing has been drawn yet.")) : writePng(path, image);
        });
    if (written && !*written)
        showError(this, tr("The picture was not saved."), written->error());
}

} // namespace shaderscope
