// The color, depth and stencil buffers that steps draw on, and the means to read one pixel of them.
#pragma once

#include "ObjectCache.h"
#include "Picture.h"

namespace shaderscope::gl {

struct Sample {
    Rgba color{};
    double depth = 0;
};

class Surface {
public:
    /// Makes it fit the canvas, with `picture` for its result, and binds it. False when the driver cannot.
    bool prepare(const Plan& plan, QSize size, Picture& picture, Precision precision = Precision::Bytes);
    /// Makes a new one draw to a layer of a target's textures, colors first. False when the driver cannot.
    bool attachAll(const QList<SnapshotPtr>& attachments, int layer);
    /// Until the next prepare(), a picture of the same size takes the output at location 1. Not with antialiasing.
    void addSecondOutput(const Picture& picture) const;
    /// Makes the picture take this output of the fragment shader.
    static void takeOutput(int location);
    /// With the state that every step shares.
    void bind() const;
    /// Averages an antialiased canvas's samples into the picture, within the scissor box.
    void resolve(QRect area) const;
    int samples() const { return std::max(m_samples, 1); }

    // These change GL's state.
    QList<Sample> samplesAt(QPoint pixel, ObjectCache& cache) const;
    int stencilAt(QPoint pixel, int sample, ObjectCache& cache) const;

private:
    Object m_vertexArray{Kind::VertexArray};
    Object m_framebuffer{Kind::Framebuffer};
    Object m_resolved{Kind::Framebuffer};
    Object m_multisampled;
    Object m_depthStencil;
    unsigned m_color = 0;
    int m_samples = 0;
    std::tuple<QSize, unsigned, int, std::optional<TextureFormat>> m_layout;
};

} // namespace shaderscope::gl
