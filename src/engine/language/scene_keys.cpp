#include "engine/language/scene_keys.h"

#include <algorithm>
#include <string>

#include "base/text.h"

namespace shadekiln::language {
namespace {

class KeyScanner {
public:
    KeyScanner(std::string_view text, size_t place) : text_(text), place_(place) {}

    SceneKeys scan() && {
        for (size_t begin = 0, end = 0; begin <= text_.size(); begin = end + 1) {
            end = std::min(text_.find_first_of("\r\n", begin), text_.size());
            scanLine(begin, end);
        }
        return std::move(found_);
    }

private:
    /// No scene file has keys this deep, and the paths of deeper ones would take much memory.
    static constexpr size_t kMaxDepth = 16;

    struct Key {
        std::string_view name;
        size_t indent = 0;
        size_t brackets = 0;  ///< How many are open around it.
        size_t line = 0;      ///< Where that begins.
    };

    void scanLine(size_t begin, size_t end) {
        const size_t start = std::min(text_.find_first_not_of(" \t-", begin), end);
        const bool hasPlace = begin <= place_ && place_ <= end;
        if (!hasPlace && (start == end || text_[start] == '#')) return;
        const size_t indent = (hasPlace ? std::min(start, place_) : start) - begin;
        leaveBlocks(indent);

        size_t word = start;
        for (size_t at = begin; at <= end; ++at) {
            if (at == place_) notePlace(begin);
            if (at < start || at == end) continue;
            const char c = text_[at];
            if (c == '#' && (at == begin || text_[at - 1] == ' ')) {
                found_.isInComment |= hasPlace && place_ > at;
                return;
            }
            if ((c == '"' || c == '\'') && trim(text_.substr(word, at - word)).empty()) {
                at = skipQuoted(at, begin, end);
            } else if (c == ':' && (at + 1 == end || text_[at + 1] == ' ')) {
                addKey({trim(text_.substr(word, at - word)), indent, brackets_.size(), begin});
                word = at + 1;
            } else if (followPunctuation(c)) {
                word = at + 1;
            }
        }
    }

    void leaveBlocks(size_t indent) {
        while (brackets_.empty() && !keys_.empty() && keys_.back().indent >= indent)
            keys_.pop_back();
    }

    /// Returns where the quotes close, or the line ends.
    size_t skipQuoted(size_t opener, size_t begin, size_t end) {
        const size_t closer = std::min(text_.substr(0, end).find(text_[opener], opener + 1), end);
        if (opener < place_ && place_ <= closer) notePlace(begin);
        return closer;
    }

    bool followPunctuation(char c) {
        if (c == '{' || c == '[') {
            brackets_ += c;
            return true;
        }
        if (brackets_.empty() || (c != ',' && c != '}' && c != ']')) return false;
        while (!keys_.empty() && keys_.back().brackets == brackets_.size()) keys_.pop_back();
        if (c != ',') brackets_.pop_back();
        return true;
    }

    SceneKeys::KeyPath path() const {
        SceneKeys::KeyPath names;
        for (const Key& key : keys_) names.push_back(key.name);
        return names;
    }

    void addKey(const Key& key) {
        if (keys_.size() == kMaxDepth) return;
        keys_.push_back(key);
        found_.all.push_back(path());
    }

    void notePlace(size_t line) {
        found_.around = path();
        if (keys_.empty()) return;
        found_.isValue = brackets_.empty()
                             ? keys_.back().line == line
                             : brackets_.back() == '[' || keys_.back().brackets == brackets_.size();
    }

    std::string_view text_;
    size_t place_;
    std::vector<Key> keys_;
    std::string brackets_;
    SceneKeys found_;
};

}  // namespace

SceneKeys scanSceneKeys(std::string_view text, size_t place) {
    return KeyScanner(text, place).scan();
}

}  // namespace shadekiln::language
