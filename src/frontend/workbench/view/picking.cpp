#include "frontend/workbench/view/picking.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

#include "scene/deformation.h"
#include "scene/queries.h"

namespace shadekiln::workbench {
namespace {

constexpr int kOutlineWidth = 2;
constexpr std::array<uint8_t, 4> kOutlineColor{255, 140, 40, 255};
/// More would slow each picture down.
constexpr size_t kMostOutlinedTriangles = 300'000;

using Triangle = std::array<Vec3, 3>;

void visitTriangles(const scene::Object& object, const scene::Poses& poses, const auto& visit) {
    const std::optional<scene::Mesh> deformed =
        object.rig ? std::optional(deformedMesh(object, rigPoseOf(object, poses))) : std::nullopt;
    const scene::Mesh& mesh = deformed ? *deformed : *object.mesh;
    const Mat4 toWorld = objectToWorld(object, poses);
    const bool isMirrored = glm::determinant(toWorld) < 0;
    const size_t first = std::min(object.firstSubMesh, mesh.subMeshes.size());
    const size_t count = std::min(object.materials.size(), mesh.subMeshes.size() - first);
    for (const scene::SubMesh& part : std::span(mesh.subMeshes).subspan(first, count)) {
        for (uint32_t i = 0; i + 2 < part.indexCount; i += 3) {
            const auto corner = [&](uint32_t k) {
                return Vec3(toWorld *
                            Vec4(mesh.positions[mesh.indices[part.firstIndex + i + k]], 1));
            };
            visit(Triangle{corner(0), corner(isMirrored ? 2 : 1), corner(isMirrored ? 1 : 2)});
        }
    }
}

bool mayHit(const Ray& ray, const scene::Bounds& box) {
    const Vec3 offset = box.center - ray.origin;
    const float ahead = std::max(glm::dot(offset, ray.direction), 0.0f);
    return glm::distance(ray.at(ahead), box.center) <= glm::length(box.extents);
}

/// Which pixels some triangles cover. It has a margin, so that an outline can look past its edges.
class Silhouette {
public:
    explicit Silhouette(glm::ivec2 size)
        : size_(size),
          stride_(size.x + 2 * kOutlineWidth),
          covered_(static_cast<size_t>(stride_) * (size.y + 2 * kOutlineWidth)),
          top_(size.y) {}

    /// It must be convex, and its corners are in pixels.
    void fill(std::span<const Vec2> polygon) {
        const auto [highest, lowest] = std::ranges::minmax(polygon, {}, &Vec2::y);
        const int end = firstPixelFrom(lowest.y, size_.y);
        for (int y = firstPixelFrom(highest.y, size_.y); y < end; ++y) {
            const float middle = static_cast<float>(y) + 0.5f;
            float left = HUGE_VALF;
            float right = -HUGE_VALF;
            Vec2 last = polygon.back();
            for (const Vec2 corner : polygon) {
                // Two triangles must find the same point on the edge that they share.
                const auto [a, b] =
                    last.y < corner.y ? std::pair(last, corner) : std::pair(corner, last);
                last = corner;
                if (middle < a.y || middle >= b.y) continue;
                const float x = a.x + (b.x - a.x) * (middle - a.y) / (b.y - a.y);
                left = std::min(left, x);
                right = std::max(right, x);
            }
            if (left >= right) continue;
            std::fill(row(y) + firstPixelFrom(left, size_.x),
                      row(y) + firstPixelFrom(right, size_.x), 1);
            top_ = std::min(top_, y);
            bottom_ = std::max(bottom_, y);
        }
    }

    void outlineInto(image::Image& picture) {
        constexpr int kReach = kOutlineWidth;
        std::vector<uint8_t> edge(size_.x);
        for (int y = std::max(top_ - kReach, 0); y <= std::min(bottom_ + kReach, size_.y - 1);
             ++y) {
            const uint8_t* at = row(y);
            const uint8_t* up = row(y - 1);
            const uint8_t* down = row(y + 1);
            const uint8_t* farUp = row(y - kReach);
            const uint8_t* farDown = row(y + kReach);
            for (int x = 0; x < std::ssize(edge); ++x) {
                edge[x] = ~at[x] & (at[x - kReach] | at[x + kReach] | farUp[x] | farDown[x] |
                                    up[x - 1] | up[x + 1] | down[x - 1] | down[x + 1]);
            }
            const std::string_view marks(reinterpret_cast<const char*>(edge.data()), edge.size());
            for (size_t x = marks.find(1); x != std::string_view::npos; x = marks.find(1, x + 1))
                std::ranges::copy(kOutlineColor, picture.rowAs<uint8_t>(y) + x * 4);
        }
    }

private:
    /// The first whose middle lies at or after a place. A NaN gives 0.
    static int firstPixelFrom(float place, int count) {
        return static_cast<int>(
            std::fmin(std::fmax(std::ceil(place - 0.5f), 0.0f), static_cast<float>(count)));
    }
    uint8_t* row(int y) {
        return &covered_[static_cast<size_t>(y + kOutlineWidth) * stride_ + kOutlineWidth];
    }

    glm::ivec2 size_;
    int stride_;
    std::vector<uint8_t> covered_;
    int top_;
    int bottom_ = -1;
};

}  // namespace

scene::NodeId nodeHitBy(const Ray& ray, const scene::Scene& scene, uint32_t layers) {
    const scene::Poses poses(scene);
    std::pair nearest(true, HUGE_VALF);
    scene::NodeId node;
    for (const scene::Object& object : scene.objects()) {
        if ((layers >> object.layer & 1U) == 0 || !mayHit(ray, worldBounds(object, poses)) ||
            object.castShadows == scene::ShadowCasting::ShadowsOnly)
            continue;
        visitTriangles(object, poses, [&](const Triangle& corners) {
            // In doubles, since it takes a small triangle for one that is seen from its edge.
            const auto [a, b, c] = std::array<glm::dvec3, 3>{corners[0], corners[1], corners[2]};
            glm::dvec2 weights;
            double distance = 0;
            if (!glm::intersectRayTriangle(glm::dvec3(ray.origin), glm::dvec3(ray.direction), a, b,
                                           c, weights, distance) ||
                distance < 0)
                return;
            const bool isBack = glm::dot(Vec3(glm::cross(b - a, c - a)), ray.direction) > 0;
            const std::pair hit(isBack, static_cast<float>(distance));
            if (hit >= nearest) return;
            nearest = hit;
            node = object.node;
        });
    }
    return node;
}

void drawOutline(const scene::Scene& scene, scene::NodeId top, const Projection& projection,
                 image::Image& picture) {
    const glm::ivec2 size(picture.width(), picture.height());
    const scene::Poses poses(scene);
    Silhouette silhouette(size);
    size_t triangles = 0;
    for (const scene::Object& object : scene.objects()) {
        if (!liesInBranch(object.node, top, scene.nodes())) continue;
        triangles +=
            object.mesh->indices.size() / 3 / std::max<size_t>(object.mesh->subMeshes.size(), 1);
        if (triangles > kMostOutlinedTriangles) break;
        visitTriangles(object, poses, [&](const Triangle& triangle) {
            std::array<Vec2, 4> corners{};
            const size_t count = projection.cornersOf(triangle, corners);
            for (Vec2& corner : corners) corner *= size;
            if (count > 0) silhouette.fill(std::span(corners).first(count));
        });
    }
    silhouette.outlineInto(picture);
}

}  // namespace shadekiln::workbench
