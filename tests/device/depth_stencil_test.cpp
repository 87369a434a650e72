#include "tests/device/conformance.h"

namespace shadekiln::test {
namespace {

using device::Compare;
using device::DrawState;
using device::StencilOp;
using ir::Op;

constexpr int kCompareCount = 8;
constexpr int kStencilOpCount = 8;

/// The enumeration counts in binary: bit 0 passes less, bit 1 equal and bit 2 greater.
bool passes(int compare, float incoming, float stored) {
    const int relation = incoming == stored ? 2 : 4;
    return (compare & (incoming < stored ? 1 : relation)) != 0;
}

Vec4 asDepth(float depth) {
    return {depth, 0, 0, 1};
}

TEST_P(Conformance, EachDepthComparisonGuardsColourAndDepth) {
    constexpr std::array kDepths{0.25F, 0.5F, 0.75F};
    Canvas canvas(device(), {kCompareCount, 3});
    canvas.pass.depth->clear = 0.5F;
    for (int x = 0; x < kCompareCount; ++x) {
        for (int y = 0; y < 3; ++y) {
            canvas.draw(fullScreen(Vec4(1), kDepths[y]), depthTested(static_cast<Compare>(x)))
                .viewport = {x, y, 1, 1};
        }
    }
    EXPECT_TRUE(matches(canvas.color(),
                        [&](int x, int y) { return whiteIf(passes(x, kDepths[y], 0.5F)); }));
    EXPECT_TRUE(matches(canvas.depth(), [&](int x, int y) {
        return asDepth(passes(x, kDepths[y], 0.5F) ? kDepths[y] : 0.5F);
    }));
}

TEST_P(Conformance, DepthIsWrittenOnlyIfAskedFor) {
    Canvas canvas(device());
    canvas.draw(fullScreen(), {.depthCompare = Compare::Less});
    EXPECT_TRUE(isFilledWith(canvas.color(), Vec4(1)));
    EXPECT_TRUE(isFilledWith(canvas.depth(), asDepth(1)));
}

TEST_P(Conformance, TheNearestTriangleWinsAndTiesGoByOrder) {
    for (const Compare compare : {Compare::Less, Compare::LessEqual}) {
        Canvas canvas(device());
        Triangles layers;
        float number = 0;
        for (const float depth : {0.75F, 0.25F, 0.5F, 0.25F, 0.5F})
            std::ranges::copy(fullScreen(Vec4(++number), depth), std::back_inserter(layers));
        canvas.draw(layers, depthTested(compare));
        EXPECT_TRUE(isFilledWith(canvas.color(), Vec4(compare == Compare::Less ? 2 : 4)));
    }
}

TEST_P(Conformance, WithoutADepthAttachmentNothingIsTested) {
    Canvas canvas(device(), {.hasDepth = false});
    DrawState state = depthTested(Compare::Never);
    state.stencil.front.compare = Compare::Never;
    canvas.draw(fullScreen(), state);
    EXPECT_TRUE(isFilledWith(canvas.color(), Vec4(1)));
}

TEST_P(Conformance, APassMayHaveOnlyDepth) {
    Canvas canvas(device(), {.colors = 0});
    canvas.draw(fullScreen(Vec4(1), 0.25F), depthTested());
    EXPECT_TRUE(isFilledWith(canvas.depth(), asDepth(0.25F)));
}

TEST_P(Conformance, DepthBiasAddsSlopeAndFloatSpacings) {
    struct Case {
        float slopeBias;
        float constantBias;
    };
    for (const Case bias : {Case{2, 0}, Case{0, 4096}, Case{-1.5F, -8192}, Case{100, 0}}) {
        Canvas canvas(device());
        const auto depthAt = [](Vec2 pixel) { return 0.25F + pixel.x / 128 + pixel.y / 64; };
        Triangles slope;
        for (const Vec2 corner : {Vec2(0, 0), Vec2(8, 0), Vec2(0, 8)})
            slope.push_back({canvas.at(corner.x, corner.y, depthAt(corner))});
        DrawState state = depthTested();
        state.slopeBias = bias.slopeBias;
        state.constantBias = bias.constantBias;
        canvas.draw(slope, state);

        // The greatest depth is 0.375, where floats are 2^-25 apart.
        const float offset = bias.slopeBias / 64 + bias.constantBias * 0x1p-25F;
        const auto expected = [&](int x, int y) {
            return asDepth(x + y < 7 ? std::min(depthAt(centreOf(x, y)) + offset, 1.0F) : 1);
        };
        EXPECT_TRUE(matches(canvas.depth(), expected, 1e-6F)) << bias.slopeBias;
    }
}

TEST_P(Conformance, AShadersDepthIsClampedTestedAndWritten) {
    Canvas canvas(device());
    canvas.pass.depth->clear = 0.5F;
    canvas.use({[](Code& code) {
        code.writeColor(quadOf(Vec4(1)));
        code.output({ir::PortKind::Depth},
                    code.emit(Op::Fma, {code.position()[0], real(0.25F), real(-0.5F)}));
    }});
    canvas.draw(fullScreen(Vec4(1), 0.75F), depthTested(Compare::Less)).viewport = {0, 0, 8, 4};
    canvas.draw(fullScreen(Vec4(1), 0.25F), depthTested(Compare::Greater)).viewport = {0, 4, 8, 4};
    const auto drawn = [](int x, int y) { return (x < 4) == (y < 4); };
    EXPECT_TRUE(matches(canvas.color(), [&](int x, int y) { return whiteIf(drawn(x, y)); }));
    EXPECT_TRUE(matches(canvas.depth(), [&](int x, int y) {
        return asDepth(drawn(x, y) ? std::clamp(centreOf(x, y).x / 4 - 0.5F, 0.0F, 1.0F) : 0.5F);
    }));
}

TEST_P(Conformance, TwoShadersGiveOnePositionTheSameDepth) {
    const auto transform = [](Code& code) {
        const Quad in = code.attribute(ir::Attribute::Position);
        const auto mix = [&](int a, int b) {
            return code.emit(Op::FAdd, {code.emit(Op::FMul, {in[a], real(0.9371F)}),
                                        code.emit(Op::FMul, {in[b], real(0.0713F)})});
        };
        code.writePosition({mix(0, 1), mix(1, 0), mix(2, 0), mix(3, 1)});
        code.writeData({mix(3, 1), code.emit(Op::FMul, {in[2], real(0.9371F)}), in[0], real(1)});
    };
    for (const int samples : {1, 4}) {
        Canvas canvas(device(), {64, 64, image::Format::Rgba16F, samples});
        const Triangles triangle{{{-3, 1.5F, -0.2F, 1}}, {{7, 3, 1, 2}}, {{0.3F, -9, 2, 3}}};
        canvas.use({[](Code& code) { code.writeColor(quadOf({0, 0, 0, 1})); }, transform});
        canvas.draw(triangle, depthTested());
        const image::Image first = canvas.color();

        DrawState again = additive();
        again.depthCompare = Compare::Equal;
        again.blend[0].writeMask = 0x8;
        canvas.use({writeDataAsColor, transform});
        canvas.draw(triangle, again);
        EXPECT_EQ(first.pixel(32, 32).a, 1);
        EXPECT_TRUE(
            matches(canvas.color(), [&](int x, int y) { return first.pixel(x, y) * 2.0F; }));
    }
}

TEST_P(Conformance, EachSampleHasItsOwnDepth) {
    Canvas canvas(device(), {.samples = 4});
    canvas.draw(fullScreen(Vec4(0), 0.5F), depthTested());
    // This slope is in front to the left of x = 4.25, where pixel 4 has one sample.
    Triangles slope = fullScreen();
    for (Vertex& vertex : slope) vertex.position.z = 0.5F + (vertex.position.x - 0.0625F) / 4;
    canvas.draw(slope, depthTested(Compare::Less));
    EXPECT_TRUE(
        matches(canvas.color(), [](int x, int) { return x == 4 ? Vec4(0.25F) : whiteIf(x < 4); }));
}

DrawState stencilState(device::StencilFace face, uint8_t reference) {
    return {.cull = device::Cull::None, .stencil = {face, face, reference}};
}

void fillStencil(Canvas& canvas, device::Viewport area, uint8_t value) {
    canvas.draw(fullScreen(Vec4(0)), stencilState({.onPass = StencilOp::Replace}, value)).viewport =
        area;
}

TEST_P(Conformance, EachStencilComparisonReadsThroughTheMask) {
    constexpr std::array<uint8_t, 3> kStored{0xF4, 0x35, 0x06};
    Canvas canvas(device(), {kCompareCount, 3});
    for (int y = 0; y < 3; ++y) fillStencil(canvas, {0, y, kCompareCount, 1}, kStored[y]);
    for (int x = 0; x < kCompareCount; ++x) {
        DrawState state = stencilState({.compare = static_cast<Compare>(x)}, 0x85);
        state.stencil.readMask = 0x0F;
        canvas.draw(fullScreen(), state).viewport = {x, 0, 1, 3};
    }
    EXPECT_TRUE(matches(canvas.color(), [&](int x, int y) {
        return whiteIf(passes(x, 5, static_cast<float>(kStored[y] & 0x0F)));
    }));
}

TEST_P(Conformance, EachStencilOperationWritesThroughTheMask) {
    constexpr std::array<uint8_t, 3> kStored{0, 0x4F, 0xFF};
    constexpr int kReference = 0x9A;
    for (const int mask : {0xFF, 0x3C}) {
        Canvas canvas(device(), {kStencilOpCount, 3});
        for (int y = 0; y < 3; ++y) fillStencil(canvas, {0, y, kStencilOpCount, 1}, kStored[y]);
        for (int x = 0; x < kStencilOpCount; ++x) {
            DrawState state = stencilState({.onPass = static_cast<StencilOp>(x)}, kReference);
            state.stencil.writeMask = static_cast<uint8_t>(mask);
            canvas.draw(fullScreen(), state).viewport = {x, 0, 1, 3};
        }
        EXPECT_TRUE(matches(canvas.stencil(), [&](int x, int y) {
            const int old = kStored[y];
            const std::array<int, kStencilOpCount> results{
                old,  0,       kReference, std::min(old + 1, 255), std::max(old - 1, 0),
                ~old, old + 1, old - 1};
            return Vec4(static_cast<float>((results[x] & mask) | (old & ~mask)));
        }));
    }
}

TEST_P(Conformance, TheOutcomeAndTheFaceChooseTheStencilOperation) {
    for (const int samples : {1, 4}) {
        // Columns: both tests pass, the stencil test fails, the depth test fails, both fail.
        Canvas canvas(device(), {4, 2, image::Format::Rgba32F, samples});
        canvas.pass.depth->clear = 0.5F;
        DrawState state{.cull = device::Cull::None, .depthCompare = Compare::Less};
        state.stencil = {
            {Compare::Equal, StencilOp::IncrementWrap, StencilOp::Zero, StencilOp::Invert},
            {Compare::Equal, StencilOp::DecrementWrap, StencilOp::Replace, StencilOp::Keep},
            10};
        for (int x = 0; x < 4; ++x) {
            fillStencil(canvas, {x, 0, 1, 2}, x % 2 == 0 ? 10 : 20);
            Triangles triangles = fullScreen(Vec4(1), x < 2 ? 0.25F : 0.75F);
            canvas.draw(triangles, state).viewport = {x, 0, 1, 1};
            std::ranges::reverse(triangles);
            canvas.draw(triangles, state).viewport = {x, 1, 1, 1};
        }
        EXPECT_TRUE(matches(canvas.color(), [](int x, int) { return whiteIf(x == 0); }));
        constexpr std::array<float, 8> kExpected{11, 0, 245, 0, 9, 10, 10, 10};
        EXPECT_TRUE(
            matches(canvas.stencil(), [&](int x, int y) { return Vec4(kExpected[y * 4 + x]); }));
    }
}

TEST_P(Conformance, DepthSurvivesIntoTheFirstPassThatUsesTheStencil) {
    for (const int samples : {1, 4}) {
        Canvas canvas(device(), {.samples = samples});
        canvas.draw(fullScreen(Vec4(1), 0.5F), depthTested()).viewport = {0, 0, 4, 8};
        canvas.submit();
        device::DrawState state = depthTested(device::Compare::Less);
        state.stencil.front.compare = device::Compare::Equal;
        canvas.draw(fullScreen(Vec4(2), 0.75F), state);
        EXPECT_TRUE(matches(canvas.color(), [](int x, int) { return Vec4(x < 4 ? 1 : 2); }));
    }
}

TEST_P(Conformance, ClearingDepthClearsTheStencil) {
    Canvas canvas(device());
    fillStencil(canvas, {0, 0, 8, 8}, 7);
    canvas.submit();
    canvas.pass.depth->clear = 0.0F;
    EXPECT_TRUE(isFilledWith(canvas.stencil(), Vec4(0)));
}

TEST_P(Conformance, DiscardWritesNeitherColourNorDepthNorStencil) {
    Canvas canvas(device());
    canvas.use({[](Code& code) {
        code.beginIf(code.emit(Op::ULess, {code.pixel(1), integer(5)}));
        code.emit(Op::Discard, {code.emit(Op::ULess, {code.pixel(0), integer(3)})});
        code.endIf();
        writeDataAsColor(code);
    }});
    DrawState state = depthTested(Compare::Less);
    state.stencil.front.onPass = StencilOp::IncrementWrap;
    canvas.draw(fullScreen(), state);
    const auto kept = [](int x, int y) { return whiteIf(x >= 3 || y >= 5); };
    EXPECT_TRUE(matches(canvas.color(), kept));
    EXPECT_TRUE(
        matches(canvas.depth(), [&](int x, int y) { return asDepth(1 - kept(x, y).x / 2); }));
    EXPECT_TRUE(matches(canvas.stencil(), kept));
}

}  // namespace
}  // namespace shadekiln::test
