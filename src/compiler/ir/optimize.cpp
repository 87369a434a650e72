#include "compiler/ir/optimize.h"

#include "compiler/ir/passes/eliminate_dead_code.h"
#include "compiler/ir/passes/flatten_branches.h"
#include "compiler/ir/passes/fold_tables.h"
#include "compiler/ir/passes/hoist_discards.h"
#include "compiler/ir/passes/hoist_invariants.h"
#include "compiler/ir/passes/promote_locals.h"
#include "compiler/ir/passes/regions.h"
#include "compiler/ir/passes/simplify.h"
#include "compiler/ir/passes/tighten_loops.h"
#include "compiler/ir/passes/unroll_loops.h"

namespace shadekiln::ir {
namespace {

// Each level of nested loops may need a round or two. Stopping early only leaves slower code.
constexpr int kMaxRounds = 10;

struct Pass {
    std::string_view name;
    void (*run)(Function&);
};

constexpr Pass kEliminateDeadCode{"eliminateDeadCode", eliminateDeadCode};
constexpr Pass kFlattenBranches{"flattenBranches", flattenBranches};
constexpr Pass kFoldTables{"foldTables", foldTables};
constexpr Pass kHoistDiscards{"hoistDiscards", hoistDiscards};
constexpr Pass kHoistInvariants{"hoistInvariants", hoistInvariants};
constexpr Pass kPromoteLocals{"promoteLocals", promoteLocals};
constexpr Pass kSimplify{"simplify", simplify};
constexpr Pass kTightenLoops{"tightenLoops", tightenLoops};
constexpr Pass kUnrollLoops{"unrollLoops", unrollLoops};

}  // namespace

void toSsa(Function& function) {
    for (const Pass& pass : {kPromoteLocals, kEliminateDeadCode, kSimplify, kEliminateDeadCode})
        pass.run(function);
}

void optimize(Function& function, const PassObserver& afterPass) {
    const auto run = [&](std::initializer_list<Pass> passes) {
        for (const Pass& pass : passes) {
            pass.run(function);
            if (afterPass) afterPass(pass.name);
        }
    };
    run({kPromoteLocals, kEliminateDeadCode});
    // One pass makes work for another: unrolling makes indices constant, which promotes an array,
    // which decides a branch. So they repeat until nothing changes.
    for (int round = 0; round < kMaxRounds; ++round) {
        const std::vector<Value> operands = function.operands;
        run({kSimplify, kEliminateDeadCode, kTightenLoops, kFlattenBranches, kUnrollLoops,
             kFoldTables, kPromoteLocals, kEliminateDeadCode});
        if (function.operands == operands) break;
    }
    // Hoisting brings values from different arms together, where equal ones can be merged.
    if (contains(function, Op::Loop)) run({kHoistInvariants, kSimplify, kEliminateDeadCode});
    run({kHoistDiscards});
}

}  // namespace shadekiln::ir
