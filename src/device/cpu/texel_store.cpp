#include "device/cpu/texel_store.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <new>

#include "image/cube_layout.h"
#include "image/half.h"

namespace shadekiln::cpu {
namespace {

using Texel = glm::ivec2;

// Shapes and formats become the sampler's own enumerations by a cast.
static_assert(static_cast<int>(image::Shape::Volume) == static_cast<int>(ir::TextureKind::Volume));
static_assert(static_cast<int>(image::Format::Depth32F) == static_cast<int>(TexelFormat::Depth));

int atLevel(int length, int level) {
    return std::max(length >> level, 1);
}

void copyTexel(const Plane& from, Texel source, const Plane& to, Texel destination) {
    std::copy_n(from.at(source.x, source.y), wordsPerTexel(from.format),
                to.at(destination.x, destination.y));
}

void fillRepeatingBorder(const Plane& plane) {
    for (int y = 0; y < plane.height; ++y) {
        copyTexel(plane, {plane.width - 1, y}, plane, {-1, y});
        copyTexel(plane, {0, y}, plane, {plane.width, y});
    }
    const size_t rowBytes = plane.bytesOf(plane.width + 2);
    std::memcpy(plane.at(-1, -1), plane.at(-1, plane.height - 1), rowBytes);
    std::memcpy(plane.at(-1, plane.height), plane.at(-1, 0), rowBytes);
}

/// Texel `i` of the border on one of the four sides of a square.
Texel borderTexel(int side, int i, int size) {
    const int across = side % 2 == 0 ? -1 : size;
    return side < 2 ? Texel(across, i) : Texel(i, across);
}

/// The row or column of another face that continues a face across one of its sides.
struct Seam {
    int face = 0;
    Texel start{};  ///< 0 or 1 for the first or last row and column.
    Texel step{};
};

Seam findSeam(int face, int side) {
    // Finds where both ends of the border land, by trying it on a face of 2x2 texels.
    const auto probe = [&](int i) {
        return image::cubePoint(
            image::cubeDirection(face, (Vec2(borderTexel(side, i, 2)) + 0.5F) / 2.0F));
    };
    const Texel start(probe(0).position * 2.0F);
    return {probe(0).face, start, Texel(probe(1).position * 2.0F) - start};
}

template <typename Channel, typename Mean>
void average(const Plane& plane, std::array<Texel, 3> from, Texel to, Mean mean) {
    std::array<std::array<Channel, 4>, 3> texels{};
    for (size_t i = 0; i < from.size(); ++i)
        std::memcpy(texels[i].data(), plane.at(from[i].x, from[i].y), plane.bytesOf(1));
    std::array<Channel, 4> result{};
    for (size_t c = 0; c < result.size(); ++c)
        result[c] = static_cast<Channel>(mean(texels[0][c], texels[1][c], texels[2][c]));
    std::memcpy(plane.at(to.x, to.y), result.data(), plane.bytesOf(1));
}

/// Only three faces meet at a corner, so the fourth texel there is their mean. Direct3D 11.3
/// recommends this in section 7.18.12.
void fillCubeCorner(const Plane& plane, Texel corner) {
    const Texel inner = glm::clamp(corner, 0, plane.width - 1);
    const std::array from{inner, Texel(corner.x, inner.y), Texel(inner.x, corner.y)};
    const auto ofIntegers = [](int a, int b, int c) { return (a + b + c + 1) / 3; };
    const auto ofReals = [](double a, double b, double c) { return (a + b + c) / 3; };
    const auto ofHalves = [&](uint16_t a, uint16_t b, uint16_t c) {
        using image::halfToFloat;
        return image::floatToHalf(
            static_cast<float>(ofReals(halfToFloat(a), halfToFloat(b), halfToFloat(c))));
    };
    switch (plane.format) {
        case TexelFormat::Unorm8:
        case TexelFormat::Srgb8: average<uint8_t>(plane, from, corner, ofIntegers); break;
        case TexelFormat::Unorm15: average<uint16_t>(plane, from, corner, ofIntegers); break;
        case TexelFormat::Half: average<uint16_t>(plane, from, corner, ofHalves); break;
        case TexelFormat::Float:
        case TexelFormat::Grey:
        case TexelFormat::Depth: average<float>(plane, from, corner, ofReals); break;
    }
}

}  // namespace

TexelStore::TexelStore(const device::TextureInfo& info, TexelFormat format)
    : view_{nullptr,    format,      static_cast<ir::TextureKind>(info.shape),
            info.width, info.height, info.layers,
            info.levels} {
    int64_t texels = kRowAlignment - 1;
    for (int level = 0; level < info.levels; ++level) {
        const std::array lengths{atLevel(info.width, level), atLevel(info.height, level),
                                 layerCount(level)};
        for (size_t axis = 0; axis < lengths.size(); ++axis)
            view_.spans[axis][level] = static_cast<float>(lengths[axis] * kFractionOne);
        view_.starts[level] = static_cast<int32_t>(texels);
        view_.pitches[level] = pitchOf(lengths[0]);
        view_.layerSizes[level] = view_.pitches[level] * (lengths[1] + 2);
        texels += int64_t{view_.layerSizes[level]} * lengths[2];
    }
    // The sampler counts texels in 32 bits.
    if (texels > std::numeric_limits<int32_t>::max()) throw std::bad_alloc();
    memory_ = Buffer(texels * wordsPerTexel(format) * sizeof(uint32_t));
    view_.words = memory_.as<uint32_t>();
}

int TexelStore::layerCount(int level) const {
    return view_.kind == ir::TextureKind::Volume ? atLevel(view_.layers, level) : view_.layers;
}

Plane TexelStore::plane(int level, int layer) const {
    Plane plane{view_.words, view_.format, atLevel(view_.width, level),
                atLevel(view_.height, level)};
    plane.origin = plane.at(view_.starts[level] + 1, layer * (plane.height + 2) + 1);
    return plane;
}

void TexelStore::fillBorders() {
    for (int level = 0; level < view_.levels; ++level) {
        if (view_.kind == ir::TextureKind::Cube) {
            fillCubeBorders(level);
            continue;
        }
        for (int layer = 0; layer < layerCount(level); ++layer)
            fillRepeatingBorder(plane(level, layer));
    }
}

void TexelStore::noteIfSolid() {
    const Plane first = plane(0, 0);
    const size_t texelBytes = first.bytesOf(1);
    for (int level = 0; level < view_.levels; ++level) {
        for (int layer = 0; layer < layerCount(level); ++layer) {
            const Plane own = plane(level, layer);
            for (int y = 0; y < own.height; ++y) {
                // A row has a single colour if it equals itself shifted by one texel.
                if (std::memcmp(own.at(0, y), first.origin, texelBytes) != 0 ||
                    std::memcmp(own.at(0, y), own.at(1, y), own.bytesOf(own.width - 1)) != 0)
                    return;
            }
        }
    }
    view_.isSolid = true;
}

void TexelStore::fillCubeBorders(int level) const {
    for (int face = 0; face < image::kCubeFaceCount; ++face) {
        const Plane own = plane(level, face);
        const int size = own.width;
        for (int side = 0; side < 4; ++side) {
            const Seam seam = findSeam(face, side);
            const Plane other = plane(level, seam.face);
            for (int i = 0; i < size; ++i) {
                copyTexel(other, seam.start * (size - 1) + seam.step * i, own,
                          borderTexel(side, i, size));
            }
        }
        for (const int y : {-1, size}) {
            for (const int x : {-1, size}) fillCubeCorner(own, {x, y});
        }
    }
}

}  // namespace shadekiln::cpu
