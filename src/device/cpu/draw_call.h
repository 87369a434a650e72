#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "device/cpu/invocation.h"
#include "device/cpu/kernels.h"
#include "device/cpu/pipeline.h"
#include "device/draw_state.h"

namespace shadekiln::cpu {

constexpr int kSubPixelBits = 8;
constexpr int kSubPixels = 1 << kSubPixelBits;

/// How far from a viewport's centre, in sub-pixels, a vertex may lie before it has to be clipped.
/// Within that, edge functions fit 32 bits across a tile.
constexpr float kGuardBand = 1 << 22;

struct VertexComponent {
    const float* values = nullptr;  ///< One for each vertex, or null if all have `shared`.
    float shared = 0;
};

using VertexInputs = std::array<std::array<VertexComponent, 4>, ir::kAttributeCount>;

/// A rectangle of pixels. All four bounds are inclusive.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left + 1; }
    int height() const { return bottom - top + 1; }
    bool operator==(const PixelBox&) const = default;
};

/// Where a vertex lies, in sub-pixels from the target's top left corner.
struct ScreenPoint {
    /// The `x` of a vertex whose triangles may have to be clipped.
    static constexpr int32_t kUnplaced = INT32_MIN;

    int32_t x, y;
};

/// What is done with depth and stencil at one point of the pipeline.
struct Tests {
    device::Compare depthCompare = device::Compare::Always;
    bool writesDepth = false;
    bool usesStencil = false;

    bool usesDepth() const { return writesDepth || depthCompare != device::Compare::Always; }
    bool any() const { return usesDepth() || usesStencil; }
};

constexpr device::BlendEquation kAdditiveBlend{device::BlendFactor::One, device::BlendFactor::One};
constexpr device::BlendEquation kAlphaBlend{device::BlendFactor::SrcAlpha,
                                            device::BlendFactor::OneMinusSrcAlpha};

/// The commonest equations are compiled as constants.
enum class BlendKind : uint8_t { Replace, Additive, Alpha, Any };

/// A draw, with everything that the kernels need worked out beforehand.
struct DrawCall {
    const Pipeline* pipeline = nullptr;
    const device::DrawState* state = nullptr;
    PixelBox viewport;
    uint32_t number = 0;  ///< Within the pass.

    const VertexInputs* inputs = nullptr;
    std::span<const uint32_t> indices;
    Range vertices;
    std::span<const VaryingGroup> varyings;  ///< None if nothing is shaded.
    float* records = nullptr;
    /// One for each record, unless the draw is amplified. Binning then has little to read.
    ScreenPoint* screenPoints = nullptr;

    const uint32_t* uniforms = nullptr;
    const BoundTexture* textures = nullptr;
    uint32_t* vertexConstants = nullptr;
    uint32_t* fragmentConstants = nullptr;

    Tests early;               ///< While rasterising.
    Tests late;                ///< After shading, if the shader can change their outcome.
    uint8_t colorTargets = 0;  ///< A bit for each target that is written.
    bool isOpaque = false;     ///< Nothing shows through what passes the early tests.
    std::array<BlendKind, device::kMaxColorTargets> blendKinds{};

    bool shades() const { return colorTargets != 0 || late.any(); }
    size_t recordWords() const { return 4 * (1 + varyings.size()); }
    uint32_t vertexCount() const { return vertices.end - vertices.first; }
    uint32_t triangleCount() const { return static_cast<uint32_t>(indices.size() / 3); }

    /// Sub-pixels from the viewport's centre to clip x = 1 and to clip y = 1.
    float scaleX() const { return static_cast<float>(viewport.width() * kSubPixels) / 2; }
    float scaleY() const { return static_cast<float>(viewport.height() * kSubPixels) / -2; }
};

}  // namespace shadekiln::cpu
