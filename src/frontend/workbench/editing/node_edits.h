#pragma once

#include "frontend/workbench/editing/scene_text.h"

/// Changes of the hierarchy. Those that make a node return its key.
namespace shadekiln::workbench {

/// `what` is a `NewNode` of the protocol, and `position` is in the world. `parent` may be null.
Result<NodeKey> addNode(SceneText& text, std::string_view what, scene::NodeId parent,
                        Vec3 position);
/// With its children.
Result<NodeKey> duplicateNode(SceneText& text, scene::NodeId node);
/// With its children. What comes from a Unity scene is turned off.
Status removeNode(SceneText& text, scene::NodeId node);
/// It keeps its place in the world, as far as a transform without shear can.
Status setParent(SceneText& text, scene::NodeId node, scene::NodeId parent);
Status renameNode(SceneText& text, scene::NodeId node, const std::string& name);

/// Rounded, so that it reads well in a file.
Vec3 inThousandths(Vec3 value);

}  // namespace shadekiln::workbench
