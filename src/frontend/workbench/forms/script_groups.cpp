#include "base/text.h"
#include "frontend/workbench/forms/groups.h"

namespace shadekiln::workbench {
namespace {

using script::FieldForm;

constexpr size_t kMostListItems = 1000;

std::optional<AssetKind> assetKindOf(const FieldForm& field) {
    switch (field.refersTo) {
        case scene::ReferenceKind::Material: return AssetKind::Material;
        case scene::ReferenceKind::Texture:
            return field.needsRenderTexture ? AssetKind::Target : AssetKind::Texture;
        case scene::ReferenceKind::Cube: return AssetKind::Cube;
        case scene::ReferenceKind::Shader: return AssetKind::Shader;
        case scene::ReferenceKind::Mesh: return AssetKind::Mesh;
        case scene::ReferenceKind::Text: return std::nullopt;
        default: return AssetKind::Node;
    }
}

/// Of one that has no parts, and is no reference.
Json describeValue(const FieldForm& field) {
    using enum FieldForm::Kind;
    Json numbers = Json::array();
    for (const double number : field.numbers)
        numbers.push_back(plainNumber(static_cast<float>(number)));
    switch (field.kind) {
        case Switch: return switchField(field.numbers.front() != 0);
        case Text: return textField(field.text);
        case Enum: return choiceField(field.text, field.options, false);
        case Color: return colorField(std::move(numbers));
        case Vector: return vectorField(std::move(numbers));
        case Layers: return layersField(static_cast<uint32_t>(field.numbers.front()));
        default: break;
    }
    const import::Range range =
        field.range ? import::Range{field.range->x, field.range->y} : import::Range();
    Json number = numberField(field.numbers.front(), range, field.kind == Integer);
    if (field.range) number["power"] = 1;
    return number;
}

/// In YAML, with each reference as none.
std::string flowTextOfField(const FieldForm& field) {
    if (field.kind == FieldForm::Kind::Reference) return "none";
    const bool isList = field.kind == FieldForm::Kind::List;
    if (!isList && field.kind != FieldForm::Kind::Record) {
        const Json description = describeValue(field);
        return flowTextOf(description, description["value"]);
    }
    std::vector<std::string> parts;
    parts.reserve(field.parts.size());
    for (const FieldForm& part : field.parts)
        parts.push_back((isList ? "" : save::yamlScalar(part.name) + ": ") + flowTextOfField(part));
    return (isList ? '[' : '{') + join(parts, ", ") + (isList ? ']' : '}');
}

bool holdsReferences(const FieldForm& field) {
    return field.kind == FieldForm::Kind::Reference ||
           std::ranges::any_of(field.parts, holdsReferences);
}

/// The items of `scripts` that name this script's file, in any of the node's entries.
std::vector<YamlPath> itemsNaming(const SceneText& text, const scene::Script& script) {
    const save::YamlText& yaml = text.yaml();
    std::vector<YamlPath> items;
    for (const EntryList list : kEntryLists) {
        const std::optional<YamlPath> entry = text.findEntry(script.node, list);
        if (!entry) continue;
        const YamlPath scripts = *entry / "scripts";
        const bool isList = yaml.is(scripts, save::YamlText::Kind::Sequence);
        for (size_t i = 0; i < (isList ? yaml.sizeAt(scripts) : 1); ++i) {
            const YamlPath item = isList ? scripts / i : scripts;
            const Path file = yaml.textAt(yaml.has(item / "file") ? item / "file" : item);
            if (equalsIgnoringCase(file.stem().string(), script.file.stem().string()))
                items.push_back(item);
        }
    }
    return items;
}

/// `occurrence` counts the node's earlier scripts of the same file.
Place placeOfScript(const SceneText& text, const scene::Script& script, size_t occurrence) {
    const auto find = [script, occurrence](const SceneText& own) {
        const std::vector<YamlPath> items = itemsNaming(own, script);
        return occurrence < items.size() ? std::optional(items[occurrence]) : std::nullopt;
    };
    return {find(text), [script, find](SceneText& own) {
                const YamlPath list = own.entryOf(script.node) / "scripts";
                if (!find(own))
                    own.addItem(list, save::yamlScalar(script.file.filename().string()));
                // A text that cannot be changed has no such item, and `write` then says why.
                const std::vector<YamlPath> items = itemsNaming(own, script);
                YamlPath item = find(own).value_or(items.empty() ? list : items.back());
                own.expand(item, "file");
                return item;
            }};
}

class ScriptFields {
public:
    /// A script of a Unity scene has references that only that scene knows.
    ScriptFields(Form& form, bool isInherited) : form_(form), isInherited_(isInherited) {}

