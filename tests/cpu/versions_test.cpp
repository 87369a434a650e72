#include <bit>
#include <functional>
#include <limits>
#include <memory>
#include <utility>

#include "device/cpu/cpu_device.h"
#include "tests/cpu/counting_generator.h"
#include "tests/device/conformance.h"

namespace shadekiln::test {
namespace {

using ir::Op;

constexpr uint32_t kFeatures = 10;

ir::Value isOn(Code& code, uint32_t feature) {
    return code.emit(Op::FLess, {real(0), code.uniform(0, ir::Type::Float, integer(feature))});
}

/// Feature k adds the pixel's x to the colour `additions` times, and then 2 to the power of k.
std::shared_ptr<const ir::Program> programWithFeatures(int additions) {
    const auto fragment = [&](Code& code) {
        const ir::Value x = code.position()[0];
        ir::Value sum = x;
        for (uint32_t feature = 0; feature < kFeatures; ++feature) {
            code.beginIf(isOn(code, feature));
            ir::Value more = sum;
            for (int i = 0; i < additions; ++i) more = code.emit(Op::FAdd, {more, x});
            more = code.emit(Op::FAdd, {more, real(static_cast<float>(1U << feature))});
            code.endIf();
            sum = code.merge(more, sum);
        }
        code.writeColor({sum, real(0), real(0), real(0)});
    };
    return buildProgram(
        {.fragment = fragment, .uniforms = {{"uses", ir::Type::Float, 1, 1, kFeatures}}});
}

class CpuVersions : public testing::Test {
protected:
    static constexpr int kLarge = 200;

    void open(int additions, const cpu::Options& options = {}, int side = 32) {
        auto generator = std::make_unique<CountingGenerator>();
        generator_ = generator.get();
        device_ =
            valueOf(cpu::createDevice({.threads = Threads(1)}, std::move(generator), options));
        canvas_ = std::make_unique<Canvas>(*device_, CanvasOptions{side, side});
        canvas_->use(programWithFeatures(additions));
        additions_ = additions;
    }

    /// `features` has a bit for each that is on.
    device::Draw& draw(uint32_t features, float amount = 1) {
        Arguments words;
        for (uint32_t k = 0; k < kFeatures; ++k)
            words.push_back(real((features >> k & 1) != 0 ? amount : 0).bits);
        canvas_->setUniforms(words);
        return canvas_->draw(fullScreen());
    }

    Vec4 colorAt(int column, uint32_t features) const {
        const auto times = static_cast<float>(1 + std::popcount(features) * additions_);
        return {centreOf(column, 0).x * times + static_cast<float>(features), 0, 0, 0};
    }
    testing::AssertionResult shows(uint32_t features) {
        return matches(canvas_->color(), [&](int x, int) { return colorAt(x, features); });
    }

    const CountingGenerator* generator_ = nullptr;
    std::unique_ptr<device::Device> device_;
    std::unique_ptr<Canvas> canvas_;
    int additions_ = 0;
};

TEST_F(CpuVersions, WhatIsSwitchedOffIsNotCompiled) {
    open(kLarge);
    draw(0b100);
    EXPECT_TRUE(shows(0b100));
    EXPECT_LT(generator_->instructions, 2U * kLarge);
}

TEST_F(CpuVersions, ASliderCausesNoCompile) {
    open(kLarge);
    for (int frame = 1; frame < 20; ++frame) {
        draw(1, static_cast<float>(frame));
        EXPECT_TRUE(shows(1));
    }
    EXPECT_EQ(generator_->compiled, 1);
}

TEST_F(CpuVersions, SwitchesThatChangeInEveryFrameSoonCauseNoMore) {
    open(kLarge);
    for (uint32_t frame = 0; frame < 100; ++frame) {
        draw(frame);
        ASSERT_TRUE(shows(frame));
    }
    EXPECT_LE(generator_->compiled, 4);
}

TEST_F(CpuVersions, AThousandMaterialsShareOneVersion) {
    open(kLarge);
    for (int material = 0; material < 1024; ++material)
        draw(material).viewport = {material % 32, material / 32, 1, 1};
    EXPECT_TRUE(matches(canvas_->color(), [&](int x, int y) { return colorAt(x, x + 32 * y); }));
    EXPECT_EQ(generator_->compiled, 1);
}

TEST_F(CpuVersions, OnlySomeMaterialsGetTheirOwn) {
    open(25, {.optimizesAtOnce = true});
    for (int material = 0; material < 32; ++material)
        draw(material + 1).viewport = {material, 0, 1, 32};
    EXPECT_TRUE(matches(canvas_->color(), [&](int x, int) { return colorAt(x, x + 1); }));
    EXPECT_EQ(generator_->compiled, 9);
}

TEST_F(CpuVersions, AHotMaterialGetsItsOwn) {
    open(25, {}, 512);
    const auto drawFrames = [&](int count) {
        for (int frame = 0; frame < count; ++frame) {
            draw(1);
            canvas_->submit();
        }
    };
    drawFrames(6);
    EXPECT_EQ(generator_->compiled, 1);
    const size_t whole = generator_->instructions;
    drawFrames(2);
    EXPECT_EQ(generator_->compiled, 2);
    EXPECT_LT(generator_->instructions - whole, whole / 4);
    EXPECT_TRUE(shows(1));
}

/// With the only switch on. The shader is small, so only optimising at once specialises it.
image::Image drawSwitchedOn(const std::function<void(Code&)>& fragment, bool isSpecialized) {
    const auto device = valueOf(createCpuDevice({.optimizesAtOnce = isSpecialized}));
    Canvas canvas(*device);
    canvas.use({.fragment = fragment, .uniforms = {{"use"}}});
    canvas.setUniforms({real(1).bits});
    canvas.draw(fullScreen());
    return canvas.color();
}

TEST(CpuSpecializing, NoArithmeticIsFoldedOnAValueThatASwitchChooses) {
    const auto fragment = [](Code& code) {
        const ir::Value x = code.position()[0];
        const ir::Value infinity = code.emit(Op::Exp2, {code.emit(Op::FAdd, {x, real(200)})});
        const ir::Value factor = code.emit(Op::Select, {isOn(code, 0), real(0), x});
        code.writeColor({code.emit(Op::FMul, {infinity, factor}), real(0), real(0), real(0)});
    };
    EXPECT_TRUE(isFilledWith(drawSwitchedOn(fragment, true),
                             {std::numeric_limits<float>::quiet_NaN(), 0, 0, 0}));
}

TEST(CpuSpecializing, ADerivativeSeesTheSameInLanesThatTookAnotherBranch) {
    const auto fragment = [](Code& code) {
        const ir::Value x = code.position()[0];
        const ir::Value on = isOn(code, 0);
        code.beginIf(code.emit(Op::FLess, {x, real(3)}));
        code.beginIf(on);
        ir::Value more = x;
        for (int i = 0; i < 30; ++i) more = code.emit(Op::FAdd, {more, x});
        code.endIf();
        const ir::Value slope = code.emit(Op::Ddx, {code.merge(more, x)});
        code.endIf();
        code.writeColor({code.merge(slope, real(0)), real(0), real(0), real(0)});
    };
    EXPECT_TRUE(drawSwitchedOn(fragment, true) == drawSwitchedOn(fragment, false));
}

}  // namespace
}  // namespace shadekiln::test
