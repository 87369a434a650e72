#include <set>

#include <gtest/gtest.h>

#include "compiler/ir/builder.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/optimize.h"
#include "compiler/ir/passes/eliminate_dead_code.h"
#include "compiler/ir/passes/flatten_branches.h"
#include "compiler/ir/passes/fold_tables.h"
#include "compiler/ir/passes/gather_comparisons.h"
#include "compiler/ir/passes/hoist_discards.h"
#include "compiler/ir/passes/hoist_invariants.h"
#include "compiler/ir/passes/promote_locals.h"
#include "compiler/ir/passes/simplify.h"
#include "compiler/ir/passes/tighten_loops.h"
#include "compiler/ir/passes/unroll_loops.h"
#include "compiler/ir/print.h"
#include "tests/ir/text_form.h"
#include "tests/support/interpreter.h"
#include "tests/support/random_program.h"

namespace shadekiln::ir {
namespace {

using Pass = void (*)(Function&);

/// Dead code is removed after the pass, so that `after` shows only what matters.
void expectChange(Pass pass, std::string_view before, std::string_view after) {
    Program program = test::withFragment(test::parseFunction(before));
    ASSERT_EQ(test::faultOf(program), "");
    pass(program.fragment);
    ASSERT_EQ(test::faultOf(program), "");
    eliminateDeadCode(program.fragment);
    EXPECT_EQ(test::normalized(print(program.fragment)), test::normalized(after));
}

void optimizeAll(Function& function) {
    optimize(function);
}

void expectNoChange(Pass pass, std::string_view text) {
    expectChange(pass, text, text);
}

TEST(Simplify, DropsTermsWithZeroAndOne) {
    expectChange(simplify,
                 R"(%0 = input[A.x]; %1 = sin %0; %2 = fmul 0.0, %1; %3 = fma %1, 0.0, %0
                    %4 = fadd %2, %3; %5 = fma 1.0, %4, %4; %6 = fma %5, %0, 0.0; %7 = fdiv %6, 4.0
                    output[color0.x] %7)",
                 "%0 = input[A.x]; %1 = fadd %0, %0; %2 = fmul %0, %1; %3 = fmul %2, 0.25;"
                 "output[color0.x] %3");
}

TEST(Simplify, KeepsWhatWouldRoundDifferently) {
    expectNoChange(simplify, R"(%0 = input[A.x]; %1 = fadd %0, 0.1; %2 = fadd %1, 0.2
                                %3 = fdiv %2, 3.0; %4 = fma 0.1, 0.3, %3; output[color0.x] %4)");
}

TEST(Simplify, SeesThroughABoolThatBecameANumber) {
    expectChange(simplify,
                 "%0 = input[front_facing]; %1 = select %0, 1.0, 0.0; %2 = fnot_equal %1, 0.0;"
                 "discard %2",
                 "%0 = input[front_facing]; discard %0");
}

TEST(Simplify, TakesTheLiveArmAndUnwrapsALoopThatNeverRepeats) {
    expectChange(simplify, R"(
        %0 = input[A.x]
        loop
          %1 = carry %0, %4
          if false; %2 = sin %1; else; %3 = cos %1; end_if
          %4 = merge %2, %3
        end_loop false
        %5 = exit %4; output[color0.x] %5)",
                 "%0 = input[A.x]; %1 = cos %0; output[color0.x] %1");
}

TEST(PromoteLocals, MergesAtAnIfAndCarriesThroughALoop) {
    expectChange(promoteLocals, R"(
        local[0] float 2 = 5.0
        %0 = input[front_facing]
        if %0; else; store[0] 1, 2.0; end_if
        loop
          %1 = load[0] 0; %2 = load[0] 7; %3 = fmul %1, %2; store[0] 0, %3; %4 = fless %3, 9.0
        end_loop %4
        %5 = load[0] 0; output[color0.x] %5)",
                 R"(
        %0 = input[front_facing]
        if %0; else; end_if
        %1 = merge 0.0, 2.0
        loop
          %2 = carry 5.0, %3; %3 = fmul %1, %2; %4 = fless %3, 9.0
        end_loop %4
        %5 = exit %3; output[color0.x] %5)");
}

