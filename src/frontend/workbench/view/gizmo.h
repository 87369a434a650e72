#pragma once

#include "frontend/workbench/view/projection.h"
#include "frontend/workbench/wire/packet.h"

namespace shadekiln::workbench {

enum class GizmoTool : uint8_t { None, Move, Turn, Scale };

/// The handles with which a node is dragged, as they are at one moment. It moves and turns along
/// the world's axes, and scales along its own.
class Gizmo {
public:
    Gizmo(GizmoTool tool, const scene::Scene& scene, scene::NodeId node,
          const Projection& projection);

    /// As the protocol has them.
    Json handles() const;

    struct Drag {
        std::string handle;
        Vec2 from{0};
        Vec2 to{0};
        bool snaps = false;
    };
    /// What a drag makes of the node's transform, in numbers that read well in a file.
    scene::Node dragged(scene::Node node, const Drag& drag) const;

private:
    Vec3 axis(int index) const;
    void addHandle(Json& all, std::string_view name, std::string_view shape,
                   std::span<const Vec3> points) const;
    Vec3 shiftBy(const Drag& drag) const;
    scene::Quat turnBy(const Drag& drag) const;
    Vec3 factorsOf(const Drag& drag) const;

    GizmoTool tool_;
    Projection projection_;
    scene::Pose pose_;
    scene::Pose parent_;
    float length_;  ///< Of an axis, in the world.
};

/// Points around a circle, the first one twice.
std::vector<Vec3> circleAround(Vec3 center, Vec3 radius, Vec3 otherRadius);

}  // namespace shadekiln::workbench
