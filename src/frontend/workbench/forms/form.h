#pragma once

#include <deque>

#include "frontend/workbench/editing/editor.h"
#include "frontend/workbench/editing/references.h"

namespace shadekiln::workbench {

/// A mapping of the scene file, which may not be there yet.
struct Place {
    std::optional<YamlPath> existing;
    std::function<YamlPath(SceneText&)> make;

    static Place at(const YamlPath& path);
    static Place ofEntry(const SceneText& text, scene::NodeId node, EntryList list);
    /// The mapping under one of its keys.
    Place operator/(const std::string& key) const;
};

/// One row of the inspector, and what setting it does.
struct Field {
    using Write = std::function<Status(SceneText&, const Json& value)>;

    Json description;  ///< As the protocol has it.
    Write write;
    bool isLive = false;            ///< `write` changes the load too.
    std::optional<YamlPath> place;  ///< What a reset erases.

    AssetKind accepts = AssetKind::Texture;
    bool isSky = false;  ///< Of the built-in shaders, it is offered only those for skies.
    scene::TexturePointer preview;

    /// For the subject of a stage, whose values need no scene file. `assignment` spells one as
    /// `--set` would.
    std::optional<Source::Target> target;
    std::function<Result<std::string>(const Json& value)> assignment;
};

/// The inspector's rows for one selection. Their functions hold the ids of one load.
class Form {
public:
    struct Group {
        std::string id;
        std::string key;
        std::string name;
        std::function<Status(SceneText&)> remove;
        std::deque<Field> fields;
    };

    Form(const SceneText& text, Editor& editor) : text_(text), editor_(editor) {}

    const SceneText& text() const { return text_; }
    const scene::Scene& scene() const { return text_.input().authored(); }
    Editor& editor() const { return editor_; }

    /// The fields that are added from now on go into it.
    Group& addGroup(std::string id, std::string key, std::string name = "");
    /// `id` tells it from the others of its group, and is by default the key.
    Field& add(const std::string& key, Json description, const std::string& id = "");
    /// One that is a key of a mapping.
    Field& addPlain(const Place& place, const std::string& key, Json description);
    /// The same for a reference. Choosing none erases the key.
    Field& addReference(const Place& place, const std::string& key, AssetKind kind,
                        const Reference& value);
    Field& addTexture(const Place& place, const std::string& key, AssetKind kind,
                      const scene::TexturePointer& texture);
    /// Gives a field that refers to a texture its picture and its link.
    void showTexture(Field& field, const scene::TexturePointer& texture) const;

    const Field* findField(std::string_view id) const;
    const Group* findGroup(std::string_view id) const;
    Json json() const;

private:
    const SceneText& text_;
    Editor& editor_;
    std::deque<Group> groups_;
};

// Descriptions of fields.
Json switchField(bool value);
Json textField(std::string_view value);
Json numberField(double value, import::Range range = {}, bool isWhole = false);
Json vectorField(Json numbers);
Json colorField(Json numbers, bool isHdr = false);
Json choiceField(std::string_view value, Json options, bool areKeys = true);
Json layersField(uint32_t mask);
Json referenceField(const Reference& value, AssetKind kind);

/// A value of a field that is no reference, in YAML.
std::string flowTextOf(const Json& description, const Json& value);

}  // namespace shadekiln::workbench
