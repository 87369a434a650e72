#pragma once

#include <algorithm>
#include <vector>

#include "compiler/ir/ir.h"

/// Edits that keep instructions as they are, and only renumber what refers to them.
namespace shadekiln::ir {

/// Keeps only the listed instructions, in that order.
void rearrange(Function& function, std::span<const uint32_t> order);
/// The same in place, for a list in rising order.
void keepInstructions(Function& function, std::span<const uint32_t> kept);

/// Removes the instructions whose index `isRemoved` holds for. None that stays may use them.
template <typename IsRemoved>
void removeInstructions(Function& function, IsRemoved isRemoved) {
    std::vector<uint32_t> kept(function.instructions.size());
    size_t count = 0;
    for (uint32_t i = 0; i < kept.size(); ++i) {
        kept[count] = i;
        count += isRemoved(i) ? 0 : 1;
    }
    if (count < kept.size()) keepInstructions(function, std::span(kept).first(count));
}

/// Moves each instruction to just before the one at its destination, which is its own index if it
/// stays. Those with the same destination keep their order.
void moveInstructions(Function& function, std::span<const uint32_t> destinations);

/// Drops the entries of a table that no immediate names. `namesEntry` tells which operations do.
template <typename Entry, typename NamesEntry>
void dropUnused(std::vector<Entry>& table, const std::vector<Function*>& functions,
                NamesEntry namesEntry) {
    std::vector<uint32_t*> references;
    std::vector<uint32_t> numbers(table.size());
    for (Function* function : functions) {
        for (Instruction& instruction : function->instructions) {
            if (!namesEntry(instruction.op)) continue;
            references.push_back(&instruction.immediate);
            numbers[instruction.immediate] = 1;
        }
    }
    if (std::ranges::count(numbers, 0U) == 0) return;
    std::vector<Entry> kept;
    for (size_t i = 0; i < table.size(); ++i) {
        if (numbers[i] == 0) continue;
        numbers[i] = kept.size();
        kept.push_back(std::move(table[i]));
    }
    for (uint32_t* reference : references) *reference = numbers[*reference];
    table = std::move(kept);
}

}  // namespace shadekiln::ir
