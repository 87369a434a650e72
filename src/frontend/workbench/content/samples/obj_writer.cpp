#include "frontend/workbench/content/samples/obj_writer.h"

#include <fmt/format.h>

namespace shadekiln::workbench {
namespace {

Vec3 normalOf(const Patch& patch, Vec2 uv) {
    constexpr float kStep = 0.001f;
    // A row at either end may have shrunk to a point.
    uv.y = glm::clamp(uv.y, 2 * kStep, 1 - 2 * kStep);
    const auto along = [&](Vec2 step) {
        return patch.pointAt(uv + step) - patch.pointAt(uv - step);
    };
    return glm::normalize(glm::cross(along({kStep, 0}), along({0, kStep})));
}

}  // namespace

std::string objOf(std::initializer_list<Patch> patches) {
    std::string text;
    const auto out = std::back_inserter(text);
    int first = 1;
    for (const Patch& patch : patches) {
        const int stride = patch.quads.x + 1;
        const int count = stride * (patch.quads.y + 1);
        for (int i = 0; i < count; ++i) {
            const glm::ivec2 corner(i % stride, i / stride);
            const Vec2 uv = Vec2(corner) / Vec2(patch.quads);
            const Vec3 point = patch.pointAt(uv);
            const Vec3 normal = normalOf(patch, uv);
            fmt::format_to(out,
                           "v {:.4f} {:.4f} {:.4f}\nvt {:.4f} {:.4f}\nvn {:.3f} {:.3f} {:.3f}\n",
                           point.x, point.y, point.z, uv.x * patch.repeats.x,
                           uv.y * patch.repeats.y, normal.x, normal.y, normal.z);
        }
        for (int i = 0; i < count - stride; ++i) {
            if (i % stride == patch.quads.x) continue;
            text += 'f';
            for (const int step : {0, 1, stride + 1, stride})
                fmt::format_to(out, " {0}/{0}/{0}", first + i + step);
            text += '\n';
        }
        first += count;
    }
    return text;
}

}  // namespace shadekiln::workbench
