// The GL programs, buffers and textures of recent frames, so that only what an edit changed is made again.
#pragma once

#include "LoopWatch.h"
#include "SweptCache.h"

namespace shaderscope::gl {

class DriverProgram {
public:
    explicit DriverProgram(Object program);
    unsigned id() const { return m_program.id(); }

    /// By the user's name; -1 for one that the driver removed.
    int location(const QString& uniform);
    int runtimeLocation() const { return m_runtime; }
    int numbersLocation() const { return m_numbers; }

private:
    Object m_program;
    int m_runtime;
    int m_numbers;
    QHash<QString, int> m_locations;
};

/// Results stay valid until the next sweep. A failure is the driver's refusal.
class ObjectCache {
public:
    /// With `captured`, only the vertex shader is linked, and transform feedback records these of its outputs.
    Result<DriverProgram>& program(const glsl::LinkedProgram& linked, const QByteArrayList& captured = {});
    bool has(const glsl::LinkedProgram& linked) const
    {
        return m_programs.find({linked.vertexCode, linked.fragmentCode});
    }
    Result<unsigned> buffer(const Blob& data);
    Result<unsigned> texture(const std::shared_ptr<const Texels>& texels);

    qsizetype textureBytes() const;

    /// One mip level, as the driver made it.
    Result<Texels> readLevel(const std::shared_ptr<const Texels>& texels, int level);

    LoopWatch& loops() { return m_loops; }

    /// After a whole frame: frees the data that it did not use, and all but the recent programs.
    void sweep();
    /// After an inspection, which uses only some of the data: frees what several in a row did not use.
    void sweepLightly() { sweepAfter(8); }

private:
    Result<DriverProgram> linkOnDriver(const glsl::LinkedProgram& linked, const QByteArrayList& captured);
    void sweepAfter(long rounds);

    SweptCache<QByteArray, Result<Object>> m_shaders;
    SweptCache<std::pair<QByteArray, QByteArray>, Result<DriverProgram>> m_programs;
    SweptCache<const void*, std::pair<Blob, Result<Object>>> m_buffers;
    SweptCache<std::shared_ptr<const Texels>, Result<Object>> m_textures;
    LoopWatch m_loops;
    size_t m_programsOfFrame = 0;
    bool m_linkedSinceSweep = false;
};

} // namespace shaderscope::gl
