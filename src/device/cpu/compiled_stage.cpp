#include "device/cpu/compiled_stage.h"

#include <algorithm>

#include "compiler/ir/passes/expand_transcendentals.h"
#include "compiler/ir/passes/gather_comparisons.h"
#include "device/endless_loop.h"

namespace shadekiln::cpu {
namespace {

ir::Function prepared(ir::Function function) {
    ir::gatherComparisons(function, Fetch::kMaxGroup);
    ir::expandTranscendentals(function);
    return function;
}

bool doesWork(const Step& step) {
    return !step.vectors.empty() || !step.vectorMoves.empty() || !step.fetches.empty();
}

}  // namespace

CompiledStage::CompiledStage(ir::Function function)
    : function_(prepared(std::move(function))),
      schedule_(makeSchedule(function_)),
      needsCode_(std::ranges::any_of(schedule_.steps, doesWork)) {}

void CompiledStage::runPrologue(Invocation& invocation) const {
    if (!needsCode_ || schedule_.prologue.empty()) return;
    invocation.tables = schedule_.tables.data();
    code_.prologue(invocation);
}

void CompiledStage::run(Invocation& invocation) const {
    if (!needsCode_) return;
    for (uint32_t local = 0; local < function_.locals.size(); ++local) {
        if (schedule_.rates.isTable(local)) continue;
        const std::vector<uint32_t>& initial = function_.locals[local].initialBits;
        Row* rows = invocation.rows + schedule_.localStarts[local];
        for (uint32_t i = 0; i < function_.locals[local].length; ++i)
            rows[i].lanes.fill(i < initial.size() ? initial[i] : 0);
    }
    invocation.discarded = {};
    invocation.tables = schedule_.tables.data();
    invocation.fetches = schedule_.fetches.data();
    invocation.iterationsLeft = endlessLoop_ ? 0 : device::kMaxLoopIterations;
    invocation.endlessLoop = 0;
    code_.body(invocation);
    if (invocation.endlessLoop != 0) endlessLoop_ = &function_.instructions[invocation.endlessLoop];
}

Status CompiledStage::checkLoopsEnded() const {
    const ir::Instruction* loop = endlessLoop_;
    if (loop == nullptr) return {};
    return device::endlessLoopError(loop->location);
}

}  // namespace shadekiln::cpu
