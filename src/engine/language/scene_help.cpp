#include "engine/language/scene_help.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "engine/language/scene_keys.h"
#include "engine/language/scene_schema.h"

namespace shadekiln::language {
namespace {

using SchemaPart = nlohmann::json;

/// Null if there is none.
const SchemaPart& partOf(const SchemaPart& schema, std::string_view key) {
    static const SchemaPart kNone;
    const auto found = schema.find(key);
    return found == schema.end() ? kNone : *found;
}

const SchemaPart& schemaAt(const SceneKeys::KeyPath& path) {
    static const SchemaPart kSchema = SchemaPart::parse(sceneFileSchema());
    const SchemaPart* schema = &kSchema;
    for (const std::string_view key : path) {
        const SchemaPart& known = partOf(partOf(*schema, "properties"), key);
        schema = known.is_null() ? &partOf(*schema, "additionalProperties") : &known;
    }
    return *schema;
}

std::vector<std::string> wordsIn(const SchemaPart& form) {
    if (partOf(form, "type") == "boolean") return {"true", "false"};
    std::vector<std::string> words;
    for (const SchemaPart& word : partOf(form, form.contains("enum") ? "enum" : "examples"))
        words.push_back(word.is_string() ? word.get<std::string>() : word.dump());
    return words;
}

/// Such as "number from 0 to 1". Empty for a form that only spells another in other ways.
std::string describeForm(const SchemaPart& form) {
    const SchemaPart& type = partOf(form, "type");
    if (type == "array") {
        const bool isColor = form["minItems"] != form["maxItems"];
        return isColor ? "[r, g, b, a]" : fmt::format("[{} numbers]", form["minItems"].dump());
    }
    if (type.is_array()) return "\"#rrggbb\"";
    if (type != "number" && type != "integer") return join(wordsIn(form), " | ");
    std::string text = type;
    for (const auto& [bound, word] : {std::pair{"minimum", " from "},
                                      {"exclusiveMinimum", " above "},
                                      {"maximum", " up to "}}) {
        if (form.contains(bound)) text += word + form[bound].dump();
    }
    return text;
}

Symbol symbolOfKey(const std::string& key, const SchemaPart& schema) {
    std::vector<std::string> forms;
    for (const SchemaPart& form : partOf(schema, "anyOf")) {
        if (std::string text = describeForm(form); !text.empty()) forms.push_back(std::move(text));
    }
    return {SymbolKind::Property,
            key,
            fmt::format("{}: {}", key, forms.empty() ? "..." : join(forms, " | ")),
            {},
            schema.value("description", "")};
}

/// The key at the top level under which the names are defined that this key takes, if any.
std::string_view definitionsFor(const SceneKeys::KeyPath& path) {
    if (isAmong(path.back(), "material skybox effects")) return "materials";
    const bool isOfMaterial =
        path.size() > 1 && isAmong(path[path.size() - 2], "properties uniforms globals");
    return isOfMaterial || isAmong(path.back(), "texture target cookie fallback reflection")
               ? "textures"
               : "";
}

}  // namespace

std::vector<Symbol> candidatesInScene(Location where) {
    const SceneKeys keys = scanSceneKeys(where.file->text, where.offset);
    std::vector<Symbol> symbols;
    if (keys.isInComment) return symbols;
    const SchemaPart& schema = schemaAt(keys.around);
    if (!keys.isValue) {
        for (const auto& entry : partOf(schema, "properties").items())
            symbols.push_back(symbolOfKey(entry.key(), entry.value()));
        return symbols;
    }
    const auto addWordsIn = [&](const SchemaPart& form) {
        for (std::string& word : wordsIn(form))
            symbols.push_back({SymbolKind::Value, std::move(word)});
    };
    addWordsIn(schema);
    for (const SchemaPart& form : partOf(schema, "anyOf")) addWordsIn(form);
    for (const SceneKeys::KeyPath& path : keys.all) {
        if (path.size() == 2 && path[0] == definitionsFor(keys.around))
            symbols.push_back({SymbolKind::Local, std::string(path[1])});
    }
    return symbols;
}

std::optional<Symbol> meaningInScene(SourceRange word) {
    const SceneKeys keys = scanSceneKeys(word.file->text, word.begin);
    const SchemaPart& schema = partOf(partOf(schemaAt(keys.around), "properties"), word.text());
    if (keys.isValue || keys.isInComment || schema.is_null()) return std::nullopt;
    return symbolOfKey(std::string(word.text()), schema);
}

}  // namespace shadekiln::language
