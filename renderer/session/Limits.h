// The sizes past which input is refused. docs/limits.md lists them for users.
#pragma once

#include <QtGlobal>

namespace shaderscope::limits {

constexpr qint64 fileBytes = 1LL << 30;
constexpr qint64 shaderBytes = 4LL << 20;
constexpr qint64 textureBytes = 1LL << 30;
constexpr qint64 targetBytes = 4LL << 30; ///< Of all the textures that a frame draws to.
constexpr int pictureSide = 16384;        ///< Of a canvas or a texture.
constexpr int objects = 100'000;          ///< Steps, or objects of one kind, in a session.
constexpr int modelSeconds = 300;         ///< To read one.
constexpr int includeDepth = 64;
constexpr int includes = 4096;               ///< Files in one session.
constexpr qint64 pageFileBytes = 64LL << 20; ///< The browser takes no larger answer over its pipe.
constexpr int captureSeconds = 30;           ///< Besides those that are waited and recorded.
constexpr int captureWaitSeconds = 600;
constexpr int earlierSteps = 4000; ///< Of the frames that a captured one builds on.
constexpr int pageRemarks = 20;    ///< Of one kind.
constexpr int attributes = 16;
constexpr int textureUnits = 32;
constexpr int uniformBlocks = 24;
constexpr int drawBuffers = 8;
constexpr int stride = 255;
constexpr int tableRows = 50'000'000;  ///< That a table shows; Qt counts their pixels in an int.
constexpr int variableNumbers = 16384; ///< In any other variable, as in Chromium.
constexpr int expressionOperators = 8192;
constexpr int macroDepth = 256;
constexpr int expandedTokens = 4'000'000;
constexpr int expandedInstructions = 5'000'000; ///< Of SPIR-V, with each call expanded.
constexpr int inspectedVertices = 1 << 24;      ///< From the lowest that a draw names to the highest.
constexpr int historyFragments = 2000;          ///< That one pixel's history lists.
constexpr int loopBudget = 1'000'000'000;
constexpr int traceRecords = 4'000'000;  ///< One for each scalar or vector that a step notes.
constexpr int tracedParts = 256;         ///< Scalars and vectors of one value.
constexpr int traceNotes = 15'000;       ///< In a shader's code with each call expanded, which a driver must compile.
constexpr int unaskedTraceNotes = 1'500; ///< The same, for the trace that explains a NaN.
constexpr int notesPerLoop = 100;        ///< What a loop counts as.
constexpr int uniformNumbers = 65536;    ///< In all the uniforms of one shader.
constexpr qint64 verticesPerDraw = 1LL << 30; ///< Count times instances.

} // namespace shaderscope::limits
