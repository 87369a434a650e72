#include "scene/scene.h"

#include <cmath>
#include <utility>

namespace shadekiln::scene {
namespace {

Pose localPoseAt(const Node& node, double seconds) {
    Transform local = node.local;
    for (int axis = 0; axis < 3; ++axis)
        local.position[axis] += static_cast<float>(node.velocity[axis] * seconds);
    const Vec3 turn = turnAt(node, seconds);
    if (turn != Vec3(0)) local.rotation *= eulerRotation(turn);
    return {local.matrix(), local.rotation};
}

}  // namespace

NodeId Scene::addNode(Node node) {
    nodes.push_back(std::move(node));
    return nodes.size() - 1;
}

Vec3 turnAt(const Node& node, double seconds) {
    Vec3 turn(0);
    for (int axis = 0; axis < 3; ++axis)
        turn[axis] = static_cast<float>(std::fmod(node.spin[axis] * seconds, 360.0));
    return turn;
}

std::vector<Pose> posesAt(const Scene& scene, double seconds) {
    std::vector<Pose> poses(scene.nodes.size());
    std::vector<bool> reached(scene.nodes.size());
    std::vector<NodeId> waiting;
    for (NodeId first = 0; first < scene.nodes.size(); ++first) {
        // A parent may come after its child, so climb to a known pose and work down from there.
        for (std::optional id = first; id && !reached[*id]; id = scene.nodes[*id].parent) {
            reached[*id] = true;
            waiting.push_back(*id);
        }
        for (; !waiting.empty(); waiting.pop_back()) {
            const Node& node = scene.nodes[waiting.back()];
            const Pose local = localPoseAt(node, seconds);
            const Pose parent = node.parent ? poses[*node.parent] : Pose{};
            poses[waiting.back()] = {parent.matrix * local.matrix,
                                     parent.rotation * local.rotation};
        }
    }
    return poses;
}

}  // namespace shadekiln::scene