TEST(PromoteLocals, LeavesAnArrayThatIsStoredAndIndexed) {
    expectNoChange(promoteLocals,
                   "local[0] float 4; %0 = input[primitive_id]; store[0] %0, 1.0;"
                   "%1 = load[0] 2; output[color0.x] %1");
}

TEST(EliminateDeadCode, RemovesStoresCarriesBranchesAndLoopsWithoutEffect) {
    expectChange(eliminateDeadCode, R"(
        local[0] float 4
        %0 = input[front_facing]; %1 = input[primitive_id]
        if %0; store[0] %1, 1.0; else; end_if
        loop; end_loop true
        loop
          %2 = carry 0.0, %4; %3 = carry 1.0, %5; %4 = sin %2; %5 = cos %3
        end_loop %0
        %6 = exit %4; %7 = exit %5; output[color0.x] %7)",
                 R"(%0 = input[front_facing]; loop; %1 = carry 1.0, %2; %2 = cos %1; end_loop %0
                    %3 = exit %2; output[color0.x] %3)");
}

TEST(FlattenBranches, MakesSelectsAndConditionalDiscards) {
    expectChange(flattenBranches, R"(
        %0 = input[front_facing]; %1 = input[A.x]
        if %0; %2 = fneg %1; else; discard true; end_if
        %3 = merge %2, %1; output[color0.x] %3)",
                 R"(%0 = input[front_facing]; %1 = input[A.x]; %2 = fneg %1; %3 = not %0; discard %3
                    %4 = select %0, %2, %1; output[color0.x] %4)");
}

TEST(FlattenBranches, KeepsABranchAroundATextureRead) {
    expectNoChange(flattenBranches, R"(
        %0 = input[front_facing]
        if %0; %1 = sample_level[0] 0.5, 0.5, 0.0; %2 = channel[1] %1; else; end_if
        %3 = merge %2, 0.0; output[color0.x] %3)");
}

std::string countingLoop(std::string_view hint, int rounds) {
    return "%0 = input[A.x]; loop" + std::string(hint) +
           "; %1 = carry 0, %4; %2 = carry %0, %3; %3 = sin %2; %4 = iadd %1, 1; %5 = iless %4, " +
           std::to_string(rounds) + "; end_loop %5; %6 = exit %3; output[color0.x] %6";
}

TEST(UnrollLoops, UnrollsSmallLoopsAndLargerOnesOnRequest) {
    expectChange(unrollLoops, countingLoop("", 2),
                 "%0 = input[A.x]; %1 = sin %0; %2 = sin %1; output[color0.x] %2");
    expectNoChange(unrollLoops, countingLoop("[keep]", 2));
    expectNoChange(unrollLoops, countingLoop("", 50));
    expectNoChange(unrollLoops, countingLoop("[unroll]", 1000000));
    Function function = test::parseFunction(countingLoop("[unroll]", 50));
    unrollLoops(function);
    EXPECT_EQ(function.instructions.size(), 52U);
}

TEST(HoistInvariants, MovesEachValueOutOfAsManyLoopsAsItCan) {
    expectChange(hoistInvariants, R"(
        %0 = input[front_facing]
        loop
          %1 = carry 0.0, %6
          loop
            %2 = uniform[0] 1; %3 = fadd %1, %2; %4 = fless %3, 1.0; discard %4
          end_loop %0
          %6 = sin %1
        end_loop %0)",
                 R"(
        %0 = input[front_facing]; %1 = uniform[0] 1
        loop
          %2 = carry 0.0, %5; %3 = fadd %2, %1; %4 = fless %3, 1.0
          loop; discard %4; end_loop %0
          %5 = sin %2
        end_loop %0)");
}

