#pragma once

#include <cmath>

#include "tests/device/conformance.h"

/// What the tests of textures share.
namespace shadekiln::test {

/// Filter weights need only 8 bits, and an 8-bit texture may be filtered in fixed point.
constexpr float kFilterError = 3 * kUnormStep;

inline image::TextureData randomTexture(image::Shape shape, image::Format format, glm::ivec3 size) {
    Dice dice(size.x);
    image::TextureData texture{shape, {{}}};
    for (int layer = 0; layer < size.z; ++layer) {
        texture.levels[0].push_back(
            makeImage(size.x, size.y, format, [&](int, int) { return dice.vector(); }));
    }
    return texture;
}

inline int wrapped(int texel, int size, image::Wrap wrap) {
    const int reflected = texel < 0 ? -1 - texel : texel;
    const int phase = reflected % (2 * size);
    const std::array results{(texel % size + size) % size, std::clamp(texel, 0, size - 1),
                             std::min(phase, 2 * size - 1 - phase), std::min(reflected, size - 1)};
    return results.at(static_cast<size_t>(wrap));
}

/// The definition of filtering, over the slices of a volume or one image.
inline Vec4 filtered(std::span<const image::Image> slices, Vec3 point,
                     const image::Sampler& sampler) {
    const glm::ivec3 size(slices[0].width(), slices[0].height(), slices.size());
    const Vec3 scaled = point * Vec3(size);
    const Vec3 position =
        sampler.filter == image::Filter::Point ? glm::floor(scaled) : scaled - 0.5F;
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
inline std::vector<Vec3> scatteredPoints(glm::ivec3 size) {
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
inline image::Image sampled(device::Device& device, const image::TextureData& texture,
                            const image::Sampler& sampler, ir::Op op,
                            const std::vector<Arguments>& rows) {
    Canvas canvas(device, {.width = static_cast<int>(rows.size()), .height = 1, .hasDepth = false});
    canvas.setBindings({{canvas.addTexture(texture), sampler}});
    const auto kernel = [&](Code& code, std::vector<ir::Value> operands) {
        if (op != ir::Op::Fetch)
            for (ir::Value& operand : operands) operand = code.emit(ir::Op::BitsToFloat, {operand});
        if (op != ir::Op::SampleCompare) return code.sample(op, operands);
        const ir::Value share = code.emit(op, operands);
        return Quad{share, share, share, share};
    };
    drawKernel(canvas, rows, kernel,
               {{"texture", "", static_cast<ir::TextureKind>(texture.shape),
                 op == ir::Op::SampleCompare}});
    return canvas.color();
}

/// `last` is the level, or the reference of a comparison.
inline std::vector<Arguments> operandsAt(const std::vector<Vec3>& points, image::Shape shape,
                                         float last = 0) {
    std::vector<Arguments> rows;
    rows.reserve(points.size());
    for (const Vec3& p : points) {
        rows.push_back(shape == image::Shape::Tex2D ? floatArguments({p.x, p.y, last})
                                                    : floatArguments({p.x, p.y, p.z, last}));
    }
    return rows;
}

inline void expectFiltering(device::Device& device, image::Shape shape, image::Format format,
                            glm::ivec3 size, const image::Sampler& sampler) {
    const image::TextureData texture = randomTexture(shape, format, size);
    const std::vector<Vec3> points = scatteredPoints(size);
    EXPECT_TRUE(matches(
        sampled(device, texture, sampler, ir::Op::SampleLevel, operandsAt(points, shape)),
        [&](int x, int) { return filtered(texture.levels[0], points[x], sampler); },
        sampler.filter == image::Filter::Point ? kUnormStep / 2 : kFilterError))
        << "format " << static_cast<int>(format) << ", width " << size.x << ", filter "
        << static_cast<int>(sampler.filter) << ", wrap " << static_cast<int>(sampler.wrap[0]);
}

}  // namespace shadekiln::test
