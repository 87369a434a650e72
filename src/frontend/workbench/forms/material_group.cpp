#include "base/text.h"
#include "engine/save/change_list.h"
#include "frontend/workbench/editing/asset_edits.h"
#include "frontend/workbench/forms/controls.h"
#include "frontend/workbench/forms/groups.h"
#include "frontend/workbench/forms/plain_keys.h"
#include "scene/inspector.h"

namespace shadekiln::workbench {
namespace {

using Use = std::function<YamlPath(SceneText&)>;

Json describeNumbers(const Control& control, Vec4 value) {
    const Vec2 range = control.property->range;
    switch (control.kind) {
        case Control::Kind::Toggle: return switchField(value.x != 0);
        case Control::Kind::Color: return colorField(listOf(value), control.isHdr);
        case Control::Kind::Vector: return vectorField(listOf(value));
        case Control::Kind::Slider: {
            Json field = numberField(value.x, {}, control.isWhole);
            field["least"] = plainNumber(std::min(range.x, range.y));
            field["most"] = plainNumber(std::max(range.x, range.y));
            field["power"] = plainNumber(control.power);
            return field;
        }
        case Control::Kind::Choice: {
            Json labels;
            for (const Control::Option& option : control.options) labels.push_back(option.label);
            const auto chosen =
                std::ranges::find(control.options, value.x, &Control::Option::value);
            return choiceField(
                chosen == control.options.end() ? fmt::format("{}", value.x) : chosen->label,
                std::move(labels), false);
        }
        default: return numberField(value.x, {}, control.isWhole);
    }
}

/// As for `--set`, where a list has no brackets.
std::string assignmentOf(const Json& description, const std::vector<Control::Option>& options,
                         const Json& value) {
    for (const Control::Option& option : options) {
        if (value == option.label) return fmt::format("{}", option.value);
    }
    const std::string text = flowTextOf(description, value);
    return value.is_array() ? text.substr(1, text.size() - 2) : text;
}

class MaterialFields {
public:
    MaterialFields(Form& form, const scene::Material& material, Use use)
        : form_(form), material_(material), use_(std::move(use)) {
        const session::Session& session = form.text().input().session();
        isSubject_ = material.id == session.subject();
        const auto& definitions = session.document().definitions;
        if (const auto own = definitions.find(material.id); own != definitions.end())
            definition_.existing = own->second;
        definition_.make = [id = material.id, use = use_](SceneText& text) {
            return text.definitionOf(id, use(text));
        };
    }

    void addShader() {
        Field& field =
            form_.addReference({}, "shader", AssetKind::Shader,
                               referenceTo(material_.shader.get(), form_.text().folder()));
        field.write = [place = definition_](SceneText& text, const Json& value) {
            const YamlPath definition = place.make(text);
            for (const char* key : {"base", "keywords", "disabledKeywords"})
                text.yaml().erase(definition / key);
            return putReference(text, definition / "shader", Reference::in(value),
                                AssetKind::Shader);
        };
    }

    void add(const Control& control) {
        const shaderlab::Property& property = *control.property;
        Field& field = property.isTexture()
                           ? addSlot(property)
                           : addValue({property.name, ""},
                                      describeNumbers(control, numbersOf(material_, property)),
                                      control.options);
        field.description["label"] = control.label;
        if (!control.headers.empty()) field.description["headers"] = control.headers;
        if (property.isTexture()) addPartsOfSlot(control);
    }

    void addAdvanced() {
        const auto& subShaders = material_.shader->subShaders;
        form_.addPlain(
            definition_, "queue",
            numberField(material_.queue.value_or(subShaders.front().queue), {0, 5000}, true));
        Field& field = form_.add("keywords", textField(join(material_.keywords, " ")));
        field.write = [place = definition_, before = material_.keywords](SceneText& text,
                                                                         const Json& value) {
            const std::string typed = value;
            std::vector<std::string> on;
            std::vector<std::string> off;
            for (const std::string_view word : split(typed, " ,"))
                on.push_back(save::yamlScalar(word));
            std::ranges::copy_if(before, std::back_inserter(off), [&](const std::string& word) {
                return std::ranges::count(on, word) == 0;
            });
            const YamlPath definition = place.make(text);
            for (const auto& [key, words] :
                 {std::pair("keywords", on), {"disabledKeywords", off}}) {
                text.yaml().erase(definition / key);
                if (!words.empty())
                    text.yaml().set(definition / key, '[' + join(words, ", ") + ']');
            }
            return Status();
        };
    }

private:
    Field& addValue(const Source::Target& target, Json description,
                    const std::vector<Control::Option>& options = {}) {
        const auto& [property, part] = target;
        Field& field = form_.add(part.empty() ? property : part, std::move(description),
                                 part.empty() ? property : property + '.' + part);
        const Place place = definition_ / "properties" / property;
        field.place = (part.empty() ? place : place / part).existing;
        // These belong to the texture, which other materials may have too, and lints look at them.
        field.isLive = !isAmong(part, "wrap filter");
        field.assignment = [description = field.description, options](const Json& value) {
            return Result<std::string>(assignmentOf(description, options, value));
        };
        field.write = [id = material_.id, use = use_, target, assignment = field.assignment](
                          SceneText& text, const Json& value) {
            return setMaterialValue(text, id, use(text), target, *assignment(value));
        };
        if (isSubject_) field.target = target;
        return field;
    }

