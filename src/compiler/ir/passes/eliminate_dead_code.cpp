#include "compiler/ir/passes/eliminate_dead_code.h"

#include "compiler/ir/needs.h"
#include "compiler/ir/op_info.h"
#include "compiler/ir/passes/rearrange.h"
#include "compiler/ir/passes/regions.h"

namespace shadekiln::ir {
namespace {

template <typename IsRoot>
void keepNeeded(Function& function, Needs& live, IsRoot isRoot) {
    const Regions regions(function);
    const auto markBrackets = [&](uint32_t index) {
        const Region* region = regions.of(index);
        if (!region) return;
        live.mark(region->begin);
        if (index != region->begin) return;
        if (!region->isLoop) live.mark(region->middle);
        live.mark(region->end);
        if (region->parent) live.mark(region->parent->begin);
    };
    live.find(isRoot, markBrackets);
    removeInstructions(function, [&](uint32_t index) { return !live.has(index); });
    dropUnused(function.locals, {&function},
               [](Op op) { return op == Op::Load || op == Op::Store; });
    dropUnused(function.inputs, {&function}, [](Op op) { return op == Op::Input; });
}

}  // namespace

void eliminateDeadCode(Function& function) {
    Needs live(function);
    keepNeeded(function, live, [](const Instruction& each) { return isSeenOutside(each.op); });
}

void keepSlice(Function& function, std::span<const uint32_t> roots) {
    Needs live(function);
    for (const uint32_t root : roots) live.mark(root);
    keepNeeded(function, live, [](const Instruction&) { return false; });
}

}  // namespace shadekiln::ir
