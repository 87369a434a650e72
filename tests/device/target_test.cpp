#include <bit>
#include <limits>

#include "image/srgb.h"
#include "tests/device/conformance.h"

namespace shadekiln::test {
namespace {

using device::BlendFactor;
using device::BlendOp;
using device::DrawState;
using image::Format;

constexpr int kFactorCount = 11;
constexpr int kBlendOpCount = 5;

bool isFloat(Format format) {
    return format == Format::Rgba16F || format == Format::Rgba32F;
}

/// What a target reads back as after `value` was written to it.
Vec4 stored(Vec4 value, Format format) {
    return makeImage(1, 1, format, [&](int, int) { return value; }).pixel(0, 0);
}

/// One step of the format, for values up to 2.
float stepOf(Format format) {
    constexpr std::array kSteps{1.01F * kUnormStep, 2.3F * kUnormStep, 0x1p-9F, 1e-6F};
    return kSteps.at(static_cast<size_t>(format));
}

Vec4 weightOf(BlendFactor factor, Vec4 source, Vec4 destination) {
    if (factor == BlendFactor::SrcAlphaSaturate)
        return {Vec3(std::min(source.a, 1 - destination.a)), 1};
    const std::array plain{Vec4(0), source, destination, Vec4(source.a), Vec4(destination.a)};
    const auto index = static_cast<size_t>(factor);
    return index % 2 == 0 ? plain.at(index / 2) : 1.0F - plain.at(index / 2);
}

Vec4 blended(device::BlendEquation equation, Vec4 source, Vec4 destination) {
    const Vec4 a = source * weightOf(equation.source, source, destination);
    const Vec4 b = destination * weightOf(equation.destination, source, destination);
    const std::array results{a + b, a - b, b - a, glm::min(source, destination),
                             glm::max(source, destination)};
    return results.at(static_cast<size_t>(equation.op));
}

/// Each factor appears in each of the four places, and so does each operation.
device::TargetBlend numberedBlend(int number) {
    const auto factor = [](int i) { return static_cast<BlendFactor>(i % kFactorCount); };
    const auto op = [&](int i) {
        return static_cast<BlendOp>(number < kFactorCount ? i % 3 : i % kBlendOpCount);
    };
    return {{factor(number), factor(number + 4), op(number)},
            {factor(number + 7), factor(number + 2), op(number + 1)}};
}

TEST_P(Conformance, EachBlendFactorAndOperationInEachFormat) {
    constexpr int kCases = kFactorCount + kBlendOpCount;
    const Vec4 source(0.8F, 0.3F, 1.25F, 0.6F);
    for (const Format format : kColorFormats) {
        const Vec4 destination = stored({0.2F, 0.9F, 0.4F, 0.7F}, format);
        Canvas canvas(device(), {kCases / 4, 1, format, 1, 4, false});
        canvas.use({[](Code& code) {
            for (uint32_t target = 0; target < 4; ++target) code.writeColor(code.data(), target);
        }});
        for (device::ColorAttachment& color : canvas.pass.colors) color.clear = destination;
        for (int x = 0; x < kCases / 4; ++x) {
            DrawState state = kPlain;
            for (int target = 0; target < 4; ++target)
                state.blend[target] = numberedBlend(x * 4 + target);
            canvas.draw(fullScreen(source), state).viewport = {x, 0, 1, 1};
        }
        for (int target = 0; target < 4; ++target) {
            const auto expected = [&](int x, int) {
                const device::TargetBlend blend = numberedBlend(x * 4 + target);
                const Vec4 incoming = isFloat(format) ? source : glm::min(source, 1.0F);
                return stored({Vec3(blended(blend.color, incoming, destination)),
                               blended(blend.alpha, incoming, destination).a},
                              format);
            };
            EXPECT_TRUE(matches(canvas.color(target), expected, stepOf(format)))
                << "format " << static_cast<int>(format) << ", target " << target;
        }
    }
}

TEST_P(Conformance, TrianglesAreBlendedInOrder) {
    constexpr int kLayers = 300;
    Canvas canvas(device(), {70, 70});
    DrawState state = kPlain;
    state.blend[0].color =
        state.blend[0].alpha = {BlendFactor::One, BlendFactor::One, BlendOp::Subtract};
    Triangles layers;
    float expected = 0;
    for (int i = 0; i < kLayers; ++i) {
        const auto value = static_cast<float>(i * i % 17);
        std::ranges::copy(fullScreen(Vec4(value)), std::back_inserter(layers));
        expected = value - expected;
    }
    canvas.draw(layers, state);
    EXPECT_TRUE(isFilledWith(canvas.color(), Vec4(expected), 0.01F));
}

TEST_P(Conformance, ALargeTriangleIsBlendedAfterTheSmallOnesBeforeIt) {
    for (const int samples : {1, 4}) {
        Canvas canvas(device(), {64, 64, image::Format::Rgba32F, samples});
        DrawState state = kPlain;
        state.blend[0].color =
            state.blend[0].alpha = {BlendFactor::One, BlendFactor::One, BlendOp::Subtract};
        const auto square = [&](float corner, float side) {
            Triangles triangles = fullScreen(Vec4(1));
            for (Vertex& vertex : triangles) {
                const Vec2 point = (Vec2(vertex.position) + 1.0F) * side / 2.0F + corner;
                vertex.position = canvas.at(point.x, point.y);
            }
            return triangles;
        };
        Triangles triangles = square(4, 8);
        std::ranges::copy(square(50, 2), std::back_inserter(triangles));
        for (const Vec2 corner : {Vec2(-8), Vec2(200, -8), Vec2(-8, 200)})
            triangles.push_back({canvas.at(corner.x, corner.y), Vec4(3)});
        canvas.draw(triangles, state);
        EXPECT_TRUE(matches(canvas.color(), [](int x, int y) {
            const auto isIn = [&](int first, int end) {
                return std::min(x, y) >= first && std::max(x, y) < end;
            };
            return Vec4(isIn(4, 12) || isIn(50, 52) ? 2 : 3);
        }));
    }
}

TEST_P(Conformance, EachFormatStoresColoursAndClears) {
    const float infinity = std::numeric_limits<float>::infinity();
    const std::array values{
        Vec4(0, 1, 0.5F, 0.25F), Vec4(-2, 3, 0.001F, 0.999F),
        Vec4(infinity, -infinity, std::numeric_limits<float>::quiet_NaN(), 0.2F)};
    const Vec4 clear(0.2F, 1.5F, -1, 0.6F);
    for (const Format format : kColorFormats) {
        Canvas canvas(device(), {4, 1, format});
        canvas.pass.colors[0].clear = clear;
        canvas.use({[](Code& code) { code.writeColor(code.data(ir::Interpolation::Flat)); }});
        for (int x = 0; x < 3; ++x) canvas.draw(fullScreen(values[x])).viewport = {x, 0, 1, 1};
        const image::Image picture = canvas.color();
        EXPECT_EQ(picture.format(), format);
        const auto expected = [&](int x, int) { return stored(x < 3 ? values[x] : clear, format); };
        EXPECT_TRUE(matches(picture, expected, stepOf(format))) << static_cast<int>(format);
    }
}

TEST_P(Conformance, EveryEightBitValueCanBeWrittenExactly) {
    for (const Format format : {Format::Rgba8, Format::Srgba8}) {
        const auto valueAt = [&](int x, int) {
            const float plain = static_cast<float>(x) / 255;
            return Vec4(format == Format::Srgba8 ? image::srgbToLinear(plain) : plain);
        };
        std::vector<Arguments> rows(256);
        for (int x = 0; x < 256; ++x) rows[x] = floatArguments({valueAt(x, 0).x});
        Canvas canvas(device(), {256, 1, format});
        drawKernel(canvas, rows, [](Code& code, const std::vector<ir::Value>& arguments) {
            const ir::Value value = code.emit(ir::Op::BitsToFloat, {arguments[0]});
            return Quad{value, value, value, real(1)};
        });
        EXPECT_TRUE(matches(canvas.color(),
                            [&](int x, int) { return stored({Vec3(valueAt(x, 0)), 1}, format); }));
    }
}

TEST_P(Conformance, WriteMasksProtectChannels) {
    constexpr std::array<uint8_t, 4> kMasks{0x0, 0x1, 0x6, 0xA};
    for (const Format format : {Format::Srgba8, Format::Rgba16F}) {
        Canvas canvas(device(), {4, 1, format});
        canvas.pass.colors[0].clear = Vec4(1);
        for (int x = 0; x < 4; ++x) {
            DrawState state = kPlain;
            state.blend[0].writeMask = kMasks[x];
            canvas.draw(fullScreen(Vec4(0)), state).viewport = {x, 0, 1, 1};
        }
        EXPECT_TRUE(matches(canvas.color(), [&](int x, int) {
            return Vec4(~glm::ivec4(kMasks[x]) >> glm::ivec4(0, 1, 2, 3) & 1);
        }));
    }
}

TEST_P(Conformance, ATargetWithoutAnOutputIsLeftAloneAndAbsentComponentsAreZero) {
    Canvas canvas(device(), {.colors = 3});
    for (device::ColorAttachment& color : canvas.pass.colors) color.clear = Vec4(9);
    canvas.use({[](Code& code) {
        code.writeColor(code.data(), 0);
        code.output({.kind = ir::PortKind::Color, .component = 1, .slot = 2}, real(5));
        code.writeColor(code.data(), 3);
    }});
    canvas.draw(fullScreen({1, 2, 3, 4}));
    EXPECT_TRUE(isFilledWith(canvas.color(0), {1, 2, 3, 4}));
    EXPECT_TRUE(isFilledWith(canvas.color(1), Vec4(9)));
    EXPECT_TRUE(isFilledWith(canvas.color(2), {0, 5, 0, 0}));
}

TEST_P(Conformance, AResolveAveragesInLinearLight) {
    for (const Format format : kColorFormats) {
        Canvas canvas(device(), {8, 8, format, 4});
        canvas.draw({{canvas.at(3.5F, -8), Vec4(1)},
                     {canvas.at(24, 4), Vec4(1)},
                     {canvas.at(3.5F, 16), Vec4(1)}});
        const auto expected = [](int x, int) { return x == 3 ? Vec4(0.5F) : whiteIf(x > 3); };
        EXPECT_TRUE(matches(canvas.color(), expected, stepOf(format))) << static_cast<int>(format);
    }
}

TEST_P(Conformance, SamplesSurviveFromPassToPass) {
    Canvas canvas(device(), {.samples = 4});
    const Triangles halves = fullScreen();
    canvas.draw({halves.begin(), halves.begin() + 3}, depthTested(device::Compare::Less));
    canvas.submit();
    canvas.draw(halves, depthTested(device::Compare::Less));
    canvas.pass.colors[0].keep = canvas.pass.depth->keep = false;
    EXPECT_TRUE(isFilledWith(canvas.color(), Vec4(1)));
}

TEST_P(Conformance, AlphaToCoverageCoversAShareOfTheSamples) {
    constexpr int kSteps = 5;
    Canvas canvas(device(), {8 * kSteps, 8, Format::Rgba16F, 4});
    for (int step = 0; step < kSteps; ++step) {
        canvas.draw(fullScreen({1, 1, 1, static_cast<float>(step) / 4}), {.alphaToCoverage = true})
            .viewport = {8 * step, 0, 8, 8};
    }
    const image::Image picture = canvas.color();
    for (int step = 0; step < kSteps; ++step) {
        // A device may dither, so only the mean is fixed, and exactly so only at the ends.
        float sum = 0;
        for (int i = 0; i < 64; ++i) sum += picture.pixel(8 * step + i % 8, i / 8).r;
        EXPECT_NEAR(sum / 64, static_cast<float>(step) / 4, step % 4 == 0 ? 0 : 0.125F);
    }
}

TEST_P(Conformance, AShadersCoverageKeepsItsSamplesWhateverItsAlpha) {
    for (const int samples : {1, 4}) {
        Canvas canvas(device(), {16, 1, Format::Rgba16F, samples});
        canvas.use({[](Code& code) {
            const ir::Value count = code.input({ir::PortKind::SampleCount, ir::Type::Int});
            code.writeColor({code.toFloat(count), real(0), real(0), real(0)});
            code.output({ir::PortKind::Coverage, ir::Type::Int}, code.pixel(0));
        }});
        device::DrawState state = depthTested(device::Compare::Less);
        state.alphaToCoverage = true;
        canvas.draw(fullScreen(), state);
        // The samples that were left out have no depth either, so this fills them.
        canvas.use(ShaderSource{});
        canvas.draw(fullScreen({0, 1, 0, 0}, 0.75F), depthTested(device::Compare::Less));
        EXPECT_TRUE(matches(canvas.color(), [&](int x, int) {
            const auto kept =
                static_cast<float>(std::popcount(static_cast<unsigned>(x % (1 << samples))));
            return Vec4(kept, 1 - kept / static_cast<float>(samples), 0, 0);
        }));
    }
}

TEST_P(Conformance, AlphaToCoverageAppliesToOneSampleToo) {
    Canvas canvas(device(), {2, 1});
    canvas.draw(fullScreen({1, 1, 1, 0}), {.alphaToCoverage = true}).viewport = {0, 0, 1, 1};
    canvas.draw(fullScreen({1, 1, 1, 1}), {.alphaToCoverage = true}).viewport = {1, 0, 1, 1};
    EXPECT_TRUE(matches(canvas.color(), [](int x, int) { return whiteIf(x == 1); }));
}

TEST_P(Conformance, AClearRemovesWhateverWasWrittenSinceTheLast) {
    constexpr Vec4 kRed(1, 0, 0, 1);
    Canvas canvas(device(), {.width = 150, .height = 70, .hasDepth = false});
    const device::Surface surface = canvas.pass.colors[0].surface;
    const auto expectClear = [&](Vec4 value) {
        canvas.pass.colors[0].clear = value;
        EXPECT_TRUE(isFilledWith(canvas.color(), value));
    };
    const Triangles corner{
        {canvas.at(0, 0), Vec4(1)}, {canvas.at(9, 0), Vec4(1)}, {canvas.at(0, 9), Vec4(1)}};

    expectClear(Vec4(0));
    expectClear(kRed);
    for (const std::optional<Vec4> clear : {std::optional(kRed), std::optional<Vec4>()}) {
        canvas.pass.colors[0].clear = clear;
        canvas.draw(corner);
        canvas.submit();
        expectClear(kRed);
    }
    device().copy({canvas.addTarget(surface.texture->info())}, surface);
    expectClear(kRed);
}

TEST_P(Conformance, ANewTargetIsZero) {
    for (const Format format : {Format::Srgba8, Format::Rgba16F, Format::Depth32F}) {
        Canvas canvas(device());
        device::Texture* cube = canvas.addTarget({image::Shape::Cube, format, 5, 5, 6});
        const Vec4 zero(0, 0, 0, format == Format::Depth32F ? 1 : 0);
        EXPECT_TRUE(isFilledWith(valueOf(device().read({cube, 4})), zero));
    }
    Canvas multisampled(device(), {.samples = 4});
    multisampled.pass.colors[0].clear.reset();
    multisampled.pass.depth->clear.reset();
    multisampled.draw(fullScreen(), depthTested(device::Compare::Less));
    EXPECT_TRUE(isFilledWith(multisampled.color(), Vec4(0)));
}

TEST_P(Conformance, EachFaceOfACubeCanBeDrawnToAndResolvedTo) {
    for (const int samples : {1, 4}) {
        Canvas canvas(device(), {8, 8, Format::Rgba8, samples});
        device::Texture* cube = canvas.addTarget({image::Shape::Cube, Format::Rgba8, 8, 8, 6, 4});
        device::ColorAttachment& color = canvas.pass.colors[0];
        for (int face = 1; face < 6; ++face) {
            (samples == 1 ? color.surface : *color.resolve) = {cube, face};
            color.clear = Vec4(0.9F);
            canvas.draw(fullScreen(Vec4(static_cast<float>(face) / 5)));
            canvas.submit();
        }
        for (int face = 0; face < 6; ++face) {
            EXPECT_TRUE(isFilledWith(valueOf(device().read({cube, face})),
                                     Vec4(static_cast<float>(face) / 5), kUnormStep))
                << samples << " samples";
        }
    }
}

TEST_P(Conformance, ACopyTakesEffectInOrder) {
    Canvas canvas(device());
    device::Texture* cube = canvas.addTarget({image::Shape::Cube, Format::Rgba32F, 8, 8, 6});
    device::Texture* depth = canvas.addTarget({image::Shape::Tex2D, Format::Depth32F, 8, 8});
    canvas.use({[](Code& code) { code.writeColor(code.position()); }});
    canvas.draw(fullScreen(Vec4(1), 0.25F), depthTested());
    canvas.submit();
    device().copy(canvas.pass.colors[0].surface, {cube, 2});
    device().copy({cube, 2}, {cube, 5});
    device().copy({cube, 0}, {cube, 2});
    device().copy(canvas.pass.depth->surface, {depth});
    canvas.draw(fullScreen(Vec4(1), 0.75F), depthTested());
    canvas.submit();

    EXPECT_TRUE(isFilledWith(valueOf(device().read({cube, 2})), Vec4(0)));
    EXPECT_TRUE(matches(
        valueOf(device().read({cube, 5})),
        [](int x, int y) { return Vec4(centreOf(x, y), 0.25F, 1); }, 1e-6F));
    EXPECT_TRUE(isFilledWith(valueOf(device().read({depth})), {0.25F, 0, 0, 1}));
}

/// Draws the bound texture's texels at a level, plus `added`.
void useFetch(Canvas& canvas, uint32_t level, float added = 0) {
    const auto fragment = [&](Code& code) {
        Quad texel = code.sample(ir::Op::Fetch, {code.pixel(0), code.pixel(1), integer(level)});
        for (ir::Value& channel : texel) channel = code.emit(ir::Op::FAdd, {channel, real(added)});
        code.writeColor(texel);
    };
    canvas.use({.fragment = fragment, .bindings = {{"source"}}});
}

TEST_P(Conformance, APassReadsWhatTheOneBeforeDrew) {
    constexpr int kPasses = 600;
    Canvas canvas(device(), {.hasDepth = false});
    device::Texture* other = canvas.addTarget(canvas.pass.colors[0].surface.texture->info());
    useFetch(canvas, 0, 1);
    for (int i = 0; i < kPasses; ++i) {
        std::swap(other, canvas.pass.colors[0].surface.texture);
        canvas.setBindings({{other}});
        canvas.draw(fullScreen());
        canvas.submit();
    }
    EXPECT_TRUE(isFilledWith(canvas.color(), Vec4(kPasses)));
}

TEST_P(Conformance, GeneratedMipmapsAreBoxFilteredInLinearLight) {
    for (const Format format : kColorFormats) {
        Dice dice(3);
        image::TextureData expected{
            .levels = {{makeImage(16, 4, format, [&](int, int) { return dice.vector(); })}}};
        image::buildMipmaps(expected);
        const auto levels = static_cast<int>(expected.levels.size());

        Canvas canvas(device(), {.width = 16, .height = 4, .format = format, .hasDepth = false});
        device::Texture* target = canvas.addTarget({image::Shape::Tex2D, format, 16, 4, 1, levels});
        canvas.pass.colors[0].surface = {target};
        useFetch(canvas, 0);
        canvas.setBindings({{canvas.addTexture(expected)}});
        canvas.draw(fullScreen());
        canvas.submit();
        device().generateMipmaps(*target);

        for (int level = 1; level < levels; ++level) {
            const image::Image& wanted = expected.levels[level][0];
            Canvas reader(device(), {wanted.width(), wanted.height()});
            useFetch(reader, level);
            reader.setBindings({{target}});
            reader.draw(fullScreen());
            EXPECT_TRUE(matches(
                reader.color(), [&](int x, int y) { return wanted.pixel(x, y); },
                2 * stepOf(format)))
                << "format " << static_cast<int>(format) << ", level " << level;
        }
    }
}

}  // namespace
}  // namespace shadekiln::test
