#include <bit>
#include <cmath>
#include <limits>

#include "image/cube_layout.h"
#include "tests/device/sampling.h"

namespace shadekiln::test {
namespace {

using image::Filter;
using image::Sampler;
using image::Shape;
using image::TextureData;
using image::Wrap;
using ir::Op;
using ir::TextureKind;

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
