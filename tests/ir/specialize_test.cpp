#include "compiler/ir/specialize.h"

#include <bit>
#include <limits>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include "compiler/ir/builder.h"
#include "compiler/ir/passes/regions.h"
#include "tests/support/interpreter.h"
#include "tests/support/random_program.h"
#include "tests/support/validated_link.h"

namespace shadekiln::ir {
namespace {

Settings settingsFor(const Switches& switches, const std::vector<float>& uniforms) {
    std::vector<uint32_t> words;
    for (const Switches::Source& source : switches.sources())
        words.push_back(std::bit_cast<uint32_t>(uniforms[source.index]));
    return switches.evaluate(words);
}

std::vector<float> randomUniforms(std::mt19937& random) {
    std::vector<float> uniforms(test::kRandomUniformWords);
    for (float& word : uniforms) word = static_cast<float>(random() % 201) / 100 - 1;
    return uniforms;
}

void expectSameResults(const Function& whole, const Function& part,
                       const std::vector<float>& uniforms) {
    for (const float pixel : {0.5F, 3.5F, 6.5F}) {
        const auto input = [&](const Port& port) {
            const float value = pixel + static_cast<float>(port.component);
            return Value::real(port.kind == PortKind::Position ? value : value / 4 - 1);
        };
        const test::Outcome expected = test::interpret(whole, input, {&uniforms, 1});
        const test::Outcome actual = test::interpret(part, input, {&uniforms, 1});
        EXPECT_EQ(actual.discarded, expected.discarded);
        EXPECT_TRUE(actual.outputs == expected.outputs);
    }
}

TEST(Specialize, RandomProgramsKeepTheirBitsInEveryDrawThatTheyServe) {
    size_t before = 0;
    size_t after = 0;
    for (uint32_t seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        Program program = test::randomProgram(seed, {.switches = true});
        test::linkValidated(program);
        const Switches switches(program);
        std::mt19937 random(seed);
        Settings settings = settingsFor(switches, randomUniforms(random));
        if (seed % 2 == 0) widen(settings, settingsFor(switches, randomUniforms(random)));

        const Specialized part = specialize(program, switches, settings);
        EXPECT_TRUE(covers(part.needs, settings));
        before += program.fragment.instructions.size();
        after += part.program.fragment.instructions.size();
        random.seed(seed);
        for (int draw = 0; draw < 20; ++draw) {
            const std::vector<float> uniforms = randomUniforms(random);
            if (covers(part.needs, settingsFor(switches, uniforms)))
                expectSameResults(program.fragment, part.program.fragment, uniforms);
        }
    }
    EXPECT_LT(after, before * 5 / 6);
}

/// Has a uniform of two floats, and a fragment stage that a test writes.
class SpecializeByHand : public testing::Test {
protected:
    SpecializeByHand() { program_.uniforms.push_back({.name = "_Use", .elements = 2}); }

    Value isOn(uint32_t word) {
        const Value use = builder_.uniform(0, Type::Float, Value::integer(word));
        return builder_.emit(Op::FLess, {Value::real(0), use});
    }
    Value varying() { return builder_.input({.semantic = "TEXCOORD0"}); }
    void write(Value red) { builder_.output({.kind = PortKind::Color}, red); }

    Specialized specializeFor(const std::vector<float>& uniforms) const {
        const Switches switches(program_);
        return specialize(program_, switches, settingsFor(switches, uniforms));
    }

    Program program_;
    Builder builder_{program_.fragment};
};

TEST_F(SpecializeByHand, AFactorThatIsSwitchedToZeroStillSpreadsANaN) {
    const Value factor = builder_.emit(Op::Select, {isOn(0), varying(), Value::real(0)});
    write(builder_.emit(Op::FMul, {varying(), factor}));
    const Function part = specializeFor({0, 0}).program.fragment;
    EXPECT_FALSE(contains(part, Op::Select));
    const Value nan = Value::real(std::numeric_limits<float>::quiet_NaN());
    EXPECT_EQ(test::interpret(part, [&](const Port&) { return nan; }).outputs[0], nan);
}

TEST_F(SpecializeByHand, NeedsNoSwitchOfAFeatureThatIsOff) {
    builder_.beginIf(isOn(0));
    builder_.emit(Op::Discard, {isOn(1)});
    builder_.endIf();
    write(Value::real(1));
    const Specialized part = specializeFor({0, 1});
    EXPECT_EQ(part.needs, (Settings{Setting::Off, Setting::Either}));
    EXPECT_TRUE(part.isComplete);
    EXPECT_FALSE(contains(part.program.fragment, Op::Discard));
}

TEST_F(SpecializeByHand, ASineIsNoSwitchSinceEachDeviceHasItsOwn) {
    const Value sine =
        builder_.emit(Op::Sin, {builder_.uniform(0, Type::Float, Value::integer(0))});
    builder_.emit(Op::Discard, {builder_.emit(Op::FLess, {sine, Value::real(0)})});
    EXPECT_TRUE(Switches(program_).all().empty());
}

}  // namespace
}  // namespace shadekiln::ir
