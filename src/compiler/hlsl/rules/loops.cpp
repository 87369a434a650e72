#include "compiler/hlsl/rules/loops.h"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include "compiler/ir/match.h"
#include "compiler/ir/op_info.h"
#include "compiler/ir/optimize.h"
#include "compiler/ir/origins.h"
#include "compiler/ir/passes/eliminate_dead_code.h"
#include "compiler/ir/passes/hoist_invariants.h"
#include "compiler/ir/passes/promote_locals.h"
#include "compiler/ir/passes/regions.h"
#include "compiler/ir/passes/simplify.h"
#include "compiler/ir/passes/trip_count.h"
#include "compiler/ir/rates.h"

namespace shadekiln::hlsl::rules {
namespace {

using ir::Op;

constexpr uint32_t kMaxUnrolledRounds = 1023;
/// A loop with more rounds than this is not counted, and so is given the benefit of the doubt.
constexpr uint32_t kMaxCountedRounds = 1U << 16;
/// A search that meets more values than this gives up in the same way.
constexpr size_t kMaxSearchedValues = 4096;

bool takesGradient(Op op) {
    return op == Op::Sample || op == Op::Ddx || op == Op::Ddy;
}

bool asksToUnroll(const ir::Instruction& loop) {
    return static_cast<ir::LoopHint>(loop.immediate) == ir::LoopHint::Unroll;
}

/// FXC follows the ranges of values, and these can give an unknown value a known one.
bool narrowsRange(Op op) {
    return op == Op::FMin || op == Op::Saturate || op == Op::Select || op == Op::Merge ||
           op == Op::Sin || op == Op::Cos || op == Op::And || op == Op::URem;
}

class LoopChecker {
public:
    LoopChecker(const ir::Function& function, Reporter& reporter)
        : function_(function),
          regions_(function),
          rates_(function),
          isRunTime_(ir::findRunTimeValues(function)),
          reporter_(reporter) {}

    void run(std::span<const Location> counted) {
        for (const ir::Region& region : regions_.all()) {
            const Location where = at(region.begin).location;
            if (region.isLoop && where.isInUserFile() && std::ranges::count(counted, where) == 0)
                check(region);
        }
    }

private:
    const ir::Instruction& at(uint32_t index) const { return function_.instructions[index]; }

    void check(const ir::Region& loop) {
        const ir::Instruction& header = at(loop.begin);
        if (asksToUnroll(header)) {
            if (const auto obstacle = obstacleToUnrolling(loop)) {
                // X3511
                reporter_.reject(header.location, "cannot-unroll",
                                 "FXC is unable to unroll the loop, since {}; remove [unroll], or "
                                 "give the most rounds as in [unroll(8)]",
                                 *obstacle);
            }
            return;
        }
        const bool varies = rates_.of(loop.end) == ir::Rate::Lane;
        if (!(varies || isInVaryingBranch(loop)) || !hasGradient(loop)) return;
        const bool isKept = static_cast<ir::LoopHint>(header.immediate) == ir::LoopHint::Keep;
        if (const auto obstacle = isKept ? std::nullopt : obstacleToUnrolling(loop)) {
            reporter_.reject(
                header.location, "cannot-unroll",
                "FXC is unable to unroll the loop, since {}, but it must, because of a "
                "gradient instruction that only some pixels reach; sample with "
                "tex2Dlod or SampleLevel, or write [loop] before it",
                *obstacle);
        } else if (varies) {
            // X3570 and X3595
            reporter_.warning(header.location, "gradient-in-loop",
                              "a gradient instruction is used in a loop with varying iteration, so "
                              "{}; sample with tex2Dlod or SampleLevel",
                              isKept ? "its derivatives may be undefined" : "FXC unrolls the loop");
        }
    }

    bool isInVaryingBranch(const ir::Region& loop) const {
        for (const ir::Region* outer = loop.parent; outer; outer = outer->parent) {
            if (!outer->isLoop && rates_.of(outer->begin) == ir::Rate::Lane) return true;
        }
        return false;
    }

    /// One of values that are the same in every round is moved out of the loop.
    bool hasGradient(const ir::Region& loop) const {
        for (uint32_t i = loop.middle; i < loop.end; ++i) {
            const auto changes = [&](ir::Value value) {
                return loop.defines(value) && rates_.of(value) == ir::Rate::Lane;
            };
            if (takesGradient(at(i).op) &&
                std::ranges::any_of(function_.operandsOf(at(i)), changes))
                return true;
        }
        return false;
    }

    std::optional<std::string> obstacleToUnrolling(const ir::Region& loop) const {
        const uint32_t rounds = ir::maxTripCount(function_, loop, kMaxCountedRounds);
        if (rounds > kMaxUnrolledRounds && (rounds == ir::tripCount(function_, loop, rounds) ||
                                            rates_.of(loop.end) == ir::Rate::Lane))
            return fmt::format("it has more than {} rounds", kMaxUnrolledRounds);
        if (rounds > 0 || hasBoundedCounter(loop) || indexesArray(loop)) return std::nullopt;
        return "the number of its rounds is known only at run time";
    }

