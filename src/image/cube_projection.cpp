#include "image/cube_projection.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <span>
#include <vector>

#include "base/portable_maths.h"
#include "image/bands.h"
#include "image/bilinear.h"
#include "image/eight_bit_decoder.h"

namespace shadekiln::image {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

/// atan2 to float precision, from Abramowitz and Stegun 4.4.49. It is as portable as
/// portable::atan2, and fast enough to call twice for each texel of a sky.
[[gnu::always_inline]] inline float quickAtan2(float y, float x) {
    constexpr std::array kCoefficients{0.0028662257f,  -0.0161657367f, 0.0429096138f,
                                       -0.0752896400f, 0.1065626393f,  -0.1420889944f,
                                       0.1999355085f,  -0.3333314528f, 1.0f};
    const float larger = std::max(std::abs(x), std::abs(y));
    const float ratio = std::min(std::abs(x), std::abs(y)) / larger;
    float series = 0;
    for (const float coefficient : kCoefficients) series = series * (ratio * ratio) + coefficient;
    float angle = series * ratio;
    if (std::abs(y) > std::abs(x)) angle = kPi / 2 - angle;
    return larger == 0 ? 0 : std::copysign(x < 0 ? kPi - angle : angle, y);
}

Vec2 sizeOf(const Image& image) {
    return Vec2(image.width(), image.height());
}

/// Gives the source's colour in each of a row of directions.
using RowSampler = std::function<void(std::span<const Vec3>, std::span<Vec4>)>;

/// Makes each pixel the mean of `samples` by `samples` points. `directionOf` takes their
/// coordinates in the grid that is that much finer.
template <typename DirectionOf>
Image supersample(int width, int height, Format format, int samples, DirectionOf directionOf,
                  const RowSampler& sample) {
    Image result(width, height, format);
    forEachBand(width, height, [&](int begin, int end) {
        const int count = width * samples;
        std::vector<Vec3> directions(count);
        std::vector<Vec4> colours(count);
        std::vector<glm::dvec4> sums(width);
        for (int y = begin; y < end; ++y) {
            std::ranges::fill(sums, glm::dvec4(0));
            for (int j = y * samples; j < (y + 1) * samples; ++j) {
                for (int i = 0; i < count; ++i) directions[i] = directionOf({i, j});
                sample(directions, colours);
                auto colour = colours.begin();
                for (glm::dvec4& sum : sums) {
                    for (int i = 0; i < samples; ++i) sum += *colour++;
                }
            }
            for (int x = 0; x < width; ++x)
                colours[x] = sums[x] / static_cast<double>(samples * samples);
            result.writeRow(y, std::span(colours).first(width));
        }
    });
    return result;
}

/// `texelsPerRadian` is the source's finest resolution, which the samples match so that none of
/// its texels is skipped. A face is coarsest in its centre.
CubeFaces drawFaces(int size, Format format, float texelsPerRadian, const RowSampler& sample) {
    const float minification = texelsPerRadian * 2 / static_cast<float>(size);
    const int samples = std::max(1, static_cast<int>(std::lround(minification)));
    const auto gridSize = static_cast<float>(size * samples);
    CubeFaces faces;
    for (int face = 0; face < kCubeFaceCount; ++face) {
        const auto directionOf = [=](glm::ivec2 point) {
            return cubeDirection(face, (Vec2(point) + 0.5f) / gridSize);
        };
        faces[face] = supersample(size, size, format, samples, directionOf, sample);
    }
    return faces;
}

/// `sample(source, direction)` gives one colour.
template <typename Source, typename Sample>
RowSampler oneByOne(const Source& source, Sample sample) {
    return [&source, sample](std::span<const Vec3> directions, std::span<Vec4> colours) {
        std::ranges::transform(directions, colours.begin(),
                               [&](Vec3 direction) { return sample(source, direction); });
    };
}

/// In texels. The loop vectorises as long as it copies no vector as a whole.
std::vector<Vec2> placesInPanorama(std::span<const Vec3> directions, const Image& panorama) {
    const auto width = static_cast<float>(panorama.width());
    const auto height = static_cast<float>(panorama.height());
    std::vector<Vec2> places(directions.size());
    for (size_t i = 0; i < directions.size(); ++i) {
        const Vec3& direction = directions[i];
        const float level = std::sqrt(direction.x * direction.x + direction.z * direction.z);
        const float across = 0.5f + quickAtan2(direction.x, direction.z) / (2 * kPi);
        const float down = quickAtan2(level, direction.y) / kPi;
        places[i].x = across * width;
        places[i].y = down * height;
    }
    return places;
}

void samplePanorama(const Image& panorama, std::span<const Vec3> directions,
                    std::span<Vec4> colours) {
    const int width = panorama.width();
    const int height = panorama.height();
    const auto anyTexel = [&](int x, int y) {
        const int row = std::clamp(y, 0, height - 1);
        if (row != y) x += width / 2;  // Over a pole lies the opposite meridian.
        return panorama.pixel(x >= 0 && x < width ? x : (x + width) % width, row);
    };
    const auto innerBytes = [decode = EightBitDecoder(panorama.format()),
                             bytes = panorama.bytes().data(), width](size_t x, size_t y) {
        return decode(bytes + (y * width + x) * 4);
    };
    const bool isBytes = isEightBit(panorama.format());
    const Vec2 last = sizeOf(panorama) - 1.0f;
    std::ranges::transform(placesInPanorama(directions, panorama), colours.begin(), [&](Vec2 at) {
        const bool isInner = at.x >= 1 && at.y >= 1 && at.x <= last.x && at.y <= last.y;
        return isBytes && isInner ? sampleBilinear(at, innerBytes) : sampleBilinear(at, anyTexel);
    });
}

Vec4 sampleSphereMap(const Image& ball, Vec3 direction) {
    // The ball's normal lies halfway between the reflected ray and the way back to the viewer.
    const Vec3 halfway = glm::normalize(direction) - Vec3(0, 0, 1);
    const float length = glm::length(halfway);
    const Vec2 onDisc = length > 0 ? Vec2(halfway.x, -halfway.y) / length : Vec2(1, 0);
    // Staying inside the rim keeps what surrounds a photographed ball out of the filter.
    const Vec2 radius = sizeOf(ball) / 2.0f;
    const float reach = std::max(1 - 1.5f / std::min(radius.x, radius.y), 0.5f);
    const Vec2 inside = onDisc * std::min(1.0f, reach / glm::length(onDisc));
    return sampleBilinear((inside + 1.0f) * radius, [&](int x, int y) {
        return ball.pixel(std::clamp(x, 0, ball.width() - 1), std::clamp(y, 0, ball.height() - 1));
    });
}

/// The sine and cosine at the middle of each of `count` steps through `range`.
std::vector<Vec2> sinesAndCosines(int count, double start, double range) {
    std::vector<Vec2> table(count);
    for (int i = 0; i < count; ++i) {
        const double angle = start + range * (i + 0.5) / count;
        table[i] = Vec2(portable::sin(angle), portable::cos(angle));
    }
    return table;
}

}  // namespace

