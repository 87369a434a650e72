#pragma once

#include "frontend/workbench/editing/scene_text.h"
#include "frontend/workbench/view/orbit.h"

namespace shadekiln::workbench {

/// What the inspector shows.
struct Selection {
    enum class Kind : uint8_t { Settings, Node, Material, Texture };

    Kind kind = Kind::Settings;
    NodeKey key;  ///< Of an asset, only the name.

    bool operator==(const Selection&) const = default;
};

/// Changes the scene by changing the text of its scene file, so that the file is always the whole
/// truth: undo, saving and the code editor need nothing else.
class Editor {
public:
    explicit Editor(Document& document) : document_(document) {}

    Document& document() const { return document_; }

    Selection selection;
    /// Null unless a node is selected, and still there.
    scene::NodeId selectedNode() const;
    void select(const NodeKey& node) { selection = {Selection::Kind::Node, node}; }
    /// The subject of a stage, or in a scene the first object on a shader of the user's.
    void selectSubject();

    struct Manner {
        /// The same change is made to the load, through LoadedInput::change, which spares a new
        /// one.
        bool isLive = false;
        Gesture gesture;
    };
    /// One step of the history. The input is first made a scene file, so ids from before do not
    /// hold in `write`.
    Status change(const std::function<Status(SceneText&)>& write, Manner manner);
    /// The same for a node of the present load.
    Status change(scene::NodeId node, const std::function<Status(SceneText&, scene::NodeId)>& write,
                  Manner manner);

    /// Whether the stage or the command line has values that no file holds.
    bool hasLooseValues() const;
    /// Where `makeSceneFile` would put the scene.
    Path usualSceneFile() const;
    /// Within an edit: unless the input is a scene file that holds all, writes one and opens it.
    Status makeSceneFile();
    /// The same for any target, which may also be a .mat file.
    Status moveTo(const Path& target);

    Status dropStrayValues();
    /// Moves the camera that gives the picture to a view.
    Status keepView(const Placement& view);

private:
    Document& document_;
};

/// Writes the node's place, and gives it to the load too.
Status setTransform(SceneText& text, const scene::Node& node);

}  // namespace shadekiln::workbench
