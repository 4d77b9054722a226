#include "SessionMaker.h"

#include "Limits.h"

#include <QRegularExpression>

namespace shaderscope::capture {
namespace {

class SessionMaker {
public:
    MadeSession made;

    SessionMaker(const KeptFrame& kept, const Canvas& canvas) : made{{.canvas = canvas}}, m_session(made.session)
    {
        for (const Played& played : kept.steps) {
            for (const StorePtr& store : played.logged.destination.colors + QList{played.logged.destination.depth})
                m_drawnTo.insert(store.get());
            for (const UsedTexture& used : played.logged.textures) {
                if (!m_firstUses.contains(used.store.get()))
                    m_firstUses.insert(used.store.get(), used);
                m_firstUses[used.store.get()].mipmaps |= used.mipmaps;
            }
        }
    }

    /// `fallback` is for a draw that had no program.
    void add(const Played& played, const LoggedProgramPtr& fallback)
    {
        const LoggedStep& logged = played.logged;
        Step step = logged.step;
        if (Draw* draw = std::get_if<Draw>(&step)) {
            draw->name = fill("draw %1", m_draws++);
            draw->program = program(logged.program ? logged.program : fallback);
            draw->vertexArray = vertexArray(logged);
            draw->uniforms = played.uniforms;
            for (const UsedTexture& used : logged.textures)
                draw->textures.append(binding(used));
            for (const auto& [block, used] : logged.blocks)
                draw->uniformBlocks.append({block.name, buffer(used, block.name), block.offset});
            if (draw->viewport == wholeOf(logged.destination))
                draw->viewport.reset();
        } else {
            QString& name = std::get<Clear>(step).name;
            name = freeName(name.isEmpty() ? "clear" : name);
        }
        std::visit(
            [&](auto& any) {
                std::tie(any.target, any.layer) = std::pair(target(logged.destination), logged.destination.layer);
            },
            step);
        m_session.steps.append(step);
    }

    QString program(const LoggedProgramPtr& logged)
    {
        static const QRegularExpression title(R"(#define SHADER_(?:NAME|TYPE) +(\w+))"); // As three.js writes it.
        if (logged && !made.programNames.contains(logged.get())) {
            const QString stem = title.match(logged->sources[0]).captured(1);
            m_session.programs.append(
                {freeName(stem.isEmpty() ? "program" : stem), {}, {logged->sources[0]}, {logged->sources[1]}});
            made.programNames.insert(logged.get(), m_session.programs.last().name);
        }
        return made.programNames.value(logged.get());
    }

    QString buffer(const UsedBuffer& used, const QString& use)
    {
        if (used.handle.isEmpty())
            return {};
        QString& name = m_buffers[{used.handle, used.data.identity()}];
        if (name.isEmpty()) {
            name = freeName((use + " buffer").trimmed());
            m_session.buffers.append({name, used.type, used.data});
        }
        return name;
    }

private:
    QString freeName(const QString& stem)
    {
        const int uses = ++m_uses[stem];
        return uses == 1 ? stem : fill("%1 %2", stem, uses);
    }

    PixelRect wholeOf(const Destination& destination) const
    {
        const StorePtr store = destination.colors.value(0, destination.depth);
        return store ? PixelRect{0, 0, store->size[0], store->size[1]}
                     : PixelRect{0, 0, m_session.canvas.width, m_session.canvas.height};
    }

    QString vertexArray(const LoggedStep& logged)
    {
        VertexArray array{.indexBuffer = buffer(logged.indices, "index")};
        for (const auto& [pointer, used] : logged.attributes) {
            QStringList readers;
            for (const auto& [other, its] : logged.attributes)
                readers.append(its.handle == used.handle ? other.name : pointer.name);
            readers.removeDuplicates();
            array.attributes.emplaceBack(pointer).buffer = buffer(used, readers.mid(0, 3).join(", "));
        }
        if (array == VertexArray())
            return {};
        QList<qsizetype>& alike = m_arrays[array.attributes.value(0).buffer + array.indexBuffer];
        for (const qsizetype index : std::as_const(alike)) {
            if (const VertexArray& other = m_session.vertexArrays.at(index);
                other.attributes == array.attributes && other.indexBuffer == array.indexBuffer)
                return other.name;
        }
        array.name = freeName("vertex array");
        alike.append(m_session.vertexArrays.size());
        return m_session.vertexArrays.emplaceBack(array).name;
    }

