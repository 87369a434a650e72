#include "compiler/ir/passes/eliminate_dead_code.h"

#include "compiler/ir/needs.h"
#include "compiler/ir/op_info.h"
#include "compiler/ir/passes/rearrange.h"
#include "compiler/ir/passes/regions.h"

namespace shadekiln::ir {
namespace {

Needs findLive(const Function& function) {
    const Regions regions(function);
    Needs live(function);
    const auto markBrackets = [&](uint32_t index) {
        const Region* region = regions.of(index);
        if (!region) return;
        live.mark(region->begin);
        if (index != region->begin) return;
        if (!region->isLoop) live.mark(region->middle);
        live.mark(region->end);
        if (region->parent) live.mark(region->parent->begin);
    };
    live.find([](const Instruction& each) { return isSeenOutside(each.op); }, markBrackets);
    return live;
}

}  // namespace

void eliminateDeadCode(Function& function) {
    const Needs live = findLive(function);
    removeInstructions(function, [&](uint32_t index) { return !live.has(index); });
    dropUnused(function.locals, {&function},
               [](Op op) { return op == Op::Load || op == Op::Store; });
    dropUnused(function.inputs, {&function}, [](Op op) { return op == Op::Input; });
}

}  // namespace shadekiln::ir
