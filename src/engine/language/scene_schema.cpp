#include "engine/language/scene_schema.h"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "base/check.h"
#include "base/text.h"
#include "engine/language/glossary.h"
#include "host/memory_file_system.h"
#include "import/scene_file/scene_file.h"
#include "import/scene_file/value_reader.h"
#include "import/yaml/yaml.h"

namespace shadekiln::language {
namespace {

using import::KeyForm;
using import::Value;
using Schema = nlohmann::ordered_json;

/// It has each kind of mapping, and need not make sense as a scene.
constexpr std::string_view kSpecimen =
    R"({ambient: {}, fog: {}, shadows: {}, skybox: $material, globals: {_Any: {}},
        textures: {a: {cube: a.png, fromHeight: {}}, b: {renderTexture: 1}, c: {asset: a.png}},
        materials: {a: $material},
        objects: [{mesh: {}, material: [$material], lightmap: {}, lod: {}, scripts: $scripts}],
        lights: [{scripts: $scripts}],
        cameras: [{replacement: {}, skybox: $material, effects: [$material, {material: $material}],
                   scripts: $scripts},
                  {orthographic: true}],
        reflectionProbes: [{scripts: $scripts}]})";
constexpr std::string_view kMaterialSpecimen =
    "{shader: Unlit/Texture, properties: {_MainTex: {}}, uniforms: {_Any: {}}}";
constexpr std::string_view kScriptsSpecimen = "[{file: A.cs}]";

using KeysByMapping = std::map<uint32_t, std::vector<KeyForm>>;

void replaceAll(std::string& text, std::string_view name, std::string_view value) {
    for (size_t at = 0; (at = text.find(name, at)) != std::string::npos;)
        text.replace(at, name.size(), value);
}

KeysByMapping keysAskedIn(const SourceFile& specimen) {
    const Host host{Files(std::make_shared<MemoryFileSystem>()), {}, Threads(1)};
    for (const char* named : {"A.cs", "a.png"}) SHADEKILN_CHECK(host.files.write(named, ""));
    KeysByMapping keys;
    const auto note = [&](const Value& mapping, KeyForm form) {
        keys[mapping.location().offset].push_back(std::move(form));
    };
    shaderlab::Compiler compiler({.files = host.files});
    Diagnostics ignored;
    import::parseSceneFile(host, specimen, {.keyListener = note}, compiler, ignored);
    return keys;
}

Schema numberSchema(std::string_view type, import::Range range) {
    Schema schema{{"type", type}};
    // The shortest decimal, as a user would write it.
    const auto written = [](float bound) { return Schema::parse(fmt::format("{}", bound)); };
    if (range.least == import::kPositive.least) {
        schema["exclusiveMinimum"] = 0;
    } else if (range.least != import::Range().least) {
        schema["minimum"] = written(range.least);
    }
    if (range.most != import::Range().most) schema["maximum"] = written(range.most);
    return schema;
}

Schema numbersSchema(size_t fewest, size_t most) {
    return {{"type", "array"},
            {"items", {{"type", "number"}}},
            {"minItems", fewest},
            {"maxItems", most}};
}

/// The reader takes a word in any letter case.
Schema patternOf(std::span<const std::string_view> words) {
    std::string pattern;
    for (const char c : join(words, "|")) {
        const std::string lower = toLower({&c, 1});
        const std::string upper = toUpper({&c, 1});
        pattern += lower == upper ? lower : fmt::format("[{}{}]", lower, upper);
    }
    return {{"type", "string"}, {"pattern", fmt::format("^({})$", pattern)}};
}

Schema choiceSchema(std::span<const std::string_view> words) {
    Schema values;
    for (const std::string_view word : words) {
        const bool isPlain = word == "true" || word == "false" || parseNumber(word);
        values.push_back(isPlain ? Schema::parse(word) : Schema(word));
    }
    return {{"enum", values}};
}

/// The alternatives that a value may match.
std::vector<Schema> schemasOf(const KeyForm& form) {
    using enum KeyForm::Kind;
    switch (form.kind) {
        case Boolean:
            return {{{"type", "boolean"}}, patternOf(split("true false yes no on off", " "))};
        case Number: return {numberSchema("number", form.range)};
        case Integer: return {numberSchema("integer", form.range)};
        case Vector: return {numbersSchema(form.size, form.size)};
        // Without quotes, "#ff8000" is a comment to an editor, and so the value is null.
        case Color: return {numbersSchema(3, 4), {{"type", {"string", "null"}}, {"pattern", "^#"}}};
        case Choice: return {choiceSchema(form.words), patternOf(form.words)};
        case Any: break;
    }
    return {};
}

/// `owner` is the key that the mapping stands under.
void addKey(const KeyForm& form, std::string_view owner, Schema& schema) {
    Schema& property = schema["properties"][std::string(form.key)];
    if (property.is_null()) property = Schema::object();
    const GlossaryEntry* special = lookUp("scene", fmt::format("{}.{}", owner, form.key));
    if (const GlossaryEntry* entry = special ? special : lookUp("scene", form.key)) {
        property["description"] = entry->text;
        if (!entry->parameters().empty())
            property["examples"] = choiceSchema(entry->parameters())["enum"];
    }
    for (Schema& alternative : schemasOf(form)) {
        Schema& all = property["anyOf"];
        if (std::ranges::count(all, alternative) == 0) all.push_back(std::move(alternative));
    }
}

void describeValue(const Value& value, std::string_view owner, const KeysByMapping& keys,
                   Schema& schema) {
    // Many lists may also be written as their one item.
    for (const Value& item : value.items()) {
        describeValue(item, owner, keys, schema["items"]);
        describeValue(item, owner, keys, schema);
    }
    if (!value.isMapping()) return;
    const auto asked = keys.find(value.location().offset);
    if (asked == keys.end()) {
        // The user chooses these keys.
        for (const auto& [name, entry] : value.entries())
            describeValue(entry, owner, keys, schema["additionalProperties"]);
        return;
    }
    schema["additionalProperties"] = false;
    for (const KeyForm& form : asked->second) addKey(form, owner, schema);
    for (const auto& [key, entry] : value.entries())
        describeValue(entry, key.text(), keys, schema["properties"][std::string(key.text())]);
}

}  // namespace

std::string sceneFileSchema() {
    Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                  {"title", "A scene file of shadekiln"}};
    SourceFile specimen{"specimen.yaml", std::string(kSpecimen)};
    replaceAll(specimen.text, "$material", kMaterialSpecimen);
    replaceAll(specimen.text, "$scripts", kScriptsSpecimen);
    import::ValueStore store;
    describeValue(*import::parseYaml(SourceRange::whole(specimen), store), "",
                  keysAskedIn(specimen), schema);
    return schema.dump(2);
}

}  // namespace shadekiln::language
