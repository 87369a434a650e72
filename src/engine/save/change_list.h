#pragma once

#include <algorithm>
#include <map>

#include "engine/save/yaml_text.h"
#include "import/scene_file/keys.h"

namespace shadekiln::save {

template <int kLength>
std::vector<float> numbersIn(glm::vec<kLength, float> vector) {
    return {&vector.x, &vector.x + kLength};
}

/// The first of the words that stand for a value.
template <typename T, typename Choices>
std::string wordFor(const T& value, const Choices& choices) {
    const auto found = std::ranges::find(choices, value, &Choices::value_type::value);
    return found == choices.end() ? "" : std::string(found->name);
}

/// Takes the place of the reader's Fields in import::visitKeys, and spells each value.
class KeyTexts {
public:
    template <typename Item>
    explicit KeyTexts(Item item) {
        import::visitKeys(*this, item);
    }

    void boolean(const char* key, bool value) { all.push_back({key, value ? "true" : "false"}); }
    void number(const char* key, float value, import::Range /*range*/) {
        all.push_back({key, value});
    }
    void integer(const char* key, int value, import::Range /*range*/) {
        all.push_back({key, std::to_string(value)});
    }
    void vector(const char* key, auto value) { all.push_back({key, numbersIn(value)}); }
    void color(const char* key, auto value) { vector(key, value); }
    void choice(const char* key, auto value, const auto& choices) {
        // Only a count of samples can lack a word, and any count above 1 is drawn with 4.
        const std::string word = wordFor(value, choices);
        all.push_back({key, word.empty() ? "4" : word});
    }
    void layers(const char* key, uint32_t mask) {
        std::vector<float> layers;
        for (int layer = 0; layer < scene::kLayerCount; ++layer) {
            if ((mask >> layer & 1U) != 0) layers.push_back(static_cast<float>(layer));
        }
        all.push_back({key, mask == scene::kAllLayers ? "everything" : yamlList(layers)});
    }

    std::vector<YamlChange> all;
};

/// The changes that a writer has gathered, for YamlText::apply.
struct ChangeList {
    std::vector<YamlChange> all;

    void set(YamlPath path, decltype(YamlChange::value) value) {
        all.push_back({std::move(path), std::move(value)});
    }
    void erase(YamlPath path) { all.push_back({std::move(path)}); }

    /// Sets those of the plain keys of a mapping in which two items differ.
    template <typename Item>
    void setDifferences(const YamlPath& mapping, const Item& before, const Item& after) {
        const KeyTexts old(before);
        const KeyTexts now(after);
        for (size_t i = 0; i < now.all.size(); ++i) {
            if (now.all[i].value != old.all[i].value)
                set(mapping / now.all[i].path.steps.front(), now.all[i].value);
        }
    }
};

/// Gives `wish`, or else that with a number, so that `isTaken` is false for it. It goes on from the
/// last number of that wish, so many things of one name take no longer each than a few.
class FreeNames {
public:
    std::string next(const std::string& wish, const auto& isTaken) {
        int& copy = copies_.try_emplace(wish, 1).first->second;
        for (;; ++copy) {
            std::string name = copy == 1 ? wish : wish + std::to_string(copy);
            if (name != "none" && !isTaken(name)) return name;
        }
    }

private:
    std::map<std::string, int> copies_;
};

}  // namespace shadekiln::save
