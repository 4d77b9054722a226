// What is legal but likely a mistake, as far as the session alone shows.
#pragma once

#include "Scene.h"

namespace shaderscope {

/// The attributes and uniforms of one stage of a linked program that main() never reaches.
Findings unusedInputs(const glsl::LinkedProgram& linked, const glsl::CompiledShader& shader, const QString& program);

/// What stands in for the media that the draws read, and the sound that is not played.
Findings unavailableInputs(const Session& session);

bool hasDraws(const Session& session);

/// Those that were made when it was captured.
Findings remarksOf(const Session& session);

Findings lintDraw(const ValidDraw& valid);

} // namespace shaderscope