TEST(HoistDiscards, PutsTheTestBeforeOtherWork) {
    expectChange(hoistDiscards,
                 "%0 = input[A.x]; %1 = sin %0; %2 = input[A.y]; %3 = fless %2, %0; discard %3;"
                 "output[color0.x] %1",
                 "%0 = input[A.y]; %1 = input[A.x]; %2 = fless %0, %1; discard %2; %3 = sin %1;"
                 "output[color0.x] %3");
}

TEST(GatherComparisons, DelaysArithmeticButNotPastAComparisonThatNeedsIt) {
    const auto gathered = [](std::string_view text) {
        Function function = test::parseFunction(text);
        gatherComparisons(function, 16);
        return test::normalized(print(function));
    };
    EXPECT_EQ(gathered(R"(%0 = sample_compare[0] 0.0, 0.0, 0.5; %1 = fmul %0, 0.5
                          %2 = sample_compare[0] 1.0, 0.0, 0.5; %3 = fadd %1, %2
                          %4 = sample_compare[0] %3, 0.0, 0.5; output[color0.x] %4)"),
              test::normalized(R"(%0 = sample_compare[0] 0.0, 0.0, 0.5
                          %1 = sample_compare[0] 1.0, 0.0, 0.5; %2 = fmul %0, 0.5; %3 = fadd %2, %1
                          %4 = sample_compare[0] %3, 0.0, 0.5; output[color0.x] %4)"));

    constexpr std::string_view kBranches = R"(%0 = sample_compare[0] 0.0, 0.0, 0.5
        %1 = fmul %0, 0.5; %2 = input[front_facing]
        if %2; %3 = sample_compare[0] 1.0, 0.0, 0.5; else; end_if; output[color0.x] %1)";
    EXPECT_EQ(gathered(kBranches), test::normalized(kBranches));
}

TEST(FoldTables, TurnsConstantStoresIntoInitialContents) {
    expectChange(foldTables,
                 "local[0] float 3; %0 = input[primitive_id]; store[0] 0, 1.0; store[0] 2, 3.0;"
                 "%1 = load[0] %0; output[color0.x] %1",
                 "local[0] float 3 = 1.0, 0.0, 3.0; %0 = input[primitive_id]; %1 = load[0] %0;"
                 "output[color0.x] %1");
    expectNoChange(foldTables, R"(local[0] float 3; %0 = input[primitive_id]
        %1 = input[front_facing]; if %1; store[0] 0, 1.0; else; end_if
        %2 = load[0] %0; output[color0.x] %2)");
}

// for (int i = 0; i < 64; ++i) { float d = sin(t); if (d < 0.01) break; t += d; }
TEST(Optimize, LeavesNoTraceOfTheBreakFlag) {
    expectChange(optimizeAll, R"(
        local[0] int 1; local[1] float 1; local[2] bool 1
        %0 = input[A.x]; store[1] 0, %0; store[0] 0, 0; store[2] 0, false
        loop
          %1 = load[1] 0; %2 = sin %1; %3 = fless %2, 0.01
          if %3; store[2] 0, true; else; end_if
          %4 = load[2] 0; %5 = not %4
          if %5
            %6 = fadd %1, %2; store[1] 0, %6; %7 = load[0] 0; %8 = iadd %7, 1; store[0] 0, %8
          else; end_if
          %9 = load[0] 0; %10 = iless %9, 64; %11 = and %5, %10
        end_loop %11
        %12 = load[1] 0; output[color0.x] %12)",
                 R"(
        %0 = input[A.x]
        loop
          %1 = carry %0, %6; %2 = carry 0, %7
          %3 = sin %1; %4 = fless %3, 0.01; %5 = not %4; %6 = fadd %1, %3; %7 = iadd %2, 1
          %8 = select %4, %1, %6; %9 = iless %7, 64; %10 = and %5, %9
        end_loop %10
        %11 = exit %8; output[color0.x] %11)");
}

TEST(Optimize, PromotesAnArrayOnceItsLoopIsUnrolled) {
    expectChange(optimizeAll, R"(
        local[0] float 40
        %0 = input[A.x]
        loop
          %1 = carry 0, %4; %2 = int_to_float %1; %3 = fmul %0, %2; store[0] %1, %3
          %4 = iadd %1, 1; %5 = iless %4, 40
        end_loop %5
        %6 = load[0] 33; output[color0.x] %6)",
                 "%0 = input[A.x]; %1 = fmul %0, 33.0; output[color0.x] %1");
}

