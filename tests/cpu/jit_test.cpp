#include <cmath>
#include <limits>

#include "compiler/ir/evaluate.h"
#include "compiler/ir/passes/expand_transcendentals.h"
#include "device/cpu/cpu_device.h"
#include "device/cpu/jit/schedule.h"
#include "tests/cpu/counting_generator.h"
#include "tests/device/conformance.h"
#include "tests/support/interpreter.h"
#include "tests/support/random_program.h"
#include "tests/support/validated_link.h"

namespace shadekiln::test {
namespace {

using ir::Op;

constexpr int kProgramCanvasSize = 16;
const std::vector<float> kUniformValues{0.3F, -0.7F, 0.9F, 0.1F, -0.2F, 0.55F, -0.95F, 0.4F};

std::shared_ptr<const ir::Program> linkedRandomProgram(uint32_t seed, bool wellConditioned) {
    auto program = std::make_shared<ir::Program>(
        randomProgram(seed, {.wellConditioned = wellConditioned, .switches = seed % 2 == 1}));
    linkValidated(*program);
    return program;
}

image::Image drawProgram(device::Device& device, std::shared_ptr<const ir::Program> program,
                         const Triangles& triangles) {
    Canvas canvas(device, {kProgramCanvasSize, kProgramCanvasSize});
    canvas.use(std::move(program));
    Arguments words;
    for (const float value : kUniformValues) words.push_back(real(value).bits);
    canvas.setUniforms(words);
    canvas.draw(triangles);
    return canvas.color();
}

/// Its data runs from -1 to 1 across the picture, as its position does.
Triangles gradientScreen() {
    Triangles triangles = fullScreen();
    for (Vertex& vertex : triangles) vertex.data = vertex.position;
    return triangles;
}

/// What a program draws at one pixel of gradientScreen.
Vec4 interpretPixel(const ir::Program& program, int x, int y) {
    const Vec4 pixel(centreOf(x, y), 0.5F, 1);
    const Vec4 clip(pixel.x / kProgramCanvasSize * 2 - 1, 1 - pixel.y / kProgramCanvasSize * 2,
                    0.5F, 1);
    const auto input = [&](const ir::Port& port) {
        return real((port.kind == ir::PortKind::Position ? pixel : clip)[port.component]);
    };
    const Outcome outcome = interpret(program.fragment, input, std::span(&kUniformValues, 1));
    Vec4 color(0);
    for (size_t i = 0; i < outcome.outputs.size() && !outcome.discarded; ++i)
        color[program.fragment.outputs[i].component] = ir::realOf(outcome.outputs[i]);
    return color;
}

TEST(CpuJit, RandomProgramsComputeWhatTheInterpreterDoes) {
    for (uint32_t seed = 0; seed < 40; ++seed) {
        const auto program = linkedRandomProgram(seed, true);
        EXPECT_TRUE(matches(
            drawProgram(cpuDevice(), program, gradientScreen()),
            [&](int x, int y) { return interpretPixel(*program, x, y); }, 1e-3F))
            << "seed " << seed;
    }
}

TEST(CpuJit, RandomProgramsGiveTheSameBitsInEachTierAndInstructionSet) {
    using enum cpu::InstructionSet;
    std::vector<std::unique_ptr<device::Device>> devices;
    for (const auto set : {Portable, Avx2, Avx512}) {
        if (!cpu::isAvailable(set)) continue;
        for (const bool optimizesAtOnce : {false, true})
            devices.push_back(
                valueOf(createCpuDevice({set, optimizesAtOnce}, {.threads = Threads(1)})));
    }
    for (uint32_t seed = 100; seed < 105; ++seed) {
        const auto program = linkedRandomProgram(seed, false);
        const image::Image expected = drawProgram(cpuDevice(), program, gradientScreen());
        for (const auto& device : devices)
            EXPECT_TRUE(drawProgram(*device, program, gradientScreen()) == expected)
                << device->name() << ", seed " << seed;
    }
}

TEST(CpuJit, TranscendentalFunctionsGiveTheBitsOfTheirExpansions) {
    constexpr int kCount = 2048;
    constexpr float kInfinity = std::numeric_limits<float>::infinity();
    std::vector<float> arguments{0,   -0.0F, 1e-40F,    -1e-40F,   -126.5F,
                                 128, 1e30F, kInfinity, -kInfinity};
    Dice dice(1);
    while (arguments.size() < kCount)
        arguments.push_back(dice.between(-1, 1) * std::exp2(dice.between(-9, 9)));

    const auto writeFunctionsOf = [](Code& code, ir::Value x) {
        code.writeColor({code.emit(Op::Sin, {x}), code.emit(Op::Cos, {x}), code.emit(Op::Exp2, {x}),
                         code.emit(Op::Log2, {x})});
    };
    Canvas canvas(cpuDevice(), {kCount, 1});
    canvas.use({.fragment =
                    [&](Code& code) {
                        writeFunctionsOf(code, code.uniform(0, ir::Type::Float, code.pixel(0)));
                    },
                .uniforms = {{"arguments", ir::Type::Float, 1, 1, kCount}}});
    for (const float x : arguments) canvas.pass.uniformWords.push_back(real(x).bits);
    canvas.draw(fullScreen());
    const image::Image results = canvas.color();

    ir::Function expanded;
    Code code(expanded);
    writeFunctionsOf(code, code.input({}));
    ir::expandTranscendentals(expanded);
    for (int i = 0; i < kCount; ++i) {
        const Outcome outcome =
            interpret(expanded, [&](const ir::Port&) { return real(arguments[i]); });
        for (int k = 0; k < 4; ++k) {
            const float actual = results.pixel(i, 0)[k];
            const float expected = ir::realOf(outcome.outputs[k]);
            ASSERT_TRUE(actual == expected || (std::isnan(actual) && std::isnan(expected)))
                << "function " << k << " of " << arguments[i] << " is " << actual;
        }
    }
}

TEST(CpuJit, KeepsDenormals) {
    Canvas canvas(cpuDevice());
    canvas.use({[](Code& code) {
        const ir::Value tiny = code.data(ir::Interpolation::Flat)[0];
        code.writeColor({code.emit(Op::FMul, {tiny, real(0.5F)}), code.emit(Op::Sqrt, {tiny}),
                         code.emit(Op::FDiv, {tiny, tiny}), code.emit(Op::Ceil, {tiny})});
    }});
    canvas.draw(fullScreen(Vec4(0x1p-140F)));
    EXPECT_TRUE(canvas.color().pixel(0, 0) == Vec4(0x1p-141F, 0x1p-70F, 1, 1));
}

/// Its vertex stage only passes inputs on, so only the fragment stage needs code.
std::shared_ptr<const ir::Program> sineOfColumn() {
    return buildProgram({[](Code& code) {
        code.writeColor({code.emit(Op::Sin, {code.position()[0]}), real(0), real(0), real(0)});
    }});
}

TEST(CpuCodeGenerator, GetsEachStageOnceAndExpanded) {
    auto owned = std::make_unique<CountingGenerator>();
    const CountingGenerator& generator = *owned;
    const auto device = valueOf(cpu::createDevice(Host(), std::move(owned)));
    EXPECT_TRUE(matches(
        drawProgram(*device, sineOfColumn(), fullScreen()),
        [](int x, int y) { return Vec4(std::sin(centreOf(x, y).x), 0, 0, 0); }, 1e-6F));
    EXPECT_EQ(generator.compiled, 1);
    EXPECT_EQ(generator.loaded, 1);
    EXPECT_FALSE(generator.sawSine);
}

TEST(CpuCodeGenerator, ItsFailureBecomesTheDevices) {
    auto generator = std::make_unique<CountingGenerator>();
    generator->refuses = true;
    const auto device = valueOf(cpu::createDevice(Host(), std::move(generator)));
    Canvas canvas(*device, {.mayFail = true});
    canvas.use(sineOfColumn());
    canvas.draw(fullScreen());
    canvas.submit();
    const Status status = device->finish();
    ASSERT_FALSE(status);
    EXPECT_EQ(status.error().message, "this generator refuses");
}

TEST(CpuSchedule, EachValueIsComputedAsSeldomAsItCanBe) {
    ir::Function function;
    Code code(function);
    const ir::Value square = code.emit(Op::Sqrt, {code.uniform(0, ir::Type::Float, integer(0))});
    code.beginLoop();
    const ir::Value counter = code.carry(real(0));
    const ir::Value sum = code.carry(real(0));
    code.setNext(counter, code.emit(Op::FAdd, {counter, square}));
    code.setNext(sum, code.emit(Op::FAdd, {sum, code.data()[0]}));
    code.endLoop(code.emit(Op::FLess, {counter, real(9)}));
    const ir::Value last = code.exit(counter);

    const cpu::Schedule schedule = cpu::makeSchedule(function);
    EXPECT_EQ(schedule.prologue, std::vector{square.bits});
    EXPECT_EQ(schedule.rates.of(counter), cpu::Rate::Batch);
    EXPECT_EQ(schedule.rates.of(last), cpu::Rate::Batch);
    EXPECT_EQ(schedule.rates.of(sum), cpu::Rate::Lane);
}

TEST(CpuSchedule, ARateClimbsBackThroughALongChainOfCarries) {
    // A walk over the function for each of them would take minutes.
    std::vector<ir::Value> carries(100'000);
    ir::Function function;
    Code code(function);
    const ir::Value input = code.data()[0];
    code.beginLoop();
    for (ir::Value& carry : carries) carry = code.carry(real(0));
    for (size_t i = 0; i < carries.size(); ++i)
        code.setNext(carries[i], i + 1 < carries.size() ? carries[i + 1] : input);
    code.endLoop(code.emit(Op::FLess, {carries[0], real(1)}));
    EXPECT_EQ(cpu::Rates(function).of(carries[0]), cpu::Rate::Lane);
}

TEST(CpuSchedule, LongStraightCodeIsCutIntoStepsThatPassOnTheirValues) {
    constexpr int kAdditions = 3000;
    const auto program = buildProgram({[](Code& code) {
        const ir::Value column = code.position()[0];
        const ir::Value square = code.emit(Op::FMul, {column, column});
        ir::Value sum = square;
        for (int i = 0; i < kAdditions; ++i) sum = code.emit(Op::FAdd, {sum, column});
        code.writeColor({sum, code.emit(Op::FSub, {sum, square}), real(0), real(0)});
    }});
    EXPECT_GE(cpu::makeSchedule(program->fragment).steps.size(), 3U);
    EXPECT_TRUE(matches(drawProgram(cpuDevice(), program, fullScreen()), [](int x, int y) {
        const float column = centreOf(x, y).x;
        return Vec4(column * (column + kAdditions), column * kAdditions, 0, 0);
    }));
}

TEST(CpuSchedule, ALongPrologueIsCutIntoPiecesThatPassOnTheirValues) {
    constexpr int kAdditions = 3 * cpu::kMaxStepInstructions;
    const auto fragment = [](Code& code) {
        const ir::Value root = code.emit(Op::Sqrt, {code.uniform(0, ir::Type::Float, integer(0))});
        ir::Value sum = root;
        for (int i = 0; i < kAdditions; ++i) sum = code.emit(Op::FAdd, {sum, root});
        code.writeColor({sum, sum, sum, sum});
    };
    Canvas canvas(cpuDevice());
    canvas.use({.fragment = fragment, .uniforms = {{"square"}}});
    canvas.setUniforms({real(9).bits});
    canvas.draw(fullScreen());
    EXPECT_TRUE(isFilledWith(canvas.color(), Vec4(3 * (kAdditions + 1))));
}

TEST(CpuSchedule, AChainOfFetchesReusesItsRows) {
    const auto fragment = [](Code& code) {
        Quad color = code.data();
        for (int i = 0; i < 50; ++i) color = code.sample(Op::Sample, {color[0], color[1], real(0)});
        code.writeColor(color);
    };
    const cpu::Schedule schedule = cpu::makeSchedule(
        buildProgram({.fragment = fragment, .bindings = {{"texture"}}})->fragment);
    EXPECT_EQ(schedule.steps.size(), 50U);
    EXPECT_LE(schedule.rowCount, 7U);
}

}  // namespace
}  // namespace shadekiln::test