    Field& addSlot(const shaderlab::Property& property) {
        const scene::TexturePointer texture = slotOf(material_.properties, property.name).texture;
        Field& field =
            form_.addTexture(definition_ / "properties", property.name, kindFor(property), texture);
        field.write = [id = material_.id, use = use_, property](SceneText& text,
                                                                const Json& value) {
            return setMaterialTexture(text, id, use(text), property, Reference::in(value));
        };
        if (!isSubject_) return field;
        field.target = {property.name, ""};
        field.assignment = [&folder = form_.text().folder(), input = form_.text().input().input()](
                               const Json& value) -> Result<std::string> {
            const Reference chosen = Reference::in(value);
            if (chosen.source == Reference::Source::None) return std::string("none");
            const Result<Path> file = fileOf(chosen, folder, input);
            if (!file) return file.error();
            return file->string();
        };
        return field;
    }

    void addPartsOfSlot(const Control& control) {
        const std::string& name = control.property->name;
        const scene::TextureSlot slot = slotOf(material_.properties, name);
        const auto addPart = [&](const char* part, Json description) {
            description["isIndented"] = true;
            addValue({name, part}, std::move(description));
        };
        if (!slot.texture || slot.texture->shape() == image::Shape::Cube) return;
        if (control.hasTiling) {
            addPart("tiling", vectorField(listOf(slot.tiling)));
            addPart("offset", vectorField(listOf(slot.offset)));
        }
        if (slot.texture->isRenderTexture()) return;
        if (slot.texture->isNormalMap) addHeightSwitch(form_, slot.texture, name + ".fromHeight");
        const image::Sampler& sampler = slot.texture->sampler;
        addPart("wrap", choiceField(save::wordFor(sampler.wrap[0], import::kWraps),
                                    KeyDescriber::wordsOf(import::kWraps)));
        addPart("filter", choiceField(save::wordFor(sampler.filter, import::kFilters),
                                      KeyDescriber::wordsOf(import::kFilters)));
    }

    Form& form_;
    const scene::Material& material_;
    Use use_;
    Place definition_;
    bool isSubject_ = false;
};

}  // namespace

void addAssetNameField(Form& form, NamedKind kind, const std::string& name) {
    form.add("name", textField(name)).write = [kind, name, &editor = form.editor()](
                                                  SceneText& text, const Json& value) {
        Status renamed = renameAsset(text, kind, name, value);
        if (renamed && editor.selection.kind != Selection::Kind::Node &&
            editor.selection.key.name == name)
            editor.selection.key.name = value;
        return renamed;
    };
}

void addMaterialGroup(Form& form, const std::string& id, scene::MaterialId material,
                      const Use& use) {
    const scene::Material* found = form.scene().find(material);
    if (found == nullptr) return;
    form.addGroup(id, "material", found->name);
    if (form.editor().selection.kind == Selection::Kind::Material &&
        form.text().yaml().has(YamlPath("materials") / found->name) &&
        form.text().input().inheritedMaterials().uniqueNameOf(material) == nullptr)
        addAssetNameField(form, NamedKind::Material, found->name);
    MaterialFields fields(form, *found, use);
    fields.addShader();
    if (!found->shader || found->shader->subShaders.empty()) return;
    for (const Control& control : controlsOf(*found->shader)) {
        // Of two declarations of a name, the first counts.
        if (found->shader->property(control.property->name) == control.property)
            fields.add(control);
    }
    fields.addAdvanced();
}

}  // namespace shadekiln::workbench
