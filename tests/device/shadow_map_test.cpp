#include "image/cube_layout.h"
#include "tests/device/sampling.h"

namespace shadekiln::test {
namespace {

using image::Filter;
using image::Sampler;
using image::Shape;
using image::TextureData;
using ir::Op;
using ir::TextureKind;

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

}  // namespace
}  // namespace shadekiln::test