CubeFaces resizeFaces(const CubeFaces& faces, int faceSize) {
    return drawFaces(faceSize, faces[0].format(), sizeOf(faces[0]).x / 2,
                     oneByOne(faces, sampleCube));
}

CubeFaces panoramaToFaces(const Image& panorama, int faceSize) {
    const Vec2 resolution = sizeOf(panorama) / Vec2(2 * kPi, kPi);
    // Without a bound, a long and thin picture would cost the square of its length.
    constexpr float kAlwaysAffordable = 256;
    const float affordable =
        std::max(kAlwaysAffordable, std::sqrt(sizeOf(panorama).x * sizeOf(panorama).y));
    return drawFaces(faceSize, panorama.format(),
                     std::min(std::max(resolution.x, resolution.y), affordable),
                     std::bind_front(samplePanorama, std::cref(panorama)));
}

CubeFaces sphereMapToFaces(const Image& sphereMap, int faceSize) {
    // Twice as fine as the ball's centre, for the directions that it spreads around its rim.
    return drawFaces(faceSize, sphereMap.format(), sizeOf(sphereMap).x / 2,
                     oneByOne(sphereMap, sampleSphereMap));
}

Image facesToPanorama(const CubeFaces& faces) {
    constexpr int kSamples = 2;
    constexpr double kHalfTurn = std::numbers::pi;
    const int height = 2 * faces[0].width();
    const auto longitudes = sinesAndCosines(2 * height * kSamples, -kHalfTurn, 2 * kHalfTurn);
    const auto polarAngles = sinesAndCosines(height * kSamples, 0, kHalfTurn);
    const auto directionOf = [&](glm::ivec2 point) {
        const Vec2 polar = polarAngles[point.y];
        const Vec2 level = longitudes[point.x] * polar.x;
        return Vec3(level.x, polar.y, level.y);
    };
    return supersample(2 * height, height, faces[0].format(), kSamples, directionOf,
                       oneByOne(faces, sampleCube));
}

Image facesToSphereMap(const CubeFaces& faces) {
    constexpr int kSamples = 3;
    const int size = 2 * faces[0].width();
    const float radius = static_cast<float>(size * kSamples) / 2;
    const auto directionOf = [&](glm::ivec2 point) {
        // Outside the ball the depth is 0, which continues the rim's colour into the corners.
        const Vec2 onDisc = (Vec2(point) + 0.5f) / radius - 1.0f;
        const float depth = std::sqrt(std::max(0.0f, 1 - glm::dot(onDisc, onDisc)));
        const Vec3 normal(onDisc.x, -onDisc.y, -depth);
        return Vec3(0, 0, 1) + 2 * depth * normal;
    };
    return supersample(size, size, faces[0].format(), kSamples, directionOf,
                       oneByOne(faces, sampleCube));
}

}  // namespace shadekiln::image
