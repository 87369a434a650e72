#include "frontend/workbench/files/scene_merge.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "engine/save/yaml_text.h"

namespace shadekiln::workbench {
namespace {

using import::YamlPath;
using save::YamlText;

/// One value in one of the three texts. It need not exist.
struct MergedValue {
    const YamlText& text;
    YamlPath path;

    MergedValue operator/(YamlPath::Step step) const { return {text, path / std::move(step)}; }
    bool is(YamlText::Kind kind) const { return text.is(path, kind); }
    std::optional<std::string> spelling() const {
        return text.has(path) ? std::optional(text.flowTextAt(path)) : std::nullopt;
    }

    /// An entry of a list is known by its name, or else by its place among those without one.
    std::map<std::string, size_t> entries() const {
        std::map<std::string, size_t> indices;
        size_t unnamed = 0;
        for (size_t i = 0; i < text.sizeAt(path); ++i) {
            const std::string name = text.textAt(path / i / "name");
            indices[name.empty() ? fmt::format("#{}", unnamed++) : '=' + name] = i;
        }
        return indices;
    }
};

class SceneMerger {
public:
    /// False for a conflict.
    bool merge(const MergedValue& base, const MergedValue& mine, const MergedValue& theirs) {
        using enum YamlText::Kind;
        const std::optional<std::string> before = base.spelling();
        const std::optional<std::string> wanted = mine.spelling();
        const std::optional<std::string> now = theirs.spelling();
        if (wanted == before || wanted == now) return true;
        const auto allAre = [&](YamlText::Kind kind) {
            return (!before || base.is(kind)) && mine.is(kind) && theirs.is(kind);
        };
        if (allAre(Mapping)) return mergeMappings(base, mine, theirs);
        if (allAre(Sequence) && theirs.path.steps.size() == 1)
            return mergeLists(base, mine, theirs);
        if (now != before || theirs.path.steps.empty()) return false;
        changes.push_back({theirs.path});
        if (wanted) changes.back().value = *wanted;
        return true;
    }

    std::vector<save::YamlChange> changes;
    /// A list, and an entry for it.
    std::vector<std::pair<YamlPath, std::string>> additions;

private:
    bool mergeMappings(const MergedValue& base, const MergedValue& mine,
                       const MergedValue& theirs) {
        std::vector<std::string> keys = mine.text.keysAt(mine.path);
        for (const std::string& key : base.text.keysAt(base.path)) {
            if (!mine.text.has(mine.path / key)) keys.push_back(key);
        }
        return std::ranges::all_of(keys, [&](const std::string& key) {
            return merge(base / key, mine / key, theirs / key);
        });
    }

    bool mergeLists(const MergedValue& base, const MergedValue& mine, const MergedValue& theirs) {
        const std::array indices{base.entries(), mine.entries(), theirs.entries()};
        const auto entryOf = [&](const MergedValue& list, size_t which, const std::string& key) {
            const auto found = indices[which].find(key);
            return list / (found == indices[which].end() ? SIZE_MAX : found->second);
        };
        const auto countUnnamed = [&](size_t which) {
            return std::distance(indices[which].begin(), indices[which].lower_bound("="));
        };
        const bool haveKeptPlaces = countUnnamed(0) == countUnnamed(2);
        for (const auto& [key, index] : indices[0]) {
            const MergedValue own = entryOf(mine, 1, key);
            if (key.starts_with('#') && !haveKeptPlaces &&
                own.spelling() != (base / index).spelling())
                return false;
            if (!merge(base / index, own, entryOf(theirs, 2, key))) return false;
        }
        std::set<size_t> added;
        for (const auto& [key, index] : indices[1]) {
            if (indices[0].contains(key)) continue;
            if (indices[2].contains(key)) return false;
            added.insert(index);
        }
        for (const size_t index : added)
            additions.emplace_back(theirs.path, *(mine / index).spelling());
        return true;
    }
};

}  // namespace

std::optional<std::string> mergeScenes(const std::string& base, const std::string& mine,
                                       const std::string& theirs) {
    const std::array texts{YamlText({}, base), YamlText({}, mine), YamlText({}, theirs)};
    const auto isYaml = [](const YamlText& text) { return static_cast<bool>(text.finish()); };
    SceneMerger merger;
    if (!std::ranges::all_of(texts, isYaml) || !merger.merge({texts[0]}, {texts[1]}, {texts[2]}))
        return std::nullopt;
    YamlText merged = texts[2];
    merged.apply(merger.changes);
    for (const auto& [list, entry] : merger.additions) merged.append(list, entry);
    Result<std::string> text = merged.finish();
    return text ? std::optional(*std::move(text)) : std::nullopt;
}

}  // namespace shadekiln::workbench
