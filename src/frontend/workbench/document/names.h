#pragma once

#include "frontend/workbench/document/loaded_input.h"
#include "frontend/workbench/wire/packet.h"

/// What the page calls the things of a load, and how they are found again in the next.
namespace shadekiln::workbench {

using import::EntryList;

inline constexpr std::array kEntryLists{EntryList::Objects, EntryList::Lights, EntryList::Cameras,
                                        EntryList::Probes};

/// A node is found by its name, or else by the place of its entry in the scene file.
struct NodeKey {
    std::string name;
    std::optional<std::pair<EntryList, size_t>> entry;

    auto operator<=>(const NodeKey&) const = default;
};

NodeKey keyOf(const LoadedInput& input, scene::NodeId node);
/// Null if there is no such node.
scene::NodeId nodeWith(const LoadedInput& input, const NodeKey& key);

/// Its name in the scene file. One without gets a name from its mesh or its kind, and its place.
std::string labelOf(const LoadedInput& input, scene::NodeId node);
scene::NodeId nodeLabelled(const LoadedInput& input, std::string_view label);

/// Gives out the protocol's numbers. A node keeps the one that it had in the `previous` load only
/// if it is surely the same: by its name, or by its place unless the file `isRearranged`. No number
/// is given twice, so a call that was sent before a load cannot hit another node.
void numberNodes(LoadedInput& input, const LoadedInput* previous, bool isRearranged,
                 uint32_t& lastNumber);
/// Null for a node that is not in the files.
Json numberOf(const LoadedInput& input, scene::NodeId node);
Result<scene::NodeId> nodeNumbered(const LoadedInput& input, uint32_t number);

/// As the protocol has it. A camera or a light that also has a mesh counts as the former.
std::string_view kindOf(const LoadedInput& input, scene::NodeId node);

/// Those that the scene file can give by a name, and the subject of a stage.
std::map<std::string, scene::MaterialId> namedMaterials(const LoadedInput& input);

/// What an entry has turned off, so that it lies in the scene only for scripts to find.
const scene::Dormant* dormantOn(const scene::Scene& scene, scene::NodeId node,
                                scene::Dormant::Kind kind);

}  // namespace shadekiln::workbench
