// All that happened to one pixel in a frame. Each primitive that covers it is drawn again by itself, on the driver.
#pragma once

#include "Primitives.h"

namespace shaderscope {

enum class Outcome { Written, Culled, Scissored, Discarded, Stencil, Depth };
constexpr auto namesOf(Outcome)
{
    using enum Outcome;
    return std::to_array<Named<Outcome>>({{Written, "written"},
                                          {Culled, "culled"},
                                          {Scissored, "scissored"},
                                          {Discarded, "discarded"},
                                          {Stencil, "stencil"},
                                          {Depth, "depth"}});
}

struct CornerValues {
    QString name;
    DataType type = DataType::Float;
    QString interpolation; ///< "flat", "noperspective" or empty.
    QList<Numbers> atCorners;

    Numbers blended(const Weights& weights) const;
};

/// On an antialiased canvas it is written when any of its samples is, and the numbers are those of one such sample.
struct Fragment {
    Primitive primitive;
    QList<CornerValues> varyings;
    Weights weights; ///< At the pixel's centre.
    Facing facing = Facing::Front;
    Outcome outcome = Outcome::Written;
    int samplesCovered = 1;
    int samplesWritten = 0;
    double depth = 0;
    std::optional<Rgba> output;        ///< The shader's, unclamped; unset when it did not run or discarded.
    std::optional<double> storedDepth; ///< Set when the test was made.
    std::optional<int> storedStencil;
};

struct PixelEvent {
    int step = 0;
    std::optional<Fragment> fragment; ///< Unset for a clear.
    Rgba before{};
    Rgba after{};
};

struct PixelHistory {
    QPoint pixel; ///< From the bottom left.
    QSize canvas;
    int samples = 1;
    Rgba color{}; ///< Of the frame drawn in the ordinary way.
    QList<PixelEvent> events;
    QString whyCut; ///< Set when the events stop short of the frame's end.
};

/// What it takes to draw one primitive again.
struct FragmentId {
    int step = -1;
    int instance = 0;
    Numbers vertices;
    bool operator==(const FragmentId&) const = default;
};

FragmentId idOf(int step, const Primitive& primitive);

/// The first primitives, of one draw or all, that come near enough to a pixel to cover it perhaps.
QList<FragmentId> candidatesAt(const Subject& subject, QPoint pixel, std::optional<int> step, qsizetype most);

/// The pixel is on the canvas.
PixelHistory historyOf(const Subject& subject, QPoint pixel);

/// A sentence with the numbers that decided it.
QString verdictOf(const PixelEvent& event, const Session& session, int samples);

/// "triangle 3 of 'cube'".
QString subjectOf(const PixelEvent& event, const Session& session);

QString colorText(const Rgba& color);

} // namespace shaderscope
