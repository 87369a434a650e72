#include <bit>
#include <cmath>
#include <limits>

#include "image/cube_layout.h"
#include "tests/device/conformance.h"

namespace shadekiln::test {
namespace {

using image::Filter;
using image::Sampler;
using image::Shape;
using image::TextureData;
using image::Wrap;
using ir::Op;
using ir::TextureKind;

/// Filter weights need only 8 bits, and an 8-bit texture may be filtered in fixed point.
constexpr float kFilterError = 3 * kUnormStep;
/// Levels may come from an approximate logarithm.
constexpr float kLevelError = 0.1F;

constexpr Sampler kAnisotropic{.filter = Filter::Trilinear, .anisotropy = 16};

TextureData randomTexture(Shape shape, image::Format format, glm::ivec3 size) {
    Dice dice(size.x);
    TextureData texture{shape, {{}}};
    for (int layer = 0; layer < size.z; ++layer) {
        texture.levels[0].push_back(
            makeImage(size.x, size.y, format, [&](int, int) { return dice.vector(); }));
    }
    return texture;
}

int wrapped(int texel, int size, Wrap wrap) {
    const int reflected = texel < 0 ? -1 - texel : texel;
    const int phase = reflected % (2 * size);
    const std::array results{(texel % size + size) % size, std::clamp(texel, 0, size - 1),
                             std::min(phase, 2 * size - 1 - phase), std::min(reflected, size - 1)};
    return results.at(static_cast<size_t>(wrap));
}

/// The definition of filtering, over the slices of a volume or one image.
Vec4 filtered(std::span<const image::Image> slices, Vec3 point, const Sampler& sampler) {
    const glm::ivec3 size(slices[0].width(), slices[0].height(), slices.size());
    const Vec3 scaled = point * Vec3(size);
    const Vec3 position = sampler.filter == Filter::Point ? glm::floor(scaled) : scaled - 0.5F;
    Vec4 sum(0);
    for (int corner = 0; corner < 8; ++corner) {
        glm::ivec3 texel;
        float weight = 1;
        for (int axis = 0; axis < 3; ++axis) {
            const float place = std::floor(position[axis]) + static_cast<float>(corner >> axis & 1);
            weight *= 1 - std::abs(position[axis] - place);
            texel[axis] = wrapped(static_cast<int>(place), size[axis], sampler.wrap[axis]);
        }
        sum += weight * slices[texel.z].pixel(texel.x, texel.y);
    }
    return sum;
}

/// Points from -2 to 3 that keep clear of the boundaries between texels.
std::vector<Vec3> scatteredPoints(glm::ivec3 size) {
    Dice dice(7);
    std::vector<Vec3> points(128);
    for (Vec3& point : points) {
        for (int axis = 0; axis < 3; ++axis) {
            const auto texel = static_cast<float>(dice.below(5 * size[axis]) - 2 * size[axis]);
            point[axis] = (texel + dice.between(0.05F, 0.95F)) / static_cast<float>(size[axis]);
        }
    }
    return points;
}

/// One pixel for each set of operands of a texture operation.
image::Image sampled(device::Device& device, const TextureData& texture, const Sampler& sampler,
                     Op op, const std::vector<Arguments>& rows) {
    Canvas canvas(device, {.width = static_cast<int>(rows.size()), .height = 1, .hasDepth = false});
    canvas.setBindings({{canvas.addTexture(texture), sampler}});
    const auto kernel = [&](Code& code, std::vector<ir::Value> operands) {
        if (op != Op::Fetch)
            for (ir::Value& operand : operands) operand = code.emit(Op::BitsToFloat, {operand});
        if (op != Op::SampleCompare) return code.sample(op, operands);
        const ir::Value share = code.emit(op, operands);
        return Quad{share, share, share, share};
    };
    drawKernel(canvas, rows, kernel,
               {{"texture", "", static_cast<TextureKind>(texture.shape), op == Op::SampleCompare}});
    return canvas.color();
}

/// `last` is the level, or the reference of a comparison.
std::vector<Arguments> operandsAt(const std::vector<Vec3>& points, Shape shape, float last = 0) {
    std::vector<Arguments> rows;
    rows.reserve(points.size());
    for (const Vec3& p : points) {
        rows.push_back(shape == Shape::Tex2D ? floatArguments({p.x, p.y, last})
                                             : floatArguments({p.x, p.y, p.z, last}));
    }
    return rows;
}

void expectFiltering(device::Device& device, Shape shape, image::Format format, glm::ivec3 size,
                     const Sampler& sampler) {
    const TextureData texture = randomTexture(shape, format, size);
    const std::vector<Vec3> points = scatteredPoints(size);
    EXPECT_TRUE(matches(
        sampled(device, texture, sampler, Op::SampleLevel, operandsAt(points, shape)),
        [&](int x, int) { return filtered(texture.levels[0], points[x], sampler); },
        sampler.filter == Filter::Point ? kUnormStep / 2 : kFilterError))
        << "format " << static_cast<int>(format) << ", width " << size.x << ", filter "
        << static_cast<int>(sampler.filter) << ", wrap " << static_cast<int>(sampler.wrap[0]);
}

Sampler rotatedWraps(Filter filter, int first) {
    const auto wrap = [&](int axis) { return static_cast<Wrap>((first + axis) % 4); };
    return {filter, {wrap(0), wrap(1), wrap(2)}};
}

TEST_P(Conformance, EachWrapModeOnEachAxisWithEachFilter) {
    for (const Filter filter : {Filter::Point, Filter::Bilinear}) {
        for (int wrap = 0; wrap < 4; ++wrap) {
            const Sampler sampler = rotatedWraps(filter, wrap);
            expectFiltering(device(), Shape::Tex2D, image::Format::Rgba8, {8, 4, 1}, sampler);
            expectFiltering(device(), Shape::Tex2D, image::Format::Rgba16F, {5, 3, 1}, sampler);
            expectFiltering(device(), Shape::Volume, image::Format::Rgba8, {3, 4, 5}, sampler);
        }
    }
}

/// Draws a texture over a picture of its own size, moved by some texels, as an image effect does.
void expectBlit(device::Device& device, const TextureData& texture, Vec2 offset, float flip) {
    const Vec2 size(texture.base().width(), texture.base().height());
    const Sampler sampler = Sampler::clamped(Filter::Bilinear);
    const Vec2 scale = Vec2(1, flip) / size;
    const Vec2 start = offset / size + Vec2(0, flip < 0 ? 1 : 0);
    Canvas canvas(device, {.width = texture.base().width(), .height = texture.base().height()});
    canvas.setBindings({{canvas.addTexture(texture), sampler}});
    const auto fragment = [&](Code& code) {
        const auto coordinate = [&](int axis) {
            return code.emit(Op::Fma,
                             {code.position()[axis], real(scale[axis]), real(start[axis])});
        };
        code.writeColor(code.sample(Op::Sample, {coordinate(0), coordinate(1), real(0)}));
    };
    canvas.use({.fragment = fragment, .bindings = {{"texture"}}});
    canvas.draw(fullScreen());
    EXPECT_TRUE(matches(
        canvas.color(),
        [&](int x, int y) {
            return filtered(texture.levels[0], Vec3(centreOf(x, y) * scale + start, 0.5F), sampler);
        },
        kFilterError))
        << "format " << static_cast<int>(texture.base().format()) << ", offset " << offset.x << " "
        << offset.y << ", flip " << flip;
}

TEST_P(Conformance, APictureIsFilteredOnAndBetweenTheCentresOfItsTexels) {
    for (const image::Format format : kColorFormats) {
        const TextureData texture = randomTexture(Shape::Tex2D, format, {22, 14, 1});
        for (const Vec2 offset : {Vec2(0), Vec2(1.25F, 0), Vec2(-1, 0.75F), Vec2(0.5F, -2.25F)}) {
            for (const float flip : {1.0F, -1.0F}) expectBlit(device(), texture, offset, flip);
        }
    }
}

TEST_P(Conformance, ATextureOfOneColourIsToldFromOneWithASingleOtherTexel) {
    for (const image::Format format : kColorFormats) {
        for (int odd = -1; odd < 6; ++odd) {
            const auto texel = [&](int x, int y) {
                return x + 3 * y == odd ? Vec4(0.2F, 0.4F, 0.6F, 0) : Vec4(0.2F, 0.4F, 0.6F, 1);
            };
            expectBlit(device(), {Shape::Tex2D, {{makeImage(3, 2, format, texel)}}}, Vec2(0.25F),
                       1);
        }
    }
}

TEST_P(Conformance, AGreyTableIsToldFromOneWithASingleColouredTexel) {
    for (const float tint : {0.0F, 0.5F}) {
        const image::Image table = makeImage(9, 2, image::Format::Rgba32F, [&](int x, int y) {
            return Vec4(static_cast<float>(x * x) / 64) + Vec4(0, 0, x * y == 8 ? tint : 0, 0);
        });
        expectBlit(device(), {Shape::Tex2D, {{table}}}, Vec2(0.25F), 1);
    }
}

// Direct3D leaves this open, but one infinite texel would otherwise spoil its neighbours.
TEST(CpuSampler, IgnoresAnInfiniteTexelThatHasNoWeight) {
    constexpr float kInfinity = std::numeric_limits<float>::infinity();
    for (const image::Format format : {image::Format::Rgba16F, image::Format::Rgba32F}) {
        const image::Image texels = makeImage(2, 2, format, [&](int x, int y) {
            return x + y == 2 ? Vec4(kInfinity) : Vec4(static_cast<float>(1 + x + 2 * y));
        });
        const std::vector<Vec3> points{{0.5F, 0.25F, 0}, {0.25F, 0.5F, 0}, {0.5F, 0.5F, 0}};
        const std::array expected{1.5F, 2.0F, kInfinity};
        EXPECT_TRUE(matches(
            sampled(cpuDevice(), {Shape::Tex2D, {{texels}}}, Sampler::clamped(Filter::Bilinear),
                    Op::SampleLevel, operandsAt(points, Shape::Tex2D)),
            [&](int x, int) { return Vec4(expected[x]); }));
    }
}

// Which code reads a texel depends on the pixels around it, and its bits must not.
TEST(CpuSampler, GivesZeroOneSign) {
    for (const image::Format format : {image::Format::Rgba16F, image::Format::Rgba32F}) {
        const image::Image texels =
            makeImage(4, 2, format, [](int x, int) { return Vec4(x < 3 ? -0.0F : 1); });
        for (const Vec3 point :
             {Vec3(0.125F, 0.25F, 0), Vec3(0.25F, 0.25F, 0), Vec3(0.25F, 0.5F, 0)}) {
            const image::Image result = sampled(cpuDevice(), {Shape::Tex2D, {{texels}}}, {},
                                                Op::SampleLevel, operandsAt({point}, Shape::Tex2D));
            EXPECT_EQ(std::bit_cast<uint32_t>(result.pixel(0, 0).x), 0U);
        }
    }
}

TEST_P(Conformance, EachFormatIsFilteredAfterDecoding) {
    for (const image::Format format : {image::Format::Srgba8, image::Format::Rgba32F}) {
        expectFiltering(device(), Shape::Tex2D, format, {7, 4, 1}, {});
    }
    expectFiltering(device(), Shape::Tex2D, image::Format::Rgba8, {1, 1, 1}, {});
    // Vulkan does not promise to interpolate depth.
    expectFiltering(device(), Shape::Tex2D, image::Format::Depth32F, {7, 4, 1}, {Filter::Point});
}

TEST_P(Conformance, AnArrayUsesTheNearestLayer) {
    const TextureData texture = randomTexture(Shape::Array, image::Format::Rgba8, {4, 4, 3});
    std::vector<Vec3> points = scatteredPoints({4, 4, 2});
    for (Vec3& point : points) point.z += 0.5F;
    const auto expected = [&](int x, int) {
        const int layer = std::clamp(static_cast<int>(std::lround(points[x].z)), 0, 2);
        return filtered({&texture.levels[0][layer], 1}, points[x], {});
    };
    EXPECT_TRUE(
        matches(sampled(device(), texture, {}, Op::SampleLevel, operandsAt(points, Shape::Array)),
                expected, kFilterError));
}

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

TEST_P(Conformance, CubeFacesLieAsDocumented) {
    const TextureData texture = randomTexture(Shape::Cube, image::Format::Rgba8, {4, 4, 6});
    Dice dice(5);
    std::vector<Vec3> directions;
    for (int i = 0; i < 6 * 16; ++i) {
        const Vec2 position = centreOf(i % 4, i / 4 % 4) / 4.0F;
        directions.push_back(image::cubeDirection(i / 16, position) * dice.between(0.01F, 50));
    }
    for (const Filter filter : {Filter::Point, Filter::Bilinear}) {
        EXPECT_TRUE(matches(
            sampled(device(), texture, {filter}, Op::SampleLevel,
                    operandsAt(directions, Shape::Cube)),
            [&](int x, int) { return texture.levels[0][x / 16].pixel(x % 4, x / 4 % 4); },
            kFilterError));
    }
}

TEST_P(Conformance, CubesAreFilteredAcrossEdgesAndCorners) {
    const TextureData texture = randomTexture(Shape::Cube, image::Format::Rgba16F, {4, 4, 6});
    std::vector<Vec3> directions;
    std::vector<Vec4> expected;
    // On each edge, the point between the second texels along it; and each corner.
    for (int i = 0; i < 27; ++i) {
        const Vec3 signs(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
        const float faces = glm::dot(signs, signs);
        if (faces < 2) continue;
        directions.push_back(signs + 0.25F * (1.0F - glm::abs(signs)));
        expected.emplace_back(0);
        for (int axis = 0; axis < 3; ++axis) {
            if (signs[axis] == 0) continue;
            Vec3 inside = directions.back();
            inside[axis] *= 1.01F;
            const image::CubePoint point = image::cubePoint(inside);
            const glm::ivec2 texel(point.position * 4.0F);
            expected.back() += texture.levels[0][point.face].pixel(texel.x, texel.y) / faces;
        }
    }
    EXPECT_TRUE(matches(
        sampled(device(), texture, {}, Op::SampleLevel, operandsAt(directions, Shape::Cube)),
        [&](int x, int) { return expected[x]; }, kFilterError));
}

TEST_P(Conformance, AComparisonFiltersTheTexelsThatPass) {
    const TextureData depths = randomTexture(Shape::Tex2D, image::Format::Depth32F, {6, 5, 1});
    const float reference = depths.base().pixel(2, 2).x;
    const image::Image passing = makeImage(6, 5, image::Format::Rgba32F, [&](int x, int y) {
        return whiteIf(reference >= depths.base().pixel(x, y).x);
    });
    const std::vector<Vec3> points = scatteredPoints({6, 5, 1});
    for (const Sampler& sampler :
         {Sampler{Filter::Point}, Sampler{Filter::Bilinear}, Sampler::clamped(Filter::Bilinear)}) {
        EXPECT_TRUE(matches(
            sampled(device(), depths, sampler, Op::SampleCompare,
                    operandsAt(points, Shape::Tex2D, reference)),
            [&](int x, int) { return filtered({&passing, 1}, points[x], sampler); }, kFilterError));
    }
}

TEST_P(Conformance, AComparisonSeesACasterFromTheEmptyPartsAroundIt) {
    constexpr int kSize = 192;
    constexpr Vec2 kShift(0.25F, -0.25F);
    Canvas map(device(), {.width = kSize, .height = kSize, .colors = 0});
    map.pass.depth->clear = 0.25F;
    map.draw(fullScreen(Vec4(1), 0.75F), depthTested()).viewport = {64, 64, 64, 64};
    map.submit();

    for (const float reference : {0.125F, 0.5F}) {
        const auto fragment = [&](Code& code) {
            const auto coordinate = [&](int axis) {
                return code.emit(Op::Fma, {code.position()[axis], real(1.0F / kSize),
                                           real(kShift[axis] / kSize)});
            };
            const ir::Value lit =
                code.emit(Op::SampleCompare, {coordinate(0), coordinate(1), real(reference)});
            code.writeColor({lit, lit, lit, lit});
        };
        Canvas canvas(device(), {.width = kSize, .height = kSize, .hasDepth = false});
        canvas.setBindings({{map.pass.depth->surface.texture, Sampler::clamped(Filter::Bilinear)}});
        canvas.use({.fragment = fragment, .bindings = {{"texture", "", TextureKind::Tex2D, true}}});
        canvas.draw(fullScreen());
        const auto expected = [&](int x, int y) {
            const Vec2 share =
                glm::clamp(32.5F - glm::abs(centreOf(x, y) + kShift - 96.0F), 0.0F, 1.0F);
            return Vec4(reference < 0.25F ? 0 : 1 - share.x * share.y);
        };
        EXPECT_TRUE(matches(canvas.color(), expected, kFilterError));
    }
}

TEST_P(Conformance, AShadowFilterSeesCastersThatOnlyItsOutermostTapsReach) {
    constexpr int kSize = 160;
    constexpr std::array kShifts{-3.25F, 0.5F, 2.75F};
    const Sampler sampler = Sampler::clamped(Filter::Bilinear);
    Dice dice(11);
    Canvas map(device(), {.width = kSize, .height = kSize, .colors = 0});
    map.pass.depth->clear = 0.25F;
    for (int i = 0; i < 12; ++i) {
        const int side = i % 2 == 0 ? 1 : 24;
        map.draw(fullScreen(Vec4(1), i % 3 == 0 ? 0.375F : 0.75F), depthTested()).viewport = {
            dice.below(100), dice.below(100), side, side};
    }
    const image::Image depths = map.depth();

    // With a slope, each column of taps has a reference of its own.
    for (const float slope : {0.0F, 0.15F}) {
        const auto referenceOf = [&](int column) {
            return 0.5F - slope * static_cast<float>(column);
        };
        const auto fragment = [&](Code& code) {
            ir::Value sum = real(0);
            for (int tap = 0; tap < 9; ++tap) {
                const auto coordinate = [&](int axis, float shift) {
                    return code.emit(
                        Op::Fma, {code.position()[axis], real(1.0F / kSize), real(shift / kSize)});
                };
                const ir::Value lit = code.emit(Op::SampleCompare, {coordinate(0, kShifts[tap % 3]),
                                                                    coordinate(1, kShifts[tap / 3]),
                                                                    real(referenceOf(tap % 3))});
                sum = code.emit(Op::FAdd, {sum, lit});
            }
            code.writeColor({sum, sum, sum, sum});
        };
        Canvas canvas(device(), {.width = kSize, .height = kSize, .hasDepth = false});
        canvas.setBindings({{map.pass.depth->surface.texture, sampler}});
        canvas.use({.fragment = fragment, .bindings = {{"texture", "", TextureKind::Tex2D, true}}});
        canvas.draw(fullScreen());

        std::array<image::Image, 3> passing;
        for (int column = 0; column < 3; ++column) {
            passing[column] = makeImage(kSize, kSize, image::Format::Rgba32F, [&](int x, int y) {
                return whiteIf(referenceOf(column) >= depths.pixel(x, y).x);
            });
        }
        const auto expected = [&](int x, int y) {
            Vec4 sum(0);
            for (int tap = 0; tap < 9; ++tap) {
                const Vec2 point = centreOf(x, y) + Vec2(kShifts[tap % 3], kShifts[tap / 3]);
                sum += filtered({&passing[tap % 3], 1}, Vec3(point / float{kSize}, 0.5F), sampler);
            }
            return sum;
        };
        EXPECT_TRUE(matches(canvas.color(), expected, 2 * kFilterError));
    }
}

TEST_P(Conformance, ADrawnDepthCubeCanBeComparedAndSampled) {
    Canvas caster(device(), {.colors = 0});
    device::Texture* cube = caster.addTarget({Shape::Cube, image::Format::Depth32F, 8, 8, 6});
    std::vector<Vec3> directions;
    for (int face = 0; face < 6; ++face) {
        caster.pass.depth->surface = {cube, face};
        caster.draw(fullScreen(Vec4(0), static_cast<float>(face) / 8), depthTested());
        caster.submit();
        directions.push_back(image::cubeDirection(face, {0.4F, 0.7F}));
    }
    Canvas canvas(device(), {6, 1});
    canvas.setBindings({{cube}, {cube, {Filter::Point}}});
    const auto kernel = [](Code& code, std::vector<ir::Value> operands) {
        for (ir::Value& operand : operands) operand = code.emit(Op::BitsToFloat, {operand});
        Quad color = code.sample(Op::SampleLevel, operands, 1);
        color[1] = code.emit(Op::SampleCompare, operands, 0);
        return color;
    };
    drawKernel(canvas, operandsAt(directions, Shape::Cube, 0.375F), kernel,
               {{"shadow", "", TextureKind::Cube, true}, {"depth", "", TextureKind::Cube}});
    EXPECT_TRUE(matches(
        canvas.color(), [](int x, int) { return Vec4(x / 8.0, x <= 3 ? 1 : 0, 0, 1); }, 1e-6F));
}

TEST_P(Conformance, AFetchReadsOneTexelAndZeroOutside) {
    for (const Shape shape : {Shape::Tex2D, Shape::Array, Shape::Volume}) {
        TextureData texture =
            randomTexture(shape, image::Format::Rgba8, {5, 3, shape == Shape::Tex2D ? 1 : 4});
        image::buildMipmaps(texture);
        Dice dice(11);
        const auto around = [&](int count) {
            return static_cast<uint32_t>(dice.below(count + 2) - 1);
        };
        std::vector<Arguments> rows(1024);
        for (Arguments& row : rows) {
            row = {around(5), around(3), around(3)};
            if (shape != Shape::Tex2D) row.insert(row.begin() + 2, around(4));
        }
        const auto expected = [&](int x, int) {
            const Arguments& row = rows[x];
            const uint32_t layer = shape == Shape::Tex2D ? 0 : row[2];
            if (row.back() >= texture.levels.size() || layer >= texture.levels[row.back()].size())
                return Vec4(0);
            const image::Image& image = texture.levels[row.back()][layer];
            const bool inside =
                std::cmp_less(row[0], image.width()) && std::cmp_less(row[1], image.height());
            return inside ? image.pixel(static_cast<int>(row[0]), static_cast<int>(row[1]))
                          : Vec4(0);
        };
        EXPECT_TRUE(matches(sampled(device(), texture, {}, Op::Fetch, rows), expected, 1e-6F))
            << static_cast<int>(shape);
    }
}

TEST_P(Conformance, TextureSizeDescribesLevelZero) {
    for (const Shape shape : {Shape::Tex2D, Shape::Cube, Shape::Array, Shape::Volume}) {
        const glm::ivec3 size(8, shape == Shape::Cube ? 8 : 3, shape == Shape::Tex2D ? 1 : 6);
        TextureData texture = randomTexture(shape, image::Format::Rgba8, size);
        image::buildMipmaps(texture);
        Canvas canvas(device());
        const auto fragment = [](Code& code) {
            Quad sizes;
            for (uint32_t axis = 0; axis < 4; ++axis)
                sizes[axis] = code.toFloat(code.emit(Op::TextureSize, {integer(axis)}));
            code.writeColor(sizes);
        };
        canvas.use(
            {.fragment = fragment, .bindings = {{"texture", "", static_cast<TextureKind>(shape)}}});
        canvas.setBindings({{canvas.addTexture(texture)}});
        canvas.draw(fullScreen());
        EXPECT_TRUE(isFilledWith(canvas.color(), Vec4(size, 4)));
    }
}

TEST_P(Conformance, BothStagesReadTheTexturesOfTheirOwnDraw) {
    const auto vertex = [](Code& code) {
        code.writePosition(code.attribute(ir::Attribute::Position));
        code.writeData(code.sample(Op::SampleLevel, {real(0.5F), real(0.5F), real(0)}, 1));
    };
    const auto fragment = [](Code& code) {
        // Fetching only on one side of a divergent branch must leave the other side alone.
        code.beginIf(code.emit(Op::IEqual, {code.pixel(1), integer(0)}));
        const Quad texel = code.sample(Op::SampleLevel, {real(0.5F), real(0.5F), real(0)}, 0);
        code.endIf();
        const ir::Value merged = code.merge(texel[0], real(-1));
        code.writeColor({merged, code.data()[0], real(0), real(0)});
    };
    Canvas canvas(device(), {4, 2});
    canvas.use({.fragment = fragment, .vertex = vertex, .bindings = {{"first"}, {"second"}}});
    std::array<const device::Texture*, 2> textures{};
    for (int i = 0; i < 2; ++i) {
        const auto value = [&](int, int) { return Vec4(static_cast<float>(5 + i)); };
        textures[i] =
            canvas.addTexture({.levels = {{makeImage(2, 2, image::Format::Rgba16F, value)}}});
    }
    for (int x = 0; x < 4; ++x) {
        canvas.setBindings({{textures[x % 2]}, {textures[x / 2]}});
        canvas.draw(fullScreen()).viewport = {x, 0, 1, 2};
    }
    EXPECT_TRUE(matches(
        canvas.color(), [](int x, int y) { return Vec4(y == 0 ? 5 + x % 2 : -1, 5 + x / 2, 0, 0); },
        1e-4F));
}

}  // namespace
}  // namespace shadekiln::test
