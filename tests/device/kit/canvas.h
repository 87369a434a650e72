#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <gtest/gtest.h>

#include "device/device.h"
#include "tests/device/kit/code.h"

namespace shadekiln::test {

struct Vertex {
    Vec4 position{};  ///< In clip space.
    Vec4 data{};      ///< Reaches the shader as every other attribute.
};

using Triangles = std::vector<Vertex>;

/// Two clockwise triangles over the whole viewport.
Triangles fullScreen(Vec4 data = Vec4(1), float depth = 0.5F);

/// Draws both faces, and otherwise has the defaults.
constexpr device::DrawState kPlain{.cull = device::Cull::None};

/// Like kPlain, but adds to what the first target holds.
device::DrawState additive();
/// Like kPlain, but tests and writes depth.
device::DrawState depthTested(device::Compare compare = device::Compare::Always);

struct CanvasOptions {
    int width = 8;
    int height = 8;
    image::Format format = image::Format::Rgba32F;
    int samples = 1;  ///< With 4, colours are resolved after each pass.
    int colors = 1;
    bool hasDepth = true;
    bool mayFail = false;  ///< Otherwise a failure of the device fails the test.
};

/// Targets, and a pass that draws to them. The first pass clears colour to 0 and depth to 1.
class Canvas {
public:
    explicit Canvas(device::Device& device, const CanvasOptions& options = {});
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// The clip position of a point given in pixels.
    Vec4 at(float x, float y, float depth = 0.5F, float w = 1) const;

    // What these make lasts as long as the canvas.
    device::Texture* addTexture(const image::TextureData& data);
    device::Texture* addTarget(const device::TextureInfo& info);
    const device::Geometry* addGeometry(const device::GeometryData& data);

    /// The shader of the draws that follow. At first it writes Vertex::data as the colour.
    void use(const ShaderSource& source);
    void use(std::shared_ptr<const ir::Program> program);
    /// The uniform words and textures of the draws that follow.
    void setUniforms(const std::vector<uint32_t>& words);
    void setBindings(const std::vector<device::TextureBinding>& bindings);

    /// Adds a draw to `pass`, where it may still be changed.
    device::Draw& draw(const Triangles& triangles, const device::DrawState& state = kPlain);
    device::Draw& draw(const device::Geometry* geometry, uint32_t indexCount,
                       const device::DrawState& state = kPlain);

    /// Submits `pass`, and leaves it without draws and clears.
    void submit();
    // These submit first.
    image::Image color(size_t target = 0);
    image::Image depth();
    /// Puts the values together bit by bit in the first target, which must hold floats.
    image::Image stencil();

    device::Pass pass;

private:
    template <typename T>
    T* keep(std::unique_ptr<T> resource);

    device::Device& device_;
    CanvasOptions options_;
    std::vector<std::unique_ptr<device::Resource>> resources_;
    device::Draw next_;
};

/// The value that a pixel must have, or nothing if any will do.
using Expectation = std::function<std::optional<Vec4>(int x, int y)>;

/// NaN is near NaN, and infinity near itself.
testing::AssertionResult isNear(Vec4 actual, Vec4 expected, float tolerance = 0);
/// Up to `outliers` pixels may be wrong.
testing::AssertionResult matches(const image::Image& image, const Expectation& expected,
                                 float tolerance = 0, int outliers = 0);
testing::AssertionResult isFilledWith(const image::Image& image, Vec4 expected,
                                      float tolerance = 0);

image::Image makeImage(int width, int height, image::Format format,
                       const std::function<Vec4(int x, int y)>& valueAt);

}  // namespace shadekiln::test