    /// `place` is the field's own.
    void add(const FieldForm& field, const Place& place, const std::string& label) {
        if (field.kind == FieldForm::Kind::List) return addList(field, place, label);
        if (field.kind == FieldForm::Kind::Record) {
            for (const FieldForm& part : field.parts)
                add(part, place / part.name, label + '.' + part.name);
            return;
        }
        const std::optional<AssetKind> kind = assetKindOf(field);
        const bool isReference = field.kind == FieldForm::Kind::Reference;
        if (isReference && !kind) return;
        Field& added = addRow(
            field, place, label,
            isReference ? referenceField(referenceAt(place, *kind), *kind) : describeValue(field));
        if (isReference) added.accepts = *kind;
        added.write = [=, description = added.description](SceneText& text, const Json& value) {
            if (isReference)
                return putReference(text, place.make(text), Reference::in(value), *kind);
            text.yaml().set(place.make(text), flowTextOf(description, value));
            return Status();
        };
    }

private:
    bool isWritten(const Place& place) const {
        return place.existing && form_.text().yaml().has(*place.existing);
    }

    Reference referenceAt(const Place& place, AssetKind kind) const {
        if (isWritten(place))
            return referenceIn(form_.text(), form_.text().yaml().textAt(*place.existing), kind);
        return isInherited_ ? Reference{Reference::Source::BuiltIn, "…"} : Reference();
    }

    Field& addRow(const FieldForm& field, const Place& place, const std::string& label,
                  Json description) {
        Field& row = form_.add(label, std::move(description), "fields." + label);
        row.description["label"] = label;
        if (!field.headers.empty()) row.description["headers"] = field.headers;
        if (label.find('[') == std::string::npos) row.place = place.existing;
        return row;
    }

    /// A list is written as a whole before any part of it.
    void addList(const FieldForm& field, const Place& place, const std::string& label) {
        if (isInherited_ && !isWritten(place) && holdsReferences(field)) return;
        const auto make = [place, whole = flowTextOfField(field)](SceneText& text) {
            YamlPath list = place.make(text);
            if (!text.yaml().has(list)) text.yaml().set(list, whole);
            return list;
        };
        const Json size =
            numberField(static_cast<double>(field.parts.size()), {0, kMostListItems}, true);
        addRow(field, place, label, size).write = [make,
                                                   fresh = flowTextOfField(field.newItem.front())](
                                                      SceneText& text, const Json& value) {
            const YamlPath list = make(text);
            std::vector items(std::min(value.get<size_t>(), kMostListItems), fresh);
            for (size_t i = 0; i < std::min(items.size(), text.yaml().sizeAt(list)); ++i)
                items[i] = text.yaml().flowTextAt(list / i);
            text.yaml().set(list, '[' + join(items, ", ") + ']');
            return Status();
        };
        for (size_t i = 0; i < field.parts.size(); ++i) {
            const Place item{place.existing ? std::optional(*place.existing / i) : std::nullopt,
                             [make, i](SceneText& text) { return make(text) / i; }};
            add(field.parts[i], item, fmt::format("{}[{}]", label, i));
        }
    }

    Form& form_;
    bool isInherited_;
};

}  // namespace

void addScriptGroups(Form& form, scene::NodeId node) {
    LoadedInput& input = form.text().input();
    const std::optional<scene::Scene>& base = input.session().document().base;
    std::map<Path, size_t> occurrences;
    size_t index = 0;
    for (const scene::ScriptId id : form.scene().scripts().attachedTo(node)) {
        const scene::Script& script = form.scene()[id];
        if (script.file.empty()) continue;
        const Place place = placeOfScript(form.text(), script, occurrences[script.file.stem()]++);
        const bool isInherited = base && base->find(id) != nullptr;
        Form::Group& group =
            form.addGroup(fmt::format("script{}", index++), "script", script.file.stem().string());
        if (!isInherited) {
            group.remove = [place](SceneText& text) {
                text.yaml().erase(place.make(text));
                return Status();
            };
        }
        form.addReference(place, "file", AssetKind::Script,
                          {Reference::Source::File, form.text().folder().nameOf(script.file)})
            .place.reset();
        form.addPlain(place, "enabled", switchField(script.enabled));
        for (const FieldForm& field : input.fieldsOf(id))
            ScriptFields(form, isInherited).add(field, place / "fields" / field.name, field.name);
    }
}

}  // namespace shadekiln::workbench
