#include "tests/device/sampling.h"

namespace shadekiln::test {
namespace {

using image::Filter;
using image::Sampler;
using image::Shape;
using image::TextureData;
using ir::Op;
using ir::TextureKind;

/// Levels may come from an approximate logarithm.
constexpr float kLevelError = 0.1F;

constexpr Sampler kAnisotropic{.filter = Filter::Trilinear, .anisotropy = 16};

float chosenLevel(float level, Filter filter) {
    return std::clamp(filter == Filter::Trilinear ? level : std::round(level), 0.0F, 6.0F);
}

constexpr std::array kLevels{-2.0F, 0.0F, 0.3F, 0.7F, 2.0F, 3.25F, 4.75F, 6.0F, 9.0F};

TEST_P(Conformance, AnExplicitLevelIsBiasedAndClamped) {
    std::vector<Arguments> rows;
    rows.reserve(kLevels.size());
    for (const float level : kLevels) rows.push_back(floatArguments({0.3F, 0.6F, level}));
    for (const Sampler& sampler :
         {Sampler{Filter::Point}, Sampler{Filter::Bilinear}, Sampler{Filter::Trilinear},
          Sampler{.filter = Filter::Trilinear, .levelBias = -1.5F}, kAnisotropic}) {
        const auto expected = [&](int x, int) {
            return Vec4(chosenLevel(kLevels[x] + sampler.levelBias, sampler.filter));
        };
        EXPECT_TRUE(matches(sampled(device(), numberedLevels(), sampler, Op::SampleLevel, rows),
                            expected, 0.01F))
            << static_cast<int>(sampler.filter) << ", bias " << sampler.levelBias;
    }
}

TEST_P(Conformance, TheLongerGradientChoosesTheLevel) {
    for (const Shape shape : {Shape::Tex2D, Shape::Array, Shape::Volume}) {
        std::vector<Arguments> rows;
        for (const float level : kLevels) {
            const float d = std::exp2(level) / 64;
            if (shape == Shape::Tex2D)
                rows.push_back(
                    floatArguments({0.3F, 0.6F, 0.6F * d, 0.8F * d, -0.4F * d, 0.3F * d}));
            else if (shape == Shape::Array)
                rows.push_back(floatArguments({0.3F, 0.6F, 1, d / 4, 0, 0, -d}));
            else
                rows.push_back(floatArguments({0.3F, 0.6F, 0.5F, d / 4, 0, 0, 0, 0, d * 32}));
        }
        const TextureData texture = numberedLevels(shape, shape == Shape::Tex2D ? 1 : 2);
        EXPECT_TRUE(matches(
            sampled(device(), texture, {Filter::Trilinear}, Op::SampleGrad, rows),
            [](int x, int) { return Vec4(chosenLevel(kLevels[x], Filter::Trilinear)); },
            kLevelError))
            << static_cast<int>(shape);
    }
}

/// Fills the canvas with a texture whose first two coordinates grow by `step` from pixel to pixel.
/// The third is 1.
image::Image drawScaled(device::Device& device, const TextureData& texture, const Sampler& sampler,
                        Vec2 step, float bias = 0) {
    Canvas canvas(device);
    const auto fragment = [&](Code& code) {
        const Quad data = code.data();
        std::vector operands{data[0], data[1], real(bias)};
        if (texture.shape != Shape::Tex2D) operands.insert(operands.begin() + 2, real(1));
        code.writeColor(code.sample(Op::Sample, operands));
    };
    canvas.use({.fragment = fragment,
                .bindings = {{"texture", "", static_cast<TextureKind>(texture.shape)}}});
    canvas.setBindings({{canvas.addTexture(texture), sampler}});
    Triangles triangles = fullScreen();
    for (Vertex& vertex : triangles)
        vertex.data = Vec4(Vec2(vertex.position) * Vec2(4, -4) * step, 0, 0);
    canvas.draw(triangles);
    return canvas.color();
}

TEST_P(Conformance, DerivativesAndBiasesChooseTheLevel) {
    const TextureData texture = numberedLevels();
    for (const float level : kLevels) {
        const Vec2 step = Vec2(0.5F, 1) * std::exp2(level) / 64.0F;
        for (const Filter filter : {Filter::Bilinear, Filter::Trilinear}) {
            EXPECT_TRUE(isFilledWith(drawScaled(device(), texture, {filter}, step),
                                     Vec4(chosenLevel(level, filter)), kLevelError));
        }
    }
    const Sampler biased{.filter = Filter::Trilinear, .levelBias = 0.5F};
    EXPECT_TRUE(isFilledWith(drawScaled(device(), texture, biased, Vec2(1.0F / 128), 3), Vec4(2.5F),
                             kLevelError));
}

TEST_P(Conformance, ACubesLevelFollowsTheTexelsOfItsFace) {
    // A face is 2 units wide at distance 1, so this step crosses 4 of its 64 texels.
    EXPECT_TRUE(isFilledWith(
        drawScaled(device(), numberedLevels(Shape::Cube, 6), {Filter::Trilinear}, Vec2(0.125F)),
        Vec4(2), 3 * kLevelError));
}

TEST_P(Conformance, AnisotropyBlursAlongOneAxisOnly) {
    // Red has stripes 4 texels high, and green has stripes 2 texels wide.
    TextureData texture{.levels = {{makeImage(64, 64, image::Format::Rgba8, [](int x, int y) {
                            return Vec4(y / 4 % 2, x / 2 % 2, 0, 1);
                        })}}};
    image::buildMipmaps(texture);
    const Vec2 step = Vec2(8, 1) / 64.0F;
    EXPECT_TRUE(isFilledWith(drawScaled(device(), texture, {Filter::Trilinear}, step),
                             {0.5F, 0.5F, 0, 1}, 0.05F));

    const auto expected = [](int, int y) -> std::optional<Vec4> {
        if (y % 4 == 0 || y % 4 == 3) return {};
        return Vec4(y < 4 ? 1 : 0, 0.5F, 0, 1);
    };
    EXPECT_TRUE(matches(drawScaled(device(), texture, kAnisotropic, step), expected, 0.15F));
}

TEST_P(Conformance, AnisotropyLeavesAnExplicitLevelAlone) {
    expectFiltering(device(), Shape::Tex2D, image::Format::Rgba8, {8, 4, 1}, kAnisotropic);
}

TEST_P(Conformance, AnisotropyHardlyChangesAMagnifiedTexture) {
    for (const Shape shape : {Shape::Tex2D, Shape::Cube, Shape::Array, Shape::Volume}) {
        TextureData texture =
            randomTexture(shape, image::Format::Rgba8, {8, 8, shape == Shape::Tex2D ? 1 : 6});
        image::buildMipmaps(texture);
        const Vec2 step(0.03F);
        const image::Image plain = drawScaled(device(), texture, {Filter::Trilinear}, step);
        EXPECT_TRUE(matches(
            drawScaled(device(), texture, kAnisotropic, step),
            [&](int x, int y) { return plain.pixel(x, y); }, 0.1F))
            << static_cast<int>(shape);
    }
}

}  // namespace
}  // namespace shadekiln::test
