#include "SceneCommands.h"

#include "Background.h"
#include "Controls.h"
#include "Dialogs.h"
#include "Feeding.h"
#include "Files.h"
#include "Model.h"
#include "ModelProcess.h"
#include "Shapes.h"
#include "ToyPasses.h"

#include <QFileDialog>
#include <QImageReader>

namespace shaderscope {
namespace {

Result<Texture> readTexture(const QStringList& paths)
{
    QList<Image> images;
    for (const QString& path : paths) {
        const Result<QByteArray> bytes = readFile(path);
        if (!bytes)
            return failure(bytes.error());
        images.append({Blob(*bytes), QFileInfo(path).absoluteFilePath()});
    }
    return textureFrom(images);
}

bool& hiddenFlag(Step& step)
{
    return std::visit([](auto& any) -> bool& { return any.hidden; }, step);
}

} // namespace

SceneCommands::SceneCommands(const Workbench& bench, QWidget* window)
    : QObject(window), m_bench(bench), m_window(window), m_menu(new QMenu(tr("S&cene"), window)),
      m_add(m_menu->addMenu(tr("&Add")))
{
    m_menu->setObjectName("sceneMenu");
    m_add->setObjectName("addMenu");
    fillAddMenu();
    addGeometryMenu();
    m_menu->addSeparator();
    addObjectActions();
}

void SceneCommands::change(const QString& description, const std::function<ObjectRef(Session&)>& edit, bool reveal)
{
    commitTyping();
    ObjectRef result;
    m_bench.document.edit(description, [&](Session& session) { result = edit(session); });
    if (reveal)
        m_bench.selection.reveal(result);
    else
        m_bench.selection.select(result);
    if (reveal && result.kind == ObjectKind::Buffers)
        emit bufferAdded();
}

void SceneCommands::fillAddMenu()
{
    const auto offer = [this](const QString& text, const std::function<ObjectRef(Session&)>& add) {
        m_add->addAction(text, this, [=, this] { change(tr("Add %1").arg(plainName(text)), add, true); });
    };
    const auto ofKind = [](ObjectKind kind) { return [kind](Session& session) { return addObject(session, kind); }; };
    offer(tr("&Draw"), ofKind(ObjectKind::Steps));
    offer(tr("&Effect over the Canvas"), [](Session& session) {
        addCoveringDraw(session);
        return ObjectRef{ObjectKind::Steps, int(session.steps.size()) - 1};
    });
    offer(tr("&Clear"), addClear);
    offer(tr("&Program"), ofKind(ObjectKind::Programs));
    offer(tr("&Vertex Array"), ofKind(ObjectKind::VertexArrays));
    offer(tr("&Buffer"), ofKind(ObjectKind::Buffers));
    offer(tr("Ta&rget"), ofKind(ObjectKind::Targets));
    offer(tr("Data &Texture"), ofKind(ObjectKind::Textures));
    m_add->addAction(tr("&Image, or Cube Map from Six…"), this, [this] { addImages({}, {}); });
}

void SceneCommands::addObjectActions()
{
    const auto selected = [this] { return m_bench.selection.object(); };
    const auto onSelected = [&](const ActionSpec& spec, const std::function<ObjectRef(Session&, ObjectRef)>& edit) {
        return makeAction(this, spec, [=, this] {
            const ObjectRef ref = selected();
            change(plainName(spec.text), [&](Session& session) { return edit(session, ref); });
        });
    };
    QAction* hide = onSelected({"hideObject", tr("&Hide"), {}}, [](Session& session, ObjectRef ref) {
        hiddenFlag(session.steps[ref.index]) ^= true;
        return ref;
    });
    hide->setCheckable(true);
    const QList<QAction*> actions{
        makeAction(this, {"renameObject", tr("&Rename"), {Qt::Key_F2}}, [this] { emit renameRequested(); }),
        onSelected({"duplicateObject", tr("D&uplicate"), {}}, duplicateObject),
        onSelected({"moveUp", tr("Move U&p"), {Qt::ALT | Qt::Key_PageUp}},
                   [](Session& session, ObjectRef ref) { return moveObject(session, ref, -1); }),
        onSelected({"moveDown", tr("Move Dow&n"), {Qt::ALT | Qt::Key_PageDown}},
                   [](Session& session, ObjectRef ref) { return moveObject(session, ref, 1); }),
        hide,
        onSelected({"removeObject", tr("Re&move"), {}}, [](Session& session, ObjectRef ref) {
            removeObject(session, ref);
            return ref;
        })};
    m_menu->addActions(actions);
    const auto enable = [=, this] {
        const ObjectRef ref = selected();
        for (QAction* action : actions)
            action->setEnabled(ref.index >= 0 && (action != hide || ref.kind == ObjectKind::Steps));
        Step step = m_bench.session().steps.value(hide->isEnabled() ? ref.index : -1);
        hide->setChecked(hiddenFlag(step));
    };
    connect(&m_bench.selection, &Selection::changed, this, enable);
    connect(&m_bench.document, &Document::statusChanged, this, enable);
}

void SceneCommands::addGeometryMenu()
{
    QMenu* menu = m_menu->addMenu(tr("Replace the Draw's &Geometry"));
    menu->setObjectName("geometryMenu");
    const QStringList titles{tr("&Triangle"), tr("&Quad"), tr("&Grid"), tr("&Cube"), tr("&Sphere"), tr("T&orus")};
    for (const Named<Shape>& shape : namesOf(Shape{}))
        menu->addAction(titles[int(shape.value)], this, [this, shape] { useGeometry(shapeGeometry(shape.value)); });
    menu->addSeparator();
    menu->addAction(tr("From a &Model…"), this, &SceneCommands::useModel);
    connect(&m_bench.selection, &Selection::changed, menu,
            [this, menu] { menu->setEnabled(m_bench.selection.draw()); });
}

void SceneCommands::useGeometry(const Geometry& geometry)
{
    if (m_bench.selection.draw())
        m_bench.document.edit(tr("Replace Geometry"),
                              [&](Session& session) { replaceGeometry(session, m_bench.selection.step(), geometry); });
}

void SceneCommands::useModel()
{
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Take the Geometry of a Model"), {},
                                                      tr("Models (*.%1)").arg(modelSuffixes().join(" *.")));
    if (path.isEmpty())
        return;
    const auto geometry = resultInBackground(m_window, tr("Opening %1…").arg(path), Cancel::Allowed,
                                             [path] { return readModelGeometry(path); });
    if (geometry && *geometry)
        useGeometry(**geometry);
    else if (geometry)
        showError(m_window, tr("The geometry was not replaced."), geometry->error());
}

