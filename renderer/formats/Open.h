// Turns what the user names (a session, a model, a Shadertoy export, one or two shaders, an example) into a session.
#pragma once

#include "Finding.h"
#include "SessionFile.h"

namespace shaderscope {

constexpr QStringView sessionSuffix = u".shaderscope";
constexpr QLatin1String examplePrefix("example:");

struct Opened {
    Session session;
    QString sessionFile; ///< Absolute. Empty for an example, a model or shaders.
    FileContents files;  ///< The files that the session links to, and the session file. None for a model.
    Findings notes;      ///< What an import had to leave out, such as a texture file that is missing.
    QString example;     ///< Its name, if it is one.
};

/// One path, "example:NAME", or the paths of a vertex and a fragment shader in either order.
/// Images after a shader are its u_tex0, u_tex1 and so on. "PATH#ID" chooses one shader of a Shadertoy export.
Result<Opened> openSources(const QStringList& names);

/// What was pasted: a session, a Shadertoy export with a choice as readShadertoy() takes it, or a fragment shader.
Result<Opened> openText(const QString& text, const QString& choice = {});

/// Splits a list into what openSources() takes: a vertex and a fragment shader side by side belong together.
QList<QStringList> groupSources(const QStringList& names);

bool isWebAddress(const QString& name);
/// A web page, which only capturePage() opens, since that runs it.
bool isPage(const QString& name);
bool isSessionPath(const QString& path);
bool isImagePath(const QString& path);
QStringList imageSuffixes();

// The endings of files, without the dot.
QStringList shaderSuffixes();
QStringList pageSuffixes();
QStringList scriptSuffixes();

} // namespace shaderscope
