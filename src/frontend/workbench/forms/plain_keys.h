#pragma once

#include "base/text.h"
#include "engine/save/change_list.h"
#include "frontend/workbench/forms/form.h"

/// The fields for the keys of import::visitKeys, which thus need no list of their own.
namespace shadekiln::workbench {

/// Takes the place of the reader's Fields, and describes each key.
class KeyDescriber {
public:
    void boolean(const char* key, bool value) { all.emplace_back(key, switchField(value)); }
    void number(const char* key, float value, import::Range range = {}) {
        all.emplace_back(key, numberField(value, range));
    }
    void integer(const char* key, int value, import::Range range) {
        all.emplace_back(key, numberField(value, range, true));
    }
    void vector(const char* key, auto value) { all.emplace_back(key, vectorField(listOf(value))); }
    void color(const char* key, auto value) { all.emplace_back(key, colorField(listOf(value))); }
    void layers(const char* key, uint32_t mask) { all.emplace_back(key, layersField(mask)); }
    void choice(const char* key, auto value, const auto& choices) {
        all.emplace_back(key, choiceField(save::wordFor(value, choices), wordsOf(choices)));
    }

    /// One for each value.
    static Json wordsOf(const auto& choices) {
        Json words;
        for (const auto& each : choices) {
            if (save::wordFor(each.value, choices) == each.name) words.push_back(each.name);
        }
        return words;
    }

    std::vector<std::pair<std::string, Json>> all;
};

/// Lets the reader of scene files read one key.
Status readKey(const Host& host, const std::string& key, const std::string& value,
               const std::function<void(import::Fields&)>& read);

/// A component that is turned off has no id.
bool isInScene(const auto& item) {
    if constexpr (requires { item.id; }) return static_cast<bool>(item.id);
    return true;
}

/// Adds a field for each key of an item but the `hidden` ones. `change(scene, edit)` has `edit`
/// change the item in a scene.
template <typename Item, typename Change>
void addPlainKeys(Form& form, const Place& place, Item item, std::string_view hidden,
                  Change change) {
    // The reader draws further conclusions from these.
    constexpr std::string_view kNeedsLoad = "type layer scripts enabled stackCameras";
    KeyDescriber keys;
    import::visitKeys(keys, item);
    for (auto& [key, description] : keys.all) {
        if (isAmong(key, hidden)) continue;
        Field& field = form.addPlain(place, key, description);
        if (isAmong(key, kNeedsLoad) || !isInScene(item)) continue;
        field.isLive = true;
        field.write = [write = field.write, key, description, change](SceneText& text,
                                                                      const Json& value) {
            Status status = write(text, value);
            const auto read = [&](Item& own) {
                status = readKey(text.input().session().host(), key, flowTextOf(description, value),
                                 [&](import::Fields& fields) { import::visitKeys(fields, own); });
            };
            const Status changed =
                text.input().change([&](scene::Scene& scene) { return change(scene, read); });
            return status ? changed : status;
        };
    }
}

/// The same for a node or a component.
template <typename Item>
void addPlainKeys(Form& form, const Place& place, const Item& item, std::string_view hidden) {
    addPlainKeys(form, place, item, hidden, [id = item.id](scene::Scene& scene, const auto& edit) {
        return scene.change(id, edit);
    });
}

}  // namespace shadekiln::workbench
