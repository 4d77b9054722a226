// A clear or a draw of a page, with the very versions of the objects that it used.
#pragma once

#include "Uploads.h"

namespace shaderscope::capture {

/// A program as it was linked. The lists are the browser's, and empty when that failed.
struct LoggedProgram {
    struct Variable {
        QString name; ///< Without the [0] of an array.
        QString type; ///< "FLOAT_MAT4".
        int location = 0;
        int size = 1;
    };

    std::array<QString, 2> sources; ///< By stage.
    bool hasFailed = false;
    QList<Variable> attributes;
    QList<Variable> uniforms;
    QStringList blocks;
};
using LoggedProgramPtr = std::shared_ptr<const LoggedProgram>;

struct UsedBuffer {
    QString handle; ///< Empty for none.
    DataType type = DataType::UnsignedByte;
    Blob data;
    /// A page may make its buffers anew for each frame.
    bool operator==(const UsedBuffer& other) const { return data == other.data; }
};

struct UsedTexture {
    StorePtr store;
    Sampler sampler;
    bool mipmaps = false;
    int unit = 0;
    QString uniform;
    QString unlogged; ///< Its handle, where only the browser knows what it holds,
    int version = 0;  ///< and then how often it had changed.
    bool operator==(const UsedTexture&) const = default;
};

/// What a step draws to. A color that is null is the canvas's; so is a depth, with `isCanvas`.
struct Destination {
    bool isCanvas = true;
    QList<StorePtr> colors;
    StorePtr depth;
    int layer = 0;
    bool fitsASession = true; ///< Not a mip level, and not integers.
    bool operator==(const Destination&) const = default;
};

struct LoggedStep {
    Step step; ///< Without names, and without what the members below hold.
    Destination destination;
    LoggedProgramPtr program;
    QList<std::pair<Attribute, UsedBuffer>> attributes;
    UsedBuffer indices;
    QList<std::pair<BlockBinding, UsedBuffer>> blocks;
    QList<UsedTexture> textures;
    bool operator==(const LoggedStep&) const = default;
};

/// One of the steps that were logged, with what may differ between frames that are otherwise alike.
struct Played {
    LoggedStep logged;
    QList<Uniform> uniforms;
    bool startsBlank = false; ///< The browser cleared the canvas before it.
    QString refusal;          ///< The function, if the browser refused it.
};

} // namespace shaderscope::capture