    /// One that is only read comes once for each way of reading it, which needs no sampler objects.
    const Texture& texture(const UsedTexture& used, const QString& stem)
    {
        QList<qsizetype>& copies = m_textures[used.store.get()];
        for (const qsizetype index : std::as_const(copies)) {
            const Texture& copy = m_session.textures.at(index);
            if (m_drawnTo.contains(used.store.get()) || (copy.sampler == used.sampler && copy.mipmaps == used.mipmaps))
                return copy;
        }
        Store store = *used.store;
        if (m_drawnTo.contains(used.store.get()))
            store.uploads.clear();
        Texture fresh = copies.isEmpty() ? store.texture() : m_session.textures.at(copies.first());
        const bool saysSo = used.uniform.contains("tex", Qt::CaseInsensitive);
        fresh.name = freeName(used.uniform.isEmpty() ? stem : saysSo ? used.uniform : used.uniform + " texture");
        fresh.sampler = used.sampler;
        fresh.mipmaps = used.mipmaps;
        copies.append(m_session.textures.size());
        return m_session.textures.emplaceBack(fresh);
    }

    TextureBinding binding(const UsedTexture& used)
    {
        const Store* store = used.store.get();
        const Texture& bound = texture(m_drawnTo.contains(store) ? m_firstUses[store] : used, {});
        return {used.unit, bound.name, bound.sampler == used.sampler ? std::nullopt : std::optional(used.sampler)};
    }

    QString target(const Destination& destination)
    {
        if (destination.isCanvas)
            return {};
        const auto attachment = [&](const StorePtr& store, const char* stem) {
            return store ? texture(m_firstUses.value(store.get(), {store}), stem).name : QString();
        };
        Target fresh;
        for (const StorePtr& color : destination.colors)
            fresh.colors.append(attachment(color, "color texture"));
        fresh.depthStencil = attachment(destination.depth, "depth texture");
        QString& name = m_targets[fresh.colors + QStringList{fresh.depthStencil}];
        if (name.isEmpty()) {
            fresh.name = name =
                freeName((fresh.colors.value(0, fresh.depthStencil).section(" texture", 0, 0) + " target").trimmed());
            m_session.targets.append(fresh);
        }
        return name;
    }

    Session& m_session;
    QSet<const Store*> m_drawnTo;
    QHash<const Store*, UsedTexture> m_firstUses;
    QHash<const Store*, QList<qsizetype>> m_textures;
    QHash<std::pair<QString, const void*>, QString> m_buffers;
    QHash<QString, QList<qsizetype>> m_arrays;
    QHash<QStringList, QString> m_targets;
    QHash<QString, int> m_uses;
    int m_draws = 0;
};

} // namespace

MadeSession sessionOf(const KeptFrame& kept, const Replay& replay, QSize size)
{
    Canvas canvas = replay.canvas;
    canvas.width = std::clamp(size.width(), 1, limits::pictureSide);
    canvas.height = std::clamp(size.height(), 1, limits::pictureSide);
    SessionMaker maker(kept, canvas);
    const QList<LoggedProgramPtr> failed = replay.programs.failed();
    for (const Played& played : kept.steps)
        maker.add(played, failed.value(0));
    const bool hasDraws = !maker.made.session.programs.isEmpty();
    for (const LoggedProgramPtr& program :
         (hasDraws ? failed : failed + replay.programs.all()).mid(0, limits::pageRemarks))
        maker.program(program);
    for (const QString& handle : maker.made.session.buffers.isEmpty() ? replay.buffers.all() : QStringList())
        maker.buffer(replay.buffers.used(handle), {});
    return maker.made;
}

} // namespace shaderscope::capture
