// The calls that make a scene's objects, each when a draw first needs it.
#pragma once

#include "Script.h"

#include <QSet>

namespace shaderscope::calls {

/// Appends to a script. Each function returns its object's variable, which is empty when the session lacks the object.
class SetUp {
public:
    explicit SetUp(Script& script);

    void beginStep(int step) { m_step = step; }
    /// Only WebGL 1 gets those that WebGL 2 has built in.
    void extension(const QString& name, bool builtIntoWebGl2 = true);
    /// Fills in the cast's program and shaders.
    void program(const QString& name, Cast& cast);
    QString location(const QString& program, const QString& uniform) const
    {
        return m_made.value(program + ' ' + uniform);
    }
    /// WebGL keeps indices apart, so a buffer that also holds other data is made twice.
    QString buffer(const QString& name, const char* target);
    /// Locations are the program's, so an array that two programs read differently is made twice.
    QString vertexArray(const Draw& draw, const glsl::LinkedProgram* linked);
    /// A copy holds what a texture held before the pass that both draws to it and reads it.
    enum class Copy { No, Yes };
    QString texture(const QString& name, int unit, Copy copy = Copy::No);
    /// One for all that have the same settings.
    QString sampler(const std::optional<Sampler>& settings);
    QString framebuffer(const QString& name, int layer);

    int indexOf(ObjectKind kind, const QString& name) const { return m_indices[size_t(kind)].value(name, -1); }

private:
    QString freeVariable(const QString& name, const QString& suffix);
    void call(const QString& function, const QList<Argument>& arguments = {}, const QString& result = {});
    QString create(const char* function, const QString& suffix, const Origin& origin,
                   const QList<Argument>& arguments = {});
    QString shader(const Origin& origin, Stage stage, const QString& source);
    void upload(const Texture& texture, const DecodedTexture& decoded);
    void setParameters(const char* function, const Argument& object, const Sampler& sampler);

    Script& m_script;
    const Scene& m_scene;
    std::array<QHash<QString, int>, objectKinds> m_indices; ///< By kind and name.
    QHash<QString, QString> m_made;                         ///< Variables, by a key for what they hold.
    QHash<QString, Cast> m_programs;
    QList<std::pair<Sampler, QString>> m_samplers;
    QHash<QString, int> m_uses; ///< Of each variable's name.
    QSet<QString> m_flags;      ///< The extensions and pixel store flags that are on.
    int m_step = -1;
};

} // namespace shaderscope::calls
