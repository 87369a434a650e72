#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/path.h"
#include "engine/save/yaml_nodes.h"
#include "import/yaml/yaml_path.h"

namespace shadekiln::save {

using import::YamlPath;

/// A new value for a path: YAML in flow style, a list of numbers, or nothing, which erases it.
struct YamlChange {
    YamlPath path;
    std::variant<std::monostate, std::string, float, std::vector<float>> value;
};

/// A YAML document that is changed in place: every byte that a change does not concern stays, with
/// comments, order and line endings. A value that an alias shares is first copied, so that a change
/// affects one path alone. After a failure, changes do nothing and `finish` returns the error.
class YamlText {
public:
    using Kind = YamlNode::Kind;

    /// `name` is for messages.
    YamlText(Path name, std::string text);

    /// These follow aliases and merges. An empty value counts as missing.
    bool has(const YamlPath& path) const { return find(path) != nullptr; }
    bool is(const YamlPath& path, Kind kind) const;
    /// Empty unless there is a scalar.
    std::string textAt(const YamlPath& path) const;
    size_t sizeAt(const YamlPath& path) const;
    /// Of a mapping, without those that it merges in.
    std::vector<std::string> keysAt(const YamlPath& path) const;
    /// The value in flow style. Empty if there is none.
    std::string flowTextAt(const YamlPath& path) const;

    // A `value` is YAML in flow style. If it starts with a line break it is a block instead, whose
    // lines are indented from its key's column.

    /// Adds the keys that are missing on the way.
    void set(const YamlPath& path, const std::string& value);
    /// Leaves the spelling of a number that has this value already. A new one must be finite.
    void setNumber(const YamlPath& path, float number);
    void setNumbers(const YamlPath& path, std::span<const float> numbers);
    /// Adds an item to a sequence, which may be missing, or an entry to a mapping. Later lines of
    /// `item` are indented from the start of its first.
    void append(const YamlPath& path, const std::string& item);
    /// These two do nothing if there is no such value.
    void renameKey(const YamlPath& path, std::string_view key);
    void erase(const YamlPath& path);

    /// Makes many changes, in a time that grows only with their number and the size of the text. An
    /// index past the end of a top-level list adds an item to it. Indices are those from before
    /// any erasure.
    void apply(std::span<const YamlChange> changes);

    /// Replaces each scalar value for which `change` gives a text, for all that share it. The path
    /// is the one at which it is written out.
    using ScalarChange =
        std::function<std::optional<std::string>(const YamlPath&, const std::string&)>;
    void changeScalars(const ScalarChange& change);

    void fail(std::string message);
    Result<std::string> finish() const;

private:
    /// Where a step leads: the node's index, and its key's if the parent itself holds the entry.
    struct Child {
        size_t value = 0;
        std::optional<size_t> key;
        bool isMerged = false;
    };

    /// A stretch of the text, and what takes its place.
    struct Replacement {
        size_t begin = 0;
        size_t end = 0;
        std::string text;
    };
    /// The changes within one entry of a top-level list or table, with paths from that entry.
    struct EntryChanges {
        YamlPath entry;
        std::vector<YamlChange> changes;
    };

    void applyOne(const YamlPath& within, const YamlChange& change);
    void changeEntries(std::span<const EntryChanges> entries);
    void addEntries(std::span<const EntryChanges> entries);
    std::string changed(std::string text, std::span<const YamlChange> changes);
    /// Gives a copy to each alias of something within these children, which are about to go.
    void copyAnchorsIn(const YamlPath& parent, const std::set<YamlPath::Step>& steps);
    void eraseChildren(const YamlPath& parent, const std::set<YamlPath::Step>& steps);
    void replaceAll(std::vector<Replacement> replacements);
    size_t endOfLine(size_t offset) const;

    void parse();
    void failUnlessFinite(std::span<const float> numbers);
    void changeScalarsIn(size_t index, const YamlPath& path, const ScalarChange& change);
    const YamlNode* find(const YamlPath& path) const;
    size_t resolved(size_t node) const;
    std::optional<Child> childOf(size_t parent, const YamlPath::Step& step) const;
    /// The nodes along as much of the path as exists, from the root on, with nothing shared.
    std::vector<Child> reach(const YamlPath& path);
    bool copyForAliasOf(size_t node);
    std::string flowText(size_t index) const;
    void replaceValue(const Child& child, const std::string& value);
    void addChildren(size_t parent, const std::vector<std::string>& texts);
    void splice(size_t begin, size_t end, std::string_view text, size_t indent);
    size_t columnOf(size_t offset) const;

    Path name_;
    std::string text_;
    std::vector<YamlNode> nodes_;  ///< The root is first, if there is one.
    Status status_;
};

/// Indents every line after the first by two spaces.
std::string indented(std::string_view lines);
/// Quoted if need be.
std::string yamlScalar(std::string_view text);
/// In the fewest digits that give the same floats.
std::string yamlList(std::span<const float> numbers);

}  // namespace shadekiln::save
