// How a plan's steps fall into passes, and what each leaves of the textures that it draws to.
#pragma once

#include "Scene.h"

namespace shaderscope {

/// The runs of steps that follow each other on one target, in order. The canvas's are left out.
QList<QList<PlanStep>> passesOf(const Plan& plan);

/// Whether nothing is left of what a layer of an attachment held, once the first step on that layer has run.
bool overwrites(const QList<PlanStep>& pass, const Plan& plan, const QString& texture, int layer);

/// Whether a step of the pass samples the texture.
bool reads(const QList<PlanStep>& pass, const QString& texture);

/// Whether what a live texture holds at the start of a frame can show in it.
bool startMatters(const Plan& plan, const QString& texture);

/// For ValidDraw::replacesAll. Only a program with a vertex shader that was made for it can be known to cover all.
bool replacesAll(const ValidDraw& valid, Dialect dialect);

/// Fills in the plan's live textures, its targets, and what they make it depend on.
void addLiveTextures(Plan& plan, const Resources& resources);

} // namespace shaderscope
