#include "frontend/workbench/forms/form.h"

#include "base/text.h"
#include "frontend/workbench/files/file_kind.h"

namespace shadekiln::workbench {
namespace {

/// A range that is no wider gets a slider.
constexpr float kWidestSlider = 200;

bool isListOfNumbers(const Json& description) {
    return description["kind"] == "vector" || description["kind"] == "color";
}

}  // namespace

Place Place::at(const YamlPath& path) {
    return {path, [path](SceneText&) { return path; }};
}

Place Place::ofEntry(const SceneText& text, scene::NodeId node, EntryList list) {
    return {text.findEntry(node, list), [=](SceneText& own) { return own.entryOf(node, list); }};
}

Place Place::operator/(const std::string& key) const {
    return {existing ? std::optional(*existing / key) : std::nullopt,
            [outer = make, key](SceneText& text) { return outer(text) / key; }};
}

Form::Group& Form::addGroup(std::string id, std::string key, std::string name) {
    return groups_.emplace_back(Group{std::move(id), std::move(key), std::move(name)});
}

Field& Form::add(const std::string& key, Json description, const std::string& id) {
    description["id"] = groups_.back().id + '.' + (id.empty() ? key : id);
    description["key"] = key;
    return groups_.back().fields.emplace_back(Field{std::move(description)});
}

Field& Form::addPlain(const Place& place, const std::string& key, Json description) {
    Field& field = add(key, std::move(description));
    field.place = (place / key).existing;
    field.write = [place, key, description = field.description](SceneText& text,
                                                                const Json& value) {
        const YamlPath path = place.make(text) / key;
        if (isListOfNumbers(description)) {
            text.yaml().setNumbers(path, value.get<std::vector<float>>());
        } else {
            text.yaml().set(path, flowTextOf(description, value));
        }
        return Status();
    };
    return field;
}

Field& Form::addReference(const Place& place, const std::string& key, AssetKind kind,
                          const Reference& value) {
    Field& field = add(key, referenceField(value, kind));
    field.place = (place / key).existing;
    field.accepts = kind;
    field.isSky = key == "skybox";
    field.write = [=](SceneText& text, const Json& chosen) {
        const Reference reference = Reference::in(chosen);
        const YamlPath path = place.make(text) / key;
        if (reference.source != Reference::Source::None)
            return putReference(text, path, reference, kind);
        text.yaml().erase(path);
        return Status();
    };
    return field;
}

Field& Form::addTexture(const Place& place, const std::string& key, AssetKind kind,
                        const scene::TexturePointer& texture) {
    Field& field = addReference(place, key, kind, referenceTo(texture, text_.folder()));
    showTexture(field, texture);
    return field;
}

void Form::showTexture(Field& field, const scene::TexturePointer& texture) const {
    if (!texture) return;
    field.preview = texture;
    field.description["preview"] = fmt::format("{}:{}", editor_.document().loadCount(),
                                               static_cast<const void*>(texture.get()));
    const scene::TextureOrigin& origin = texture->origin;
    if (!origin.definition.empty() || (!origin.file.empty() && !origin.isUnityAsset))
        field.description["opens"] = {{"kind", "texture"},
                                      {"name", field.description["value"]["name"]}};
}

const Field* Form::findField(std::string_view id) const {
    for (const Group& group : groups_) {
        for (const Field& field : group.fields) {
            if (field.description["id"].get_ref<const std::string&>() == id) return &field;
        }
    }
    return nullptr;
}

const Form::Group* Form::findGroup(std::string_view id) const {
    const auto found = std::ranges::find(groups_, id, &Group::id);
    return found == groups_.end() ? nullptr : &*found;
}

Json Form::json() const {
    const Source::Values& values = editor_.document().source().values;
    Json all = Json::array();
    for (const Group& group : groups_) {
        Json& entry = all.emplace_back(Json{{"id", group.id},
                                            {"key", group.key},
                                            {"isRemovable", group.remove != nullptr},
                                            {"fields", Json::array()}});
        if (!group.name.empty()) entry["name"] = group.name;
        for (const Field& field : group.fields) {
            entry["fields"].emplace_back(field.description)["isSet"] =
                field.target ? values.contains(*field.target)
                             : field.place && text_.yaml().has(*field.place);
        }
    }
    return all;
}

Json switchField(bool value) {
    return {{"kind", "switch"}, {"value", value}};
}

Json textField(std::string_view value) {
    return {{"kind", "text"}, {"value", value}};
}

Json numberField(double value, import::Range range, bool isWhole) {
    Json field{{"kind", "number"},
               {"value", isWhole ? value : plainNumber(static_cast<float>(value))},
               {"isWhole", isWhole}};
    const import::Range any;
    constexpr float kLeastPositive = 0.001f;
    if (range.least != any.least)
        field["least"] =
            plainNumber(range.least > 0 ? std::max(range.least, kLeastPositive) : range.least);
    if (range.most != any.most) field["most"] = plainNumber(range.most);
    if (!isWhole && range.most - range.least <= kWidestSlider) field["power"] = 1;
    return field;
}

Json vectorField(Json numbers) {
    return {{"kind", "vector"}, {"value", std::move(numbers)}};
}

Json colorField(Json numbers, bool isHdr) {
    return {{"kind", "color"}, {"value", std::move(numbers)}, {"isHdr", isHdr}};
}

Json choiceField(std::string_view value, Json options, bool areKeys) {
    return {{"kind", "choice"},
            {"value", value},
            {"options", std::move(options)},
            {"areKeys", areKeys}};
}

Json layersField(uint32_t mask) {
    Json layers = Json::array();
    for (int layer = 0; layer < scene::kLayerCount; ++layer) {
        if ((mask >> layer & 1U) != 0) layers.push_back(layer);
    }
    return {{"kind", "layers"}, {"value", std::move(layers)}};
}

Json referenceField(const Reference& value, AssetKind kind) {
    Json field{{"kind", "reference"}, {"value", value.json()}, {"accepts", nameOf(kind)}};
    const AssetFile file = kindOfFile(value.name);
    if (value.source == Reference::Source::File &&
        (file == AssetFile::Shader || file == AssetFile::Script))
        field["opens"] = {{"kind", "file"}, {"path", value.name}};
    if (value.source == Reference::Source::Named && kind != AssetKind::Node)
        field["opens"] = {{"kind", kind == AssetKind::Material ? "material" : "texture"},
                          {"name", value.name}};
    return field;
}

std::string flowTextOf(const Json& description, const Json& value) {
    const Json& kind = description["kind"];
    if (kind == "switch") return value.get<bool>() ? "true" : "false";
    if (kind == "number") {
        return description["isWhole"] ? fmt::format("{:.0f}", value.get<double>())
                                      : fmt::format("{}", value.get<float>());
    }
    if (kind == "layers" && value.size() == scene::kLayerCount) return "everything";
    if (kind == "layers" || isListOfNumbers(description))
        return save::yamlList(value.get<std::vector<float>>());
    return save::yamlScalar(value.get<std::string>());
}

}  // namespace shadekiln::workbench