    /// FXC takes an index to stay within its array, which bounds the counter.
    bool indexesArray(const ir::Region& loop) const {
        for (uint32_t i = loop.middle; i < loop.end; ++i) {
            const Op op = at(i).op;
            if ((op == Op::Uniform || op == Op::Load || op == Op::Store) &&
                loop.defines(operandOf(function_, i)))
                return true;
        }
        return false;
    }

    /// Whether a comparison that can end the loop has a counter on one side and a limit on the
    /// other.
    bool hasBoundedCounter(const ir::Region& loop) const {
        const auto isCounter = [&](ir::Value value) {
            return loop.defines(value) && !isRunTime_[value.bits];
        };
        const auto bounds = [&](const ir::Instruction& instruction) {
            const auto sides = function_.operandsOf(instruction);
            return sides.size() == 2 && sides[0].type != ir::Type::Bool &&
                   ((isCounter(sides[0]) && hasKnownRange(sides[1])) ||
                    (isCounter(sides[1]) && hasKnownRange(sides[0])));
        };
        return search(operandOf(function_, loop.end), bounds, [&](ir::Value value) {
            return value.type == ir::Type::Bool && loop.defines(value);
        });
    }

    bool hasKnownRange(ir::Value limit) const {
        if (limit.isConstant || !isRunTime_[limit.bits]) return true;
        return search(
            limit, [](const ir::Instruction& instruction) { return narrowsRange(instruction.op); },
            [&](ir::Value value) { return info(at(value.bits).op).kind != ir::OpKind::Read; });
    }

    /// Looks for an instruction among those that a value comes from, by way of the values that
    /// `leadsOn`. A Merge also comes from the condition of its If.
    bool search(ir::Value start, const auto& isWanted, const auto& leadsOn) const {
        std::unordered_set<uint32_t> seen;
        for (std::vector pending{start}; !pending.empty();) {
            const ir::Value value = pending.back();
            pending.pop_back();
            if (value.isConstant || !leadsOn(value) || !seen.insert(value.bits).second) continue;
            const ir::Instruction& instruction = at(value.bits);
            if (isWanted(instruction) || seen.size() > kMaxSearchedValues) return true;
            std::ranges::copy(function_.operandsOf(instruction), std::back_inserter(pending));
            if (instruction.op == Op::Merge)
                pending.push_back(operandOf(function_, rates_.controllerOf(value.bits)));
        }
        return false;
    }

    const ir::Function& function_;
    ir::Regions regions_;
    ir::Rates rates_;
    std::vector<bool> isRunTime_;
    Reporter& reporter_;
};

/// The ends of the user's loops that FXC may have to unroll, and the gradients in them.
std::vector<uint32_t> findSuspects(const ir::Function& function) {
    struct OpenLoop {
        bool isInUsers = false;  ///< It is the user's, or lies in one that is.
        bool asksToUnroll = false;
        size_t suspectsBefore = 0;
    };
    std::vector<OpenLoop> loops(1);
    std::vector<uint32_t> suspects;
    for (uint32_t i = 0; i < function.instructions.size(); ++i) {
        const ir::Instruction& instruction = function.instructions[i];
        if (instruction.op == Op::Loop) {
            const bool isUsers = instruction.location.isInUserFile();
            loops.push_back({isUsers || loops.back().isInUsers,
                             isUsers && asksToUnroll(instruction), suspects.size()});
        } else if (instruction.op == Op::EndLoop) {
            if (loops.back().asksToUnroll || suspects.size() > loops.back().suspectsBefore)
                suspects.push_back(i);
            loops.pop_back();
        } else if (loops.back().isInUsers && takesGradient(instruction.op)) {
            suspects.push_back(i);
        }
    }
    return suspects;
}

void checkInSsaForm(ir::Function& function, std::span<const Location> counted, Reporter& reporter) {
    ir::hoistInvariants(function);
    LoopChecker(function, reporter).run(counted);
}

/// Looks only at what the suspects come from, which is a small part of a large shader. So it takes
/// every loop to be live, and misses the arrays that may excuse one.
bool mayHaveFaults(ir::Function function, std::span<const uint32_t> suspects,
                   std::span<const Location> counted) {
    ir::keepSlice(function, suspects);
    ir::promoteLocals(function);
    ir::simplify(function);
    Diagnostics found;
    Reporter reporter(found);
    checkInSsaForm(function, counted, reporter);
    return !found.all().empty();
}

}  // namespace

void checkLoops(const ir::Function& function, std::span<const Location> counted,
                Reporter& reporter) {
    const std::vector<uint32_t> suspects = findSuspects(function);
    if (suspects.empty() || !mayHaveFaults(function, suspects, counted)) return;
    ir::Function whole = function;
    ir::toSsa(whole);
    checkInSsaForm(whole, counted, reporter);
}

}  // namespace shadekiln::hlsl::rules
