#include <cmath>

#include <gtest/gtest.h>

#include "image/compare.h"
#include "image/half.h"
#include "image/jump_flood.h"
#include "image/normal_map.h"
#include "image/resize.h"
#include "image/srgb.h"
#include "image/transparency.h"
#include "pictures.h"

namespace shadekiln::image {
namespace {

constexpr std::array kColourFormats{Format::Rgba8, Format::Srgba8, Format::Rgba16F,
                                    Format::Rgba32F};

double exactDecode(double x) {
    return x <= 0.04045 ? x / 12.92 : std::pow((x + 0.055) / 1.055, 2.4);
}

TEST(Srgb, FollowsTheCurveAndStepsExactlyHalfwayBetweenCodes) {
    const SrgbEncoder& encode = SrgbEncoder::instance();
    for (int code = 0; code < 255; ++code) {
        EXPECT_FLOAT_EQ(srgbDecodeTable()[code], exactDecode(code / 255.0));
        EXPECT_NEAR(linearToSrgb(srgbDecodeTable()[code]), code / 255.0, 1e-6);
        EXPECT_EQ(encode(srgbToLinear(static_cast<float>(code) / 255)), code);
        const auto step = static_cast<float>(exactDecode((code + 0.5) / 255));
        EXPECT_EQ(encode(std::nextafter(step, 0.0f)), code);
        EXPECT_EQ(encode(std::nextafter(step, 1.0f)), code + 1);
    }
}

TEST(Half, KeepsEveryValueAndRoundsTiesToEven) {
    for (uint16_t half = 0; half < 0x7BFF; ++half) {
        const int exponent = half >> 10;
        const float value =
            std::ldexp(static_cast<float>((half & 1023) + (exponent > 0 ? 1024 : 0)),
                       std::max(exponent, 1) - 25);
        ASSERT_EQ(halfToFloat(half), value);
        ASSERT_EQ(floatToHalf(-value), half | 0x8000);
        ASSERT_EQ(floatToHalf((value + halfToFloat(half + 1)) / 2), half + half % 2);
    }
    EXPECT_EQ(halfToFloat(floatToHalf(65519)), kLargestHalf);
    EXPECT_EQ(halfToFloat(floatToHalf(65520)), INFINITY);
    EXPECT_TRUE(std::isnan(halfToFloat(floatToHalf(NAN))));
}

TEST(Image, StoresAsARenderTargetDoes) {
    const auto store = [](Format format, Vec4 value) {
        return paint(1, 1, format, [&](int, int) { return value; });
    };
    EXPECT_EQ(codesOf(store(Format::Rgba8, {-1, 0.5f, INFINITY, NAN})), Codes({0, 128, 255, 0}));
    EXPECT_EQ(codesOf(store(Format::Srgba8, {NAN, 0.5f, 2, 0.5f})), Codes({0, 188, 255, 128}));
    EXPECT_EQ(store(Format::Rgba16F, {-1, 0.5f, 2049, 3}).pixel(0, 0), Vec4(-1, 0.5f, 2048, 3));
    EXPECT_EQ(store(Format::Depth32F, Vec4(0.3f)).pixel(0, 0), Vec4(0.3f, 0, 0, 1));
}

TEST(Image, ConvertsThroughFloatsWithoutLoss) {
    for (const Format format : kColourFormats) {
        const Image image = noise(300, 120, format);
        const Image floats = convert(image, Format::Rgba32F);
        EXPECT_EQ(floats.pixel(299, 119), image.pixel(299, 119));
        EXPECT_EQ(convert(floats, format), image);
    }
}

TEST(Image, FlipsCropsAndBecomesOpaque) {
    for (const Format format : kColourFormats) {
        const Image source = noise(5, 3, format);
        Image image = source;
        flipVertically(image);
        flipHorizontally(image);
        EXPECT_FALSE(isOpaque(image));
        makeOpaque(image);
        EXPECT_TRUE(isOpaque(image));
        EXPECT_EQ(crop(image, 1, 0, 4, 3), paint(4, 3, format, [&](int x, int y) {
                      return Vec4(Vec3(source.pixel(3 - x, 2 - y)), 1);
                  }));
    }
}

TEST(Compare, MeasuresStoredValues) {
    const Difference difference =
        compare(fromCodes(2, {0, 0, 0, 0, 9, 9, 9, 9}),
                fromCodes(2, {2, 0, 0, 0, 9, 3, 9, 9}, Format::Srgba8), 2);
    EXPECT_EQ(difference.mean, 1);
    EXPECT_EQ(difference.largest, 6);
    EXPECT_EQ(difference.shareBeyondTolerance, 0.5);
    EXPECT_EQ(compare(greys(1, {1}), greys(1, {3})).largest, 510);
    EXPECT_EQ(compare(greys(2, {NAN, NAN}), greys(2, {NAN, 0})).shareBeyondTolerance, 0.5);
}

TEST(Resize, KeepsARampInPlace) {
    const auto ramp = [](int width, int height) {
        return paint(width, height, Format::Rgba32F, [&](int x, int y) {
            return Vec4((Vec2(x, y) + 0.5f) / Vec2(width, height), 0.25f, 1);
        });
    };
    for (const glm::ivec2 size : {glm::ivec2(256, 256), {32, 16}, {100, 300}, {128, 20}}) {
        const auto middle = [&](const Image& image) {
            return crop(image, size.x / 4, size.y / 4, size.x / 2, size.y / 2);
        };
        EXPECT_LT(
            compare(middle(resize(ramp(100, 70), size.x, size.y)), middle(ramp(size.x, size.y)))
                .largest,
            0.1);
    }
}

TEST(Resize, UsesMitchellsKernelWithoutNegativeLight) {
    const Image wide = resize(greys(5, {0, 0, 18, 0, 0}), 15, 1);
    EXPECT_FLOAT_EQ(wide.pixel(7, 0).r, 16);
    EXPECT_FLOAT_EQ(wide.pixel(10, 0).r, 1);
    EXPECT_EQ(wide.pixel(12, 0).r, 0);
}

TEST(Resize, AsTheImporterEnlargesWithASpline) {
    const Image wide = resize(greys(5, {0, 0, 18, 0, 0}), 15, 1, ResizeFilter::MitchellOrSpline);
    EXPECT_FLOAT_EQ(wide.pixel(7, 0).r, 12);
    EXPECT_FLOAT_EQ(wide.pixel(10, 0).r, 3);
}

TEST(Resize, BilinearSkipsPixels) {
    EXPECT_EQ(resize(greys(8, {9, 1, 3, 9, 9, 5, 7, 9}), 2, 1, ResizeFilter::Bilinear),
              greys(2, {2, 6}));
}

TEST(Transparency, TakesTheNearestVisibleColour) {
    Image image(5, 4, Format::Rgba32F);
    image.setPixel(0, 3, {1, 0, 0, 0.5f});
    image.setPixel(4, 0, {0, 1, 0, 1});
    const Image before = image;
    spreadIntoTransparency(image);
    EXPECT_EQ(image, paint(5, 4, Format::Rgba32F, [&](int x, int y) {
                  const bool red = x + 3 - y < 4 - x + y;
                  return Vec4(red, !red, 0, before.pixel(x, y).a);
              }));
}

TEST(Transparency, AFloodReachesOnlySoFar) {
    Image image = paint(70, 3, Format::Rgba8, [](int, int) { return Vec4(0, 0, 1, 0); });
    image.setPixel(1, 1, {1, 0, 0, 1});
    floodIntoTransparency(image);
    EXPECT_EQ(image.pixel(1, 1), Vec4(1, 0, 0, 1));
    EXPECT_EQ(image.pixel(3, 0), Vec4(1, 0, 0, 0));
    EXPECT_EQ(image.pixel(32, 1), Vec4(1, 0, 0, 0));
    EXPECT_EQ(image.pixel(33, 1), Vec4(0, 0, 1, 0));
}

TEST(NormalMap, LeansDownhill) {
    for (const HeightFilter filter : {HeightFilter::Sharp, HeightFilter::Sobel}) {
        // Between a pixel's neighbours it rises by 1/32 to the right, and by 1/16 downward.
        const Image slope = paint(32, 8, Format::Rgba32F, [](int x, int y) {
            return Vec4(static_cast<float>(x + 2 * y) / 64);
        });
        const Vec3 normal = Vec3(heightToNormalMap(slope, {1, filter}).pixel(4, 4)) * 2.0f - 1.0f;
        const float steepness = 0.08f * 9 * 20;
        EXPECT_LT(glm::distance(normal, glm::normalize(Vec3(-steepness / 32, steepness / 16, 1))),
                  0.007);
    }
}

// The values were recorded in Unity 6.
TEST(NormalMap, WrapsAndSobelReachesTheDiagonals) {
    Image peak(32, 32, Format::Srgba8);
    peak.setPixel(31, 0, Vec4(1));
    const auto redAt = [&](HeightFilter filter, int y) {
        return codesOf(crop(heightToNormalMap(peak, {0.25f, filter}), 0, y, 1, 1))[0];
    };
    EXPECT_EQ(redAt(HeightFilter::Sharp, 0), 241);
    EXPECT_EQ(redAt(HeightFilter::Sharp, 31), 128);
    EXPECT_EQ(redAt(HeightFilter::Sobel, 0), 217);
    EXPECT_EQ(redAt(HeightFilter::Sobel, 31), 179);
}

TEST(NormalMap, MovesWithItsPictureAcrossBandsOfRows) {
    const auto normalsFrom = [](int top) {
        return heightToNormalMap(
            paint(1024, 96, Format::Rgba8,
                  [&](int x, int y) {
                      const int row = (y + top) % 96;
                      return Vec4(static_cast<float>((x * 7 + row * row) % 31) / 255);
                  }),
            {0.1f, HeightFilter::Sobel});
    };
    EXPECT_TRUE(crop(normalsFrom(0), 0, 5, 1024, 91) == crop(normalsFrom(5), 0, 0, 1024, 91));
}

TEST(Swizzle, MovesAndInvertsTheStoredValues) {
    using enum Channel;
    constexpr Swizzle kMixed{InverseAlpha, Zero, Red, One};
    Image bytes = fromCodes(1, {10, 20, 30, 40}, Format::Srgba8);
    swizzle(bytes, kMixed);
    EXPECT_EQ(codesOf(bytes), Codes({215, 0, 10, 255}));
    Image floats = paint(1, 1, Format::Rgba32F, [](int, int) { return Vec4(2, 3, 4, 0.25f); });
    swizzle(floats, kMixed);
    EXPECT_EQ(floats.pixel(0, 0), Vec4(0.75f, 0, 2, 1));
    EXPECT_EQ(combine(kMixed, {InverseRed, InverseGreen, Blue, Zero}),
              (Swizzle{Alpha, One, Red, Zero}));
}

}  // namespace
}  // namespace shadekiln::image
