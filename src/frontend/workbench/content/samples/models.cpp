#include "frontend/workbench/content/samples/models.h"

#include <algorithm>
#include <vector>

#include "base/portable_maths.h"
#include "frontend/workbench/content/samples/obj_writer.h"

namespace shadekiln::workbench {
namespace {

/// The cosine and the sine.
Vec2 around(float turns) {
    const double angle = portable::radians(360.0 * turns);
    return {portable::cos(angle), portable::sin(angle)};
}

/// A cubic B-spline, which begins and ends on a point and is drawn towards the others.
template <typename Point>
Point splineAt(const std::vector<Point>& points, float share) {
    const int last = static_cast<int>(points.size()) - 1;
    const float position = share * static_cast<float>(last);
    const int span = std::clamp(static_cast<int>(position), 0, last - 1);
    const auto at = [&](int i) {
        if (i < 0) return 2.0f * points[0] - points[1];
        return i > last ? 2.0f * points[last] - points[last - 1] : points[i];
    };
    const float t = position - static_cast<float>(span);
    const float s = 1 - t;
    return (s * s * s * at(span - 1) + (4 - t * t * (6 - 3 * t)) * at(span) +
            (4 - s * s * (6 - 3 * s)) * at(span + 1) + t * t * t * at(span + 2)) /
           6.0f;
}

/// Turns an outline of radii and heights about the Y axis. The seam is at the back.
auto lathe(std::vector<Vec2> outline) {
    return [outline = std::move(outline)](Vec2 uv) {
        const Vec2 point = splineAt(outline, uv.y);
        const Vec2 turn = around(uv.x) * point.x;
        return Vec3(turn.y, point.y, turn.x);
    };
}

/// The point of a tube's wall, whose middle runs along `heading` and never along Z.
Vec3 offsetInTube(Vec3 heading, float radius, float turns) {
    const Vec3 side = glm::normalize(glm::cross(heading, Vec3(0, 0, 1)));
    const Vec2 turn = around(turns) * radius;
    return side * turn.x + glm::normalize(glm::cross(heading, side)) * turn.y;
}

/// A tube along a path in the XY plane. Its outline has radii, and shares of the path.
auto tube(std::vector<Vec2> path, std::vector<Vec2> outline) {
    return [path = std::move(path), outline = std::move(outline)](Vec2 uv) {
        const Vec2 ring = splineAt(outline, uv.y);
        const Vec2 heading = splineAt(path, ring.y + 0.01f) - splineAt(path, ring.y - 0.01f);
        return Vec3(splineAt(path, ring.y), 0) + offsetInTube(Vec3(heading, 0), ring.x, uv.x);
    };
}

}  // namespace

// clang-format off
std::string teapotModel() {
    const auto body = lathe({{0, -0.35f}, {0.24f, -0.35f}, {0.25f, -0.35f}, {0.23f, -0.31f},
                             {0.35f, -0.25f}, {0.42f, -0.12f}, {0.41f, 0.02f}, {0.33f, 0.14f},
                             {0.20f, 0.19f}, {0.21f, 0.23f}, {0.18f, 0.23f}, {0.17f, 0.19f}});
    const auto lid = lathe({{0.18f, 0.20f}, {0.17f, 0.25f}, {0.09f, 0.28f}, {0.01f, 0.285f},
                            {0.03f, 0.31f}, {0.07f, 0.34f}, {0.045f, 0.39f}, {0, 0.39f}});
    const auto spout = tube({{0.30f, -0.15f}, {0.50f, -0.14f}, {0.52f, 0.08f}, {0.64f, 0.20f}},
                            {{0.12f, 0}, {0.09f, 0.25f}, {0.058f, 0.5f}, {0.042f, 0.75f},
                             {0.042f, 1}, {0.034f, 1.02f}, {0.026f, 1}, {0.026f, 0.85f}, {0, 0.8f}});
    const auto handle = tube({{-0.30f, 0.08f}, {-0.44f, 0.20f}, {-0.64f, 0.15f}, {-0.65f, -0.06f},
                              {-0.48f, -0.19f}, {-0.32f, -0.19f}},
                             {{0.048f, 0}, {0.032f, 0.3f}, {0.028f, 0.7f}, {0.040f, 1}});
    return objOf({{body, {48, 44}, {3, 1.75f}}, {lid, {32, 21}, {1, 0.4f}},
                  {spout, {16, 32}, {0.5f, 1}}, {handle, {12, 28}, {0.25f, 1}}});
}

std::string vaseModel() {
    const auto wall = lathe({{0, -0.5f}, {0.19f, -0.5f}, {0.19f, -0.47f}, {0.12f, -0.43f},
                             {0.22f, -0.28f}, {0.32f, -0.08f}, {0.33f, 0.10f}, {0.20f, 0.22f},
                             {0.09f, 0.29f}, {0.10f, 0.42f}, {0.20f, 0.49f}, {0.17f, 0.52f},
                             {0.07f, 0.42f}, {0.06f, 0.30f}, {0, 0.25f}});
    const auto fluted = [&](Vec2 uv) {
        const Vec3 point = wall(uv);
        const float depth = 0.035f * glm::smoothstep(0.2f, 0.32f, uv.y) *
                            (1 - glm::smoothstep(0.42f, 0.54f, uv.y));
        const float swell = 1 + depth * around(10 * uv.x + 4 * uv.y).x;
        return point * Vec3(swell, 1, swell);
    };
    return objOf({{fluted, {80, 56}, {2, 2}}});
}
// clang-format on

std::string knotModel() {
    const auto middleAt = [](float share) {
        const Vec2 lobe = around(3 * share);
        const Vec2 turn = around(2 * share) * (0.29f + 0.135f * lobe.x);
        return Vec3(turn.y, turn.x, 0.15f * lobe.y);
    };
    const auto wall = [&](Vec2 uv) {
        const Vec3 heading = middleAt(uv.x + 0.001f) - middleAt(uv.x - 0.001f);
        return middleAt(uv.x) + offsetInTube(heading, 0.098f, -uv.y);
    };
    return objOf({{wall, {144, 18}, {7, 1}}});
}

}  // namespace shadekiln::workbench
