#include "compiler/hlsl/rules/flow.h"

#include "compiler/hlsl/rules/loops.h"
#include "compiler/ir/match.h"
#include "compiler/ir/needs.h"
#include "compiler/ir/optimize.h"
#include "compiler/ir/origins.h"
#include "compiler/ir/passes/rewriter.h"

namespace shadekiln::hlsl::rules {
namespace {

/// No varying has this semantic.
constexpr std::string_view kUnwrittenMark = "?";

/// Starts some locals with an input of their own, so that their first value can be followed.
class Marker final : public ir::Rewriter {
public:
    Marker(const ir::Function& function, std::vector<uint32_t> locals)
        : Rewriter(function), locals_(std::move(locals)) {}

private:
    void begin() override {
        for (const uint32_t local : locals_) {
            const auto& [type, length, initialBits] = source().locals[local];
            if (length > 1) continue;
            const ir::Port mark{
                .type = type, .slot = local, .semantic = std::string(kUnwrittenMark)};
            builder().store(local, ir::Value::integer(0), builder().input(mark));
        }
    }

    std::vector<uint32_t> locals_;
};

/// These only pass a value on, which FXC allows.
bool onlyMoves(ir::Op op) {
    using enum ir::Op;
    return op == Output || op == Store || op == Merge || op == Select || op == Exit;
}

}  // namespace

void FlowRules::noteEarlyRead(uint32_t local, std::string_view variable, Location where) {
    earlyReads_.try_emplace(local, EarlyRead{variable, where});
}

void FlowRules::needConstant(ir::Value value, Location where, std::string_view rule) {
    if (!value.isConstant && where.isInUserFile()) needs_.push_back({value, where, rule});
}

void FlowRules::check(const ir::Function& function, Reporter& reporter) const {
    if (!needs_.empty()) checkNeeds(function, reporter);
    if (!earlyReads_.empty()) checkEarlyReads(function, reporter);
    checkLoops(function, countedLoops_, reporter);
}

void FlowRules::checkNeeds(const ir::Function& function, Reporter& reporter) const {
    // Most needs are met, which a look at the few values that they come from shows.
    ir::Needs sources(function);
    for (const Need& need : needs_) sources.mark(need.value.bits);
    bool isSuspect = false;
    sources.find(
        [](const ir::Instruction&) { return false; },
        [&](uint32_t index) { isSuspect |= isRunTimeSource(function.instructions[index].op); });
    if (!isSuspect) return;

    const std::vector<bool> isRunTime = ir::findRunTimeValues(function);
    for (const auto& [value, location, rule] : needs_) {
        if (isRunTime[value.bits]) reporter.reject(location, "not-constant", "{}", rule);
    }
}

void FlowRules::checkEarlyReads(const ir::Function& function, Reporter& reporter) const {
    std::vector<uint32_t> locals;
    locals.reserve(earlyReads_.size());
    for (const auto& [local, read] : earlyReads_) locals.push_back(local);
    ir::Function marked = Marker(function, std::move(locals)).run();
    ir::toSsa(marked);
    std::map<uint32_t, bool> entersLoop;  // By local, for those whose first value is used.
    for (const ir::Instruction& user : marked.instructions) {
        if (onlyMoves(user.op)) continue;
        for (const ir::Value operand : marked.operandsOf(user)) {
            if (!isResultOf(marked, operand, ir::Op::Input)) continue;
            const ir::Port& port = marked.inputs[marked.instructions[operand.bits].immediate];
            if (port.semantic == kUnwrittenMark) entersLoop[port.slot] |= user.op == ir::Op::Carry;
        }
    }
    // Both are X4000.
    for (const auto [local, isCarried] : entersLoop) {
        const auto& [variable, location] = earlyReads_.at(local);
        if (isCarried) {
            reporter.warning(
                location, "unwritten",
                "this is a use of the potentially uninitialized variable '{}'; give it "
                "a first value",
                variable);
        } else {
            reporter.reject(location, "unwritten",
                            "the variable '{}' is used without having been completely initialized; "
                            "give it a first value",
                            variable);
        }
    }
}

}  // namespace shadekiln::hlsl::rules
