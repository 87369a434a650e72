#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory_resource>
#include <string_view>
#include <utility>
#include <vector>

#include "base/name_hash.h"

namespace shadekiln::preprocess {

/// A name with its hash, so that it can be looked up many times.
struct HashedName {
    HashedName(std::string_view name, uint32_t knownHash) : text(name), hash(knownHash) {}
    HashedName(std::string_view name) : text(name), hash(static_cast<uint32_t>(NameHash()(name))) {}

    std::string_view text;
    uint32_t hash;
};

/// A hash table with open addressing, since every variant fills and drops one with thousands of
/// names. Their texts must outlive it. Its values stay where they are.
template <typename T>
class NameTable {
public:
    /// Null if the name has none.
    T* find(HashedName name) const {
        Entry* entry = slots_[slotOf(name)].entry;
        return entry ? &entry->value : nullptr;
    }

    /// Adds the name if it is new.
    T& operator[](HashedName name) {
        if (2 * entries_.size() >= slots_.size()) grow();
        Slot& slot = slots_[slotOf(name)];
        if (!slot.entry) slot = {&entries_.emplace_back(Entry{name.text}), name.hash};
        return slot.entry->value;
    }

private:
    static constexpr size_t kFirstSlotCount = 2048;

    struct Entry {
        std::string_view name;
        T value{};
    };
    struct Slot {
        Entry* entry = nullptr;
        uint32_t hash = 0;
    };

    size_t slotOf(HashedName name) const {
        for (size_t position = name.hash;; ++position) {
            const size_t index = position & (slots_.size() - 1);
            const auto [entry, hash] = slots_[index];
            if (!entry || (hash == name.hash && entry->name == name.text)) return index;
        }
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
            if (slot.entry) slots_[slotOf({slot.entry->name, slot.hash})] = slot;
        }
    }

    std::pmr::monotonic_buffer_resource memory_;
    std::pmr::deque<Entry> entries_{&memory_};
    std::vector<Slot> slots_ = std::vector<Slot>(kFirstSlotCount);
};

}  // namespace shadekiln::preprocess
