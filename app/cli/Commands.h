// The commands that run without a window. docs/command-line.md describes them.
#pragma once

#include "Arguments.h"

namespace shaderscope::cli {

/// Each takes the arguments from the command's own name on.
ExitStatus runCapture(const QStringList& arguments);
ExitStatus runCheck(const QStringList& arguments);
ExitStatus runConvert(const QStringList& arguments);
ExitStatus runExamples(const QStringList& arguments);
ExitStatus runPixel(const QStringList& arguments);
ExitStatus runRender(const QStringList& arguments);
ExitStatus runState(const QStringList& arguments);
ExitStatus runTrace(const QStringList& arguments);
ExitStatus runVertices(const QStringList& arguments);

struct Command {
    const char* name;
    ExitStatus (*run)(const QStringList&);
    bool needsFonts = false;
};

inline constexpr std::array commands{
    Command{"capture", runCapture},   Command{"check", runCheck}, Command{"convert", runConvert},
    Command{"examples", runExamples}, Command{"pixel", runPixel}, Command{"render", runRender},
    Command{"state", runState, true}, Command{"trace", runTrace}, Command{"vertices", runVertices}};

} // namespace shaderscope::cli