std::optional<Texture> askForTexture(QWidget* window, QStringList paths)
{
    if (paths.isEmpty())
        paths = QFileDialog::getOpenFileNames(window, SceneCommands::tr("Choose an Image, or Six for a Cube Map"), {},
                                              SceneCommands::tr("Images (*.%1)").arg(imageSuffixes().join(" *.")));
    if (paths.isEmpty())
        return std::nullopt;
    const auto texture = resultInBackground(window, SceneCommands::tr("Opening %1…").arg(paths.first()),
                                            Cancel::Allowed, [paths] { return readTexture(paths); });
    if (texture && !*texture)
        showError(window, SceneCommands::tr("No texture was made from %1.").arg(paths.join(", ")), texture->error());
    return texture && *texture ? std::optional(**texture) : std::nullopt;
}

void SceneCommands::addImages(const QStringList& paths, const std::optional<glsl::Variable>& sampler)
{
    const std::optional<Texture> texture = askForTexture(m_window, paths);
    if (texture && sampler && sampler->sampler->kind != texture->kind)
        showError(m_window, tr("No texture was made."),
                  fill(tr("%1 is a %2. A sampler2D takes one image, and a samplerCube six."), sampler->name,
                       sampler->typeName));
    else if (texture)
        addTexture(*texture, sampler);
}

void SceneCommands::dropImages(const QStringList& paths)
{
    const QList<glsl::Variable> uniforms = m_bench.program() ? m_bench.program()->uniforms : QList<glsl::Variable>();
    const TextureKind kind = paths.size() == 1 ? TextureKind::Flat : TextureKind::Cube;
    const auto sampler = std::ranges::find_if(
        uniforms, [&](const glsl::Variable& uniform) { return uniform.sampler && uniform.sampler->kind == kind; });
    addImages(paths, sampler == uniforms.end() ? std::nullopt : std::optional(*sampler));
}

void SceneCommands::addTexture(Texture texture, const std::optional<glsl::Variable>& sampler)
{
    const ProgramPtr program = m_bench.program();
    change(
        tr("Add Texture"),
        [&](Session& session) {
            texture.name = freeName(session, ObjectKind::Textures, texture.name.isEmpty() ? "image" : texture.name);
            session.textures.append(texture);
            if (sampler && program)
                feedSampler(session, m_bench.selection.step(), *program, *sampler, texture.name);
            return ObjectRef{ObjectKind::Textures, int(session.textures.size()) - 1};
        },
        !sampler);
}

void SceneCommands::useTexture(const QString& name, const glsl::Variable& sampler)
{
    if (const ProgramPtr program = m_bench.program())
        m_bench.document.edit(tr("Feed %1").arg(sampler.name), [&](Session& session) {
            feedSampler(session, m_bench.selection.step(), *program, sampler, name);
        });
}

void SceneCommands::feed(const glsl::Variable& input)
{
    change(
        tr("Feed %1").arg(input.name),
        [&](Session& session) {
            feedAttribute(session, m_bench.selection.step(), input);
            return ObjectRef{ObjectKind::Buffers, int(session.buffers.size()) - 1};
        },
        true);
}

} // namespace shaderscope