TEST(Optimize, TellsItsObserverOfEveryPassThatChangesTheFunction) {
    Program program = test::randomProgram(7, {});
    std::set<std::string_view> passes;
    std::string lastSeen;
    optimize(program.fragment, [&](std::string_view pass) {
        passes.insert(pass);
        lastSeen = print(program.fragment);
    });
    EXPECT_EQ(passes.size(), 9U);
    EXPECT_EQ(lastSeen, print(program.fragment));
}

TEST(Optimize, CopesWithVeryManyLocalsAndBranches) {
    constexpr uint32_t kCount = 50000;
    Function function;
    Builder builder(function);
    const Value id = builder.input({.kind = PortKind::PrimitiveId, .type = Type::Int});
    Value last = Value::real(0);
    for (uint32_t i = 0; i < kCount; ++i) {
        const uint32_t local = builder.addLocal({});
        builder.store(local, Value::integer(0), last);
        builder.beginIf(builder.emit(Op::IEqual, {id, Value::integer(i)}));
        builder.store(local, Value::integer(0), Value::real(static_cast<float>(i + 1)));
        builder.endIf();
        last = builder.load(local);
    }
    builder.output({.kind = PortKind::Color}, last);
    optimize(function);
    EXPECT_EQ(function.instructions.size(), 2 * kCount + 2);
    const auto input = [](const Port&) { return Value::integer(1234); };
    EXPECT_EQ(test::interpret(function, input).outputs[0], Value::real(1235));
}

/// The colour and the discard flag at a few pixels.
std::vector<float> sampleFragment(const Function& function) {
    const std::vector<std::vector<float>> uniforms{{0.5F, -0.25F, 0, 1, 0.9F, -0.6F, 0.1F, -1}};
    std::vector<float> results;
    for (int pixel = 0; pixel < 5; ++pixel) {
        const auto input = [&](const Port& port) {
            const auto place = static_cast<float>(port.component == 0 ? pixel : 11 - 2 * pixel);
            return Value::real(port.kind == PortKind::Position ? place + 0.5F : place / 7 - 0.6F);
        };
        const test::Outcome outcome = test::interpret(function, input, uniforms);
        for (const Value value : outcome.outputs) results.push_back(realOf(value));
        results.push_back(outcome.discarded ? 1 : 0);
    }
    return results;
}

TEST(Optimize, KeepsTheResultsOfRandomPrograms) {
    for (uint32_t seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        Program program = test::randomProgram(seed, {.wellConditioned = seed % 3 == 0});
        ASSERT_EQ(test::faultOf(program), "");
        const std::vector<float> expected = sampleFragment(program.fragment);
        optimize(program.fragment, [&](std::string_view pass) {
            EXPECT_EQ(test::faultOf(program), "") << "after " << pass;
        });
        ASSERT_EQ(sampleFragment(program.fragment), expected);
    }
}

TEST(Passes, KeepTheResultsOfRandomProgramsInAnyOrder) {
    constexpr std::array<Pass, 9> kPasses = {promoteLocals, tightenLoops,    hoistInvariants,
                                             unrollLoops,   hoistDiscards,   foldTables,
                                             simplify,      flattenBranches, eliminateDeadCode};
    for (uint32_t seed = 1000; seed < 1100; ++seed) {
        Program program = test::randomProgram(seed, {.statements = 15});
        const std::vector<float> expected = sampleFragment(program.fragment);
        for (uint32_t step = 0; step < 12; ++step) {
            const size_t pass = (seed + step * (1 + seed % 8)) % kPasses.size();
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", pass " << pass);
            kPasses[pass](program.fragment);
            ASSERT_EQ(test::faultOf(program), "");
            ASSERT_EQ(sampleFragment(program.fragment), expected);
        }
    }
}

}  // namespace
}  // namespace shadekiln::ir
