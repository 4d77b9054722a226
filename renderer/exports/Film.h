// Writes a take's frames: the last as a picture, or all as numbered pictures or as a video.
#pragma once

#include "Takes.h"

namespace shaderscope {

enum class FilmKind { Picture, Sequence, Mp4, WebM, Gif };

/// By the path's ending. A sequence is a .png with %d, %04d or #### just before that.

std::optional<FilmKind> filmKindOf(const QString& path);

/// Of the file's frames. Players want a video's sides even, so it is padded.
QSize paddedSize(FilmKind kind, QSize size);

/// Without the dot.
QString suffixOf(FilmKind kind);
/// One picture's of a sequence; any other path as it is.
QString numberedPath(QString path, int frame);

/// A failure is the file's or ffmpeg's. False when the drawer was cancelled, or has findings. Only with true is
/// anything left on disk, or replaced there.
Result<bool> writeFilm(const QString& path, const Take& take, TakeDrawer& drawer);

} // namespace shaderscope
