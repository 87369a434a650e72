#include "frontend/workbench/files/text_merge.h"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace shadekiln::workbench {
namespace {

/// A stretch of the base, and what takes its place.
struct Hunk {
    size_t begin = 0;
    size_t end = 0;
    std::string_view text;

    bool operator==(const Hunk&) const = default;
};

bool isInWord(unsigned char byte) {
    return std::isalnum(byte) != 0 || byte >= 0x80 || byte == '_' || byte == '.' || byte == '-';
}

/// Half of one number and half of another would be neither.
bool splitsWord(std::string_view text, size_t offset) {
    return offset > 0 && offset < text.size() && isInWord(text[offset - 1]) &&
           isInWord(text[offset]);
}

/// What two texts are lined up by.
enum class Anchor : uint8_t { Line, Name };

/// The offsets of those that occur just once.
std::unordered_map<std::string_view, size_t> anchorsIn(std::string_view text, Anchor kind) {
    std::unordered_map<std::string_view, size_t> offsets;
    for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        if (kind == Anchor::Line) {
            end = std::min(text.find('\n', begin), text.size() - 1) + 1;
        } else {
            for (++end; splitsWord(text, end);) ++end;
            if (std::isalpha(static_cast<unsigned char>(text[begin])) == 0) continue;
        }
        const auto [anchor, isNew] = offsets.emplace(text.substr(begin, end - begin), begin);
        if (!isNew) anchor->second = std::string_view::npos;
    }
    std::erase_if(offsets, [](const auto& each) { return each.second == std::string_view::npos; });
    return offsets;
}

/// What is left without the words that both start and end with.
Hunk hunkBetween(std::string_view old, std::string_view fresh, size_t offset) {
    auto head = static_cast<size_t>(std::ranges::mismatch(old, fresh).in1 - old.begin());
    while (splitsWord(old, head) || splitsWord(fresh, head)) --head;
    auto tail = static_cast<size_t>(
        std::mismatch(old.rbegin(), old.rend() - static_cast<std::ptrdiff_t>(head), fresh.rbegin(),
                      fresh.rend() - static_cast<std::ptrdiff_t>(head))
            .first -
        old.rbegin());
    while (splitsWord(old, old.size() - tail) || splitsWord(fresh, fresh.size() - tail)) --tail;
    return {offset + head, offset + old.size() - tail,
            fresh.substr(head, fresh.size() - head - tail)};
}

/// Adds them in order. `base` starts at `offset` of the whole.
void addHunks(std::string_view base, std::string_view changed, size_t offset, Anchor kind,
              std::vector<Hunk>& hunks) {
    struct Shared {
        size_t inBase, inChanged, size;
    };
    const auto inChanged = anchorsIn(changed, kind);
    std::vector<Shared> shared{{base.size(), changed.size(), 0}};
    for (const auto& [anchor, inBase] : anchorsIn(base, kind)) {
        if (const auto twin = inChanged.find(anchor); twin != inChanged.end())
            shared.push_back({inBase, twin->second, anchor.size()});
    }
    std::ranges::sort(shared, {}, &Shared::inBase);

    size_t baseStart = 0;
    size_t changedStart = 0;
    for (const Shared& anchor : shared) {
        if (anchor.inChanged < changedStart) continue;
        const std::string_view old = base.substr(baseStart, anchor.inBase - baseStart);
        const std::string_view fresh =
            changed.substr(changedStart, anchor.inChanged - changedStart);
        if (old != fresh && kind == Anchor::Line)
            addHunks(old, fresh, offset + baseStart, Anchor::Name, hunks);
        if (old != fresh && kind == Anchor::Name)
            hunks.push_back(hunkBetween(old, fresh, offset + baseStart));
        baseStart = anchor.inBase + anchor.size;
        changedStart = anchor.inChanged + anchor.size;
    }
}

std::vector<Hunk> hunksBetween(std::string_view base, std::string_view changed) {
    std::vector<Hunk> hunks;
    addHunks(base, changed, 0, Anchor::Line, hunks);
    return hunks;
}

/// Of two insertions at one place, new lines are not to part what is typed from its own line.
bool comesBefore(const Hunk& theirs, const Hunk& mine) {
    const bool startsWithBreak = theirs.text.starts_with('\n') || theirs.text.starts_with('\r');
    return theirs.end <= mine.begin && (theirs.begin < mine.end || !startsWithBreak);
}

}  // namespace

MergedText mergeTexts(std::string_view base, std::string_view mine, std::string_view theirs) {
    if (theirs == base) return {std::string(mine)};
    MergedText merged;
    size_t copied = 0;
    const auto apply = [&](const Hunk& hunk) {
        merged.text.append(base.substr(copied, hunk.begin - copied)).append(hunk.text);
        copied = hunk.end;
    };
    const std::vector<Hunk> others = hunksBetween(base, theirs);
    auto other = others.begin();
    for (const Hunk& own : hunksBetween(base, mine)) {
        for (; other != others.end() &&
               (other->begin < own.end || comesBefore(*other, own) || *other == own);
             ++other) {
            if (*other == own) continue;
            if (comesBefore(*other, own)) {
                apply(*other);
            } else {
                merged.hasBoth = false;
            }
        }
        apply(own);
    }
    std::for_each(other, others.end(), apply);
    merged.text.append(base.substr(copied));
    return merged;
}

}  // namespace shadekiln::workbench
